"""Compiles the C library into the package, as a plain shared library for ctypes."""

import copy
import re
import shutil
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.sdist import sdist

try:
    from setuptools.command.bdist_wheel import bdist_wheel
except ImportError:  # before setuptools 70.1
    from wheel.bdist_wheel import bdist_wheel

HERE = Path(__file__).resolve().parent
# An sdist carries the C sources in a folder of its own. A checkout has them at its top.
CARRIED = "libttt"
ROOT = HERE / CARRIED if (HERE / CARRIED).is_dir() else HERE.parent.parent.parent
WINDOWS = sys.platform == "win32"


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


class BuildLibrary(build_ext):  # type: ignore[misc]
    def get_ext_filename(self, name: str) -> str:
        return str(Path(*name.split("."))) + (".dll" if WINDOWS else ".so")

    def get_export_symbols(self, extension: Extension) -> list[str]:
        return []  # TTT_API marks them, and there is no PyInit function

    def build_extension(self, extension: Extension) -> None:
        msvc = self.compiler.compiler_type == "msvc"
        api = "__declspec(dllexport)" if WINDOWS else '__attribute__((visibility("default")))'
        # Only a copy learns these paths, since setuptools refuses to list any outside the project.
        extension = copy.copy(extension)
        extension.sources = [str(file) for file in library_files(".c")]
        extension.depends = [str(file) for file in library_files(".h")]
        extension.include_dirs = [str(ROOT / "include")]
        extension.define_macros = [("TTT_API", api), ("TTT_THREADS", "1")]
        extension.extra_compile_args = ["/std:c11"] if msvc else ["-std=c11", "-fvisibility=hidden"]
        if not WINDOWS:
            extension.extra_compile_args.append("-pthread")
            extension.extra_link_args.append("-pthread")
        if sys.platform == "linux":  # keeps our calls from going to another libttt in the process
            extension.extra_link_args.append("-Wl,-Bsymbolic")
        super().build_extension(extension)
        shutil.copy(ROOT / "LICENSE", Path(self.get_ext_fullpath(extension.name)).parent)


class WheelForAnyPython(bdist_wheel):  # type: ignore[misc]
    def get_tag(self) -> tuple[str, str, str]:
        return "py3", "none", super().get_tag()[2]


class SdistWithLibrary(sdist):  # type: ignore[misc]
    def make_release_tree(self, base_dir: str, files: list[str]) -> None:
        super().make_release_tree(base_dir, files)
        carried = [ROOT / "LICENSE", ROOT / "configure.ac"]
        for file in carried + library_files(".c") + library_files(".h"):
            target = Path(base_dir, CARRIED, file.relative_to(ROOT))
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, target)


setup(
    version=version(),
    ext_modules=[Extension("ttt.libttt", sources=[])],
    cmdclass={
        "build_ext": BuildLibrary,
        "bdist_wheel": WheelForAnyPython,
        "sdist": SdistWithLibrary,
    },
)
