"""The API reference."""

import re

from header import Block, Header, Section


def files(header: Header) -> dict[str, str]:
    parts = [
        "<!-- Written from include/ttt.h by lib/tools/bindings/generate.py; do not edit. -->\n"
        "# API reference",
        "Everything in [`ttt.h`](../include/ttt.h). [Embedding](embedding.md) is the guide.",
        " | ".join(f"[{s.name}](#{s.name.lower().replace(' ', '-')})" for s in header.sections),
        _conventions(header.introduction),
        *(part for section in header.sections for part in _section(section)),
    ]
    return {"docs/api.md": "\n\n".join(part for part in parts if part) + "\n"}


def _conventions(introduction: str) -> str:
    """A convention is a word in the margin and an indented paragraph. Each becomes a list item."""
    text = introduction[introduction.index("What holds") :]
    text = re.sub(r"^ +", "  ", text, flags=re.M)
    text = re.sub(r"^(\w+)  +(?=[a-z])", r"- **\1** ", text, flags=re.M)
    return _marked_up(re.sub(r"^(\w+)  +", r"- **\1**. ", text, flags=re.M))


def _section(section: Section) -> list[str]:
    summary = section.summary and f"{section.summary[0].upper()}{section.summary[1:]}."
    return [f"## {section.name}", summary, *(p for block in section.blocks for p in _block(block))]


def _block(block: Block) -> list[str]:
    code = re.sub(r"^(TTT_API | {8})", "", block.code, flags=re.M)
    code = code and f"```c\n{code}```"
    if not block.functions:
        return [_marked_up(block.comment), code]
    names = ", ".join(f"`{function.name}`" for function in block.functions)
    return [f"### {names}", code, _marked_up(block.comment)]


def _marked_up(text: str) -> str:
    """Puts names with an underscore in backquotes, and links to the other pages."""
    text = re.sub(r"(`[^`]*`)|[\w*]*_[\w*]*", lambda match: match[1] or f"`{match[0]}`", text)
    return re.sub(r"docs/([a-z-]+\.md)", r"[\1](\1)", text)
