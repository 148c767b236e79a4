"""How many questions the box asks, counted through its buttons.

Every case of one fault must end on the cards that are really held, in a mean of four questions.
So must any other trouble, with a mean of 2.2 named cards and four questions after the first.
"""

import random
from collections import defaultdict
from statistics import mean

from support import evening, truth
from support.box import box, play
from support.fishing import fish, holds
from support.truth import MNEMONICA, UNIVERSAL

_MEAN_QUESTIONS = 4
_MEAN_CARDS = 2.2
_DEALS = 1000


def _box(**options):
    return evening.hurried(box(**options))


def _report(name, runs):
    asked, right = zip(*runs, strict=True)
    print(f"{name}: {sum(right)} of {len(runs)} right; mean {mean(asked):.2f}, worst {max(asked)}")
    return all(right) and mean(asked) <= _MEAN_QUESTIONS


def _fished(cards, count=6, **options):
    prop = _box(**options)
    for top in range(len(cards)):
        hand = truth.deal(cards, top, count)
        evening.enter(prop, truth.answers(hand))
        yield fish(prop, hand), evening.named(prop) == hand


def _marked():
    prop, runs, widest = _box(), [], 0
    for card in UNIVERSAL:
        play(prop, f"hold:6 gone:{card}")
        for cut in range(51):
            hand = truth.deal(evening.without(card), cut)
            evening.enter(prop, truth.answers(hand))
            widest = max(widest, len(prop.reading.candidates))
            runs.append((fish(prop, hand), evening.named(prop) == hand))
        play(prop, f"hold:6 gone:{card}")
    print(f"{sum(bool(asked) for asked, _ in runs)} need fishing, among at most {widest} cuts")
    return runs


def _faults(way_out):
    """Only the cases in which the first reading is not the right one."""
    prop, runs = _box(), defaultdict(list)
    for kind, earlier, hand, colours in evening.faults():
        evening.begin(prop, earlier, colours)
        if evening.named(prop) != hand:
            runs[kind].append((way_out(prop, hand), evening.named(prop) == hand))
    return {**runs, "all": [run for each in runs.values() for run in each]}


def _widest():
    prop, sizes = _box(), []
    for last in range(52):
        for top in range(52):
            colours = truth.answers(truth.deal(evening.put_back_wrong(last), top))
            evening.begin(prop, truth.deal(UNIVERSAL, last), colours)
            play(prop, "hold:5 hold:5")
            sizes.append(len(prop.reading.candidates))
    print(f"Second rescue, with the last deal: {mean(sizes):.1f} candidates, at most {max(sizes)}")


def _neighbour(prop, cards, chance):
    """A finger falls on the button beside the one that it meant."""
    while True:
        hand, at = truth.deal(cards, chance.randrange(52)), chance.randrange(5)
        colours = truth.answers(hand)
        if colours[at] != colours[at + 1]:
            evening.enter(prop, truth.slipped(truth.slipped(colours, at), at + 1))
            return hand


def _wrong_reply(prop, cards, chance):
    """The first question is answered wrongly. Where six colours need none, a slip brings one."""
    while True:
        hand = truth.deal(cards, chance.randrange(52))
        if cards is UNIVERSAL:
            evening.enter(prop, truth.slipped(truth.answers(hand), chance.randrange(6)))
            play(prop, "hold:5")
        else:
            evening.enter(prop, truth.answers(hand))
        if question := prop.reading.question:
            words = prop.trick.traits[question.trait].question
            play(prop, "2" if holds(hand[question.place], words) else "1")
            return hand


def _after(mishap):
    def trouble(prop, cards, chance):
        hand = evening.disturbed_hand(cards, mishap, chance)
        evening.enter(prop, truth.answers(hand))
        return hand

    return trouble


def _way_out(deck, cards, name, trouble):
    """A full shuffle has only to end."""
    prop, chance, runs = _box(deck=deck), random.Random(1), []
    for _ in range(_DEALS // 10 if name == "shuffled" else _DEALS):
        play(prop, "restart")
        runs.append(evening.way_out(prop, trouble(prop, cards, chance)))
    named, asked, missed = map(mean, zip(*runs, strict=True))
    print(f"{deck}, {name}: {named:.2f} cards named, {asked:.2f} questions, {missed:.2f} missed")
    return name == "shuffled" or (named <= _MEAN_CARDS and asked <= _MEAN_QUESTIONS)


def main():
    met = [
        _report("Mnemonica, six colours", list(_fished(MNEMONICA, deck="mnemonica"))),
        _report("Five spectators", list(_fished(UNIVERSAL, 5, spectators=5))),
        _report("Four spectators", list(_fished(UNIVERSAL, 4, spectators=4))),
        _report("One card marked as gone", _marked()),
    ]
    _widest()
    for name, way_out in (("Rescue", evening.rescue), ("Named card", evening.ask_for_a_card)):
        met += [_report(f"{name}, {kind}", runs) for kind, runs in _faults(way_out).items()]
    troubles = {"neighbour": _neighbour, "wrong reply": _wrong_reply}
    troubles |= {each.__name__: _after(each) for each in (*evening.SHUFFLES, evening.shuffled)}
    for deck, cards in (("universal", UNIVERSAL), ("mnemonica", MNEMONICA)):
        met += [_way_out(deck, cards, *each) for each in troubles.items()]
    return all(met)
