"""The box and the table side by side, and the form that advice about them takes."""

from collections.abc import Iterable
from typing import NamedTuple

from peekbox.show import pages
from peekbox.show.scene import Show
from peekbox_host.app.audience import Audience
from peekbox_host.decks.cards import Card
from peekbox_host.sim.simulator import Simulator

# Moods.
RIGHT = "right"  # The box has named what the spectators hold.
WRONG = "wrong"
MISHEARD = "misheard"  # Wrong, because the magician did not enter what a spectator said.


class Advice(NamedTuple):
    """`heard` is what the audience says or does, and `step` is what to do about it."""

    step: str
    heard: str = ""
    mood: str = ""
    deal: int = 0  # How many cards should be out, in a routine where the box says when to stop.
    cut: int = 0  # How many cards the box says to cut.
    noticed: tuple[int, ...] = ()  # The lost cards that this tells the magician of.


class Moment:
    """`reading` has only the presses that have been judged, so no advice flickers under a finger.

    `watched` is whether there is an audience for this routine. If not, `audience` is an empty one.
    """

    def __init__(self, simulator: Simulator, scene: Show, audience: Audience | None) -> None:
        self.simulator = simulator
        self.trick = trick = simulator.trick
        self.routine = scene.evening.routine
        self.reading = reading = scene.evening.reading
        self.dialog = scene.dialog
        self.page = pages.current(reading, trick.deck is not None)
        self.watched = bool(audience and audience.suits(reading.routine, len(trick.labels)))
        self.audience = audience if audience and self.watched else Audience(0, (), b"")
        self.held = self.audience.held(reading.answers, trick.either_direction)

    def card(self, label: int) -> Card:
        assert self.trick.deck
        return self.trick.deck.cards[label]

    def listed(self, labels: Iterable[int]) -> str:
        """As people see them. Lists are compared in this form, as a deck may repeat a card."""
        return " ".join(self.trick.labels[label] for label in labels)

    def to_mark(self) -> int | None:
        """A card that is lost and not marked as gone, or else one that is marked and not lost."""
        lost, marked = self.audience.lost, self.reading.gone
        unmarked = [each for each in lost if each not in marked + self.audience.unnoticed]
        wrong = unmarked + [each for each in marked if each not in lost]
        return wrong[0] if wrong and self.watched else None

    def too_few(self) -> bool:
        """Whether the routine names more cards than are out, however the entry is ended."""
        needed = max(len(self.routine.untouched), self.trick.spectators, self.reading.count)
        return bool(self.trick.deck) and 0 < len(self.held) < needed and not self.trick.auto

    def better_routine(self) -> int | None:
        """The place on the box of a routine like this one, but for as many cards as are out."""
        wanted = self.trick.names, self.trick.words, len(self.held)
        tricks = [(each.names, each.words, each.named) for each in self.simulator.bundle.tricks]
        return tricks.index(wanted) if self.too_few() and wanted in tricks else None
