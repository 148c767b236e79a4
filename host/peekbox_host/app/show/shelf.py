"""Opens and saves the files of the folder, and keeps the rehearsals in step with them.

No write loses anything: what it replaces unseen is first set aside under another name.
"""

import contextlib
import difflib
import hashlib
import os
import stat
import threading
from collections.abc import Callable
from typing import Any

from peekbox_host import bundle, files
from peekbox_host.app.repertoire import stamps
from peekbox_host.app.show import document
from peekbox_host.app.show.draft import Draft
from peekbox_host.app.show.folder import Folder
from peekbox_host.config.show import Show
from peekbox_host.errors import PeekboxError

_SIDES = {"-": "theirs", "+": "mine", " ": "both", "@": "gap"}
_MOST_DIFFERENCES = 300


class InTheWay(Exception):
    """A write needs the user's agreement, which is given by sending `version` as `replace`.

    The `reason` is taken, changed or readOnly, and `spare` is a free name for whichever loses.
    """

    def __init__(self, version: str, reason: str, spare: str, differences: list[Any]) -> None:
        self.details = {
            "version": version,
            "reason": reason,
            "spare": spare,
            "differences": differences,
        }


class Shelf:
    """`rehearse` is given each show that is to be rehearsed from then on.

    `show` is being rehearsed now, from `file` if it has one. If none was asked for, the folder's
    only show is taken up.
    """

    def __init__(
        self, folder: Folder, show: Show | None, file: str | None, rehearse: Callable[[Show], None]
    ) -> None:
        self._folder = folder
        self._rehearse = rehearse
        self._lock = threading.RLock()
        self._file = file if show else folder.only_show()
        self._source = file and self._text_if_any(file)  # Of the show that is being rehearsed.
        self._show, self._stamps = show, show and stamps(show)

    def follow(self) -> None:
        """Rehearse the show as it now is, if its file or a stack or list in it has been edited."""
        with self._lock:
            if self._file and (source := self._text(self._file)) != self._source:
                self._take_up(document.draft_of(source, self._file).show(self._folder))
                self._source = source
            elif self._show and stamps(self._show) != self._stamps:
                self._take_up(self._show)

    def current(self) -> dict[str, Any] | None:
        """The show file as it now is, if there is one."""
        return document.opened(self._text(self._file), self._file) if self._file else None

    def open(self, name: str) -> dict[str, Any]:
        """A show that cannot be performed is opened too, so that it can be put right."""
        with self._lock:
            opened = document.opened(self._text(name), name)
            self._file, self._source = name, None
            with contextlib.suppress(PeekboxError):
                self.follow()
            return opened | {"unfit": self._source is None}

    def save(
        self, draft: Draft, source: str, opened: str | None, name: str, replace: str | None
    ) -> dict[str, Any]:
        """Write the draft as `name`. It began as `source`, the text of the file `opened`."""
        path = self._folder.own_path(name, "show")
        bundle.build(draft.show(self._folder))
        text = document.rewritten(source, draft, name)
        with self._lock:
            theirs, spare = self._text_if_any(name), None
            if name != opened or theirs not in (source, text):
                reason = "changed" if name == opened else "taken"
                spare = self._make_way(name, replace, reason, _differences(theirs or "", text))
            elif not (os.access(path, os.W_OK) and os.stat(path).st_mode & stat.S_IWUSR):
                spare = self._make_way(name, replace, "readOnly", [])
            files.write_file(os.path.realpath(path), text.encode())
            return self.open(name) | {"setAside": spare}

    def keep(self, data: bytes, name: str, replace: str | None) -> dict[str, Any]:
        """Put a stack or list in the folder, just as it came."""
        path = self._folder.own_path(name, "deck")
        with self._lock:
            if _contents(path) == data:
                return {}
            spare = self._make_way(name, replace, "taken", [])
            files.write_file(os.path.realpath(path), data)
            return {"setAside": spare}

    def supply(self, data: bytes, name: str) -> None:
        """Put a board file of our own making in the folder, unless one of that name is there."""
        path = self._folder.own_path(name, "board")
        if _contents(path) is None:
            files.write_file(path, data)

    def _make_way(
        self, name: str, replace: str | None, reason: str, differences: list[Any]
    ) -> str | None:
        """Copy any file of this name, once the user has agreed, and give the copy's name."""
        data = _contents(self._folder.path(name))
        if data is None:
            return None
        version, spare = hashlib.sha256(data).hexdigest(), self._folder.spare_name(name)
        if version != replace:
            raise InTheWay(version, reason, spare, differences)
        files.write_file(self._folder.path(spare), data)
        return spare

    def _take_up(self, show: Show) -> None:
        before = stamps(show)  # So that an edit made during the build is not missed.
        self._rehearse(show)
        self._show, self._stamps = show, before

    def _text(self, name: str) -> str:
        return files.read_text(self._folder.path(name), "show file")

    def _text_if_any(self, name: str) -> str | None:
        try:
            return self._text(name)
        except PeekboxError:
            return None


def _contents(path: str) -> bytes | None:
    return files.read_bytes(path, "file") if os.path.lexists(path) else None


def _differences(theirs: str, mine: str) -> list[dict[str, str]]:
    """The lines that differ, with their neighbours. Each has the `side` that it is on."""
    lines = list(difflib.unified_diff(theirs.splitlines(), mine.splitlines(), n=1))[3:]
    return [
        {"side": _SIDES[line[0]], "text": "…" if line[0] == "@" else line[1:]}
        for line in lines[:_MOST_DIFFERENCES]
    ]
