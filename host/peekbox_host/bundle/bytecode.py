"""Compiles a board's code with mpy-cross."""

import subprocess
import tempfile
from functools import cache
from pathlib import Path

from peekbox_host.errors import BoardError


@cache
def mpy(path: str, source: bytes) -> bytes:
    """Compiles without asserts or line numbers, which take several KiB of a Pico's memory."""
    try:
        import mpy_cross
    except (ImportError, SystemExit):  # It exits if its package lacks the program.
        raise BoardError("mpy-cross is not installed. Run `pip install mpy-cross`.") from None

    with tempfile.TemporaryDirectory() as folder:
        given, made = Path(folder, "in.py"), Path(folder, "out.mpy")
        given.write_bytes(source)
        try:
            command = [mpy_cross.mpy_cross, "-O3", "-s", path, "-o", made, given]
            subprocess.run(command, check=True, capture_output=True, timeout=60)
        except (OSError, subprocess.SubprocessError) as error:
            raise BoardError(f"mpy-cross failed on {path}: {error}. Reinstall peekbox.") from None
        return made.read_bytes()
