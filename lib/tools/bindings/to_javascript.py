"""The npm package's constants, the types of the C functions, and its entries."""

import re
from collections.abc import Callable

from header import Function, Header
from package import Package

FOLDER = "examples/ffi/javascript/ttt"
NOTICE = "// Written by lib/tools/bindings/generate.py; do not edit.\n"

PACKAGE = Package(
    sources=[f"{FOLDER}/*.js", "examples/ffi/javascript/*.c"],
    left_out={
        "ttt_version": "the package holds the library, so `version` is the header's",
        "ttt_game_start_from": "ttt_game_start_with does the same",
        "ttt_opening_parse_rule": "rules are strings here",
        "ttt_record_read": "ttt_record_read_with does the same",
        "ttt_record_tag": "ttt_record_text does the same in any charset",
        "ttt_record_property": "likewise",
        "ttt_record_set_tag": "ttt_record_set_text does the same in any charset",
        "ttt_record_set_property": "likewise",
        "ttt_record_add_property": "likewise",
        "ttt_peer_offer": "ttt_peer_offer_match does the same",
        "ttt_peer_act": "Peer.passTime has the peer keep the clocks",
        "ttt_peer_lose_on_time": "likewise",
        "ttt_peer_copy_opening": "the peer's match has it",
    },
)


def kebab(name: str) -> str:
    return name.lower().replace("_", "-")


def camel(name: str) -> str:
    return re.sub("_(.)", lambda match: match[1].upper(), name.lower())


# A table's name, its constants' prefix, the spelling of its keys, and the type that these make.
# Where the keys are users' strings, a NONE is left out, since it is null here.
TABLES: list[tuple[str, str, Callable[[str], str], str]] = [
    ("ERRORS", "E_", str, "ErrorCode"),
    ("RULES", "RULE_", kebab, "Rule"),
    ("ENDINGS", "END_", kebab, "Ending"),
    ("THREATS", "THREAT_", kebab, "Threat"),
    ("SIGNS", "SIGN_", kebab, "Sign"),
    ("OUTCOMES", "OUTCOME_", kebab, "Outcome"),
    ("OPENING_RULES", "OPENING_", kebab, "OpeningRule"),
    ("STEPS", "STEP_", kebab, "Step"),
    ("PROOFS", "PROOF_", kebab, "Proof"),
    ("VERDICTS", "VERDICT_", kebab, "Verdict"),
    ("FLAWS", "FLAW_", kebab, "Flaw"),
    ("DIFFICULTIES", "DIFFICULTY_", kebab, "Difficulty"),
    ("DECISIONS", "DECISION_", kebab, ""),
    ("PUZZLE_VERDICTS", "PUZZLE_", kebab, "PuzzleVerdict"),
    ("FORMATS", "FORMAT_", kebab, "Format"),
    ("ANSWERS", "ANSWER_", kebab, "Answer"),
    ("REQUESTS", "REQUEST_", kebab, "Request"),
    ("EVENTS", "EVENT_", kebab, "PeerEvent"),
    ("STATES", "STATE_", kebab, "PeerState"),
    ("REASONS", "REASON_", kebab, "Reason"),
    ("OPTIONS", "OPT_", camel, ""),
    ("INFO", "INFO_", camel, ""),
    ("OPENING_INFO", "OPENING_INFO_", camel, ""),
    ("MATCH_INFO", "MATCH_", camel, ""),
    ("REVIEW_INFO", "REVIEW_", camel, ""),
    ("SMALL_BOARDS", "SMALL_", camel, ""),
    ("DIAGRAM_FLAGS", "DIAGRAM_", camel, ""),
    ("PEER_INFO", "PEER_", camel, ""),
    ("CHARSETS", "CHARSET_", camel, ""),
    ("READ_FLAGS", "READ_", camel, ""),
    ("MERGE_FLAGS", "MERGE_", camel, ""),
    ("RECORD_INFO", "RECORD_", camel, ""),
    ("BOOK_INFO", "BOOK_", camel, ""),
    ("LEVELS", "LEVEL_", str, ""),
    ("ACTIONS", "ACTION_", str, ""),
    ("BATCH_MOVES", "BATCH_", str, ""),
]

