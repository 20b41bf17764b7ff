"""Compiles the C library into the package, together with the extension module in native/."""

import copy
import re
import shutil
import struct
import sys
import sysconfig
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.sdist import sdist

HERE = Path(__file__).resolve().parent
# An sdist carries the C sources in a folder of its own. A checkout has them at its top.
CARRIED = "libttt"
ROOT = HERE / CARRIED if (HERE / CARRIED).is_dir() else HERE.parent.parent.parent
WINDOWS = sys.platform == "win32"
# The stable ABI has buffers from 3.11 on, so a wheel that 3.10 builds serves only 3.10.
STABLE_ABI = sys.version_info >= (3, 11) and not sysconfig.get_config_var("Py_GIL_DISABLED")


def library_files(suffix: str) -> list[Path]:
    files = [*ROOT.glob(f"include/*{suffix}"), *ROOT.glob(f"lib/**/*{suffix}")]
    return sorted(file for file in files if "tools" not in file.relative_to(ROOT).parts)


def version() -> str:
    configure = ROOT / "configure.ac"
    text = configure.read_text(encoding="utf-8") if configure.exists() else ""
    found = re.search(r"AC_INIT\(\[libttt\], \[([^]]+)\]", text)
    if not found:
        sys.exit(f"libttt's sources are not in {ROOT}: build from a whole checkout or an sdist")
    return found[1]


def embed_networks(folder: Path) -> None:
    """As lib/tools/embed.sh does, which needs a POSIX shell."""
    folder.mkdir(parents=True, exist_ok=True)
    for network in library_files(".bin"):
        numbers = struct.iter_unpack("<h", network.read_bytes())
        (folder / f"{network.stem}.inc").write_text("".join(f"{n},\n" for (n,) in numbers))


class BuildWithLibrary(build_ext):  # type: ignore[misc]
    def build_extension(self, extension: Extension) -> None:
        # Only a copy learns these paths, since setuptools refuses to list any outside the project.
        extension = copy.deepcopy(extension)
        extension.sources += map(str, library_files(".c"))
        extension.depends += map(str, library_files(".h") + library_files(".bin"))
        extension.include_dirs += [str(ROOT / "include"), self.build_temp]
        embed_networks(Path(self.build_temp))
        if self.compiler.compiler_type == "msvc":
            extension.extra_compile_args.append("/std:c11")
        else:  # hidden, so that no call of ours goes to another libttt in the process
            extension.extra_compile_args += ["-std=c11", "-fvisibility=hidden"]
        if not WINDOWS:
            extension.extra_compile_args.append("-pthread")
            extension.extra_link_args.append("-pthread")
        super().build_extension(extension)
        shutil.copy(ROOT / "LICENSE", Path(self.get_ext_fullpath(extension.name)).parent)


class SdistWithLibrary(sdist):  # type: ignore[misc]
    def make_release_tree(self, base_dir: str, files: list[str]) -> None:
        super().make_release_tree(base_dir, files)
        carried = [ROOT / "LICENSE", ROOT / "configure.ac"]
        for file in carried + library_files(".c") + library_files(".h") + library_files(".bin"):
            target = Path(base_dir, CARRIED, file.relative_to(ROOT))
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, target)


native = Extension(
    "ttt._native",
    sources=sorted(f"native/{file.name}" for file in HERE.glob("native/*.c")),
    depends=["native/kinds.h", "native/native.h"],
    define_macros=[("TTT_THREADS", "1"), *[("Py_LIMITED_API", "0x030B0000")] * STABLE_ABI],
    py_limited_api=STABLE_ABI,
)
setup(
    version=version(),
    ext_modules=[native],
    cmdclass={"build_ext": BuildWithLibrary, "sdist": SdistWithLibrary},
    options={"bdist_wheel": {"py_limited_api": "cp311"}} if STABLE_ABI else {},
)
