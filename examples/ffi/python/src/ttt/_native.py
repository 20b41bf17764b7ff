"""The C functions, and the conventions of ttt.h: handles, errors, text and lists."""

import ctypes
import functools
import operator
import sys
from collections.abc import Callable
from ctypes import c_char_p, c_int, c_int32, c_int64, c_size_t, c_uint32, c_void_p
from pathlib import Path
from typing import Any, NoReturn

from .errors import BY_CODE, ArgumentError, Error

_PATH = str(Path(__file__).with_name("libttt.dll" if sys.platform == "win32" else "libttt.so"))
# Quick calls keep the GIL, which gives each handle the one user at a time that the library asks.
_HOLDING_GIL = ctypes.PyDLL(_PATH)
_RELEASING_GIL = ctypes.CDLL(_PATH)

_RANGES = {c_int: (-(2**31), 2**31), c_int64: (-(2**63), 2**63), c_uint32: (0, 2**32)}

Callback = ctypes.CFUNCTYPE(c_int, c_void_p)


def _declare(name: str, result: Any, *parameters: Any, library: Any = _HOLDING_GIL) -> Any:
    function = getattr(library, f"ttt_{name}")
    function.restype = result
    function.argtypes = parameters
    return function


version = _declare("version", c_char_p)
_strerror = _declare("strerror", c_char_p, c_int)


def _checked(
    name: str, *parameters: Any, result: Any = c_int, library: Any = _HOLDING_GIL
) -> Callable[..., int]:
    """Declares a function whose errors raise, as do integers that ctypes would silently wrap."""
    function = _declare(name, result, *parameters, library=library)
    ranges = [(i, *_RANGES[kind]) for i, kind in enumerate(parameters) if kind in _RANGES]

    def call(*arguments: Any) -> int:
        for i, low, high in ranges:
            if not low <= operator.index(arguments[i]) < high:
                raise ArgumentError(f"{arguments[i]} is out of range")
        value: int = function(*arguments)
        if value < 0:
            raise BY_CODE.get(value, Error)(_strerror(value).decode())
        return value

    return call


game_configure = _checked("game_configure", c_void_p, c_int, c_int, c_int, c_int)
game_copy = _checked("game_copy", c_void_p, c_void_p)
game_start = _checked("game_start", c_void_p, c_int)
game_start_from = _checked("game_start_from", c_void_p, c_void_p, c_size_t, c_int)
game_move = _checked("game_move", c_void_p, c_int)
game_move_error = _checked("game_move_error", c_void_p, c_int)
game_undo = _checked("game_undo", c_void_p)
game_end = _checked("game_end", c_void_p, c_int, c_int)
game_is_finished = _checked("game_is_finished", c_void_p)
game_turn = _checked("game_turn", c_void_p)
game_winner = _checked("game_winner", c_void_p)
game_ending = _checked("game_ending", c_void_p)
game_winning_line = _checked("game_winning_line", c_void_p, c_int, c_void_p, c_size_t)
game_legal_moves = _checked("game_legal_moves", c_void_p, c_void_p, c_size_t)
game_history = _checked("game_history", c_void_p, c_void_p, c_size_t)
game_last_move = _checked("game_last_move", c_void_p)
game_mark = _checked("game_mark", c_void_p, c_int)
game_marks = _checked("game_marks", c_void_p, c_void_p, c_size_t)
game_threats = _checked("game_threats", c_void_p, c_int, c_void_p, c_size_t)
game_bits = _checked("game_bits", c_void_p, c_int)
game_width = _checked("game_width", c_void_p)
game_height = _checked("game_height", c_void_p)
game_k = _checked("game_k", c_void_p)
game_rules = _checked("game_rules", c_void_p)
game_cell = _checked("game_cell", c_void_p, c_int, c_int)
game_drop_cell = _checked("game_drop_cell", c_void_p, c_int)
game_parse_cell = _checked("game_parse_cell", c_void_p, c_char_p)
game_cell_name = _checked("game_cell_name", c_void_p, c_int, c_char_p, c_size_t)

