"""The steps of a performance. Each takes a reading and gives the next; none keeps anything."""

from peekbox import const
from peekbox.decode import engine, faults
from peekbox.decode.engine import AMBIGUOUS, CORRECTED, IMPOSSIBLE, OK, restack, without
from peekbox.decode.reading import DONE, ENTERING, RESCUE, WIDER, Reading, best_question

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from peekbox.decode.engine import Candidate, Outcomes
    from peekbox.stored.table import Table

# How an entry ends.
BY_HOLD = "hold"  # When the magician says so.
FULL = "full"  # With the last answer.
AUTO = "auto"  # As soon as one outcome fits.

MOST_GONE = 4


class Performance:
    """The rules for one table. A reading names at least `spectators` cards."""

    def __init__(self, table: "Table", spectators: int, ending: str) -> None:
        self._table = table
        self._spectators = spectators
        self._ending = ending
        self._last_deck: "tuple[tuple[int, ...], Outcomes]" = ((), table)
        self.may_be_gone = min(MOST_GONE, table.labels - max(self._count(table.answers), 2))

    def deck(self, gone: tuple[int, ...]) -> "Outcomes":
        """The table without these labels. Working that out is slow, so the last one is kept."""
        table = self._table
        if gone != self._last_deck[0]:
            self._last_deck = gone, restack(table, without(table.order, gone)) if gone else table
        return self._last_deck[1]

    def enter(self, reading: Reading, answers: bytes) -> Reading:
        """With these answers in place of its own."""
        if len(answers) == self._table.answers:
            return self._decoded(reading, answers, ENTERING if self._ending == BY_HOLD else DONE)
        if self._ending == AUTO and engine.settled(self.deck(reading.gone), answers):
            return self._decoded(reading, answers, DONE)
        return reading.but(answers=answers)

    def finish(self, reading: Reading, answers: bytes) -> Reading:
        """Make the entry final, even if the spectators ran out before the last answer."""
        return self._decoded(reading, answers, DONE)

    def mark(self, reading: Reading, gone: tuple[int, ...], deals: list[bytes]) -> Reading:
        """With these labels marked as gone, in place of its own.

        A card that a spectator is holding went after the deal, so the reading stands. Any other
        went before it, so the answers are read again, unless a rescue has already found the hand.
        """
        if not reading.finished:
            marked = reading.but(gone=gone)
            return self.enter(marked, reading.answers) if reading.answers else marked
        given_away = [label for label in reading.gone if label not in reading.absent]
        if reading.settled:
            given_away += list(reading.candidates[0].hand(reading.count))
        absent = tuple([label for label in gone if label not in given_away])
        if absent == reading.absent or (reading.settled and reading.rescued):
            return reading.but(gone=gone)
        revised = self._decoded(reading.but(gone=absent), reading.answers, DONE).but(gone=gone)
        if reading.replies or reading.known or reading.rescued:
            return self._reconsidered(revised, deals)
        return revised

    def reply(self, reading: Reading, yes: bool) -> Reading:
        """Take the answer to the fishing question."""
        question = reading.question
        assert question
        reading = reading.but(replies=reading.replies + ((question, yes),))
        return self._narrowed(reading, reading.phase, question.sift(reading.candidates, yes))

    def rescue(self, reading: Reading, deals: list[bytes]) -> Reading:
        """Give up the reading, and look for a fault of the entry; the next time, for any fault.

        `deals` are those that might have been put back the wrong way round.
        """
        if reading.status in (OK, CORRECTED):
            hand = reading.candidates[0].hand(reading.count)
            reading = reading.but(refused=reading.refused + (hand,))
        if reading.rescued:
            return self._narrowed(reading, WIDER, _fished(reading, self._suspects(reading, deals)))
        return self._narrowed(reading, RESCUE, self._suspects(reading, None))

    def know(
        self, reading: Reading, place: int, labels: tuple[int, ...], deals: list[bytes]
    ) -> Reading:
        """The spectator in this place, from 0, has named their card: it is one of `labels`."""
        known = tuple([(at, named) for at, named in reading.known if at != place])
        return self._reconsidered(reading.but(known=known + ((place, labels),)), deals)

    def _reconsidered(self, reading: Reading, deals: list[bytes]) -> Reading:
        """By all that the spectators have said. A fault is assumed only if one must be."""
        plain = _allowed(reading, engine.fitting(self.deck(reading.absent), reading.answers))
        if agreeing := _fished(reading, plain):
            return self._narrowed(reading, DONE, agreeing)
        # If any plain readings are left, the fault may be in a reply to the fishing.
        suspects = _fished(reading, self._suspects(reading, deals))
        return self._narrowed(reading, WIDER, plain + suspects)

    def _count(self, answers: int) -> int:
        """How many labels a reading of this many answers names."""
        if not self._table.dealt:
            return 1
        return self._spectators if self._table.glimpsed else max(answers, self._spectators)

    def _suspects(self, reading: Reading, deals: "list[bytes] | None") -> "list[Candidate]":
        """The other hands that one fault would explain: of the entry, or with `deals`, any."""
        table, answers = self._table, reading.answers
        deck = self.deck(reading.absent)
        found = engine.slips(deck, answers)
        if table.dealt and not table.glimpsed:
            found += faults.wrong_end(deck, answers)
        if table.dealt and deals is not None:
            found += faults.missing_card(table, deck.order, answers, reading.count)
            for deal in deals:
                found += faults.put_back_wrong(table, deck.order, answers, deal)
        seen = {each.hand(reading.count) for each in engine.fitting(deck, answers)}
        suspects = []
        for each in found:  # Of two ways to explain the same hand, the likelier comes first.
            if (hand := each.hand(reading.count)) not in seen:
                seen.add(hand)
                suspects.append(each)
        return _allowed(reading, suspects)

    def _decoded(self, reading: Reading, answers: bytes, phase: str) -> Reading:
        deck = self.deck(reading.gone)
        status, candidates = engine.decode(deck, answers)
        count = min(self._count(len(answers)), len(deck.order))  # Another routine may have marks.
        asking = status == AMBIGUOUS and phase != ENTERING
        return reading.but(
            phase=phase,
            answers=answers,
            absent=reading.gone,
            status=status,
            candidates=candidates,
            count=count,
            question=best_question(self._table, candidates, count) if asking else None,
            # While tapping, the magician may keep an eye on one card.
            page=reading.page if phase == ENTERING and status == reading.status == OK else 0,
        )

    def _narrowed(self, reading: Reading, phase: str, found: "list[Candidate]") -> Reading:
        status, question = IMPOSSIBLE, None
        if len(found) > 1:
            status, question = AMBIGUOUS, best_question(self._table, found, reading.count)
        elif found:
            # To a rescue, the wrong end is no wrong answer; to a named card, it is a correction.
            contradicted = phase == WIDER and reading.known
            status = CORRECTED if found[0].wrong or found[0].mishap or contradicted else OK
        return reading.but(phase=phase, status=status, candidates=found, question=question, page=0)


def _allowed(reading: Reading, found: "list[Candidate]") -> "list[Candidate]":
    """Those that have every card that was named, and are no hand that was refused."""
    for place, labels in reading.known:
        found = [each for each in found if each.label(place) in labels]
    return [each for each in found if each.hand(reading.count) not in reading.refused]


def _fished(reading: Reading, found: "list[Candidate]") -> "list[Candidate]":
    """Those that fit every reply so far."""
    for question, yes in reading.replies:
        found = question.sift(found, yes)
    return found
