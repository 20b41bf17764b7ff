"""The Python package's extension functions, their type stub, and its constants."""

from dataclasses import dataclass, field

from header import Constant, Function, Header, Parameter
from package import Package

FOLDER = "examples/ffi/python"
NOTICE = "Written from include/ttt.h by lib/tools/bindings/generate.py; do not edit."

KINDS = ["opening", "match", "batch", "engine", "board", "players", "record", "book", "peer"]
PACKAGE = Package(
    sources=[f"{FOLDER}/src/ttt/**/*.py", f"{FOLDER}/native/*.c"],
    use=r"_native\.{short}\b|\b{name}\(",
    left_out={
        "ttt_game_start_from": "Game.start_from calls ttt_game_start_with",
        "ttt_record_read": "Record.parse calls ttt_record_read_with",
        "ttt_record_tag": "Record.tag calls ttt_record_text, which converts any charset",
        "ttt_record_set_tag": "Record.set_tag calls ttt_record_set_text, likewise",
        "ttt_peer_offer": "Peer.offer calls ttt_peer_offer_match, which takes the same offers",
        **{
            f"ttt_{kind}_{end}": "the generated type calls it"
            for kind in KINDS
            for end in ("create", "destroy")
        },
    },
)

# What native/ writes by hand: calls whose arrays follow no convention, and hot loops.
BY_HAND = {
    "batch_step": "(batch: Batch, cells: object, outcomes: object, /) -> None",
    "batch_observe": "(batch: Batch, planes: object, legal: object, /) -> None",
    "batch_observe_ages": "(batch: Batch, ages: object, /) -> None",
    "book_transposition": (
        "(book: Book, record: Record, node: int, game: Game, /) -> tuple[int, int]"
    ),
    "book_nodes": "(book: Book, game: Game, /) -> list[tuple[int, int]]",
    "engine_choose_in_batch": "(engine: Engine, batch: Batch, cells: object, /) -> None",
    "engine_last_search": "(engine: Engine, /) -> str",
    "engine_restrict": "(engine: Engine, cells: list[int] | None, /) -> None",
    "game_small_boards": "(game: Game, /) -> bytes",
    "game_start_with": "(game: Game, marks: bytes, ages: bytes, turn: int, board: int, /) -> int",
    "look_up": "(table: tuple[_T, ...], indexes: bytes, /) -> list[_T]",
    "record_children": "(record: Record, node: SupportsIndex, /) -> list[int]",
    "record_properties": "(record: Record, node: SupportsIndex, /) -> dict[str, list[str]]",
    "ink_recognize": "(xy: list[int], counts: list[int], cell_size: SupportsIndex, /) -> int",
}

INTEGERS = {
    "int": "to_int",
    "int64_t": "to_int64",
    "uint32_t": "to_uint32",
    "uint64_t": "to_uint64",
    "size_t": "to_size",
}
CONVERTER = "decode, NULL"
# Text in a tree's own charset, or no text at all. Those that write a whole file also take its
# expected length, since too small a buffer has it written twice.
GIVES_FILE = {"record_append", "record_write"}
GIVES_BYTES = {"record_property", *GIVES_FILE}
TAKES_BYTES = {"record_set_property.value", "record_add_property.value"}
# Strings and handles that may be NULL.
TAKES_NONE = {
    "book_filter.player",
    "book_filter.since",
    "book_filter.until",
    "book_games.game",
    "peer_introduce.name",
    "players_add.name",
    "players_set_name.name",
    "record_merge.from",
    "record_preview.charset",
    "record_read_with.charset",
    "record_recode.charset",
    "record_set_label.label",
    "record_set_property.value",
    "record_set_text.text",
}
# For these, TTT_E_STATE is the usual way to say that there is none, and an exception would be slow.
GIVES_NONE = {"book_choose", "game_last_move", "game_next_to_vanish"}
# Of the calls that may change an engine or a record, these do not search, or leave no message.
NO_SEARCH = {"engine_set"}
NO_MESSAGE = {"record_leaf", "record_index"}

