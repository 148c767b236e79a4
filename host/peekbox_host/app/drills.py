"""The cases of each drill. The page times them, scores them and chooses the next."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from peekbox.decode import engine
from peekbox_host.app.repertoire import Rehearsal
from peekbox_host.art import pulses
from peekbox_host.decks import method
from peekbox_host.sim import spectators
from peekbox_host.sim.simulator import Simulator
from peekbox_host.tricks.model import Outcome


class Case(NamedTuple):
    """`shown` goes to the page. `rig` prepares a box that has just been switched on."""

    shown: dict[str, Any]
    rig: Callable[[Simulator], None] | None = None


def blind(rehearsal: Rehearsal) -> dict[str, Case]:
    """Every set of answers that spectators can give."""
    cases = {}
    for outcome in rehearsal.trick.outcomes:
        answers = _taken(rehearsal, outcome.answers)
        shown = {"answers": list(answers), "prompts": rehearsal.prompts(answers)}
        if rehearsal.trick.glimpsed:
            shown["glimpsed"] = rehearsal.trick.names[outcome.start - 1]
        cases["".join(map(str, answers))] = Case(shown, _silence)
    return cases


def vibration(rehearsal: Rehearsal) -> dict[str, Case]:
    """Every card or entry, spelt by the box's own motor."""
    codes = pulses.codes(rehearsal.trick, rehearsal.show.settings.suit_order)
    by_place = pulses.by_place(rehearsal.trick)
    return {
        name: Case({"name": name, "code": code, "byPlace": by_place}, partial(_spell, code))
        for name, code in zip(rehearsal.trick.names, codes, strict=True)
    }


def rescue(rehearsal: Rehearsal) -> dict[str, Case]:
    """Every slip that the box does not put right by itself. A glimpse has no spectator's answer."""
    cases: dict[str, Case] = {}
    if rehearsal.trick.glimpsed:
        return cases
    for top in range(len(rehearsal.trick.names)):
        for key, entered, shown in _slips(rehearsal, top):
            if engine.decode(rehearsal.table, entered)[0] != engine.CORRECTED:
                cases[f"{top}:{key}"] = Case(shown, partial(_enter, rehearsal, top, entered))
    return cases


def arithmetic(deck: str, anyone: bool) -> dict[str, Case]:
    """The card that the colours spell or, with `anyone`, each spectator's.

    The cuts at which a deck's method fails are left out: no working would be right there.
    """
    cases = {}
    for working in method.workings(deck):
        for spectator, card in enumerate(working.dealt, 1):
            moves = abs(spectator - working.spectator)
            if (anyone and working.worked == working.dealt) if moves else not working.fails:
                cases[f"{working.cut}:{spectator}"] = Case(
                    {
                        "colours": working.colours,
                        "spectator": spectator,
                        "name": card.name,
                        "steps": [*working.steps, *working.further_steps[:moves]],
                    }
                )
    return cases


ON_THE_BOX = {"blind": blind, "vibration": vibration, "rescue": rescue}


def _taken(rehearsal: Rehearsal, answers: bytes) -> bytes:
    """As many of the answers as the box takes before it finishes."""
    if rehearsal.trick.auto:
        for count in range(1, len(answers)):
            if engine.decode(rehearsal.table, answers[:count])[0] != engine.AMBIGUOUS:
                return answers[:count]
    return answers


def _slips(rehearsal: Rehearsal, top: int) -> Iterator[tuple[str, bytes, dict[str, Any]]]:
    """Each slip's key, the answers as entered, and what the spectators really hold."""
    trick = rehearsal.trick
    truth = trick.outcomes[top].answers
    ring = trick.names[top:] + trick.names[:top]
    for at in range(len(truth)):
        wrong = (truth[at] + 1) % len(trick.words)
        entered = _taken(rehearsal, truth[:at] + bytes([wrong]) + truth[at + 1 :])
        # A slip that changes the later questions is more than one answer from the truth.
        if at < len(entered) and rehearsal.prompts(entered) == rehearsal.prompts(truth):
            count = max(len(entered), trick.spectators) if trick.deck else 1
            yield str(at), entered, {"held": ring[:count], "slip": at + 1}
    if trick.deck and not (trick.auto or trick.either_direction or trick.spectators > len(truth)):
        held = ring[: len(truth)][::-1]
        if held != held[::-1]:
            yield "reversed", truth[::-1], {"held": held, "slip": None}


def _silence(simulator: Simulator) -> None:
    simulator.feel("")
    simulator.port.pulses.clear()


def _spell(code: str, simulator: Simulator) -> None:
    _silence(simulator)
    simulator.feel(" " + code)  # A pause first, so that the start is not missed.


def _enter(rehearsal: Rehearsal, top: int, entered: bytes, simulator: Simulator) -> None:
    """Leave the box as it would be after that entry, but silent."""
    slipped = rehearsal.trick._replace(outcomes=(Outcome(entered, top),) * (top + 1))
    spectators.perform(simulator, slipped, top)
    _silence(simulator)
