"""Games and their variations, in SGF, RenLib and the other formats."""

import hashlib
import operator
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from . import _native
from ._files import AnyPath, read_file, real_path, replace_file
from .constants import (
    AS_TAG,
    MERGE_FOLD,
    MERGE_UNIQUE,
    NO_NODE,
    READ_ANY_GM,
    READ_FROM_ZERO,
    CharsetState,
    Format,
    RecordInfo,
    Rule,
)
from .engine import Engine
from .errors import (
    ArgumentError,
    CharsetError,
    Error,
    LossError,
    StateError,
    UnsupportedError,
)
from .game import Game, Move, diagram_flags, require_game
from .match import Match

_FORMATS_BY_SUFFIX = {".psq": Format.PSQ, ".lib": Format.RENLIB}
_MOST_OPENING_STONES = 5


class Record(_native.Record):
    """SGF trees, whose lines are games. Indexing and iteration replay those into new `Game`s.

    A node is a number, which is good until the node is removed or the record is merged. Undo and
    redo bring nodes back under their numbers, but a new node may take the number of one that is
    gone. None stands for no node.
    """

    def __init__(self, games: Iterable[Game | Match] = ()) -> None:
        # What each file held when it was last loaded whole, or saved.
        self._digests: dict[Path, bytes] = {}
        self._saved_as: dict[Path, Format] = {}
        # The charset that the caller named for a RenLib library, which cannot state one itself.
        self._code_page: str | None = None
        self._length = 0  # of the text that was last read or written
        for game in games:
            self.add(game)

    @classmethod
    def parse(
        cls,
        text: str | bytes,
        format: Format = Format.AUTO,
        *,
        charset: str | None = None,
        from_zero: bool = False,
        any_gm: bool = False,
    ) -> "Record":
        """Reads text. Each game of a collection and each variation counts as one game.

        `charset` is that of the bytes, whatever they state. With `from_zero`, columns count from 0.
        With `any_gm`, SGF is taken to be of our kind of game, whatever its GM says.
        """
        if isinstance(text, str):
            if charset is not None:
                raise TypeError("a str has no charset; pass bytes")
            data, charset = text.encode(), "UTF-8"
        else:
            data = text if isinstance(text, bytes) else bytes(memoryview(text))
        flags = READ_FROM_ZERO * bool(from_zero) | READ_ANY_GM * bool(any_gm)
        record = cls()
        try:
            _native.record_read_with(record, format, flags, charset, data)
        except UnsupportedError as error:
            try:
                _native.record_read_with(record, format, flags | READ_ANY_GM, charset, data)
            except Error:
                raise error from None
            raise UnsupportedError(f"{error}; if its GM is wrong, pass any_gm=True") from None
        record._length = len(data)
        record._code_page = charset if record.format is Format.RENLIB else None
        return record

    @classmethod
    def load(
        cls,
        path: AnyPath,
        format: Format = Format.AUTO,
        *,
        charset: str | None = None,
        from_zero: bool = False,
        any_gm: bool = False,
    ) -> "Record":
        """Reads a file, as `parse` reads bytes."""
        data = read_file(path)
        try:
            record = cls.parse(data, format, charset=charset, from_zero=from_zero, any_gm=any_gm)
        except Error as error:
            raise type(error)(f"{os.fspath(path)}: {error}") from None
        if not record.omissions:
            record._digests[real_path(path)] = _digest(data)
        return record

    def to_text(self, format: Format = Format.SGF) -> str:
        """Writes all the games. Only SGF holds all that a record has."""
        if format == Format.RENLIB:
            raise ArgumentError("a RenLib library is not text; use to_bytes")
        try:
            return self.to_bytes(format).decode()
        except UnicodeDecodeError:
            pass
        twin = self._twin()
        for root in twin.children(None):
            _native.record_recode(twin, root, None)  # raises, with the cause
        raise CharsetError("a value is in another charset than its tree; use to_bytes")

    def to_bytes(self, format: Format = Format.SGF) -> bytes:
        """Writes all the games as a file holds them: in UTF-8, where their charset is known."""
        data = _native.record_write(self, format, self._length)  # also for its message
        self._length = len(data)
        if format == Format.RENLIB:
            is_final = not self._code_page
        elif _native.record_charset_state(self, NO_NODE) != CharsetState.UTF8:
            is_final = False
        else:
            is_final = data.isascii() or all(map(self._says_utf8, self.children(None)))
        if is_final:
            return data
        return _native.record_write(self._for_writing(format), format, 2 * len(data))

    def save(self, path: AnyPath, format: Format | None = None, *, force: bool = False) -> None:
        """Writes a file, wholly or not at all. The default is SGF, but for *.psq and *.lib.

        An existing file is replaced if the new contents keep all that it holds. So is one that this
        record loaded whole or saved, if it is unchanged since and the format holds the whole
        record. Any other raises `LossError`, unless `force` is true.
        """
        chosen, target = _format_for(path, format), real_path(path)
        data = self.to_bytes(chosen)
        # What SGF leaves out, such as PSQ's levels, was not in the SGF saved before either.
        is_whole = not self.omissions or chosen == self._saved_as.get(target) == Format.SGF

        def contents(old: bytes) -> bytes:
            known = self._digests.get(target)
            if old and not force and not (is_whole and known == _digest(old)):
                try:
                    _native.record_check_replace(_native.Record(), old, data)
                except LossError as error:
                    changed = known not in (None, _digest(old))
                    cause = "it has changed since it was loaded or saved; " * changed
                    raise LossError(f"{cause}{error}; pass force=True to replace it") from None
            return data

        replace_file(path, contents)
        self._digests[target], self._saved_as[target] = _digest(data), chosen

    def append_to(self, path: AnyPath, format: Format | None = None) -> None:
        """Adds the games to those of a file, in its own format. `format` is for a new file."""
        chosen = _format_for(path, format)
        source = self._for_writing(chosen)
        replace_file(path, lambda old: _native.record_append(source, chosen, old, len(old)))

    def add(self, game: Game | Match) -> int:
        """Appends a copy of a game or a match, and returns its index."""
        if isinstance(game, Match):
            return self.index(self.add_match(game))
        return _native.record_add(self, game)

    def add_match(self, match: Match, node: int | None = None) -> int:
        """Enters a match with its opening and its clocks, and returns its last node.

        It gets a new tree, unless it goes on from `node`.
        """
        return _native.record_add_match(self, _or_no_node(node), match)

    def replay(self, index: int = 0, game: Game | None = None) -> Game:
        """Plays one of the games into `game`, or into a new one, and returns that.

        The game keeps the settings that the text does not state, so this is how to give a move list
        its board: `record.replay(0, Game(15))`. An illegal move raises, and leaves the game just
        before it. So does a game that was saved during its opening, which needs `replay_match`.
        """
        game = Game() if game is None else game
        _native.record_replay(self, self._index(index), game)
        if len(game.history) <= _MOST_OPENING_STONES and not game.is_finished:
            match = self.replay_match(index, game)
            if match.step:
                raise StateError(
                    f"game {index} was saved during its {match.copy_opening().rule_name} opening;"
                    f" replay_match({index}) resumes it, and replay_to gives its board"
                )
        return game

    def replay_match(
        self, index: int = 0, settings: Game | None = None, *, node: int | None = None
    ) -> Match:
        """One of the games as a match, with its opening and its clocks; or the match at a `node`.

        Settings that the text does not state are those of `settings`.
        """
        if node is not None and index != 0:
            raise TypeError("give a game's index or a node, not both")
        match = Match(settings)
        _native.record_replay_match(self, self.leaf(index) if node is None else node, match)
        return match

    def tag(self, index: int, key: str) -> str | None:
        """A game's tag. Keys are SGF's: "PB" and "PW" for the players, "DT" for the date ..."""
        with suppress(StateError):
            return _native.record_text(self, self.leaf(index), key, AS_TAG) or None
        return None

    def set_tag(self, index: int, key: str, value: str | None) -> None:
        """Sets a game's tag, which its whole tree shares; None removes it."""
        try:
            _native.record_set_text(self, self.leaf(index), key, AS_TAG, value)
        except Error as error:
            raise type(error)(f"cannot set {key} to {value!r}: {error}") from None

    @property
    def message(self) -> str:
        """What the last read, write, replay or edit found odd, assumed or left out; or ""."""
        return _native.record_message(self)

    @property
    def omissions(self) -> int:
        """How many kinds of things the message lists as left out."""
        return _native.record_omissions(self)

    @property
    def format(self) -> Format:
        """The format that the record was read from."""
        return Format(_native.record_format(self))

    def leaf(self, index: int) -> int:
        """The last node of a game."""
        return _native.record_leaf(self, self._index(index))

    def index(self, node: int) -> int:
        """The index of the first game through a node."""
        return _native.record_index(self, node)

    def preset_moves(self, node: int) -> int:
        """How many first moves of the line through a node were set by a referee."""
        return _native.record_preset_moves(self, node)

    def root(self, node: int) -> int:
        return _native.record_root(self, node)

    def parent(self, node: int) -> int | None:
        return _native.record_parent(self, node) or None

    def children(self, node: int | None) -> list[int]:
        """A node's children, with the main line first. Those of None are the roots."""
        return _native.record_children(self, NO_NODE if node is None else node)

    def node_move(self, node: int, game: Game) -> int | None:
        """A node's move, if it has one, as a cell of a game that was replayed from its tree."""
        try:
            return _native.record_node_move(self, node, game)
        except StateError:
            return None

    def replay_to(self, node: int, game: Game | None = None) -> Game:
        """As `replay`, but up to any node, and past illegal moves, which `message` then names."""
        game = Game() if game is None else game
        _native.record_replay_to(self, node, game)
        return game

    def play(self, node: int, game: Game, move: Move) -> int:
        """Plays a move in `game`, which stands at `node`. Returns its node, found or added."""
        require_game(game)
        cell = game._number(move)
        return _native.record_play(self, node, game, cell)

    def add_line(self, node: int, game: Game) -> int:
        """Enters a game that was replayed to `node` and then changed. Returns its last node."""
        return _native.record_add_line(self, node, game)

    def add_node(self, parent: int | None) -> int:
        """Adds an empty last child, or under None a new tree."""
        return _native.record_add_node(self, _or_no_node(parent))

    def graft(self, parent: int | None, source: "Record", node: int) -> int:
        """Copies a branch of another record to be the last child of `parent`. Returns the copy."""
        return _native.record_graft(self, _or_no_node(parent), source, node)

    def copy_line(self, source: "Record", node: int) -> int:
        """Copies the line up to a node of another record as a new tree. Returns its last node."""
        return _native.record_copy_line(self, source, node)

    def merge(
        self, other: "Record | None" = None, *, fold: bool = False, unique: bool = False
    ) -> int:
        """Joins its trees and `other`'s into one for each board and rules. Returns how many games.

        `fold` turns and mirrors lines so that they meet. `unique` drops a game if another has all
        its moves and tags. Every node gets a new number. Text in an assumed charset stays apart.
        """
        flags = MERGE_FOLD * bool(fold) | MERGE_UNIQUE * bool(unique)
        if other is self:
            raise ArgumentError("a record cannot be merged into itself; merge() joins its trees")
        if other is not None and _native.record_charset_state(other, NO_NODE) != CharsetState.UTF8:
            other = other._for_writing(Format.SGF)
        _native.record_recode(self, NO_NODE, None)
        count = _native.record_merge(self, other, flags)
        if self.omissions:  # nobody chose those, so `save` must look for a loss
            self._digests.clear()
        return count

    def checkpoint(self, node: int | None = None) -> None:
        """Begins a step of undo, which holds the edits that follow. `node` is the user's place."""
        _native.record_checkpoint(self, _or_no_node(node))

    def undo(self) -> int | None:
        """Takes back the last step, and returns its checkpoint's node."""
        return _native.record_undo(self) or None

    def redo(self) -> int | None:
        """Makes it again. Returns the last node that it added, or one at its checkpoint's place."""
        return _native.record_redo(self) or None

    @property
    def undo_count(self) -> int:
        return _native.record_info(self, RecordInfo.UNDOS)

    @property
    def redo_count(self) -> int:
        return _native.record_info(self, RecordInfo.REDOS)

    @property
    def revision(self) -> int:
        """After a checkpoint, an edit gives a new one; undo and redo give an earlier one."""
        return _native.record_info(self, RecordInfo.REVISION)

    def remove(self, node: int) -> None:
        """Removes a node and all below it."""
        _native.record_remove(self, node)

    def promote(self, node: int) -> None:
        """Makes the line through a node the main line."""
        _native.record_promote(self, node)

    def reorder(self, node: int, rank: int) -> int:
        """Moves a node to a place among its siblings, from 0, and returns its old one."""
        return _native.record_reorder(self, node, rank)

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
        _native.record_settle(self, node, *(-1 if s is None else s for s in settings))

    def properties(self, node: int) -> dict[str, list[str]]:
        """A node's properties in order, such as {"B": ["hh"], "C": ["A comment."]}.

        U+FFFD stands for what the tree's charset cannot show. The record keeps those bytes.
        """
        return _native.record_properties(self, node)

    def set_property(self, node: int, key: str, value: str | Iterable[str] | None) -> None:
        """Gives a property one value or several; None removes it."""
        texts = [value] if isinstance(value, str) else list(() if value is None else value)
        if len(texts) > 1:  # a trial, so that one bad value changes nothing
            trial = Record()
            _set_texts(trial, trial.add_node(None), key, texts)
            # Only the first value to need it would turn the tree into UTF-8, or fail to.
            _native.record_set_text(self, node, key, 0, min(texts, key=str.isascii))
        _set_texts(self, node, key, texts)

    def add_property(self, node: int, key: str, value: str) -> None:
        """Adds a value to a property."""
        _native.record_set_text(self, node, key, 1, _text(value))

    def charset(self, node: int) -> str:
        """The charset of a node's tree. New text past ASCII turns the tree into UTF-8."""
        return _native.record_charset(self, node)

    def charset_state(self, node: int | None = None) -> CharsetState:
        """Whether that is UTF-8, stated or only assumed. For None, the least sure of any tree."""
        return CharsetState(_native.record_charset_state(self, _or_no_node(node)))

    def preview(self, charset: str | None = None, node: int | None = None) -> str:
        """A few lines of what `recode` would make of the text, for choosing a charset."""
        return _native.record_preview(self, _or_no_node(node), charset)

    def recode(self, charset: str, node: int | None = None) -> None:
        """Names the charset of a node's tree, or of all not in UTF-8, and turns them into UTF-8."""
        self.preview(_text(charset), node)  # raises before any tree has changed
        _native.record_recode(self, _or_no_node(node), charset)
        if self.format is Format.RENLIB:
            self._code_page = self._code_page or charset

    def search(self, words: str) -> Iterator[int]:
        """Each node whose comments, name, labels and tags hold all the words, in any case."""
        node = NO_NODE
        while node := _native.record_search(self, node, words):
            yield node

    def annotate(self, node: int, engine: Engine) -> None:
        """Writes the engine's last review into the line to `node`, in place of an earlier one."""
        _native.record_annotate(self, node, engine)

    def add_puzzle(self, game: Game, engine: Engine) -> int:
        """Adds a tree for the puzzle that the engine just made or checked. Returns its node."""
        return _native.record_add_puzzle(self, game, engine)

    def puzzles(self) -> Iterator[int]:
        """Each node that sets a puzzle, whose answer is the main line from there."""
        node = NO_NODE
        while node := _native.record_next_puzzle(self, node):
            yield node

    def puzzle_plies(self, node: int) -> int:
        """The plies of the puzzle that a node sets, or 0."""
        return _native.record_puzzle(self, node)

    def diagram(
        self,
        node: int,
        settings: Game | None = None,
        *,
        coordinates: bool = True,
        numbers: bool = False,
        last_move: bool = True,
    ) -> str:
        """As `Game.diagram`, of the position at a node, with its labels and marks."""
        game = Game()
        if settings is not None:
            _native.game_copy(game, settings)
        flags = diagram_flags(coordinates, numbers, last_move)
        return _native.record_diagram(self, node, self.replay_to(node, game), flags)

    def __len__(self) -> int:
        return _native.record_count(self)

    def __getitem__(self, index: int) -> Game:
        return self.replay(index)

    def __iter__(self) -> Iterator[Game]:
        return (self[index] for index in range(len(self)))

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {len(self)} game{'' if len(self) == 1 else 's'}>"

    def _index(self, index: int) -> int:
        count = _native.record_count(self)
        if not -count <= operator.index(index) < count:
            raise IndexError(f"no game {index} in a record of {count}")
        return operator.index(index) % count

    def _twin(self) -> "Record":
        twin = Record()
        for root in self.children(None):
            twin.graft(None, self, root)
        return twin

    def _says_utf8(self, root: int) -> bool:
        with suppress(StateError):
            return _native.record_property(self, root, "CA", 0) == b"UTF-8"
        return False

    def _for_writing(self, format: Format) -> "Record":
        """A copy with its text as files should hold it, so that writing changes no record."""
        twin = self._twin()
        if format != Format.RENLIB:
            _native.record_recode(twin, NO_NODE, None)
        elif self._code_page:
            for root in twin.children(None):
                if twin.charset_state(root) is CharsetState.UTF8:
                    twin._encode_tree(root, self._code_page)
        return twin

    def _encode_tree(self, root: int, charset: str) -> None:
        nodes = [root]
        for node in nodes:
            nodes += self.children(node)
        texts = [(node, *item) for node in nodes for item in self.properties(node).items()]
        _native.record_set_property(self, root, "CA", charset)
        for node, key, values in texts:
            if not "".join(values).isascii():
                try:
                    first, *others = (value.encode(charset) for value in values)
                except (LookupError, UnicodeError) as error:
                    raise CharsetError(f"the library is in {charset}: {error}; use SGF") from None
                _native.record_set_property(self, node, key, first)
                for other in others:
                    _native.record_add_property(self, node, key, other)


def _or_no_node(node: int | None) -> int:
    return NO_NODE if node is None else node


def _text(value: object) -> str:
    """For the calls to which None would mean something else."""
    if not isinstance(value, str):
        raise TypeError(f"expected a str, not {type(value).__name__}")
    return value


def _set_texts(record: Record, node: int, key: str, texts: list[str]) -> None:
    if not texts:
        _native.record_set_text(record, node, key, 0, None)
    for index, text in enumerate(texts):
        _native.record_set_text(record, node, key, index, _text(text))


def _format_for(path: AnyPath, format: Format | None) -> Format:
    by_suffix = _FORMATS_BY_SUFFIX.get(Path(path).suffix.lower(), Format.SGF)
    return by_suffix if format is None else format


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()
