"""The decoder against a brute force, and against the published vectors."""

from itertools import product

import pytest

import peekbox_host
from peekbox_host import read
from support import truth

DECKS = {"universal": truth.UNIVERSAL, "perfect": truth.PERFECT, "rob": truth.ROB}
WINDOWS = ["".join(letters) for letters in product("RB", repeat=6)]


def positions(answers, **options):
    return [each["position"] for each in read(answers, **options)["candidates"]]


@pytest.mark.parametrize("name", DECKS)
def test_all_64_entries_agree_with_brute_force(name):
    assert peekbox_host.load_deck(name) == DECKS[name]
    for window in WINDOWS:
        assert read(window, deck=name) == truth.reading(DECKS[name], window)


@pytest.mark.parametrize(
    ("deck", "answers", "cards"),
    [
        ("universal", "RBBBBR", "KH 2C AS 3C 6C 10H"),
        ("universal", "BRBRBB", "3S 10D 7S KH 2C AS"),
        ("perfect", "BRRRRB", "AC AH 2D 3D 5D 9C"),
        ("perfect", "BRBRRR", "6C JH AC AH 2D 3D"),  # The reader's cut, where the rule said JD.
    ],
)
def test_published_hands(deck, answers, cards):
    assert cards.split() in [each["cards"] for each in read(answers, deck=deck)["candidates"]]


@pytest.mark.parametrize(
    ("deck", "shared"),
    [
        ("perfect", {"RBRBRR": [10, 50], "BRBRRR": [19, 51], "BRBRBR": [47, 49]}),
        ("rob", {"RBBBRB": [10, 54], "BRBRBB": [13, 51], "RBRBBB": [22, 52], "BRBBBR": [23, 53]}),
        ("universal", {}),
    ],
)
def test_exactly_the_published_windows_are_shared(deck, shared):
    ambiguous = [each for each in WINDOWS if read(each, deck=deck)["status"] == "ambiguous"]
    assert {each: positions(each, deck=deck) for each in ambiguous} == shared


def test_six_colours_carry_no_spare_information():
    real = {each for each in WINDOWS if read(each)["status"] == "ok"}
    assert len(real) == 52
    assert not real & {"RRRRRR", "BBBBBB"}
    assert sum(truth.slipped(each, at) in real for each in real for at in range(6)) == 240


@pytest.mark.parametrize(("by", "count"), [("suits", 3), ("high-low", 6), ("odd-even", 6)])
def test_universal_by_its_other_signals(by, count):
    for top in range(52):
        assert positions(truth.answers(truth.deal(truth.UNIVERSAL, top, count), by), by=by) == [
            top + 1
        ]


def test_nine_colours_tell_the_direction():
    for top, backward in product(range(52), (False, True)):
        hand = truth.deal(truth.UNIVERSAL, top, 9)[:: -1 if backward else 1]
        assert read(truth.answers(hand), either_direction=True) == {
            "status": "ok",
            "candidates": [{"position": top + 1, "cards": hand, "reversed": backward}],
        }


@pytest.mark.parametrize(
    ("answers", "options", "value"),
    [
        ("no yes no yes no no", {"trick": "questions"}, "4C"),
        ("YNNNY", {"trick": "numbers"}, "17"),
        ("YYNYY", {"trick": "numbers"}, "27"),
        ("YYYYY", {"trick": "numbers"}, "31"),
        ("NNY", {"trick": "numbers", "range": "-4..3"}, "-4"),
        ("YYY", {"trick": "numbers", "range": "-4..3"}, "-1"),
        ("YNYY", {"trick": "windows"}, "13"),
    ],
)
def test_the_other_tricks(answers, options, value):
    assert read(answers, **options) == {"status": "ok", "candidates": [{"value": value}]}


@pytest.mark.parametrize("value_answers", ["NNNN", "YYYN", "YYYY"])
def test_values_0_14_and_15_name_no_card(value_answers):
    assert read("NY" + value_answers, trick="questions")["status"] == "impossible"
