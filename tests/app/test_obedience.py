"""A magician who does only what the host advises always ends on the cards that are held."""

import re

import pytest

from peekbox_host.app import drills
from peekbox_host.app.advice import advise
from peekbox_host.app.audience import Audience
from peekbox_host.app.repertoire import repertoire
from peekbox_host.config.routine import Routine
from peekbox_host.config.show import make_show
from peekbox_host.sim import keys
from peekbox_host.sim.simulator import Simulator
from support import truth


def rehearsal_for(**options):
    return repertoire(make_show(Routine(**options)))[0]


def keys_for(advice, audience):
    """The first thing that the advice says to do, read as a person would read it."""
    step, said = advice.step, audience.said
    if "1 for yes" in step and advice.heard:
        return "1" if "“Yes.”" in advice.heard else "2"
    if "tap the number of each" in step:
        return " ".join(str(at) for at, symbol in enumerate(said, 1) if symbol == 0) + " hold:1"
    if "in order" in step:
        return " ".join(str(symbol + 1) for symbol in said)
    verb, buttons = re.search(r"(hold|tap) (\d(?:(?:, | \+ )\d)*)", step.lower()).groups()
    return f"hold:{buttons.replace(' ', '')}" if verb == "hold" else buttons


def obey(simulator, audience):
    for _ in range(60):
        advice = advise(simulator, audience)
        if advice.mood == "right":
            (hand,) = {
                tuple(each.get("cards") or [each["value"]])
                for each in simulator.result()["candidates"]
            }
            return list(hand)
        keys.perform(simulator, keys_for(advice, audience))
    raise AssertionError(f"the advice leads nowhere: {advice}")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "every"),
    [
        ({}, 11),
        ({"spectators": 8}, 29),
        ({"deck": "mnemonica"}, 29),
        ({"deck": "mnemonica", "answers": "auto"}, 29),
        ({"deck": "full64"}, 29),
        ({"by": "suits", "spectators": 5}, 19),
        ({"either_direction": True}, 29),
        ({"trick": "glimpse", "deck": "si-stebbins"}, 7),
        ({"trick": "questions"}, 11),
        ({"trick": "numbers"}, 11),
    ],
    ids=str,
)
def test_a_case_of_the_rescue_drill_starts_in_trouble_and_ends_right(options, every):
    rehearsal = rehearsal_for(**options)
    cases = list(drills.rescue(rehearsal).items())[::every]
    assert len(cases) > 8
    for key, case in cases:
        simulator = Simulator(rehearsal.bundle).power_on()
        case.rig(simulator)
        assert advise(simulator, case.audience).mood != "right", key
        assert obey(simulator, case.audience) == case.shown["held"], key


def test_the_drill_has_each_disorder_of_the_deck_and_each_lapse():
    kinds = {key.partition(":")[2] for key in drills.rescue(rehearsal_for())}
    assert kinds >= {"swapped", "missing", "backwards", "riffled", "uncleared", "blip", "pair"}


def test_the_drill_has_every_slip_and_none_that_the_box_corrects():
    def slips(**options):
        return [key for key in drills.rescue(rehearsal_for(**options)) if key[-1].isdigit()]

    assert (len(slips()), slips(answers=12)) == (52 * 6, [])


def test_the_blacks_for_the_reds_are_put_right_at_every_cut():
    rehearsal = rehearsal_for()
    for top in range(52):
        hand = truth.deal(truth.UNIVERSAL, top)
        said = bytes("RB".index(colour) for colour in truth.answers(hand))
        simulator = Simulator(rehearsal.bundle).power_on()
        keys.perform(simulator, truth.six_keys(truth.answers(hand), "B") + " hold:1")
        assert obey(simulator, Audience(0, tuple(map(truth.UNIVERSAL.index, hand)), said)) == hand


def test_a_named_card_that_was_entered_wrongly_is_pointed_out():
    simulator = Simulator(rehearsal_for().bundle).power_on()
    audience = Audience(0, (0, 1, 2, 3, 4, 5), bytes([0, 1, 1, 1, 1, 0]))
    keys.perform(simulator, "1 5 hold:1 known:2=3C")
    advice = advise(simulator, audience)
    assert advice.heard == "Spectator 2 has the 2♣, and you entered the 3♣."
    assert obey(simulator, audience) == truth.UNIVERSAL[:6]
