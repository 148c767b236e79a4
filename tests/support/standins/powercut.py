"""Stops MicroPython dead in the middle of writing a file."""

import builtins

_open = open


class _Dying:
    def __init__(self, file, count):
        self._file, self._count = file, count

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._file.close()

    def write(self, data):
        self._file.write(data[: self._count])
        print("POWER CUT")
        raise SystemExit


def after(count):
    def opening(name, mode="r"):
        return _Dying(_open(name, mode), count) if "w" in mode else _open(name, mode)

    builtins.open = opening
