"""Number cards, read back from the PDF."""

import itertools
import unicodedata
from xml.etree import ElementTree

import pytest

NUMERALS = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII"]


def lists_on(printed):
    """The card to choose from, and what each of the others lists."""
    choices, *cards = ([word.text for word in face.words()] for face in printed.faces())
    assert [card[-1] for card in cards] == NUMERALS[: len(cards)]
    return choices[1:], [card[1:-1] for card in cards]


@pytest.mark.parametrize(
    ("options", "low", "high", "cards"),
    [
        ((), 1, 31, 5),
        (("--range=1..63",), 1, 63, 6),
        (("--range=-4..3",), -4, 3, 3),
        (("--range=1..100", "--paper", "letter"), 1, 100, 7),
        (("--range=-128..127",), -128, 127, 8),
    ],
)
def test_card_k_lists_the_numbers_with_bit_k_set(printed, options, low, high, cards):
    numbers = range(low, high + 1)
    choices, lists = lists_on(printed("numbers", *options))
    assert choices == [str(number) for number in numbers]
    assert lists == [[str(n) for n in numbers if n // 2**k % 2] for k in range(cards)]


def test_scrambled_cards_list_the_same_but_never_lead_with_their_weight(printed):
    _, plain = lists_on(printed("numbers"))
    _, mixed = lists_on(printed("numbers", "--scramble"))
    for before, after in zip(plain, mixed, strict=True):
        assert sorted(before) == sorted(after)
        assert after[0] != before[0]
        assert sum(int(a) > int(b) for a, b in itertools.pairwise(after)) >= 4
    assert lists_on(printed("numbers", "--scramble"))[1] == mixed


def test_with_check_cards_any_two_numbers_differ_on_three_cards(printed):
    choices, lists = lists_on(printed("numbers", "--range=0..15", "--check-cards"))
    assert (len(choices), len(lists)) == (16, 7)
    for a, b in itertools.combinations(choices, 2):
        assert sum((a in card) != (b in card) for card in lists) >= 3


def test_words_print_as_typed_in_pdf_and_svg(printed, written, saved):
    words = ["Éléphant", "<b>x</b>", "R&B", "Łódź", "Ελλάδα", "Москва", "Việt", "(a)\\b", "]]>"]
    path = saved("words.txt", *(unicodedata.normalize("NFD", word) for word in words))
    choices, lists = lists_on(printed("numbers", "--words", path))
    assert choices == words
    assert lists == [[word for n, word in enumerate(words) if n // 2**k % 2] for k in range(4)]
    root = ElementTree.fromstring(written("numbers", "--words", path))
    assert set(words) <= {each.text for each in root.iter()}
    assert not [each for each in root.iter() if each.tag.endswith("}b")]


@pytest.mark.parametrize("what", ["numbers", "windows", "crib"])
@pytest.mark.parametrize(
    ("word", "code"), [("東京", "6771"), ("שלום", "05E9"), ("a🎩", "1F3A9"), ("q\u0301", "0301")]
)
def test_a_word_that_cannot_be_set_is_refused_by_name(refused, saved, what, word, code):
    trick = ("--trick", "numbers") if what == "crib" else ()
    message = refused(what, *trick, "--words", saved("words.txt", "ant", "bee", word, "cat"))
    assert word in message
    assert f"U+{code}" in message


@pytest.mark.parametrize("what", ["numbers", "windows"])
def test_a_long_word_shrinks_but_stays_legible_and_clear_of_the_others(printed, saved, what):
    long = "Donaudampfschifffahrtsgesellschaft" + "skapitänsmütze" * (what == "numbers")
    words = [long, "The Taming of the Shrew", *(f"pet{number}" for number in range(14))]
    faces = printed(what, "--words", saved("words.txt", *words)).faces()
    sizes = {word.text: word.size for word in faces[-1 if what == "windows" else 0].words()}
    assert 6 <= sizes[long] < sizes["pet1"]
    for face in faces:
        for word in face.words():
            assert 4 < word.left < word.right < face.width - 4
        for a, b in itertools.combinations(face.words(), 2):
            assert max(b.left - a.right, a.left - b.right, b.top - a.bottom, a.top - b.bottom) > 0


@pytest.mark.parametrize("what", ["numbers", "windows"])
def test_a_word_too_long_to_read_is_refused_by_name(refused, saved, what):
    message = refused(what, "--words", saved("words.txt", "ant", "bee", "cat", "Long" * 45))
    assert "LongLong" in message
    assert "too long" in message


@pytest.mark.parametrize("what", ["numbers", "windows"])
def test_a_spectator_sees_nothing_but_entries_and_questions(printed, what):
    said = {word.text for face in printed(what).faces() for word in face.words()}
    assert {text for text in said if not text.isdecimal()} <= {
        *("Think of one of these", "Is yours here?", "Is yours one of these?"),
        *("YES", ", it is here", "NO", ", it is not"),
        *NUMERALS,
    }
