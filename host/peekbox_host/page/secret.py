"""The secret that lets this user's browser, and nothing else, use the page."""

import hmac
import os
import secrets
import sys
import webbrowser
from pathlib import Path

from peekbox_host import files
from peekbox_host.bundle.radio import keys


def for_port(port: int) -> str:
    """The same after a restart, and of no use at any other port."""
    path = keys.path().with_name("page.key")
    if not os.path.exists(path) or not path.stat().st_size:
        keys.write_private(path, secrets.token_hex())
    return signed(files.read_bytes(str(path), "secret").decode("latin-1"), str(port))


def signed(secret: str, text: str) -> str:
    return hmac.new(secret.encode(), text.encode(), "sha256").hexdigest()[:32]


def open_browser(link: str) -> None:
    """Linux shows every account the browser's command line, so there a file carries the link."""
    if sys.platform not in ("win32", "darwin"):
        snaps = Path.home() / "snap"  # Ubuntu's browsers may not read a hidden folder.
        path = (snaps.parent if snaps.is_dir() else keys.path().parent) / "open peekbox.html"
        keys.write_private(path, f'<meta http-equiv="refresh" content="0;url={link}">')
        link = path.absolute().as_uri()
    webbrowser.open(link)
