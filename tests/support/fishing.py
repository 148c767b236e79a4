"""Spectators who answer the box's fishing questions from the words alone."""

import re

from support import truth
from support.box import play

_KINDS = {"low": range(1, 8), "even": (2, 4, 6, 8, 10), "odd": (1, 3, 5, 7, 9)}
_VALUES = {"joker": 0, "ace": 1, "jack": 11, "queen": 12, "king": 13}


def holds(card, question):
    words, value = question.removesuffix("?").split(), truth.value(card)
    if words[-1] == "picture":
        return value > 10
    if words[0] in _KINDS:
        return value in _KINDS[words[0]]
    if re.fullmatch("club|heart|spade|diamond", words[-1]):
        return card[-1] == words[-1][0].upper()
    return value == int(_VALUES.get(words[-1], words[-1]))


def fish(prop, hand):
    """Reply until one reading is left, and return how many questions that took."""
    asked = 0
    while question := prop.reading.question:
        words = prop.trick.traits[question.trait].question
        play(prop, "1" if holds(hand[question.place], words) else "2")
        asked += 1
        assert asked < 10
    return asked
