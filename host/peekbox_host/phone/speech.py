"""Puts what the box has to say into words, from words.toml. The page is given the same table."""

import tomllib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, TypedDict

from peekbox_host.decks.cards import JOKER, STANDARD, SUITS
from peekbox_host.tricks.cuts import traits

# A name, or a name and its number, or "word" and an entry that is to be spoken as written.
Phrase = str | Sequence[Any]


class Language(TypedDict):
    name: str
    phrases: dict[str, str]


@cache
def languages() -> dict[str, Language]:
    """By code. A name that a language's `phrases` lack is spoken as it stands."""
    words = tomllib.loads(Path(__file__).with_name("words.toml").read_text("utf-8"))
    return {
        code: {
            "name": own["name"],
            "phrases": _of_cards(own, code)
            | {str(n): word for n, word in enumerate(own.get("numbers", "").split(), 1)}
            | {name: each[code] for name, each in words["phrases"].items() if code in each},
        }
        for code, own in words["languages"].items()
    }


def wording(say: Sequence[Phrase], language: str = "en") -> str:
    """The words for a state's `say`, as static/voice.js gives them."""
    phrases, text = languages()[language]["phrases"], ""
    for phrase in say:
        if text:
            text += " " if text.endswith((":", "?")) else ", "
        if isinstance(phrase, str):
            text += phrases.get(phrase, phrase)
        elif phrase[0] == "word":
            text += phrase[1]
        else:
            name, number = f"{phrase[0]} {{}}", str(phrase[1])
            text += phrases.get(name, name).replace("{}", phrases.get(number, number))
    return text


def _of_cards(own: dict[str, str], code: str) -> dict[str, str]:
    """Each card, each card as a question, and the questions that ask for one value."""
    ranks, suits = [own["joker"], *own["ranks"].split()], own["suits"].split()
    cards = {JOKER.label: own["joker"]} | {
        card.label: own["card"].format(rank=ranks[card.rank], suit=suits[SUITS.index(card.suit)])
        for card in STANDARD
    }
    questions = {f"{label}?": f"{words}?" for label, words in cards.items()}
    for trait in traits((JOKER, *STANDARD)):
        if code != "en" and trait.values and len(trait.values) == 1:
            questions[trait.question] = f"{ranks[trait.values[0]]}?"
    return cards | questions
