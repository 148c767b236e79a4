"""Opens and saves the files of the folder. Whatever a write replaces is kept as a version."""

import contextlib
import hashlib
import os
import threading
from itertools import count

from peekbox_host import files
from peekbox_host.bundle.radio import keys
from peekbox_host.config.show import Show, make_show
from peekbox_host.errors import PeekboxError
from peekbox_host.page.show import document, merging
from peekbox_host.page.show.draft import Draft, Values
from peekbox_host.page.show.folder import Folder
from peekbox_host.page.show.review import Review
from peekbox_host.page.show.versions import Versions

_MOST_VERSIONS = 200  # On the page. The folder has them all.


class Shelf:
    """A show goes by the name of its file. The one called "" has no file until it is changed.

    That one is `show`, which the command line asked for, unless it came from `file`.
    """

    def __init__(self, folder: Folder, show: Show | None, file: str | None) -> None:
        self.folder, self._file = folder, file
        self._unfiled = make_show() if file or not show else show
        self._versions = Versions(folder)
        self._lock = threading.RLock()
        digest = hashlib.sha256(os.fsencode(folder.root)).hexdigest()[:16]
        self._note = keys.path().with_name(f"last show {digest}")
        self.last = file or ("" if show else self._last_opened())

    def _last_opened(self) -> str:
        """Or else the one that was last changed."""
        shows = self.folder.names("show")
        with contextlib.suppress(OSError, ValueError):
            if (name := self._note.read_text("utf-8")) in shows:
                return name
        names = [name for name in shows if "(set aside" not in name]
        return max(names, key=lambda name: os.path.getmtime(self.folder.inside(name)), default="")

    def visit(self, name: str) -> None:
        """This is the show to open when the address names none."""
        if name in self.folder.names("show"):
            self.last = name
            with contextlib.suppress(OSError):
                self._note.parent.mkdir(parents=True, exist_ok=True)
                self._note.write_text(name, "utf-8")

    def source(self, name: str) -> str:
        if name:
            path = (
                self.folder.inside(name)
                if name == self._file
                else self.folder.own_path(name, "show")
            )
            with self._lock:
                return files.read_text(path, "show file")
        draft = Draft.of(list(self._unfiled.routines), self._unfiled.settings._asdict())
        return document.rewritten(document.BLANK, draft.with_files(self.folder, self.folder.name))

    def save(self, name: str, source: str, draft: Draft, chosen: int) -> Values:
        """Judge a draft that began as `source`, and write each change that is not at fault.

        Gives the `show` as the page should now hold it, its `review`, whether it was `merged` with
        changes made elsewhere, whether any change was `held` back, and any `trouble` with the file.
        """
        base = document.draft_of(source, name)
        if any(row.place not in (None, *range(len(base.routines))) for row in draft.rows()):
            raise PeekboxError("A routine's place is not in the show.")
        with self._lock:
            trouble, merged = "", False
            try:
                if name and (now := self.source(name)) != source:
                    theirs = document.draft_of(now, name)
                    draft, merged = merging.merged(base, draft, theirs), True
                    source, base = now, theirs
            except PeekboxError as error:
                trouble = str(error)
            review = Review(draft, self.folder).for_page(min(chosen, len(draft.routines) - 1))
            fit = _without_faults(draft, base, review)
            unwritten = not fit.says_the_same(base)
            if unwritten and not trouble:
                try:
                    name, source = self._write(name, source, base, fit)
                    draft, unwritten = draft._replace(places=range(len(draft.routines))), False
                except PeekboxError as error:
                    trouble = str(error)
        return {
            "show": {"file": name, "source": source, **draft.for_page()},
            "review": review,
            "merged": merged,
            "trouble": self.folder.shortened(trouble),
            "held": unwritten or (fit.settings, fit.routines) != (draft.settings, draft.routines),
        }

    def _write(self, name: str, source: str, base: Draft, draft: Draft) -> tuple[str, str]:
        """A show that can be performed is never replaced by one that cannot."""
        if (fault := draft.fault(self.folder)) and not base.fault(self.folder):
            raise PeekboxError(fault)
        name, text = name or self._spare_name(), document.rewritten(source, draft)
        change = merging.change(base, draft.checked())
        self._versions.write(name, self.folder.own_path(name, "show"), text.encode(), change)
        self.visit(name)
        return name, text

    def _spare_name(self) -> str:
        names = (f"show {number}.toml".replace(" 1.", ".") for number in count(1))
        return next(name for name in names if not os.path.lexists(f"{self.folder.root}/{name}"))

    def keep(self, data: bytes, name: str, replace: bool, kind: str = "deck") -> bool:
        """Put a file in the folder, just as it came, unless another of that name is in the way."""
        path = self.folder.own_path(name, kind)
        with self._lock:
            if not os.path.lexists(path):
                files.write_file(path, data)
            elif files.read_bytes(path, "file") != data:
                if not replace:
                    return False
                self._versions.write(name, path, data)
            return True

    def earlier(self, name: str) -> list[Values]:
        """The versions of this show, and of every stack and list, each with what was done next."""
        listed = self._versions.listed()
        ours = [each for each in listed if each[2] == name or _kind(each[2]) != "show"]
        following: dict[str, bytes] = {}
        found = []
        for version, when, file in ours[:_MOST_VERSIONS]:
            data, change = self._versions.read(version), f"replacing {file}"
            with contextlib.suppress(PeekboxError):
                after = following.get(file) or files.read_bytes(self.folder.inside(file), "file")
                if after == data:
                    continue
                if file == name:
                    change = merging.change(_draft(data), _draft(after))
            following[file] = data
            found.append({"version": version, "when": when.replace(".", ":"), "before": change})
        return found

    def bring_back(self, version: str) -> str:
        """Gives the name of its file."""
        for each, _, name in self._versions.listed():
            if each == version:
                self.keep(self._versions.read(version), name, True, _kind(name))
                return name
        raise PeekboxError("That version is no longer in the folder. Choose another.")


def _kind(name: str) -> str:
    return "show" if name.lower().endswith(".toml") else "deck"


def _draft(data: bytes) -> Draft:
    return document.draft_of(files.decode("", "show", data, "", []), "")


def _without_faults(draft: Draft, saved: Draft, review: Values) -> Draft:
    """Each part that is at fault is left as it was saved, or as it begins if it is new."""
    routines = [
        options if not judged.get("fault") else {} if place is None else saved.routines[place]
        for (options, _, place), judged in zip(draft.rows(), review["routines"], strict=True)
    ]
    settings = saved.settings if review["settings"]["fault"] else draft.settings
    return draft._replace(settings=settings, routines=routines)
