"""A board's files, through its REPL or through its drive. Paths are relative, with "/"."""

import contextlib
import hashlib
import os
import shutil
import stat
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal, Protocol

from mpremote.transport import TransportExecError

from peekbox_host.install.link import Link, script_error

Kind = Literal["file", "folder"]

_CHUNK_BYTES = 1024


class Disk(Protocol):
    """Each call is done when it returns. What the file system refuses is an `OSError`."""

    def kind(self, path: str) -> Kind | None: ...
    def names(self, folder: str) -> list[str]: ...
    def read(self, path: str) -> bytes: ...
    def sha256(self, path: str) -> str: ...
    def free_bytes(self) -> int: ...
    def write(self, path: str, data: bytes) -> None: ...
    def make_folder(self, path: str) -> None: ...

    def remove(self, path: str) -> None:
        """Remove a file or an empty folder."""

    def rename(self, old: str, new: str) -> None:
        """Rename in one step, replacing a file of that name."""


def _kind(mode: int) -> Kind:
    return "folder" if stat.S_ISDIR(mode) else "file"


class ReplDisk:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._transport = link.transport
        link.run("import os")

    def kind(self, path: str) -> Kind | None:
        try:
            with _explained():
                return _kind(self._transport.fs_stat(path).st_mode)
        except (FileNotFoundError, NotADirectoryError):
            return None

    def names(self, folder: str) -> list[str]:
        # mpremote's own listing needs os.ilistdir, which CircuitPython lacks.
        return sorted(self._link.run(f"print(repr(os.listdir({folder!r})))"))

    def read(self, path: str) -> bytes:
        with _explained():
            return bytes(self._transport.fs_readfile(path, _CHUNK_BYTES))

    def sha256(self, path: str) -> str:
        with _explained():
            return bytes(self._transport.fs_hashfile(path, "sha256", _CHUNK_BYTES)).hex()

    def free_bytes(self) -> int:
        block_bytes, _, _, free_blocks, *_ = self._link.run("print(tuple(os.statvfs('.')))")
        return int(block_bytes * free_blocks)

    def write(self, path: str, data: bytes) -> None:
        with _explained():
            self._transport.fs_writefile(path, data, _CHUNK_BYTES)

    def make_folder(self, path: str) -> None:
        with _explained():
            self._transport.fs_mkdir(path)

    def remove(self, path: str) -> None:
        with _explained():
            if self.kind(path) == "folder":
                self._transport.fs_rmdir(path)
            else:
                self._transport.fs_rmfile(path)

    def rename(self, old: str, new: str) -> None:
        error: Any = self._link.run(
            f"try:\n os.rename({old!r}, {new!r})\nexcept OSError as e:\n print(e.errno)"
        )
        if error:
            raise OSError(error, new)


@contextlib.contextmanager
def _explained() -> Iterator[None]:
    """mpremote turns the board's `OSError`s into ours, and leaves the other exceptions."""
    try:
        yield
    except TransportExecError as error:
        raise script_error(error) from None


class DriveDisk:
    def __init__(self, root: Path) -> None:
        self._root = root

    def kind(self, path: str) -> Kind | None:
        try:
            return _kind((self._root / path).lstat().st_mode)
        except (FileNotFoundError, NotADirectoryError):
            return None

    def names(self, folder: str) -> list[str]:
        return sorted(os.listdir(self._root / folder))

    def read(self, path: str) -> bytes:
        with (self._root / path).open("rb") as file:
            if hasattr(os, "posix_fadvise"):  # Ask the board, not the computer's cache.
                os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
            return file.read()

    def sha256(self, path: str) -> str:
        return hashlib.sha256(self.read(path)).hexdigest()

    def free_bytes(self) -> int:
        return shutil.disk_usage(self._root).free

    def write(self, path: str, data: bytes) -> None:
        with (self._root / path).open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        self._flush_entry(path)

    def make_folder(self, path: str) -> None:
        (self._root / path).mkdir()
        self._flush_entry(path)

    def remove(self, path: str) -> None:
        if self.kind(path) == "folder":
            (self._root / path).rmdir()
        else:
            (self._root / path).unlink(missing_ok=True)  # macOS removes "._x" along with "x".

    def rename(self, old: str, new: str) -> None:
        (self._root / old).replace(self._root / new)
        self._flush_entry(old)
        self._flush_entry(new)

    def _flush_entry(self, path: str) -> None:
        # Windows cannot open a folder, but by default writes to removable drives at once.
        with contextlib.suppress(PermissionError):
            folder = os.open((self._root / path).parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)
