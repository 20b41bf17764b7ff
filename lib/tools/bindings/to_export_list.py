"""The linker's version script: a node for each release, from each function's "Since"."""

from header import Header

# How many functions each published release added. A forgotten "Since" would change its node.
PUBLISHED = {"1.0": 90, "1.1": 66, "1.2": 86}


def files(header: Header) -> dict[str, str]:
    text = "/* Written from include/ttt.h by lib/tools/bindings/generate.py; do not edit. */"
    previous = ""
    releases = {function.since for function in header.functions}
    for release in sorted(releases, key=lambda name: [int(n) for n in name.split(".")]):
        names = [function.name for function in header.functions if function.since == release]
        if len(names) != PUBLISHED.get(release, len(names)):
            raise ValueError(f'release {release} is published: does a new function lack "Since"?')
        text += f"\nTTT_{release} {{\nglobal:\n" + "".join(f"    {name};\n" for name in names)
        text += f"}} TTT_{previous};\n" if previous else "local:\n    *;\n};\n"
        previous = release
    return {"lib/ttt.map": text}
