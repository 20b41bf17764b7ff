"""Reads include/ttt.h into the sections, functions and constants that the back ends work from.

clang parses the declarations. Its syntax tree has no macros and no loose comments, so those come
from the text, which is blocks with blank lines between them. A block is a comment, declarations,
or a comment and then declarations. A comment that begins with a rule of dashes opens a section.
"""

import json
import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Parameter:
    name: str
    type: str  # as clang spells it: "int", "const ttt_game *", "int (*)(void *)", "ttt_converter"


@dataclass(frozen=True)
class Function:
    name: str  # "ttt_game_move"
    result: str  # "int"
    parameters: list[Parameter]
    comment: str  # its block's
    since: str  # "1.0" unless the comment says otherwise


@dataclass(frozen=True)
class Constant:
    name: str  # "TTT_RULE_EXACT"
    value: int
    comment: str  # the one on its own line, or ""


@dataclass(frozen=True)
class Block:
    comment: str  # with its line breaks, without its stars
    code: str  # as written
    functions: list[Function]
    constants: list[Constant]


@dataclass(frozen=True)
class Section:
    name: str  # "Game"
    summary: str  # "the rules, the turn, the history and the result", or ""
    blocks: list[Block] = field(default_factory=list)


@dataclass(frozen=True)
class Header:
    introduction: str  # the first comment
    sections: list[Section]
    handles: list[str]  # "ttt_game", ...

    @property
    def blocks(self) -> list[Block]:
        return [block for section in self.sections for block in section.blocks]

    @property
    def functions(self) -> list[Function]:
        return [function for block in self.blocks for function in block.functions]

    @property
    def constants(self) -> list[Constant]:
        return [constant for block in self.blocks for constant in block.constants]

    def family(self, prefix: str) -> list[Constant]:
        """The constants that begin with `prefix`, less those of a longer family.

        "TTT_OPENING_" leaves out TTT_OPENING_INFO_*.
        """
        found = [c for c in self.constants if re.match(prefix + "(?!INFO_)", c.name)]
        if not found:
            raise ValueError(f"no constant begins with {prefix}")
        return found


def read_header(path: Path) -> Header:
    text = path.read_text(encoding="ascii")
    nodes = _declarations(text)
    typedefs = {n["name"]: n["type"]["qualType"] for n in nodes if n["kind"] == "TypedefDecl"}
    handles = [name for name, meaning in typedefs.items() if meaning.startswith("struct ")]
    header = Header(_split_comment(text)[0], [], handles)
    for match in re.finditer(r"(?:^.+\n)+", text[: text.rindex("#ifdef __cplusplus")], re.M):
        if title := re.fullmatch(r"/\* -+ (.+?)(?:: (.+?))? -+ \*/\n", match[0]):
            header.sections.append(Section(title[1], title[2] or ""))
        elif header.sections:
            inside = [n for n in nodes if match.start() <= n["loc"]["offset"] < match.end()]
            header.sections[-1].blocks.append(_block(match[0], inside))
    if len(header.functions) + len(typedefs) != len(nodes):
        raise ValueError(f"{path} declares something that is no type or function of a section")
    return header


def _declarations(text: str) -> list[Any]:
    # Given a file, ccache would answer with the old offsets after a change to comments or macros.
    command = ["clang", "-fsyntax-only", "-Xclang", "-ast-dump=json", "-x", "c", "-"]
    tree = json.loads(subprocess.check_output(command, input=text.encode()))
    return [
        node
        for node in tree["inner"]
        if node.get("name", "").startswith("ttt_") and node["kind"] != "RecordDecl"
    ]


def _split_comment(text: str) -> tuple[str, str]:
    """The comment that `text` begins with, and the rest."""
    match = re.match(r"/\*(.*?)\*/\n", text, re.S)
    if not match:
        return "", text
    return re.sub(r"^ \* ?", "", match[1], flags=re.M).strip(), text[match.end() :]


def _block(text: str, nodes: list[Any]) -> Block:
    comment, code = _split_comment(text)
    return Block(
        comment,
        code,
        [_function(node, comment) for node in nodes if node["kind"] == "FunctionDecl"],
        [_constant(line) for line in code.splitlines() if line.startswith("#")],
    )


def _function(node: Any, comment: str) -> Function:
    since = re.search(r"Since\s(\d+\.\d+)\.", comment)
    return Function(
        node["name"],
        node["type"]["qualType"].partition("(")[0].strip(),
        [
            Parameter(inner["name"], inner["type"]["qualType"])
            for inner in node.get("inner", [])
            if inner["kind"] == "ParmVarDecl"
        ],
        comment,
        since[1] if since else "1.0",
    )


def _constant(line: str) -> Constant:
    match = re.fullmatch(r"#define (TTT_\w+) \(?(-?\d+)\)? *(?:/\* (.*) \*/)?", line)
    if not match:
        raise ValueError(f"expected a constant with its number written out: {line}")
    return Constant(match[1], int(match[2]), match[3] or "")