# Each enumeration's prefix and docstring. Rule is a set of flags.
ENUMS = {
    "Rule": ("RULE", "Only some combine: exact with caro, say, or misere with gravity."),
    "Ending": ("END", "How a game ended. RESIGNED to AGREED are for `Game.end`."),
    "Threat": ("THREAT", "What a stone would make, in gomoku's words, from least to most."),
    "Sign": ("SIGN", "What a record's node draws on a cell."),
    "SmallBoard": ("SMALL", "The state of one of Ultimate's boards that nobody has won."),
    "Outcome": ("OUTCOME", "A result, for the side to move or for one seat."),
    "OpeningRule": ("OPENING", "The first four are played in gomoku, and the rest in renju."),
    "Action": ("ACTION", "An opening's actions other than cells."),
    "Step": ("STEP", "What an opening asks for next."),
    "Request": ("REQUEST", "What one side may ask of the other."),
    "Answer": ("ANSWER", "To a request, or to a peer's offer."),
    "Level": ("LEVEL", "Names for some of the levels from 0 to 20."),
    "Proof": ("PROOF", "The kind of win that `Engine.solve` looks for."),
    "Verdict": ("VERDICT", "A grade for a move, from the best down."),
    "Flaw": ("FLAW", "What is wrong with a move, where that has a name."),
    "Difficulty": ("DIFFICULTY", "How hard a puzzle's first move is to find, for its length."),
    "Decision": ("DECISION", "What decided a game."),
    "PuzzleVerdict": ("PUZZLE", "What an answer to a puzzle is worth."),
    "Format": ("FORMAT", "Ways to write games. AUTO is for reading."),
    "CharsetState": ("CHARSET", "What is known of a tree's charset."),
    "Event": ("EVENT", "What has happened at a `Peer`."),
    "PeerState": ("STATE", "What a `Peer` waits for."),
    "Reason": ("REASON", "Why an offer was declined or a connection closed."),
    "ErrorCode": ("E", "The library's errors, which the package raises as exceptions."),
    "Option": ("OPT", "The keys behind an `Engine`'s options."),
    "Info": ("INFO", "The keys behind what an `Engine` tells of a search."),
    "ReviewInfo": ("REVIEW", "The keys behind a `Review`."),
    "OpeningInfo": ("OPENING_INFO", "The keys behind an `Opening`'s properties."),
    "MatchInfo": ("MATCH", "The keys behind a `Match`'s properties."),
    "RecordInfo": ("RECORD", "The keys behind what a `Record` tells of its undo steps."),
    "BookInfo": ("BOOK", "The keys behind a `BookEntry`, and ANY_MOVE, which stands for a cell."),
    "PeerInfo": ("PEER", "The keys behind a `Peer`'s properties."),
}
# In these, None stands for the member NONE.
OPTIONAL_ENUMS = {"Ending", "Request", "Event", "Reason"}
NUMBERS = ["PASS", "UNLIMITED", "MAX_SIDE", "MAX_CELLS", "NO_NODE", "AS_TAG"]
NUMBERS += ["BATCH_WAIT", "BATCH_RESIGN", "READ_FROM_ZERO", "READ_ANY_GM"]
NUMBERS += ["MERGE_FOLD", "MERGE_UNIQUE", "MAX_HISTORY", "JUDGED_MOVE", "WHOLE_GAME"]
NUMBERS += ["DIAGRAM_COORDINATES", "DIAGRAM_NUMBERS", "DIAGRAM_LAST_MOVE"]

MARK = '''
class Mark(IntEnum):
    """A side and its stones. No mark is None, or 0 in `Game.marks`."""

    X = {X}
    O = {O}

    @property
    def opponent(self) -> "Mark":
        return Mark.O if self is Mark.X else Mark.X

    def __str__(self) -> str:
        return self.name


X: Final = Mark.X
O: Final = Mark.O
'''


@dataclass
class Wrapper:
    """What one function's wrapper is made of."""

    name: str
    variables: list[str] = field(default_factory=list)
    conversions: list[str] = field(default_factory=list)
    handles: list[tuple[int, str, Parameter]] = field(default_factory=list)  # index and kind
    arguments: list[str] = field(default_factory=list)
    hints: list[str] = field(default_factory=list)
    output: str = ""  # "text", "bytes", "cells" or "byte_list", if it fills a buffer


