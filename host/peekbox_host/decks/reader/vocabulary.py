"""Loads the words that the reader knows."""

import re
import tomllib
import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from peekbox_host.decks.cards import SUITS

_KNOWN = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def spellings(words: str) -> set[str]:
    """Each of the words, with its accents and without."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", words))
    return set(re.split("[ /]", f"{words} {plain}"))


@cache
def numbered(words: str, first: int) -> dict[str, int]:
    return {each: at for at, word in enumerate(words.split(), first) for each in spellings(word)}


def suited(words: str) -> dict[str, str]:
    return {each: SUITS[at] for each, at in numbered(words, 0).items()}


def any_of(words: Iterable[str]) -> str:
    """A pattern for the longest that fits."""
    return "(?:" + "|".join(sorted(words, key=lambda each: (-len(each), each))) + ")"


def words_of(heading: str) -> set[str]:
    """`MnemonicaId` and `mnemonica_id` are both "mnemonica" and "id"."""
    return set(re.findall(r"[^\W_]+|#", re.sub("(?<=[a-z])(?=[A-Z])", " ", heading).lower()))


def is_called(text: str, *kinds: str) -> bool:
    """Whether every word of the text is a heading of one of these kinds."""
    return set() < words_of(text) <= set().union(*(HEADINGS[kind] for kind in kinds))


def is_heading(text: str, *more: str) -> bool:
    """Whether the text only says that a list follows, as `Name` and `My film titles` do."""
    kinds = ("word", "entry", "title", *more)
    return is_called(text, *kinds, "filler") and not is_called(text, "filler")


HEADINGS = {kind: spellings(words) for kind, words in _KNOWN["headings"].items()}
LANGUAGES: dict[str, dict[str, Any]] = _KNOWN["languages"]
# Whole words mean one thing in every language, but initials do not.
RANK_WORDS = {w: n for each in LANGUAGES.values() for w, n in numbered(each["ranks"], 1).items()}
SUIT_WORDS = {w: suit for each in LANGUAGES.values() for w, suit in suited(each["suits"]).items()}
MONTHS, UNITS, LINKS, LATIN, SUFFIXES, COUNTRIES = (
    spellings(_KNOWN[key]) for key in ("months", "units", "of", "latin", "suffixes", "countries")
)
ORDINAL = any_of(spellings(_KNOWN["ordinals"]))
NUMBER_SIGN = rf"(?i:{any_of(spellings(_KNOWN['number_signs']))}\.? ?)"
_WAY = {key: any_of(spellings(words)) for key, words in _KNOWN["directions"].items()}
_WAY["gap"] = rf"[^\w,;.]++(?:(?!{_WAY['top']}\b)\w{{1,9}}[^\w,;.]++){{0,2}}"
UPSIDE_DOWN = re.compile(f"(?i)\\b(?:{_KNOWN['upside_down']})\\b".format(**_WAY))
END_LABEL = re.compile(
    r"(?i)[(<←=-]{{0,9}} ?\b(?:the )?(?:(?P<top>{top})|(?!bas\b){bottom})\b".format(**_WAY)
    + r"(?: card| of (?:the )?(?:deck|pack|stack)| \((?:face|back)\))?[):>→-]*"
)  # BAS is a blue ace of spades.