# What every entry has, from api.js.
COMMON = ["Engine", "Game", "Match", "Opening", "strategy"]
# What an entry may leave out: its file, and the part that adds it, if there is one.
OPTIONAL = {
    "Batch": ("batch", ""),
    "Board": ("board", ""),
    "Players": ("players", ""),
    "GameRecord": ("record", "records"),
    "Book": ("book", "records"),
    "Peer": ("peer", "peer"),
    "recognizeInk": ("ink", "ink"),
}
# An entry's file, its module in wasm/, and which of those it has.
ENTRIES: list[tuple[str, str, list[str]]] = [
    ("index", "ttt", list(OPTIONAL)),
    ("tic-tac-toe", "tic-tac-toe", []),
    ("four", "four", ["Batch", "Board", "Players"]),
    ("gomoku", "gomoku", ["Batch", "Board", "Players"]),
    ("ultimate", "ultimate", ["Batch", "Board", "Players"]),
]
# The entry that leaves the coach and the diagrams to the part of that name.
WITHOUT_COACH = "tic-tac-toe"
NETWORKS = ["caro", "exact", "exact-caro", "renju"]


def files(header: Header) -> dict[str, str]:
    return {
        f"{FOLDER}/header.js": constants(header),
        f"{FOLDER}/functions.js": functions(header),
        **{f"{FOLDER}/{name}.js": entry(module, exports) for name, module, exports in ENTRIES},
        **{f"{FOLDER}/networks/{name}.js": starter(name) for name in NETWORKS},
        f"{FOLDER}/parts/coach.js": starter("coach", with_coach=True),
        **{f"{FOLDER}/parts/{name}.js": part(name) for _, name in OPTIONAL.values() if name},
    }


def constants(header: Header) -> str:
    text = NOTICE
    others = {constant.name[4:]: constant.value for constant in header.constants}
    for table, prefix, spell, kind in TABLES:
        text += f"\n/** @typedef {{keyof typeof {table}}} {kind} */\n" if kind else "\n"
        text += f"export const {table} = {{\n"
        for constant in header.family("TTT_" + prefix):
            del others[constant.name[4:]]
            key = spell(constant.name.removeprefix("TTT_" + prefix))
            if key != "none" or table == "OPENING_RULES":
                quote = '"' * ("-" in key)
                text += f"  {quote}{key}{quote}: {constant.value},\n"
        text += "};\n"
    version = ".".join(str(others.pop(f"VERSION_{part}")) for part in ["MAJOR", "MINOR", "PATCH"])
    text += f'\nexport const VERSION = "{version}";\n'
    return text + "".join(f"export const {name} = {value};\n" for name, value in others.items())


def functions(header: Header) -> str:
    lines = "".join(f" * @property {{{signature(f)}}} {f.name}\n" for f in header.functions)
    return (
        f"{NOTICE}\n/**\n * The C functions as WebAssembly exports them. A pointer is a number.\n"
        f" * @typedef {{object}} Functions\n{lines} */\n\nexport {{}};\n"
    )


def signature(function: Function) -> str:
    types = {"void": "void", "int64_t": "bigint", "uint64_t": "bigint"}
    parameters = [f"{p.name}: {types.get(p.type, 'number')}" for p in function.parameters]
    return f"({', '.join(parameters)}) => {types.get(function.result, 'number')}"


def entry(module: str, optional: list[str]) -> str:
    homes = dict.fromkeys(COMMON, "api") | {name: OPTIONAL[name][0] for name in optional}
    coach = [] if module == WITHOUT_COACH else ["coach"]
    text = NOTICE + "\n"
    text += "".join(
        f'import * as {f} from "./{f}.js";\n' for f in sorted({*homes.values(), *coach})
    )
    if len(optional) < len(OPTIONAL):
        text += 'import { leftOut } from "./error.js";\n'
    text += f"""import {{ using }} from "./modules.js";
import wasm from "./wasm/{module}.js";

export * from "./api.js";

// Entries share their classes. A bundler keeps the WebAssembly only if one of these is used.
"""
    for name, file in homes.items():
        arguments = ", ".join(["wasm", f"{file}.{name}", *coach])
        text += f"export const {name} = /* @__PURE__ */ using({arguments});\n"
    for name, (_, own_part) in OPTIONAL.items():
        if name not in homes:
            home = f"libttt/{own_part}".rstrip("/")
            text += f'export const {name} = /* @__PURE__ */ leftOut("{name}", "{home}");\n'
    classes = [name for name in homes if name[0].isupper()]
    return text + "\n" + "".join(f"/** @typedef {{{homes[n]}.{n}}} {n} */\n" for n in classes)


def part(module: str) -> str:
    files = {name: file for name, (file, own) in OPTIONAL.items() if own == module}
    exports = "".join(f'export {{ {name} }} from "../{file}.js";\n' for name, file in files.items())
    return f"{starter(module)}\n{exports}"


def starter(module: str, with_coach: bool = False) -> str:
    coach = 'import * as coach from "../coach.js";\n' * with_coach
    return f"""{NOTICE}
{coach}import {{ start }} from "../modules.js";
import wasm from "../wasm/{module}.js";

start(wasm{", coach" * with_coach});
"""
