"""Shows how slow work is going."""

import contextlib
import itertools
import sys
import threading
from collections.abc import Callable, Iterator

from peekbox_host.cli import console


@contextlib.contextmanager
def counting(doing: Callable[[], str]) -> Iterator[None]:
    """Say every two seconds what is still going on."""

    def count() -> None:
        seconds = itertools.count(2, 2)
        while not done.wait(2):
            console.remark(f"{doing()}… {next(seconds)} s")

    done = threading.Event()
    threading.Thread(target=count, daemon=True).start()
    try:
        yield
    finally:
        done.set()


class Progress:
    """One line that is written over in a terminal. A log gets each stage, and each quarter."""

    def __init__(self) -> None:
        self._line = ""

    def show(self, doing: str, fraction: float) -> None:
        live = sys.stdout.isatty()
        percent = int(100 * fraction) if live else 25 * int(4 * fraction)
        line = f"{doing}: {percent}%" if percent else f"{doing}..."
        if line != self._line:
            self.close()
            self._line = line
            print(line, end="" if live else "\n", flush=True)

    def say(self, text: str) -> None:
        self.close()
        print(text, flush=True)

    def close(self) -> None:
        """Rub out the line."""
        if sys.stdout.isatty():
            print(f"\r{' ' * len(self._line)}\r", end="", flush=True)
        self._line = ""