def files(header: Header) -> dict[str, str]:
    by_name = {function.name.removeprefix("ttt_"): function for function in header.functions}
    kinds = [name.removesuffix("_create") for name in by_name if name.endswith("_create")]
    types = [_type(kind, by_name[f"{kind}_create"]) for kind in kinds]
    externs = "".join(f"extern struct kind {kind}_kind;\n" for kind in kinds)
    code = []
    stubs = dict(BY_HAND)
    for name, function in by_name.items():
        if name in BY_HAND or name.endswith(("_create", "_destroy")):
            continue
        if wrapper := _wrapper(name, function, kinds):
            code.append(_definition(wrapper, function))
            stubs[name] = _signature(wrapper, function)
    kind_rows = [*(f"&{kind}_kind" for kind in kinds), "NULL"]
    function_rows = [*(f"ENTRY({name})" for name in stubs), "{0}"]
    return {
        f"{FOLDER}/native/kinds.h": f"/* {NOTICE} */\n{externs}",
        f"{FOLDER}/native/types.c": _source(types, "struct kind *const kinds", kind_rows),
        f"{FOLDER}/native/functions.c": _source(code, "PyMethodDef functions", function_rows),
        f"{FOLDER}/src/ttt/_native.pyi": _stub(kinds, by_name, stubs),
        f"{FOLDER}/src/ttt/constants.py": _constants(header),
    }


def _wrapper(name: str, function: Function, kinds: list[str]) -> Wrapper | None:
    """None if a parameter follows none of the header's conventions."""
    wrapper, waiting = Wrapper(name), list(function.parameters)
    while waiting:
        parameter = waiting.pop(0)
        own, source = parameter.name, f"args[{len(wrapper.hints)}]"
        kind = parameter.type.removeprefix("const ").removeprefix("ttt_").removesuffix(" *")
        size = waiting[0].name if waiting and waiting[0].type == "size_t" else ""
        if kind in kinds:
            wrapper.handles.append((len(wrapper.hints), kind, parameter))
            is_optional = f"{name}.{own}" in TAKES_NONE
            wrapper.variables.append(f"void *{own}{' = NULL' * is_optional};")
            wrapper.hints.append(f"{own}: {kind.title()}{' | None' * is_optional}")
        elif parameter.type in INTEGERS:
            wrapper.variables.append(f"{parameter.type} {own};")
            wrapper.conversions.append(f"{INTEGERS[parameter.type]}({source}, &{own})")
            wrapper.hints.append(f"{own}: SupportsIndex")
        elif parameter.type in ("const char *", "const uint8_t *") and size:
            wrapper.variables += [f"const void *{own};", f"size_t {size};"]
            wrapper.conversions.append(f"to_bytes({source}, &{own}, &{size})")
            wrapper.hints.append(f"{own}: bytes")
            own += f", {waiting.pop(0).name}"
        elif parameter.type == "const char *":
            takes = {"bytes": TAKES_BYTES, "None": TAKES_NONE}
            others = [other for other in takes if f"{name}.{own}" in takes[other]]
            flags = " | ".join(f"OR_{other.upper()}" for other in others) or "0"
            wrapper.variables.append(f"const char *{own};")
            wrapper.conversions.append(f"to_string({source}, {flags}, &{own})")
            wrapper.hints.append(f"{own}: {' | '.join(['str', *others])}")
        elif parameter.type == "ttt_converter":
            own = CONVERTER
            waiting.pop(0)
        elif parameter.type in ("char *", "uint8_t *", "int32_t *") and size and len(waiting) == 1:
            if size == "size":
                wrapper.output = "bytes" if name in GIVES_BYTES else "text"
            else:
                wrapper.output = "cells" if kind == "int32_t" else "byte_list"
            own = "out.data, out.size" + (" / sizeof(int32_t)" if kind == "int32_t" else "")
            waiting.pop()
        else:
            return None
        wrapper.arguments.append(own)
    if name in GIVES_FILE:
        wrapper.variables.append("size_t expected;")
        wrapper.conversions.append(f"to_size(args[{len(wrapper.hints)}], &expected)")
        wrapper.hints.append("expected: int")
    return wrapper


