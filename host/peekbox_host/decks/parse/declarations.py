"""The `key: value` lines with which a deck file says what is deliberate."""

import re
from difflib import get_close_matches
from typing import NamedTuple

from peekbox_host.decks.cards import JOKER
from peekbox_host.decks.parse.lines import Line, Unclear, uncommented
from peekbox_host.decks.parse.spelling import Kind, Speller, with_traits
from peekbox_host.decks.prose import listed, quoted

KEYS = ("title", "short", "duplicates", "jokers", "backs", "order")
_ORDERS = ("top first", "bottom first", "across", "down")
_DECLARATION = re.compile(r"""["']?([a-z][a-z _-]{0,29}?) {0,9}[:=](.*)""", re.IGNORECASE)
UPSIDE_DOWN = re.compile(
    r"bottom[ -](to[ -]top|(card )?first|up\b)|from (the )?(bottom|face)\b|reversed? order"
    r"|face[ -]to[ -]back|\b1 ?(=|is) ?(the )?bottom",
    re.IGNORECASE,
)


class Declarations(NamedTuple):
    title: str = ""
    short: bool = False
    duplicates: bool = False
    speller: Speller = Speller()
    order: frozenset[str] = frozenset()


def take_declarations(lines: list[Line]) -> tuple[Declarations, list[Line]]:
    """What the lines declare, and the lines that are left."""
    given: dict[str, Line] = {}
    rest = []
    for line in lines:
        key, value = _split(line)
        if not key:
            rest.append(line)
        elif key in given:
            raise Unclear(line.where, f"`{key}:` is also on {given[key].where}. Keep one of them.")
        else:
            given[key] = Line(line.where, value)
    joker = JOKER
    if "jokers" in given:
        joker = with_traits(JOKER, given["jokers"].text, given["jokers"].where)
    declared = Declarations(
        title=given["title"].text if "title" in given else "",
        short=_yes(given.get("short")),
        duplicates=_yes(given.get("duplicates")),
        speller=Speller(joker, _marks(given.get("backs"))),
        order=_order(given.get("order")),
    )
    return declared, rest


def require_top_first(remarks: list[Line], declared: Declarations) -> None:
    """Refuse a file whose title or comments say that it starts from the bottom."""
    if declared.order & {"top first", "bottom first"}:
        return
    for line in remarks:
        if found := UPSIDE_DOWN.search(line.text):
            raise Unclear(
                line.where,
                f"{quoted(found[0])} suggests that the top card is not listed first. "
                "Add the line `order: bottom first` or `order: top first`.",
            )


def two_marks(names: list[str], where: str) -> tuple[str, ...]:
    """The names of the backs, checked. The first is the one that a tap enters."""
    if len(names) != 2 or names[0][0] == names[1][0] or not re.fullmatch("[a-z]+", "".join(names)):
        raise Unclear(
            where,
            "backs need two names that start with different letters, as in `backs: red blue`.",
        )
    return tuple(names)


def _split(line: Line) -> tuple[str, str]:
    """The key and value, or no key if the line is no declaration."""
    match = _DECLARATION.match(line.text.lstrip(" \t,;"))
    if not match:
        return "", ""
    key = match[1].lower()
    value = (match[2] if key == "title" else uncommented(match[2])).strip(" \t,;|\"'")
    if key == "title":
        return key, value
    meant = get_close_matches(re.split("[ _-]", key)[0], KEYS[1:], n=1, cutoff=0.8)
    if not meant or any(
        token.kind in (Kind.CARD, Kind.NUMBER)
        for token in Speller().tokens(Line(line.where, value))
    ):
        return "", ""  # As in `Joker: 53` and `Order: 4C 2H`.
    if key != meant[0] and value:
        one = " One joker of its own colour is written `Joker (red)`." * (meant == ["jokers"])
        raise Unclear(
            line.where, f"{quoted(match[1])} is unknown. Did you mean `{meant[0]}:`?{one}"
        )
    return (key, value.lower()) if value else ("", "")


def _yes(line: Line | None) -> bool:
    if line and line.text not in ("yes", "true", "no", "false"):
        raise Unclear(line.where, f"{quoted(line.text)} should be yes or no.")
    return line is not None and line.text in ("yes", "true")


def _marks(line: Line | None) -> tuple[str, ...]:
    if line is None:
        return ()
    names = re.split(r"[\s,/]+", line.text.replace(" and ", " "))
    return ("red", "blue") if names == ["r", "b"] else two_marks(names, line.where)


def _order(line: Line | None) -> frozenset[str]:
    if line is None:
        return frozenset()
    text = line.text.replace("-", " ").replace(" to bottom", " first").replace(" to top", " first")
    parts = frozenset(part.strip() for part in text.split(","))
    if parts - set(_ORDERS) or parts >= set(_ORDERS[:2]) or parts >= set(_ORDERS[2:]):
        raise Unclear(line.where, f"{quoted(line.text)} should be {listed(_ORDERS, 'or')}.")
    return parts
