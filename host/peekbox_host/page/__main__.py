"""What a double click on run.py does: opens the page on a folder of the user's own."""

import sys
from pathlib import Path

from peekbox_host import files
from peekbox_host.errors import PeekboxError
from peekbox_host.page import secret
from peekbox_host.page.server import USUAL_PORT, PortInUse, Server, is_ours, link
from peekbox_host.page.show.document import starter
from peekbox_host.page.show.folder import Folder


def _shows() -> Path:
    """The folder of shows, which begins with the starter show."""
    folder = Path.home() / "peekbox shows"
    files.make_folder(str(folder))
    if not Folder(str(folder)).names("show"):
        files.write_file(str(folder / "show.toml"), starter().encode())
    return folder


def _open() -> None:
    folder = _shows()
    try:
        server = Server(None, USUAL_PORT, str(folder))
    except PortInUse:
        if is_ours(USUAL_PORT):
            print("peekbox is running in another window, so its page has been opened again.")
            secret.open_browser(link(USUAL_PORT) + "#start")
            return
        server = Server(None, 0, str(folder))
    print(f"Your shows are kept in {folder}")
    print(f"peekbox is open in your browser, at {link(server.port)}#start")
    print("Leave this window open while you use it. Close it when you have finished.", flush=True)
    server.serve(opening="#start")


if __name__ == "__main__":
    try:
        _open()
    except PeekboxError as error:
        sys.exit(str(error))
