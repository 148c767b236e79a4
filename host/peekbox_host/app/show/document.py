"""Writes a draft into a show file's text, keeping its owner's comments, spelling and layout."""

import re
from collections.abc import Callable
from importlib import resources

import tomlkit
from tomlkit.exceptions import TOMLKitError

from peekbox_host.app.show.draft import DEFAULTS, Draft, Values, applies
from peekbox_host.config.show import parse_show
from peekbox_host.errors import PeekboxError

BLANK = "format = 1\n"

_HEADER = r"""^[ \t]*\[\[?[ \t]*["']?routine["']?[ \t]*\]\]?"""
# A routine's heading, with the comments that stand directly above it.
_OPENING = re.compile(rf"((?:^#.*\n)*){_HEADER}(.*\n)", re.MULTILINE)


def starter() -> str:
    """What `peekbox init` writes."""
    return (resources.files("peekbox_host.config") / "show_template.toml").read_text("utf-8")


def draft_of(source: str, name: str) -> Draft:
    return Draft.of(*parse_show(source, name))


def opened(source: str, name: str | None) -> Values:
    """A show file as the page holds it. A new show has no name."""
    return {"file": name, "source": source, **draft_of(source, name or "").for_page()}


def rewritten(source: str, draft: Draft, name: str) -> str:
    """`source` is the file as it was opened. The result is read back before it is trusted."""
    draft = draft.checked()
    try:
        text = _rewritten(source.replace("\u00a0", " "), draft_of(source, name), draft)
        read = draft_of(text, name)
        if (read.settings, read.routines) == (draft.settings, draft.routines):
            return text
    except (TOMLKitError, PeekboxError, UnicodeError):
        pass
    raise PeekboxError(
        f"{name} is laid out in a way that this page cannot change safely, so nothing was saved. "
        "In a text editor, begin each routine with a line that says [[routine]], and open it again."
    )


def _rewritten(source: str, old: Draft, new: Draft) -> str:
    head, *pieces = _OPENING.split(source.rstrip("\n") + "\n")
    above, beside, bodies = pieces[0::3], pieces[1::3], pieces[2::3]
    parts = [_edited(head, old.settings, new.settings, lambda key: key != "routine")]
    for options, at in zip(new.routines, new.origins, strict=True):
        if at is None or at >= min(len(bodies), len(old.routines)):
            parts.append("[[routine]]\n" + tomlkit.dumps(options))
        else:
            body = _edited(bodies[at], old.routines[at], options, _belonging(options))
            parts.append(f"{above[at]}[[routine]]{beside[at]}{body}")
    return "\n\n".join(part.rstrip("\n") for part in parts if part.strip()) + "\n"


def _belonging(options: Values) -> Callable[[str], bool]:
    return lambda key: applies(key, options)


def _edited(text: str, old: Values, new: Values, belongs: Callable[[str], bool]) -> str:
    """One table's lines. Only those whose values have changed are touched."""
    table = tomlkit.parse(text)
    written = {key.replace("-", "_"): key for key in table}
    for key, spelling in written.items():
        value = new.get(key, DEFAULTS.get(key))
        if not belongs(key) or (value is None and key in old):
            _remove(table, spelling)
        elif old.get(key) != new.get(key):
            table[spelling] = value
    lines = table.as_string().splitlines(keepends=True)
    # New keys go below the last one, and not below comments that lead into what follows.
    keyed = [at for at, line in enumerate(lines, 1) if line.strip()[:1] not in ("", "#")]
    added = tomlkit.dumps({key: value for key, value in new.items() if key not in written})
    lines.insert(max(keyed, default=0), added)
    return "".join(lines)


def _remove(table: tomlkit.TOMLDocument, key: str) -> None:
    """A line that carries a comment becomes a comment, so that its owner's words stay."""
    at, item = next(
        (at, item) for at, (name, item) in enumerate(table.body) if name and name.key == key
    )
    line = f"{key} = {item.as_string()}{item.trivia.comment_ws}{item.trivia.comment}"
    table.remove(key)
    if "#" in line:
        table.body[at] = None, tomlkit.ws("".join(f"# {each}\n" for each in line.split("\n")))
