"""Reading a file, and replacing one so that a crash or a full disk leaves the old one."""

import errno
import os
import shutil
import stat
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from .errors import LossError

AnyPath: TypeAlias = str | os.PathLike[str]

_LIBRARY_LIMIT = 256 << 20


def read_file(path: AnyPath) -> bytes:
    """Of a file that is too large, only enough for the library to refuse it."""
    with Path(path).open("rb") as file:
        is_small = 0 < os.fstat(file.fileno()).st_size <= _LIBRARY_LIMIT
        return file.read(-1 if is_small else _LIBRARY_LIMIT + 1)


def real_path(path: AnyPath) -> Path:
    """Where a path's symbolic links lead, even if nothing is there yet."""
    return Path(os.path.realpath(path))


def replace_file(path: AnyPath, contents: Callable[[bytes], bytes]) -> None:
    """Replaces what a file holds, b"" if it is new, with what `contents` makes of that.

    The file keeps its mode, its owner where that is allowed, and the links that lead to it.
    """
    try:
        status = _status(Path(path))
        if status and not stat.S_ISREG(status.st_mode):  # a device or a pipe
            Path(path).write_bytes(contents(b""))
        elif status and not (status.st_mode & 0o222 and os.access(path, os.W_OK)):
            raise PermissionError(errno.EACCES, "The file is read-only")
        else:
            _replace(real_path(path), status, contents)
    except LossError as error:
        raise LossError(f"{os.fspath(path)}: {error}") from None
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None


def _replace(
    target: Path, status: os.stat_result | None, contents: Callable[[bytes], bytes]
) -> None:
    old = read_file(target) if status else b""
    new = contents(old)
    draft = target.with_name(f".ttt-{os.urandom(8).hex()}")
    try:
        with draft.open("xb") as file:
            if status:
                _copy_owner(status, draft)
                shutil.copystat(target, draft)
            file.write(new)
            file.flush()
            os.fsync(file.fileno())
        if (read_file(target) if _status(target) else b"") != old:
            raise LossError("another program wrote to the file during the save")
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _status(path: Path) -> os.stat_result | None:
    try:
        return path.stat()
    except FileNotFoundError:
        return None


def _copy_owner(status: os.stat_result, draft: Path) -> None:
    if sys.platform != "win32":
        # One at a time, since a user who may not give a file away may still set its group.
        for owner, group in (-1, status.st_gid), (status.st_uid, -1):
            with suppress(OSError):
                os.chown(draft, owner, group)
