"""Truthful spectators and a faultless magician, for the demonstration."""

from peekbox_host.sim import keys
from peekbox_host.sim.simulator import Simulator
from peekbox_host.tricks.model import Trick


def keys_for(trick: Trick, entry: str, answers: bytes) -> list[str]:
    """The keys that enter these answers and finish. `entry` is the name of the input."""
    if entry == "six":
        return [str(button) for button, each in enumerate(answers, 1) if not each] + ["hold:1"]
    sensed = entry == "sensor"
    taps = [f"card:{trick.letters[each]}" if sensed else str(each + 1) for each in answers]
    return taps if trick.auto or len(answers) == trick.answers else [*taps, "hold:1"]


def perform(simulator: Simulator, trick: Trick, chosen: int) -> list[str]:
    """Enter this outcome's answers, until the box has enough. Return the keys pressed."""
    entry, pressed = simulator.port.config["routines"][0]["input"], []
    for key in keys_for(trick, entry, trick.outcomes[chosen].answers):
        if not simulator.reading.finished:
            keys.perform(simulator, key)
            pressed.append(key)
    return pressed


def reply(simulator: Simulator, trick: Trick, chosen: int) -> list[str]:
    """Make each of the box's statements, and tap the reply. Return what was said."""
    hand = bytes((chosen + at) % len(trick.labels) for at in range(simulator.reading.count))
    said = []
    while question := simulator.reading.question:
        yes = question.true_of(hand)
        keys.perform(simulator, "1" if yes else "2")
        what = trick.traits[question.trait or 0].question.rstrip("?")
        answer = "Yes, so you tap 1." if yes else "No, so you tap 2."
        said.append(f"The box has you say to spectator {question.spectator}: {what}. {answer}")
    return said
