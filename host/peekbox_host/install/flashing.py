"""Installs on one board, by the route that its runtime needs."""

import contextlib
import errno
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from peekbox_host.bundle import Bundle, mpy_version, precompile
from peekbox_host.errors import BoardError
from peekbox_host.install.disks import Disk, DriveDisk, ReplDisk
from peekbox_host.install.finding import Drive, Found, drive_with
from peekbox_host.install.identity import CIRCUITPYTHON, MICROPYTHON, Identity
from peekbox_host.install.link import Link, ScriptError, connect
from peekbox_host.install.slots import Installer

_UNCHANGED = "The board still has what it had before."


@dataclass(frozen=True)
class Flasher:
    bundle_for: Callable[[Identity], Bundle]
    say: Callable[[str], None]
    progress: Callable[[float], None]

    def flash(self, board: Found) -> None:
        drive = board.drive
        if not drive:
            assert board.port
            with connect(board.port) as link:
                if link.identity.runtime != CIRCUITPYTHON:
                    self._through_repl(link)
            if link.identity.runtime != CIRCUITPYTHON:
                self.say("Done: peekbox is installed and verified, and the box has restarted.")
                return
            drive = drive_with(link.identity.uid)
        if not drive:
            raise BoardError(
                f"The board on {board.port} runs CircuitPython, which is flashed through its "
                "drive, and that drive was not found. Open CIRCUITPY in your file manager and try "
                "again, or name it with --drive."
            )
        self._through_drive(drive)

    def _through_repl(self, link: Link) -> None:
        self.say(f"Found {link.identity}, at {link.port}.")
        bundle = self.bundle_for(link.identity)
        if link.identity.mpy_version == mpy_version():
            bundle = precompile(bundle)
        else:
            self.say("This MicroPython needs other bytecode, so it gets the slower source files.")
        self._install(ReplDisk(link), MICROPYTHON, bundle, lambda slot: _try_loading(link, slot))

    def _through_drive(self, drive: Drive) -> None:
        self.say(f"Found {drive.identity}, at {drive.path}.")
        bundle = self.bundle_for(drive.identity)
        self.say("Keep the board plugged in until this is done: unplugging can wipe its drive.")
        self._install(DriveDisk(drive.path), CIRCUITPYTHON, bundle, lambda slot: None)
        self.say(
            "Done: peekbox is installed and verified, and CircuitPython starts it by itself. "
            "Eject the drive before you unplug."
        )

    def _install(
        self, disk: Disk, runtime: str, bundle: Bundle, trial: Callable[[str], None]
    ) -> None:
        with _explained(bundle):
            installer = Installer(disk, runtime, self.say)
            try:
                installer.fill(bundle, self.progress)
            except OSError as error:
                if error.errno == errno.ENOSPC:
                    with contextlib.suppress(OSError, ScriptError):
                        installer.abandon()
                raise
            trial(installer.slot)
            installer.commit()


def _try_loading(link: Link, slot: str) -> None:
    """A runtime that cannot load the new firmware should keep the old."""
    try:
        link.run(f"import sys\nsys.path.insert(0, {slot!r})\nimport peekbox.start")
    except ScriptError as error:
        raise BoardError(
            f"{link.identity} cannot load peekbox ({error}). {_UNCHANGED} Put the newest "
            "MicroPython on it, and try again."
        ) from None


@contextlib.contextmanager
def _explained(bundle: Bundle) -> Iterator[None]:
    try:
        yield
    except ScriptError as error:
        raise BoardError(f"The board reported {error}. Plug it in again, and try again.") from None
    except OSError as error:
        if error.errno == errno.ENOSPC:
            kilobytes = sum(len(data) // 4096 * 4 + 4 for data in bundle.files.values())
            problem = (
                f"The board is full: peekbox needs about {kilobytes} KB free. {_UNCHANGED} Delete "
                "files that you no longer need from it (and a drive's bin), and try again."
            )
        elif error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
            problem = (
                "The board's files are read-only. Plug it in again. If that does not help, look "
                "in its boot.py for a line that remounts the storage, and take that out."
            )
        else:
            problem = (
                f"Writing to the board failed ({errno.errorcode.get(error.errno or 0, error)}). "
                "Was it unplugged? Check the cable, plug it in again, and try again."
            )
        raise BoardError(problem) from None