def _changes(wrapper: Wrapper, kind: str) -> bool:
    return any((index, p.type) == (0, f"ttt_{kind} *") for index, _, p in wrapper.handles)


def _is_search(wrapper: Wrapper) -> bool:
    return _changes(wrapper, "engine") and wrapper.name not in NO_SEARCH


def _definition(wrapper: Wrapper, function: Function) -> str:
    # Handles come last: converting a number can run Python code, and so let another thread in.
    checks = [f"has_count(given, {len(wrapper.hints) + _is_search(wrapper)})", *wrapper.conversions]
    if records := [f"args[{index}]" for index, kind, _ in wrapper.handles if kind == "record"]:
        checks.append(f"await_records({records[0]}, {records[-1]})")
    for index, kind, parameter in wrapper.handles:
        access = "READ" if parameter.type.startswith("const") else "WRITE"
        check = f"to_handle(args[{index}], &{kind}_kind, {access}, &{parameter.name})"
        is_optional = f"{wrapper.name}.{parameter.name}" in TAKES_NONE
        checks.append(f"(args[{index}] == Py_None || {check})" if is_optional else check)
    refusal = " ||\n        ".join(f"!{check}" for check in checks)
    body = _search(wrapper, function) if _is_search(wrapper) else _call(wrapper, function)
    lines = [*wrapper.variables, f"if ({refusal})", "    return NULL;", *body]
    return f"static FUNCTION({wrapper.name})\n{{\n" + "".join(f"    {x}\n" for x in lines) + "}\n"


def _call(wrapper: Wrapper, function: Function) -> list[str]:
    call = f"{function.name}({', '.join(wrapper.arguments)})"
    if function.result == "const char *":
        return [f"return PyUnicode_FromString({call});"]
    if "_is_" in wrapper.name:
        return [f"return PyBool_FromLong({call});"]
    if wrapper.output:
        grow = "grow_for_text" if wrapper.output in ("text", "bytes") else "grow_for_list"
        lines = ["struct output out;", "open_output(&out);"]
        lines += ["reserve_output(&out, expected);"] * (wrapper.name in GIVES_FILE)
        lines += ["int result;", "do", f"    result = {call};", f"while ({grow}(&out, &result));"]
        success = f"from_{wrapper.output.replace('byte_list', 'bytes')}(&out, result)"
    else:
        lines, success = [f"{function.result} result = {call};"], "from_result(result)"
    if wrapper.name in GIVES_NONE:
        lines += ["if (result == TTT_E_STATE)", "    Py_RETURN_NONE;"]
    if CONVERTER in wrapper.arguments:
        lines = ["claim(args[0], NO_ACCESS);", *lines, "release(args[0]);"]
        lines += ["if (PyErr_Occurred())", "    result = TTT_E_MEMORY; /* keeps that exception */"]
    if _changes(wrapper, "record") and wrapper.name not in NO_MESSAGE:
        lines += ["if (result < 0)", f"    raise_for_record({wrapper.arguments[0]}, result);"]
    return [*lines, f"return {success};"]


def _search(wrapper: Wrapper, function: Function) -> list[str]:
    """It works on a copy of its game or match, since Python code may change that meanwhile."""
    name = "NULL" if wrapper.name == "engine_resume" else f'"{wrapper.name[len("engine_") :]}"'
    arguments, before, after = wrapper.arguments, ["int result = TTT_OK;"], []
    for _, kind, parameter in wrapper.handles[1:]:
        own, copy = parameter.name, f"{parameter.name}_copy"
        arguments = [copy if argument == own else argument for argument in arguments]
        before += [f"ttt_{kind} *{copy} = ttt_{kind}_create();"]
        before += [f"if (!{copy} || ttt_{kind}_copy({copy}, {own}) < 0)"]
        before += ["    result = TTT_E_MEMORY;"]
        if not parameter.type.startswith("const"):
            after += [f"if (result >= 0 && ttt_{kind}_copy({own}, {copy}) < 0)"]
            after += ["    result = TTT_E_MEMORY;"]
        after += [f"ttt_{kind}_destroy({copy});"]
    return [
        *before,
        "if (result == TTT_OK) {",
        "    struct search search;",
        f"    begin_search(&search, args[0], args[{len(wrapper.hints)}]);",
        f"    result = {function.name}({', '.join(arguments)});",
        f"    end_search(&search, {name}, result);",
        "}",
        *after,
        "return PyErr_Occurred() ? NULL : from_result(result);",
    ]


