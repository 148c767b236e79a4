"""Opens and saves the files of the folder, and keeps the rehearsals in step with them."""

import contextlib
import hashlib
import os
import threading
from collections.abc import Callable
from typing import Any

from peekbox_host import bundle, files
from peekbox_host.app.show import document
from peekbox_host.app.show.draft import Draft
from peekbox_host.app.show.folder import Folder
from peekbox_host.config.show import Show
from peekbox_host.errors import PeekboxError


class InTheWay(Exception):
    """A write would lose a file's contents. To agree to that, give `version` as `replace`."""

    def __init__(self, version: str) -> None:
        self.version = version


class Shelf:
    """`file` names the show that is being rehearsed, and `rehearse` is given each later one."""

    def __init__(self, folder: Folder, file: str | None, rehearse: Callable[[Show], None]) -> None:
        self._folder = folder
        self._rehearse = rehearse
        self._writing = threading.Lock()
        self._file = file
        self._rehearsed = file and self._text_if_any(file)

    def current(self) -> dict[str, Any] | None:
        """The show file as it now is. If it has been edited by hand, the rehearsals follow."""
        if not self._file:
            return None
        source = self._text(self._file)
        if source == self._rehearsed:
            return document.opened(source, self._file)
        return self.open(self._file)

    def open(self, name: str) -> dict[str, Any]:
        """A show that cannot be performed is opened too, so that it can be put right."""
        source = self._text(name)
        draft = document.draft_of(source, name)
        self._file, self._rehearsed = name, source
        try:
            self._rehearse(draft.show(self._folder))
        except PeekboxError:
            self._rehearsed = None
        return document.opened(source, name) | {"unfit": self._rehearsed is None}

    def save(self, draft: Draft, source: str, name: str, replace: str | None) -> dict[str, Any]:
        """`source` is the text that was opened. A file that still holds it has nothing to lose."""
        path = self._folder.own_path(name, "show")
        bundle.build(draft.show(self._folder))
        text = document.rewritten(source, draft, name)
        with self._writing:
            if self._text_if_any(name) != source:
                _require_clear(path, replace)
            files.write_file(os.path.realpath(path), text.encode())
            return self.open(name)

    def keep(self, data: bytes, name: str, replace: str | None) -> None:
        """Put a stack or list in the folder, just as it came."""
        path = self._folder.own_path(name, "deck")
        with self._writing:
            if _version(path) == hashlib.sha256(data).hexdigest():
                return
            _require_clear(path, replace)
            files.write_file(os.path.realpath(path), data)
            if replace and self._file:  # The show may be using it.
                with contextlib.suppress(PeekboxError):
                    self.open(self._file)

    def _text(self, name: str) -> str:
        return files.read_text(self._folder.path(name), "show file")

    def _text_if_any(self, name: str) -> str | None:
        try:
            return self._text(name)
        except PeekboxError:
            return None


def _version(path: str) -> str | None:
    if not os.path.lexists(path):
        return None
    return hashlib.sha256(files.read_bytes(path, "file")).hexdigest()


def _require_clear(path: str, replace: str | None) -> None:
    if (version := _version(path)) and version != replace:
        raise InTheWay(version)
