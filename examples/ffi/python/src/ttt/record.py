"""Games and their variations, in SGF, RenLib and the other formats."""

import codecs
import operator
import os
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeAlias

from . import _native
from ._files import replace_file
from .constants import Format, Rule
from .errors import ArgumentError, Error, LossWarning, StateError
from .game import Game, Move, require_game

_Path: TypeAlias = str | os.PathLike[str]

_FORMATS_BY_SUFFIX = {".psq": Format.PSQ, ".lib": Format.RENLIB}


class Record:
    """SGF trees, whose lines are games. Indexing and iteration replay those into new `Game`s.

    A node is a number, which is good until the node is removed. None stands for no node.
    """

    def __init__(self, games: Iterable[Game] = ()) -> None:
        self._handle = _native.Handle("record")
        self._left_unread: dict[Path, str] = {}  # what `load` left out of a file that still has it
        for game in games:
            self.add(game)

    @classmethod
    def parse(cls, text: str | bytes, format: Format = Format.AUTO) -> "Record":
        """Reads text. Each game of a collection and each variation counts as one game."""
        data = text.encode() if isinstance(text, str) else bytes(memoryview(text))
        record = cls()
        with record._explaining():
            _native.record_read(record._handle, format, data, len(data))
        return record

    @classmethod
    def load(cls, path: _Path, format: Format = Format.AUTO) -> "Record":
        """Reads a file."""
        try:
            record = cls.parse(Path(path).read_bytes(), format)
        except Error as error:
            raise type(error)(f"{os.fspath(path)}: {error}") from None
        if record.omissions:
            record._left_unread[Path(path).resolve()] = record.message
        return record

    def to_text(self, format: Format = Format.SGF) -> str:
        """Writes all the games. Only SGF holds all that a record has."""
        if format == Format.RENLIB:
            raise ArgumentError("a RenLib library is not text; use to_bytes")
        data = self.to_bytes(format)
        try:
            return data.decode()
        except UnicodeDecodeError:
            return data.decode(self._codec(self.leaf(0)), "replace")

    def to_bytes(self, format: Format = Format.SGF) -> bytes:
        """Writes all the games as a file holds them, with text in each tree's charset."""
        with self._explaining():
            return _native.data(_native.record_write, self._handle, format)

    def save(self, path: _Path, format: Format | None = None) -> None:
        """Replaces a file, wholly or not at all. The default is SGF, but for *.psq and *.lib.

        A `LossWarning` comes first if the file exists, and either the format cannot hold all of
        the record, or the record was loaded from that file and does not hold all of it.
        """
        if format is None:
            format = _FORMATS_BY_SUFFIX.get(Path(path).suffix.lower(), Format.SGF)
        data = self.to_bytes(format)
        target = Path(path).resolve()
        losses = [self.message] if self.omissions else []
        if target in self._left_unread:
            losses.append(f"on loading, {self._left_unread[target]}")
        if losses and target.is_file():
            warning = LossWarning(f"replacing {os.fspath(path)}: {'; '.join(losses)}")
            warnings.warn(warning, stacklevel=2)
        replace_file(path, data)
        self._left_unread.pop(target, None)

    def add(self, game: Game) -> int:
        """Appends a copy of the game and returns its index."""
        require_game(game)
        return _native.record_add(self._handle, game._handle)

    def replay(self, index: int = 0, game: Game | None = None) -> Game:
        """Plays one of the games into `game`, or into a new one, and returns that.

        The game keeps the settings that the text does not state, so this is how to give a move list
        its board: `record.replay(0, Game(15))`. An illegal move raises, and leaves the game just
        before it.
        """
        game = Game() if game is None else game
        require_game(game)
        with self._explaining():
            _native.record_replay(self._handle, self._index(index), game._handle)
        return game

    def tag(self, index: int, key: str) -> str | None:
        """A game's tag. Keys are SGF's: "PB" and "PW" for the players, "DT" for the date ..."""
        index = self._index(index)
        value = _native.text(_native.record_tag, self._handle, index, _native.encode(key))
        node = self.leaf(index) if "\ufffd" in value else None  # the library could not convert it
        while node is not None:
            if values := self.properties(node).get(key):
                return values[-1]
            node = self.parent(node)
        return value or None

    def set_tag(self, index: int, key: str, value: str | None) -> None:
        """Sets a game's tag, which its whole tree shares; None removes it."""
        data = None if value is None else _native.encode(value)
        if data is not None and not data.isascii():
            self._convert_to_utf8(self.leaf(index))
        try:
            _native.record_set_tag(self._handle, self._index(index), _native.encode(key), data)
        except Error as error:
            raise type(error)(f"cannot set {key} to {value!r}: {error}") from None

    @property
    def message(self) -> str:
        """What the last read, write, replay or edit found odd, assumed or left out; or ""."""
        return _native.text(_native.record_message, self._handle)

    @property
    def omissions(self) -> int:
        """How many kinds of things the message lists as left out."""
        return _native.record_omissions(self._handle)

    @property
    def format(self) -> Format:
        """The format that the record was read from."""
        return Format(_native.record_format(self._handle))

    def leaf(self, index: int) -> int:
        """The last node of a game."""
        return _native.record_leaf(self._handle, self._index(index))

    def index(self, node: int) -> int:
        """The index of the first game through a node."""
        return _native.record_index(self._handle, node)

    def preset_moves(self, node: int) -> int:
        """How many first moves of the line through a node were set by a referee."""
        return _native.record_preset_moves(self._handle, node)

    def root(self, node: int) -> int:
        return _native.record_root(self._handle, node)

    def parent(self, node: int) -> int | None:
        return _native.record_parent(self._handle, node) or None

    def children(self, node: int | None) -> list[int]:
        """A node's children, with the main line first. Those of None are the roots."""
        children = []
        child = _native.record_child(self._handle, 0 if node is None else node)
        while child:
            children.append(child)
            child = _native.record_sibling(self._handle, child)
        return children

    def node_move(self, node: int, game: Game) -> int | None:
        """A node's move, if it has one, as a cell of a game that was replayed from its tree."""
        require_game(game)
        try:
            return _native.record_node_move(self._handle, node, game._handle)
        except StateError:
            return None

    def replay_to(self, node: int, game: Game | None = None) -> Game:
        """As `replay`, but up to any node, and past illegal moves, which `message` then names."""
        game = Game() if game is None else game
        require_game(game)
        with self._explaining():
            _native.record_replay_to(self._handle, node, game._handle)
        return game

    def play(self, node: int, game: Game, move: Move) -> int:
        """Plays a move in `game`, which stands at `node`. Returns its node, found or added."""
        require_game(game)
        cell = game._number(move)
        with self._explaining():
            return _native.record_play(self._handle, node, game._handle, cell)

    def add_line(self, node: int, game: Game) -> int:
        """Enters a game that was replayed to `node` and then changed. Returns its last node."""
        require_game(game)
        with self._explaining():
            return _native.record_add_line(self._handle, node, game._handle)

    def add_node(self, parent: int | None) -> int:
        """Adds an empty last child, or under None a new tree."""
        return _native.record_add_node(self._handle, 0 if parent is None else parent)

    def graft(self, parent: int | None, source: "Record", node: int) -> int:
        """Copies a branch of another record to be the last child of `parent`. Returns the copy."""
        if not isinstance(source, Record):
            raise TypeError(f"expected a Record, not {type(source).__name__}")
        under = 0 if parent is None else parent
        with self._explaining():
            return _native.record_graft(self._handle, under, source._handle, node)

    def remove(self, node: int) -> None:
        """Removes a node and all below it."""
        _native.record_remove(self._handle, node)

    def promote(self, node: int) -> None:
        """Makes the line through a node the main line."""
        _native.record_promote(self._handle, node)

    def reorder(self, node: int, rank: int) -> int:
        """Moves a node to a place among its siblings, from 0, and returns its old one."""
        return _native.record_reorder(self._handle, node, rank)

    def settle(
        self,
        node: int,
        width: int | None = None,
        height: int | None = None,
        *,
        k: int | None = None,
        rules: Rule | None = None,
    ) -> None:
        """States settings that a node's tree leaves open. The height defaults to the width."""
        settings = width, width if height is None else height, k, rules
        with self._explaining():
            _native.record_settle(self._handle, node, *(-1 if s is None else s for s in settings))

    def properties(self, node: int) -> dict[str, list[str]]:
        """A node's properties in order, such as {"B": ["hh"], "C": ["A comment."]}."""
        codec = self._codec(node)
        keys = _native.text(_native.record_keys, self._handle, node).split()
        return {key: [v.decode(codec, "replace") for v in self._values(node, key)] for key in keys}

    def set_property(self, node: int, key: str, value: str | Iterable[str] | None) -> None:
        """Gives a property one value or several; None removes it."""
        texts = [value] if isinstance(value, str) else list(() if value is None else value)
        self._store(node, key, self._encode(node, texts))

    def add_property(self, node: int, key: str, value: str) -> None:
        """Adds a value to a property."""
        (data,) = self._encode(node, [value])
        with self._explaining():
            _native.record_add_property(self._handle, node, _native.encode(key), data)

    def charset(self, node: int) -> str:
        """The charset of a node's tree. New text that it cannot hold turns the tree to UTF-8."""
        return _native.text(_native.record_charset, self._handle, node)

    def __len__(self) -> int:
        return _native.record_count(self._handle)

    def __getitem__(self, index: int) -> Game:
        return self.replay(index)

    def __iter__(self) -> Iterator[Game]:
        return (self[index] for index in range(len(self)))

    def __copy__(self) -> "Record":
        raise TypeError("cannot copy or pickle a ttt record")

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {len(self)} game{'' if len(self) == 1 else 's'}>"

    def _index(self, index: int) -> int:
        if not -len(self) <= operator.index(index) < len(self):
            raise IndexError(f"no game {index} in a record of {len(self)}")
        return index % len(self)

    def _codec(self, node: int) -> str:
        try:
            return codecs.lookup(self.charset(node)).name
        except LookupError:
            return "ascii"

    def _values(self, node: int, key: str) -> list[bytes]:
        values: list[bytes] = []
        arguments = _native.record_property, self._handle, node, key.encode()
        with suppress(StateError):
            while True:
                values.append(_native.data(*arguments, len(values)))
        return values

    def _store(self, node: int, key: str, values: list[bytes]) -> None:
        arguments = self._handle, node, _native.encode(key)
        with self._explaining():
            _native.record_set_property(*arguments, values[0] if values else None)
            for value in values[1:]:
                _native.record_add_property(*arguments, value)

    def _encode(self, node: int, texts: list[str]) -> list[bytes]:
        utf8 = [_native.encode(text) for text in texts]
        try:
            return [text.encode(self._codec(node)) for text in texts]
        except UnicodeEncodeError:
            self._convert_to_utf8(node)
            return utf8

    def _convert_to_utf8(self, node: int) -> None:
        if self.charset(node) == "UTF-8":
            return
        waiting = [self.root(node)]
        while waiting:
            each = waiting.pop()
            waiting += self.children(each)
            for key, texts in self.properties(each).items():
                if not "".join(texts).isascii():
                    self._store(each, key, [text.encode() for text in texts])
        self._store(self.root(node), "CA", [b"UTF-8"])

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        """Gives an error the record's own account of it, which has the line and the column."""
        try:
            yield
        except Error as error:
            raise type(error)(self.message or str(error)) from None
