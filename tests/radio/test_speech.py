"""What the phone is given to say, and its words in each language."""

import json
from pathlib import Path

import pytest

from peekbox.show import spelling
from peekbox_host.config.routine import Routine
from peekbox_host.config.show import make_show
from peekbox_host.decks.cards import JOKER, STANDARD
from peekbox_host.phone import speech
from peekbox_host.sim.phone import WithPhone
from peekbox_host.tricks.cuts import traits
from radio.pairs import built
from support import evening, isolated, needs, screen, truth
from support.box import play

RANKS = "ace two three four five six seven eight nine ten jack queen king".split()  # noqa: SIM905
SUITS = {"C": "clubs", "H": "hearts", "S": "spades", "D": "diamonds"}
FOREIGN = ["de", "fr", "es", "it", "pt", "nl"]


def english(cards):
    return ", ".join(f"{RANKS[truth.value(card) - 1]} of {SUITS[card[-1]]}" for card in cards)


def with_phone(routine=None, **settings):
    box = WithPhone(make_show(routine or Routine(), receiver="phone", **settings)).power_on()
    box.settle()
    return box


def hear(box, script):
    play(box, script + " wait:600")
    return box.spoken


FIRST_SIX = english(truth.UNIVERSAL[:6])


def test_sim_gives_the_words(peekbox):
    command = ("sim", "--receiver", "phone", "--keys", "1 6 hold:1")
    status, result, errors = peekbox(*command, "--json")
    assert (status, result["spoken"], errors) == (0, FIRST_SIX, "")
    assert f"The phone says: {FIRST_SIX}\n" in peekbox(*command)[1]


def test_it_says_what_the_motor_spells_and_nothing_else():
    box = with_phone(tap_to_spell=True)
    for script, words in [
        ("1 6", ""),
        ("hold:1", FIRST_SIX),
        ("3", "ace of spades"),
        ("hold:2", ""),
        ("hold:3 hold:1", FIRST_SIX),
        ("hold:1+2", "next: " + english(truth.UNIVERSAL[6:12])),
        ("hold:1+2", "put back: " + english(truth.UNIVERSAL[5::-1])),
        ("hold:1+2", "bottom: " + english(truth.UNIVERSAL[-1:])),
        ("hold:1+6 hold:1 3", ""),
        ("radio:off wait:3000", ""),
        ("radio:on wait:2000 hold:1+6 hold:1", FIRST_SIX),
        ("radio:off wait:3000", "no link"),
        ("radio:on wait:2000", ""),
        ("hold:6 hold:1", "no match"),
    ]:
        assert hear(box, script) == words, script


def test_a_reading_made_out_of_range_is_spoken_on_return_unless_it_was_cleared():
    box = with_phone()
    assert hear(box, "radio:off wait:3000 1 6 hold:1 radio:on wait:2000") == FIRST_SIX
    box.port.battery_mv = lambda: 2000  # Then a clear has a pause in its cue, as a spelling does.
    assert hear(box, "radio:off wait:3000 hold:1 hold:6 radio:on wait:2000") == ""


def test_a_question_is_spoken_in_full_though_the_screen_is_lit():
    box = with_phone()
    words = hear(box, "1 6 hold:1 hold:5")
    place = ["one", "two", "three", "four", "five", "six"][box.reading.question.place]
    asked = box.trick.traits[box.reading.question.trait].question
    assert (words, screen.dark(box.pixels())) == (f"ask {place}: {asked}", False)


def test_doubt_comes_first():
    box = with_phone(Routine(trick="numbers", check_cards=True))
    assert hear(box, "1 1 2 2 2 2 2 2 2") == "unsure, answer three was wrong, 7"


def test_the_mending_comes_last():
    box, hand = with_phone(), truth.deal(evening.without("AS"), 0)
    evening.enter(box, truth.answers(hand))
    evening.rescue(box, hand)
    assert hear(box, "hold:1") == f"unsure, {english(hand)}, missing: ace of spades"


def test_a_card_that_is_only_thought_of_is_a_card_too():
    box = with_phone(Routine(trick="questions"))
    assert hear(box, truth.sequence_keys(truth.six_questions("7H"), "YN")) == "seven of hearts"


def test_a_word_list_is_spoken_as_written(tmp_path):
    words = ["nothing", "Joker", "doubt", "Crème {} $&"]
    (tmp_path / "words.json").write_text(json.dumps(words))
    box = with_phone(Routine(trick="numbers", words=str(tmp_path / "words.json")))
    heard = set()
    for taps in ("1", "2", "1 2", "3"):
        hear(box, f"hold:6 {taps} hold:1")
        heard.add(speech.wording(json.loads(box.phone.state)["say"], "es"))
    assert heard >= set(words[1:])


@pytest.mark.slow
def test_micropython_puts_the_phrases_in_the_same_order():
    program = """
import json
from peekbox.radio.phone import say
class View:
    short = "NEXT"
    class table:
        dealt, text = True, lambda tag, number: "K♥"
for View.said in ([("label", 0)], [("doubt", 0), ("label", 0)]):
    print(json.dumps(say(View)))
"""
    firmware = Path(spelling.__file__).parents[2]
    printed = isolated.run([needs.micropython(), "-c", program], cwd=firmware, timeout=60)
    assert list(map(json.loads, printed.splitlines())) == [["next", "K♥"], ["doubt", "next", "K♥"]]


def test_only_a_show_with_a_phone_has_its_code():
    has = {
        receiver: "peekbox/radio/phone.py" in built(receiver=receiver).files
        for receiver in ("phone", "pico", "banglejs")
    }
    assert has == {"phone": True, "pico": False, "banglejs": False}


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", *FOREIGN])
def test_the_deck_reader_takes_each_spoken_card_for_that_card(language, peekbox, tmp_path):
    pips = {"C": "♣", "H": "♥", "S": "♠", "D": "♦"}
    names = [speech.wording([card[:-1] + pips[card[-1]]], language) for card in truth.UNIVERSAL]
    (tmp_path / "deck.txt").write_text("\n".join(names), encoding="utf-8")
    for top in range(0, 52, 6):
        hand = truth.deal(truth.UNIVERSAL, top)
        read = peekbox("read", truth.answers(hand), "--deck", tmp_path / "deck.txt", "--json")
        assert read[1]["candidates"][0]["cards"] == hand


@pytest.mark.parametrize("language", FOREIGN)
def test_all_that_the_box_can_say_has_its_words(language):
    phrases = speech.languages()[language]["phrases"]
    assert {each.question for each in traits((JOKER, *STANDARD))} <= set(phrases)
    assert [word for word in spelling._SIGNS if not {word, word + " {}"} & set(phrases)] == []
    assert all(name.count("{}") == words.count("{}") for name, words in phrases.items())
    assert set(phrases) == set(speech.languages()["de"]["phrases"])
