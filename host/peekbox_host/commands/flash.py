"""Build the firmware and install it on a Pico. Your other files on the board stay."""

import argparse
import sys

from peekbox_host.bundle import Bundle, build
from peekbox_host.commands._options import add_routine_options, show_from
from peekbox_host.commands._where import add_where_options
from peekbox_host.install.finding import find
from peekbox_host.install.flashing import Flasher
from peekbox_host.install.identity import Identity


def configure(parser: argparse.ArgumentParser) -> None:
    add_where_options(parser)
    add_routine_options(parser)


def run(args: argparse.Namespace) -> int:
    asked = show_from(args)
    for note in build(asked).notes:  # Bad input is refused before any board is stopped.
        print(note)

    def bundle_for(identity: Identity) -> Bundle:
        show = asked
        if identity.model and identity.model != show.board.model:
            show = show_from(args, default_board=identity.model)
        if not identity.model:
            print(
                f"Warning: this is no Pico that peekbox knows. It gets a {show.board.model}'s pins."
            )
        elif identity.model != show.board.model:
            print(
                f"Warning: this is a {identity.model}, but you chose a {show.board.model}, so the "
                "battery level may be wrong. Change --board, or the model in your board file."
            )
        return build(show, runtime=identity.runtime)

    with _Progress() as progress:
        Flasher(bundle_for, print, progress.show).flash(find(args.port, args.drive))
    return 0


class _Progress:
    """A counting line in a terminal, and a line for each quarter in a log."""

    def __init__(self) -> None:
        self._live = sys.stdout.isatty()
        self._percent = 0

    def __enter__(self) -> "_Progress":
        return self

    def __exit__(self, *_: object) -> None:
        if self._live and 0 < self._percent < 100:
            print()

    def show(self, fraction: float) -> None:
        before, self._percent = self._percent, int(fraction * 100)
        line = f"Copying and verifying: {self._percent}%"
        if self._live and self._percent > before:
            print(f"\r{line}", end="\n" if self._percent == 100 else "", flush=True)
        elif self._percent // 25 > before // 25:
            print(line, flush=True)
