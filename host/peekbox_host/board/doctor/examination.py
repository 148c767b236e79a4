"""Runs the checks in order, going as far as the board allows."""

import json
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from dataclasses import dataclass
from typing import Any

from peekbox.stored import settings
from peekbox_host.board.doctor import buttons, hardware, radio, software
from peekbox_host.board.doctor.grades import Check, Grade, Verdict, verdict
from peekbox_host.board.doctor.probe import Probe
from peekbox_host.board.install import Progress
from peekbox_host.board.install.disks import Disk, DriveDisk, ReplDisk
from peekbox_host.board.install.finding import drive_with, find
from peekbox_host.board.install.identity import Identity
from peekbox_host.board.install.link import Link, ScriptError, connect
from peekbox_host.errors import REFLASH, REPLUG, WALK, BoardError


def examine(
    report: Callable[[Check], None],
    ask: Callable[[str], None] | None,
    progress: Progress,
    *,
    port: str | None = None,
    drive: str | None = None,
    clear_errors: bool = False,
) -> Verdict:
    """`report` gets each check as it is made. `ask` is None if nobody is there to press buttons."""
    checks = []
    with closing(_Examination(ask, progress, clear_errors).run(port, drive)) as examination:
        for check in examination:
            checks.append(check)
            report(check)
    return verdict(checks)


@dataclass(frozen=True)
class _Examination:
    ask: Callable[[str], None] | None
    progress: Progress
    clear_errors: bool

    def run(self, port: str | None, drive: str | None) -> Generator[Check, None, None]:
        try:
            self.progress("Looking for the box", 0)
            board = find(port, drive)
            if board.port:
                with connect(board.port) as link:
                    yield Check("Connection", Grade.OK, board.port)
                    own = board.drive or drive_with(link.identity.uid)
                    disk = DriveDisk(own.path) if own else ReplDisk(link)
                    yield from self._checks(link.identity, disk, link)
            elif board.drive:
                text = f"only the drive was found (give the board's `--port`). {REPLUG}"
                yield Check("Connection", Grade.WARNING, text)
                yield from self._checks(board.drive.identity, DriveDisk(board.drive.path), None)
        except ScriptError as error:
            yield Check("Board", Grade.FAULT, f"it reported {error}. {REFLASH}")
        except BoardError as error:
            yield Check("Connection", Grade.FAULT, str(error))
        except OSError:
            yield Check("Files", Grade.FAULT, f"the board's files cannot be read. {REPLUG}")

    def _checks(self, identity: Identity, disk: Disk, link: Link | None) -> Iterator[Check]:
        yield software.check_runtime(identity)
        try:
            installed = software.find_installed(disk, identity.runtime, self.progress)
            self.progress("Checking the wiring", 0)
            probe = link and _load(link, installed.slot)
        except software.Unusable as reason:
            yield Check("Files", Grade.FAULT, str(reason))
            yield Check("Wiring", Grade.SKIPPED, "this needs peekbox on the board")
            return
        yield from software.check_installed(installed, identity)
        if not probe:
            yield from software.check_routines(installed, None)
            yield Check("Wiring", Grade.SKIPPED, "this needs a full connection")
            return
        record = probe.record()
        values = settings.decode(record) if record else {}
        yield from software.check_routines(installed, (values or {}).get("routine"))
        if self.clear_errors and values and values.get("errors"):
            del values["errors"]
            last = values.pop("last_error", None)
            probe.save_record(settings.encode(values))
            yield Check("Errors", Grade.OK, f"cleared; the last was {last!r}")
        else:
            yield hardware.check_record(values)
        config = json.loads(disk.read(f"{installed.slot}/box.json"))
        yield from self._wiring(probe, config)
        if link and config.get("radio"):
            self.progress("Trying the link, which can take half a minute", 0)
            yield from radio.check_link(link, probe, config, self.ask)

    def _wiring(self, probe: Probe, config: dict[str, Any]) -> Iterator[Check]:
        yield from hardware.check_bus(probe.addresses(), config)
        if config["battery"]:
            yield hardware.check_battery(probe.supply_mv(), config)
        if config.get("scene") == "receiver":  # It has no buttons.
            return
        held = probe.held_buttons()
        yield buttons.check_stuck(held, config["buttons"])
        if held:
            yield Check("Button wires", Grade.SKIPPED, "free the stuck button first")
        elif self.ask:
            yield from buttons.walk(config["buttons"], probe.next_press, self.ask)
        else:
            yield Check("Button wires", Grade.SKIPPED, f"nobody pressed them. {WALK}")


def _load(link: Link, slot: str) -> Probe:
    try:
        return Probe(link, slot)
    except ScriptError as error:  # Typically bytecode from before the runtime was changed.
        text = f"they do not load ({error}). {REFLASH}"
        raise software.Unusable(text) from None
