"""How long `peekbox read` takes, against a Python that does nothing."""

import subprocess
import sys
import time
from pathlib import Path
from statistics import median

_RUNS = 40


def _seconds(command):
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def main():
    commands = [
        [sys.executable, "-c", "pass"],
        [Path(sys.executable).with_name("peekbox"), "read", "RBBBBR"],
    ]
    runs = [[_seconds(command) for command in commands] for _ in range(_RUNS)]
    nothing, read = map(median, zip(*runs, strict=True))
    print(
        f"python -c pass {nothing * 1000:.1f} ms, peekbox read {read * 1000:.1f} ms: "
        f"{read / nothing:.1f} times (<= 5)"
    )
    return read <= 5 * nothing
