"""Keeps the key that the box and its receiver share, apart from any show file."""

import os
import re
import secrets
import sys
import tempfile
from pathlib import Path

from peekbox_host.errors import PeekboxError

KEY_BYTES = 16


def path() -> Path:
    if home := os.environ.get("PEEKBOX_HOME"):
        return Path(home, "radio.key")
    if sys.platform == "win32":
        settings = os.environ.get("APPDATA") or Path.home()
    elif sys.platform == "darwin":
        settings = Path.home() / "Library" / "Application Support"
    else:
        settings = os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config"
    return Path(settings, "peekbox", "radio.key")


def stored() -> bytes | None:
    """None if there is none yet. A damaged one is refused, since a new one would split a pair."""
    try:
        text = path().read_bytes().strip()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise PeekboxError(
            f"Cannot read the key at {path()}: {error.strerror}. Check it."
        ) from None
    if not re.fullmatch(rb"[0-9a-fA-F]{%d}" % (2 * KEY_BYTES), text):
        raise PeekboxError(
            f"The key at {path()} is damaged. Put back a copy, or delete that file "
            "(`peekbox key --replace`) and flash both ends again."
        )
    return bytes.fromhex(text.decode())


def obtain() -> bytes:
    """The key, which is made the first time that it is needed."""
    return stored() or keep(new())


def new() -> bytes:
    return secrets.token_bytes(KEY_BYTES)


def keep(key: bytes) -> bytes:
    """In place of any other."""
    write_private(path(), key.hex() + "\n")
    return key


def write_private(target: Path, text: str) -> None:
    """The file appears whole, and no other account can read it at any moment."""
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            file = Path(folder, "new")
            file.touch(0o600)
            file.write_text(text)
            file.replace(target)
    except OSError as error:
        raise PeekboxError(
            f"Cannot write {target}: {error.strerror}. "
            "Set PEEKBOX_HOME to a folder that you can write to."
        ) from None
