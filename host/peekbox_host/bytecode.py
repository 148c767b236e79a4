"""Compiles a board's code with mpy-cross."""

import subprocess
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

from peekbox_host import linker
from peekbox_host.errors import BoardError

# The launcher and `doctor` import these by name.
_ENTRY_POINTS = ("peekbox.start", "peekbox.settings")


def compiled(code: dict[str, bytes], config: dict[str, Any]) -> dict[str, bytes]:
    """Bytecode for the box that `config` describes. Only our own code is linked."""
    ours = {path: source for path, source in code.items() if path.startswith("peekbox/")}
    others = {path: source for path, source in code.items() if path not in ours}
    linked = linker.link(ours, _always_loaded(config), _ENTRY_POINTS)
    return {path[:-2] + "mpy": mpy(path, source) for path, source in (linked | others).items()}


def _always_loaded(config: dict[str, Any]) -> list[str]:
    """Leaving a module out of this list costs a little memory, and nothing else."""
    modules = []
    if config["display"]:
        modules += ["outputs.screen", "views.reading"]
    if config["motor"]:
        modules += ["outputs.motor", "outputs.spelling"]
    if config["battery"]:
        modules += ["battery"]
    inputs = {routine["input"] for routine in config["routines"]}
    modules += ["inputs.six"] * ("six" in inputs) + ["inputs.sequence"] * (inputs != {"six"})
    modules += ["inputs.sensor"] * ("sensor" in inputs)
    return [f"peekbox.{module}" for module in (*modules, "start")]


@cache
def mpy(path: str, source: bytes) -> bytes:
    import mpy_cross

    with tempfile.TemporaryDirectory() as folder:
        given, made = Path(folder, "in.py"), Path(folder, "out.mpy")
        given.write_bytes(source)
        try:
            command = [mpy_cross.mpy_cross, "-O3", "-s", Path(path).stem, "-o", made, given]
            subprocess.run(command, check=True, capture_output=True, timeout=60)
        except (OSError, subprocess.SubprocessError) as error:
            raise BoardError(f"mpy-cross failed on {path}: {error}. Reinstall peekbox.") from None
        return made.read_bytes()
