"""Whether a show fits a board."""

import math
from pathlib import PurePosixPath

from peekbox_host.bundle import Bundle
from peekbox_host.config.board import MODELS
from peekbox_host.errors import PeekboxError

# What each runtime leaves of the flash: MICROPY_HW_FLASH_STORAGE_BYTES in the first, and all
# that follows CIRCUITPY_FIRMWARE_SIZE and the 4 KB of nvm in the second.
_STORAGE_KB = {
    "micropython": {"pico": 1408, "pico-w": 848, "pico2": 3072, "pico2-w": 2560},
    "circuitpython": {"pico": 1024, "pico-w": 508, "pico2": 3072, "pico2-w": 2556},
}
_RESERVED_KB = 32  # The file system's own tables, the launcher and the settings.
# A littlefs block holds a few pointers as well. A FAT cluster on a Pico is 1 KB at most.
_BLOCK_KB = {"micropython": 4, "circuitpython": 1}
_BYTES_PER_BLOCK = {"micropython": 4088, "circuitpython": 1024}
_BLOCKS_PER_FOLDER = 2
_INLINE_BYTES = {"micropython": 512, "circuitpython": 0}  # littlefs keeps these in their folder.


def kilobytes(sizes: dict[str, int], runtime: str) -> int:
    """About what files of these paths and lengths take up on a board, erring high."""
    folders = {folder for path in sizes for folder in PurePosixPath(path).parents}
    large = [size for size in sizes.values() if size > _INLINE_BYTES[runtime]]
    blocks = sum(math.ceil(size / _BYTES_PER_BLOCK[runtime]) for size in large)
    return (blocks + _BLOCKS_PER_FOLDER * len(folders)) * _BLOCK_KB[runtime]


def needed_kb(bundle: Bundle, runtime: str) -> int:
    return kilobytes({path: len(data) for path, data in bundle.files.items()}, runtime)


def review(bundle: Bundle, runtime: str, model: str) -> list[str]:
    """Refuse a show that cannot fit even an empty board, and note one that only just fits."""
    needed = needed_kb(bundle, runtime)
    rooms = {name: storage - _RESERVED_KB for name, storage in _STORAGE_KB[runtime].items()}
    sizes = f"it takes about {needed} KB, and there is room for {rooms[model]} KB"
    if needed > rooms[model]:
        larger = [MODELS[name] for name, room in rooms.items() if room >= needed]
        raise PeekboxError(
            f"This show cannot fit a {MODELS[model]}: {sizes}. "
            "Leave out a routine or shorten a list"
            + (f", or use a {' or '.join(larger)}." if larger else ".")
        )
    notes = []
    if 2 * needed > rooms[model]:
        notes.append(
            f"This show fits a {MODELS[model]} only once: {sizes}. So flashing may have to "
            "remove the old show before it copies a new one."
        )
    if (runtime, model) == ("circuitpython", "pico-w"):
        notes.append(
            "CircuitPython leaves a Pico W little memory. The starter show with a motor has run "
            "in it, on an emulator. If a larger show does not start, put MicroPython on it."
        )
    return notes
