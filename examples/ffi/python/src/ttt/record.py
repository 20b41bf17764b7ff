"""Games as text: SGF, PSQ, move lists and positions."""

import operator
import os
import secrets
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias

from . import _native
from .constants import Format
from .errors import Error
from .game import Game, require_game

_Path: TypeAlias = str | os.PathLike[str]


class Record:
    """A list of games with their tags. Indexing and iteration replay them into new `Game`s."""

    def __init__(self, games: Iterable[Game] = ()) -> None:
        self._handle = _native.Handle("record")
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
            return cls.parse(Path(path).read_bytes(), format)
        except Error as error:
            raise type(error)(f"{os.fspath(path)}: {error}") from None

    def to_text(self, format: Format = Format.SGF) -> str:
        """Writes all the games. Only SGF holds all that a game has."""
        with self._explaining():
            return _native.text(_native.record_write, self._handle, format)

    def save(self, path: _Path, format: Format | None = None) -> None:
        """Replaces a file, wholly or not at all. The default is PSQ for *.psq, or else SGF."""
        if format is None:
            format = Format.PSQ if Path(path).suffix.lower() == ".psq" else Format.SGF
        data = self.to_text(format).encode()
        target = Path(path).resolve()
        if target.exists() and not target.is_file():  # a device or a pipe must not be replaced
            target.write_bytes(data)
            return
        draft = target.with_name(f".ttt-{secrets.token_hex(8)}")
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        except OSError as error:
            raise OSError(error.errno, error.strerror, os.fspath(path)) from None
        finally:
            draft.unlink(missing_ok=True)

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
        return _native.text(_native.record_tag, self._handle, index, _native.encode(key)) or None

    def set_tag(self, index: int, key: str, value: str | None) -> None:
        """Sets a game's tag; None removes it."""
        data = None if value is None else _native.encode(value)
        try:
            _native.record_set_tag(self._handle, self._index(index), _native.encode(key), data)
        except Error as error:
            raise type(error)(f"cannot set {key} to {value!r}: {error}") from None

    @property
    def message(self) -> str:
        """What the last read, replay or write left out, such as comments; or ""."""
        return _native.text(_native.record_message, self._handle)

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

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        """Gives an error the record's own account of it, which has the line and the column."""
        try:
            yield
        except Error as error:
            raise type(error)(self.message or str(error)) from None
