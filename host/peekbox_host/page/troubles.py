"""What can go wrong in front of an audience, and how to leave a box in that state for a drill."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from peekbox_host.page.audience import Audience
from peekbox_host.page.repertoire import Rehearsal
from peekbox_host.sim import keys, spectators
from peekbox_host.sim.simulator import Simulator
from peekbox_host.tricks import verdict


class Trouble(NamedTuple):
    """The spectators have the labels `held`, and `said` these answers, true or not.

    The magician has pressed the keys `pressed`, perhaps with the `last` group still in the box.
    `story` sets the scene while nobody has anything to say, and `lesson` is told afterwards.
    """

    held: bytes
    said: bytes
    pressed: str
    lesson: str
    story: str = "They are waiting."
    last: "Trouble | None" = None

    def befall(self, simulator: Simulator) -> None:
        if self.last:
            self.last.befall(simulator)
            while question := simulator.reading.question:
                simulator.press([1 if question.true_of(self.last.held) else 2])
            let_a_minute_pass(simulator)
        keys.perform(simulator, self.pressed)


def at_cut(rehearsal: Rehearsal, top: int) -> Iterator[tuple[str, Trouble]]:
    """Each trouble, and the key under which a browser remembers having missed it."""
    if not rehearsal.trick.glimpsed:  # There, no spectator gives an answer.
        yield from _slips(rehearsal, top)
    if rehearsal.trick.deck:
        yield from _disorders(rehearsal, top)
    if rehearsal.trick.deck and not rehearsal.trick.glimpsed:
        yield from _lapses(rehearsal, top)


def let_a_minute_pass(simulator: Simulator) -> None:
    """As it does between one group and the next. The motor finishes first."""
    simulator.settle()
    simulator.clock.micros += 60_000_000
    simulator.advance(1)


def taken(rehearsal: Rehearsal, answers: bytes) -> bytes:
    """As many of the answers as the box takes before it finishes."""
    if rehearsal.trick.auto:
        for count in range(1, len(answers)):
            if verdict.of_answers(rehearsal.table, answers[:count])[0] != verdict.AMBIGUOUS:
                return answers[:count]
    return answers


def _slips(rehearsal: Rehearsal, top: int) -> Iterator[tuple[str, Trouble]]:
    trick, ring = rehearsal.trick, _ring(rehearsal, top)
    truth = trick.outcomes[top].answers
    for at in range(len(truth)):
        wrong = (truth[at] + 1) % len(trick.words)
        said = taken(rehearsal, truth[:at] + bytes([wrong]) + truth[at + 1 :])
        # A slip that changes the later questions is more than one answer from the truth.
        alone = at < len(said) and rehearsal.prompts(said) == rehearsal.prompts(truth)
        if alone and verdict.of_answers(rehearsal.table, said)[0] != verdict.CORRECTED:
            lesson = f"Answer {at // trick.cards_each + 1} was wrong."
            yield str(at), _deal(rehearsal, ring, lesson, said)
    if trick.deck and not (trick.auto or trick.either_direction) and trick.named == len(truth) > 1:
        lesson = "The spectators were counted from the other end."
        yield "reversed", _deal(rehearsal, ring[: len(truth)][::-1], lesson)


def _disorders(rehearsal: Rehearsal, top: int) -> Iterator[tuple[str, Trouble]]:
    """Decks that are out of order. A cut has the same every time, so that a miss can come back."""
    trick, ring, chance = rehearsal.trick, _ring(rehearsal, top), random.Random(top)
    at = chance.randrange(max(min(trick.named, 6) - 1, 1))
    halves = [list(ring[: len(ring) // 2]), list(ring[len(ring) // 2 :])]
    falls = [half for half in halves for _ in half]
    chance.shuffle(falls)
    last_deal = ring[: trick.named][::-1]
    packs = {
        "swapped": (_exchanged(ring, at), "Two cards were swapped."),
        "missing": (ring[: at + 1] + ring[at + 2 :], "A card was missing from the deck."),
        "backwards": (
            last_deal[at + 1 :] + ring[len(last_deal) :] + last_deal[: at + 1],
            "The last deal had gone back in reverse.",
        ),
        "riffled": (bytes(half.pop(0) for half in falls), "The deck had a riffle shuffle."),
    }
    for key, (pack, lesson) in packs.items():
        trouble = _deal(rehearsal, pack, lesson)
        top = pack[-1] + 1 if trick.glimpsed else pack[0]  # As the box will take it to be.
        if trouble.held != _ring(rehearsal, top)[: len(trouble.held)]:
            yield key, trouble


def _lapses(rehearsal: Rehearsal, top: int) -> Iterator[tuple[str, Trouble]]:
    """The spectators tell the truth about a stack that is in order."""
    trick = rehearsal.trick
    held, said, pressed, *_ = _deal(rehearsal, _ring(rehearsal, top))
    last = _deal(rehearsal, _ring(rehearsal, top + len(trick.names) // 2))
    if 0 in said and said != last.said:  # Or else the box could not know of a new group.
        lesson = "The box had not been cleared since the last group."
        yield "uncleared", Trouble(held, said, pressed, lesson, last=last)
    story = "On the way over, you felt the box restart."
    yield "blip", Trouble(held, said, "hold:1+6 restart", "A locked box wakes up locked.", story)
    story, lesson = "On the way over, you squeezed the box.", "Two buttons were held by mistake."
    yield "pair", Trouble(held, said, "hold:2+6", lesson, story)
    borders = range(trick.cards_each - 1, len(said) - 1, trick.cards_each)
    if pairs := [at for at in borders if said[at] != said[at + 1]]:
        entered = _exchanged(said, pairs[top % len(pairs)])
        wrong_end = Audience(0, held, said).held(entered, trick) != held
        if not (trick.auto or wrong_end):
            lesson = "Two neighbours’ answers were entered for each other."
            yield "neighbour", Trouble(held, said, _keys(rehearsal, entered), lesson)
    if fewer := rehearsal.sizes[:-1]:
        out = fewer[top % len(fewer)] * trick.cards_each
        lesson = "With fewer people, the box needs a statement or two more."
        yield "fewer", Trouble(held[:out], said[:out], _keys(rehearsal, said[:out]), lesson)


def _deal(rehearsal: Rehearsal, pack: bytes, lesson: str = "", said: bytes = b"") -> Trouble:
    """The top cards are dealt, and the answers entered. They are true, unless others are `said`."""
    trick = rehearsal.trick
    if trick.glimpsed:
        answers = trick.outcomes[(pack[-1] + 1) % len(trick.names)].answers
    else:
        told = bytes(trick.outcomes[label].answers[0] for label in pack[: trick.answers])
        answers = said = said or taken(rehearsal, told)
    held = pack[: max(len(said), trick.spectators) if trick.deck else 1]
    return Trouble(held, said, _keys(rehearsal, answers), lesson)


def _keys(rehearsal: Rehearsal, answers: bytes) -> str:
    return " ".join(spectators.keys_for(rehearsal.trick, rehearsal.entry, answers))


def _exchanged(items: bytes, at: int) -> bytes:
    """With the one at this place and the next in each other's places."""
    return items[:at] + items[at : at + 2][::-1] + items[at + 2 :]


def _ring(rehearsal: Rehearsal, top: int) -> bytes:
    size = len(rehearsal.trick.names)
    return bytes((top + depth) % size for depth in range(size))
