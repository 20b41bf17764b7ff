"""Games and their variations, in SGF, RenLib and the other formats."""

import hashlib
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from . import _native
from ._files import AnyPath, read_file, real_path, replace_file
from ._record_tree import RecordTree, or_no_node, require_text
from .constants import (
    MERGE_FOLD,
    MERGE_UNIQUE,
    NO_NODE,
    READ_ANY_GM,
    READ_FROM_ZERO,
    CharsetState,
    Format,
)
from .errors import (
    ArgumentError,
    CharsetError,
    Error,
    LossError,
    StateError,
    UnsupportedError,
)
from .game import Game
from .match import Match

_FORMATS_BY_SUFFIX = {".psq": Format.PSQ, ".lib": Format.RENLIB}
_MOST_OPENING_STONES = 5


class Record(RecordTree):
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
        return _native.record_add_match(self, or_no_node(node), match)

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

    def recode(self, charset: str, node: int | None = None) -> None:
        """Names the charset of a node's tree, or of all not in UTF-8, and turns them into UTF-8."""
        self.preview(require_text(charset), node)  # raises before any tree has changed
        _native.record_recode(self, or_no_node(node), charset)
        if self.format is Format.RENLIB:
            self._code_page = self._code_page or charset

    def __len__(self) -> int:
        return _native.record_count(self)

    def __getitem__(self, index: int) -> Game:
        return self.replay(index)

    def __iter__(self) -> Iterator[Game]:
        return (self[index] for index in range(len(self)))

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {len(self)} game{'' if len(self) == 1 else 's'}>"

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


def _format_for(path: AnyPath, format: Format | None) -> Format:
    by_suffix = _FORMATS_BY_SUFFIX.get(Path(path).suffix.lower(), Format.SGF)
    return by_suffix if format is None else format


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()