def _signature(wrapper: Wrapper, function: Function) -> str:
    hints = wrapper.hints + ["on_progress: Callable[[], object] | None"] * _is_search(wrapper)
    outputs = {"text": "str", "bytes": "bytes", "byte_list": "bytes", "cells": "list[int]"}
    result = outputs.get(wrapper.output, "str" if function.result == "const char *" else "int")
    result = "bool" if "_is_" in wrapper.name else result
    result += " | None" * (wrapper.name in GIVES_NONE)
    parameters = ", ".join(f"_{hint}" if hint.startswith("from:") else hint for hint in hints)
    return f"({parameters}{', /' if hints else ''}) -> {result}"


def _type(kind: str, create: Function) -> str:
    names = [parameter.name for parameter in create.parameters]
    parsing = "".join(f"    int {name};\n" for name in names)
    if names:  # other types leave their arguments to a subclass's __init__
        addresses = ", ".join(f"&{name}" for name in names)
        parsing += f'    if (!PyArg_ParseTuple(args, "{"i" * len(names)}", {addresses}))\n'
        parsing += "        return NULL;\n"
    return f"""\
static CONSTRUCTOR({kind}_new)
{{
{parsing}    struct handle *handle = allocate_handle(type);
    return handle ? fill_handle(handle, {create.name}({", ".join(names)})) : NULL;
}}

static void {kind}_dealloc(PyObject *self)
{{
    ttt_{kind}_destroy(((struct handle *)self)->object);
    free_handle(self);
}}

struct kind {kind}_kind = {{"ttt._native.{kind.title()}", {kind}_new, {kind}_dealloc, NULL}};
"""


def _source(code: list[str], table: str, rows: list[str]) -> str:
    head = f'/* {NOTICE} */\n/* clang-format off */\n#include "native.h"\n'
    tail = f"{table}[] = {{\n" + "".join(f"    {row},\n" for row in rows) + "};\n"
    return "\n".join([head, *code, tail])


def _stub(kinds: list[str], by_name: dict[str, Function], stubs: dict[str, str]) -> str:
    text = f"# {NOTICE}\nfrom collections.abc import Callable\n"
    text += "from typing import SupportsIndex, TypeVar\n\n_T = TypeVar('_T')\n\n"
    for kind in kinds:
        hints = "".join(f", {p.name}: int" for p in by_name[f"{kind}_create"].parameters)
        new = f"\n    def __new__(cls: type[_T]{hints}, /) -> _T: ..." if hints else " ..."
        text += f"class {kind.title()}:{new}\n"
    return text + "\n" + "".join(f"def {name}{stub}: ...\n" for name, stub in stubs.items())


def _constants(header: Header) -> str:
    values = {constant.name.removeprefix("TTT_"): constant.value for constant in header.constants}
    text = f'# {NOTICE}\n"""The numbers of ttt.h."""\n\n'
    text += "from enum import IntEnum, IntFlag\nfrom typing import Final\n\n"
    text += "".join(f"{name}: Final = {values[name]}\n" for name in NUMBERS)
    text += "\n" + MARK.format_map(values)
    for name, (family, summary) in ENUMS.items():
        prefix, base = f"TTT_{family}_", "IntFlag" if name == "Rule" else "IntEnum"
        text += f'\n\nclass {name}({base}):\n    """{summary}"""\n\n'
        for constant in header.family(prefix):
            if name not in OPTIONAL_ENUMS or constant.name != f"{prefix}NONE":
                text += _member(constant, prefix)
    return text


def _member(constant: Constant, prefix: str) -> str:
    comment = f"  # {constant.comment}" if constant.comment else ""
    return f"    {constant.name.removeprefix(prefix)} = {constant.value}{comment}\n"
