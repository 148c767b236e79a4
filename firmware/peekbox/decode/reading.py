"""All that the box knows about one performance, and the question that would tell it more."""

from peekbox import const
from peekbox.decode.engine import CORRECTED, DISTURBED, OK, WAITING

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import TypedDict, Unpack

    from peekbox.decode.engine import Candidate
    from peekbox.stored.table import Table

    class Changes(TypedDict, total=False):
        """The fields of a reading, so that mypy can check a call of `but`."""

        routine: int
        gone: tuple[int, ...]
        absent: tuple[int, ...]
        maybe_held: tuple[int, ...]
        phase: str
        answers: bytes
        status: str
        candidates: list[Candidate]
        count: int
        question: "Question | None"
        replies: "tuple[tuple[Question, bool], ...]"
        known: tuple[tuple[int, tuple[int, ...]], ...]
        refused: tuple[bytes, ...]
        wanted: int
        unsure: int
        uncleared: bool
        sought: tuple[tuple[int, ...], int] | None
        page: int


_NATURAL = const(0xFF)  # A table's first eight traits are those that a mind reader would ask.

# Phases.
ENTERING = "entering"  # Answers are coming in, so any cards are provisional.
DONE = "done"
RESCUE = "rescue"  # The plain reading was refused, and a fault of the entry is assumed.
WIDER = "wider"  # Any fault may be assumed, of the entry or of the deck.


class Reading:
    """A reading never changes: `but` makes another. The values here are those of a cleared box."""

    routine = 0  # Its index in the show.
    gone: tuple[int, ...] = ()  # The labels that are marked as gone.
    absent: tuple[int, ...] = ()  # Those that were gone when these cards were dealt.
    maybe_held: tuple[int, ...] = ()  # Those that were either gone by then, or among these cards.
    phase = ENTERING
    answers = b""  # Symbols, in the order that the spectators gave them.
    status = WAITING
    candidates: "list[Candidate]" = []
    count = 0  # How many labels a candidate names.
    question: "Question | None" = None  # What to ask, to tell the candidates apart.
    # What the spectators have said since: replies to fishing; a place, and the labels that its
    # named card may be; and hands that are not theirs.
    replies: "tuple[tuple[Question, bool], ...]" = ()
    known: tuple[tuple[int, tuple[int, ...]], ...] = ()
    refused: tuple[bytes, ...] = ()
    wanted = 0  # The number of a spectator who is to be asked to name their card.
    unsure = 0  # A button whose tap counted, but may have been meant as something else.
    uncleared = False  # Whether the taps of two groups may have been mixed up.
    sought: "tuple[tuple[int, ...], int] | None" = None  # See `show.where`.
    page = 0  # Which of its `pages` is to be shown.

    def but(self, **changes: "Unpack[Changes]") -> "Reading":
        """A copy with these fields changed. A name that is no field raises AttributeError."""
        other = Reading()
        for name, value in self.__dict__.items():
            setattr(other, name, value)
        for name, value in changes.items():
            getattr(Reading, name)
            setattr(other, name, value)
        return other

    def hand(self) -> bytes:
        """The spectators' labels, according to the first candidate."""
        return self.candidates[0].hand(self.count)

    @property
    def disturbed(self) -> bool:
        """Whether its cards are settled, and are taken to have come from a disturbed stack."""
        mishap = self.candidates[0].mishap if self.settled else None
        return mishap is not None and mishap.kind == DISTURBED

    @property
    def finished(self) -> bool:
        return self.phase != ENTERING

    @property
    def settled(self) -> bool:
        """Whether it is finished, with one candidate to go by."""
        return self.finished and self.status in (OK, CORRECTED)

    @property
    def rescued(self) -> bool:
        return self.phase in (RESCUE, WIDER)

    @property
    def under_way(self) -> bool:
        """Whether an entry has been begun and not finished."""
        return self.phase == ENTERING and bool(self.answers)

    @property
    def doubtful(self) -> bool:
        """Whether it must not look or feel like a sure reading, even once it is finished."""
        return self.status not in (OK, WAITING) or self.rescued or self.unsure > 0 or self.uncleared


class Question:
    """Asks the spectator in `place`, from 0, whether one of the table's traits is true of theirs.

    A table may have no traits. Then `trait` is None, and the question is "is it this `label`?".
    """

    def __init__(self, table: "Table", place: int, trait: "int | None", label: int) -> None:
        self._table = table
        self.place = place
        self.trait = trait
        self.label = label

    def true_of(self, label: int) -> bool:
        if self.trait is None:
            return label == self.label
        return bool(self._table.traits_of(label) >> self.trait & 1)

    def sift(self, candidates: "list[Candidate]", yes: bool) -> "list[Candidate]":
        """Those that this reply leaves."""
        return [each for each in candidates if self.true_of(each.label(self.place)) == yes]


def best_question(table: "Table", candidates: "list[Candidate]", count: int) -> "Question | None":
    """The question that best splits the candidates; None if they all name the same cards.

    A natural question is preferred to any other that splits them. Of equals, the first is taken.
    """
    return _best(table, candidates, count, _NATURAL) or _best(table, candidates, count, -1)


def _best(
    table: "Table", candidates: "list[Candidate]", count: int, allowed: int
) -> "Question | None":
    """The best question about any of the traits whose bits are set in `allowed`."""
    best = None
    best_gap = total = len(candidates)
    for place in range(count):
        labels = [candidate.label(place) for candidate in candidates]
        if table.traits:
            held = list(map(table.traits_of, labels))
        else:
            held = [int(label == labels[0]) for label in labels]
        some, every = 0, -1
        for traits in held:
            some |= traits
            every &= traits
        varied = (some ^ every) & allowed
        trait = 0
        while varied >> trait:
            if varied >> trait & 1:
                yeses = 0
                for traits in held:
                    yeses += traits >> trait & 1
                gap = abs(2 * yeses - total)
                if gap < best_gap:
                    best = Question(table, place, trait if table.traits else None, labels[0])
                    best_gap = gap
                    if gap <= 1:
                        return best
            trait += 1
    return best