opening_start = _checked("opening_start", c_void_p, c_void_p, c_int)
opening_copy = _checked("opening_copy", c_void_p, c_void_p)
opening_act = _checked("opening_act", c_void_p, c_int)
opening_action_error = _checked("opening_action_error", c_void_p, c_int)
opening_undo = _checked("opening_undo", c_void_p)
opening_actor = _checked("opening_actor", c_void_p)
opening_mark = _checked("opening_mark", c_void_p, c_int)
opening_info = _checked("opening_info", c_void_p, c_int)
opening_legal_actions = _checked("opening_legal_actions", c_void_p, c_void_p, c_size_t)
opening_history = _checked("opening_history", c_void_p, c_void_p, c_size_t)
opening_offers = _checked("opening_offers", c_void_p, c_void_p, c_size_t)
opening_copy_game = _checked("opening_copy_game", c_void_p, c_void_p)
opening_describe = _checked("opening_describe", c_void_p, c_char_p, c_size_t)
opening_parse_action = _checked("opening_parse_action", c_void_p, c_char_p)
opening_action_name = _checked("opening_action_name", c_void_p, c_int, c_char_p, c_size_t)
opening_parse_rule = _checked("opening_parse_rule", c_char_p)
opening_rule_name = _checked("opening_rule_name", c_int, c_char_p, c_size_t)
game_opening_name = _checked("game_opening_name", c_void_p, c_char_p, c_size_t)

batch_start = _checked("batch_start", c_void_p, c_void_p, c_size_t)
batch_step = _checked("batch_step", *[c_void_p] * 3, c_size_t, library=_RELEASING_GIL)
batch_observe = _checked("batch_observe", *[c_void_p] * 3, c_size_t, library=_RELEASING_GIL)
batch_copy_game = _checked("batch_copy_game", c_void_p, c_size_t, c_void_p)

strategy_outcome = _checked("strategy_outcome", c_int, c_int)
strategy_safe_moves = _checked("strategy_safe_moves", c_int, c_int)
strategy_best_moves = _checked("strategy_best_moves", c_int, c_int)
strategy_choose = _checked("strategy_choose", c_int, c_int, c_int, c_uint32)

engine_set = _checked("engine_set", c_void_p, c_int, c_int64)
engine_get = _checked("engine_get", c_void_p, c_int, result=c_int64)
engine_choose = _checked("engine_choose", c_void_p, c_void_p, library=_RELEASING_GIL)
engine_choose_action = _checked("engine_choose_action", c_void_p, c_void_p, library=_RELEASING_GIL)
engine_analyze = _checked("engine_analyze", c_void_p, c_void_p, c_int, library=_RELEASING_GIL)
engine_solve = _checked("engine_solve", c_void_p, c_void_p, library=_RELEASING_GIL)
engine_judge = _checked("engine_judge", c_void_p, c_void_p, c_int, library=_RELEASING_GIL)
engine_check_puzzle = _checked("engine_check_puzzle", c_void_p, c_void_p, library=_RELEASING_GIL)
engine_make_puzzle = _checked(
    "engine_make_puzzle", c_void_p, c_void_p, c_int, library=_RELEASING_GIL
)
engine_resume = _checked("engine_resume", c_void_p, library=_RELEASING_GIL)
engine_restrict = _checked("engine_restrict", c_void_p, c_void_p, c_size_t)
engine_info = _checked("engine_info", c_void_p, c_int, c_int, result=c_int64)
engine_variation = _checked("engine_variation", c_void_p, c_int, c_void_p, c_size_t)
engine_on_progress = _checked("engine_on_progress", c_void_p, Callback, c_void_p)

