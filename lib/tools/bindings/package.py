"""Checks that a package wraps every public function, or says why it does not."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from header import Header


@dataclass(frozen=True)
class Package:
    # Globs, from the top of the tree, for the hand-written layer. Generated files do not count.
    sources: list[str]
    # A regular expression for a use of a function. {name} is "ttt_game_move", {short} "game_move".
    use: str = r"\b{name}\b"
    # The functions that it does not wrap, each with the reason.
    left_out: dict[str, str] = field(default_factory=dict)

    def faults(self, header: Header, top: Path, generated: set[Path]) -> list[str]:
        paths = {path for glob in self.sources for path in top.glob(glob)} - generated
        code = "\n".join(_without_comments(path.read_text(encoding="utf-8")) for path in paths)
        unused = {
            function.name
            for function in header.functions
            if not re.search(self.use.format(name=function.name, short=function.name[4:]), code)
        }
        excused = {name for name, reason in self.left_out.items() if reason}
        return [f"{name} is neither wrapped nor left out" for name in sorted(unused - excused)] + [
            f"{name} is listed as left out, but is wrapped or gone"
            for name in sorted(excused - unused)
        ]


def _without_comments(code: str) -> str:
    return re.sub(r'/\*(?s:.*?)\*/|"""(?s:.*?)"""|(?:^|\s)(?://|# ).*', "", code, flags=re.M)
