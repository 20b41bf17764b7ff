"""The part of `Record` that knows nothing of files."""

import operator
from collections.abc import Iterable, Iterator
from contextlib import suppress

from . import _native
from .constants import AS_TAG, NO_NODE, CharsetState, Format, RecordInfo, Rule, Sign
from .engine import Engine
from .errors import Error, StateError
from .game import Game, Move, diagram_flags, require_game


class RecordTree(_native.Record):
    """Walks and edits a record's nodes and their text, with undo."""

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
        return _native.record_add_node(self, or_no_node(parent))

    def add_set_up(self, node: int, game: Game, position: Game) -> int:
        """Adds a last child that sets up `position`. `game` stands at `node`."""
        return _native.record_add_set_up(self, node, game, position)

    def signs(self, node: int, game: Game) -> list[Sign]:
        """What a node draws on each cell of the game's board."""
        return _native.look_up(tuple(Sign), _native.record_signs(self, node, game))

    def set_sign(self, node: int, game: Game, cell: Move, sign: Sign) -> None:
        """Gives a cell this sign alone."""
        require_game(game)
        _native.record_set_sign(self, node, game, game._number(cell), sign)

    def arrows(self, node: int, game: Game) -> list[tuple[int, int, bool]]:
        """A node's arrows and lines: the cells at the start and the end, and if it has a head."""
        numbers = iter(_native.record_arrows(self, node, game))
        return [(start, next(numbers), bool(next(numbers))) for start in numbers]

    def label(self, node: int, game: Game, cell: Move) -> str | None:
        """The label that a node puts on a cell. A move's label is in its parent."""
        require_game(game)
        return _native.record_label(self, node, game, game._number(cell)) or None

    def set_label(self, node: int, game: Game, cell: Move, label: str | None) -> None:
        """Gives a cell this label alone; None removes it."""
        require_game(game)
        _native.record_set_label(self, node, game, game._number(cell), label)

    def graft(self, parent: int | None, source: "RecordTree", node: int) -> int:
        """Copies a branch of another record to be the last child of `parent`. Returns the copy."""
        return _native.record_graft(self, or_no_node(parent), source, node)

    def copy_line(self, source: "RecordTree", node: int) -> int:
        """Copies the line up to a node of another record as a new tree. Returns its last node."""
        return _native.record_copy_line(self, source, node)

    def checkpoint(self, node: int | None = None) -> None:
        """Begins a step of undo, which holds the edits that follow. `node` is the user's place."""
        _native.record_checkpoint(self, or_no_node(node))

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
            trial = RecordTree()
            _set_texts(trial, trial.add_node(None), key, texts)
            # Only the first value to need it would turn the tree into UTF-8, or fail to.
            _native.record_set_text(self, node, key, 0, min(texts, key=str.isascii))
        _set_texts(self, node, key, texts)

    def add_property(self, node: int, key: str, value: str) -> None:
        """Adds a value to a property."""
        _native.record_set_text(self, node, key, 1, require_text(value))

    def charset(self, node: int) -> str:
        """The charset of a node's tree. New text past ASCII turns the tree into UTF-8."""
        return _native.record_charset(self, node)

    def charset_state(self, node: int | None = None) -> CharsetState:
        """Whether that is UTF-8, stated or only assumed. For None, the least sure of any tree."""
        return CharsetState(_native.record_charset_state(self, or_no_node(node)))

    def preview(self, charset: str | None = None, node: int | None = None) -> str:
        """A few lines of what `recode` would make of the text, for choosing a charset."""
        return _native.record_preview(self, or_no_node(node), charset)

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

    def _index(self, index: int) -> int:
        count = _native.record_count(self)
        if not -count <= operator.index(index) < count:
            raise IndexError(f"no game {index} in a record of {count}")
        return operator.index(index) % count


def or_no_node(node: int | None) -> int:
    return NO_NODE if node is None else node


def require_text(value: object) -> str:
    """For the calls to which None would mean something else."""
    if not isinstance(value, str):
        raise TypeError(f"expected a str, not {type(value).__name__}")
    return value


def _set_texts(record: RecordTree, node: int, key: str, texts: list[str]) -> None:
    if not texts:
        _native.record_set_text(record, node, key, 0, None)
    for index, text in enumerate(texts):
        _native.record_set_text(record, node, key, index, require_text(text))