record_read = _checked("record_read", c_void_p, c_int, c_char_p, c_size_t)
record_replay = _checked("record_replay", c_void_p, c_int, c_void_p)
record_add = _checked("record_add", c_void_p, c_void_p)
record_write = _checked("record_write", c_void_p, c_int, c_char_p, c_size_t)
record_count = _checked("record_count", c_void_p)
record_tag = _checked("record_tag", c_void_p, c_int, c_char_p, c_char_p, c_size_t)
record_set_tag = _checked("record_set_tag", c_void_p, c_int, c_char_p, c_char_p)
record_message = _checked("record_message", c_void_p, c_char_p, c_size_t)
record_format = _checked("record_format", c_void_p)
record_omissions = _checked("record_omissions", c_void_p)
record_leaf = _checked("record_leaf", c_void_p, c_int)
record_index = _checked("record_index", c_void_p, c_int)
record_preset_moves = _checked("record_preset_moves", c_void_p, c_int)
record_root = _checked("record_root", c_void_p, c_int)
record_parent = _checked("record_parent", c_void_p, c_int)
record_child = _checked("record_child", c_void_p, c_int)
record_sibling = _checked("record_sibling", c_void_p, c_int)
record_node_move = _checked("record_node_move", c_void_p, c_int, c_void_p)
record_replay_to = _checked("record_replay_to", c_void_p, c_int, c_void_p)
record_play = _checked("record_play", c_void_p, c_int, c_void_p, c_int)
record_add_line = _checked("record_add_line", c_void_p, c_int, c_void_p)
record_add_node = _checked("record_add_node", c_void_p, c_int)
record_graft = _checked("record_graft", c_void_p, c_int, c_void_p, c_int)
record_remove = _checked("record_remove", c_void_p, c_int)
record_promote = _checked("record_promote", c_void_p, c_int)
record_reorder = _checked("record_reorder", c_void_p, c_int, c_int)
record_settle = _checked("record_settle", c_void_p, c_int, c_int, c_int, c_int, c_int)
record_keys = _checked("record_keys", c_void_p, c_int, c_char_p, c_size_t)
record_property = _checked("record_property", c_void_p, c_int, c_char_p, c_int, c_char_p, c_size_t)
record_set_property = _checked("record_set_property", c_void_p, c_int, c_char_p, c_char_p)
record_add_property = _checked("record_add_property", c_void_p, c_int, c_char_p, c_char_p)
record_charset = _checked("record_charset", c_void_p, c_int, c_char_p, c_size_t)

_LIFETIMES = {
    kind: (_declare(f"{kind}_create", c_void_p), _declare(f"{kind}_destroy", None, c_void_p))
    for kind in ("game", "batch", "opening", "engine", "record")
}


class Handle:
    """Owns a C object. Passing the handle itself to a call keeps the object alive for it."""

    def __init__(self, kind: str) -> None:
        self._kind = kind
        create, destroy = _LIFETIMES[kind]
        self._as_parameter_ = create()
        self._release = functools.partial(destroy, self._as_parameter_)
        if not self._as_parameter_:
            raise MemoryError

    # A finaliser written in Python would swallow a Ctrl-C that landed in it. This runs no Python.
    __del__ = property(operator.attrgetter("_release"))

    def __reduce__(self) -> NoReturn:
        raise TypeError(f"cannot copy or pickle a ttt {self._kind}")


def encode(text: str) -> bytes:
    """A C string, which a NUL would silently cut short."""
    if not isinstance(text, str):
        raise TypeError(f"expected a str, not {type(text).__name__}")
    if "\0" in text:
        raise ArgumentError(f"{text!r} holds a NUL character")
    return text.encode()


def text(function: Callable[..., int], *arguments: object) -> str:
    return data(function, *arguments).decode(errors="replace")


def data(function: Callable[..., int], *arguments: object) -> bytes:
    size = 64
    while True:
        buffer = ctypes.create_string_buffer(size)
        length = function(*arguments, buffer, size)
        if length < size:
            return buffer.raw[:length]
        size = length + 1


def cells(function: Callable[..., int], *arguments: object) -> list[int]:
    buffer = (c_int32 * function(*arguments, None, 0))()
    return buffer[: function(*arguments, buffer, len(buffer))]
