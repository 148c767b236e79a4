"""The steps of a performance. Each takes a reading and gives the next; none keeps anything."""

from peekbox import const
from peekbox.decode import engine, faults
from peekbox.decode.engine import AMBIGUOUS, CORRECTED, IMPOSSIBLE, OK, WAITING, restack, without
from peekbox.decode.reading import DONE, ENTERING, RESCUE, WIDER, Reading, best_question

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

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
        """The reading with these answers in place of its own."""
        if len(answers) == self._table.answers:
            return self._decoded(reading, answers, ENTERING if self._ending == BY_HOLD else DONE)
        if self._ending == AUTO and answers and engine.settled(self.deck(reading.gone), answers):
            return self._decoded(reading, answers, DONE)
        if reading.finished:
            reading = reading.but(phase=ENTERING, status=WAITING, candidates=[], question=None)
        return reading.but(answers=answers)

    def finish(self, reading: Reading, answers: bytes) -> Reading:
        """Make the entry final, even if the spectators ran out before the last answer."""
        return self._decoded(reading, answers, DONE)

    def mark(self, reading: Reading, gone: tuple[int, ...], deals: list[bytes]) -> Reading:
        """The reading with these labels marked as gone, in place of its own.

        A card that a spectator is holding went after the deal, so the reading stands. Any other
        went before it, so the answers are read again, unless a rescue has already found the hand.
        While the hand is not known, a card may have gone either way.
        """
        if not reading.finished:
            marked = reading.but(gone=gone)
            return self.enter(marked, reading.answers) if reading.answers else marked
        absent = tuple([label for label in reading.absent if label in gone])
        maybe_held = tuple([label for label in reading.maybe_held if label in gone])
        for label in gone:
            if label not in reading.gone and not reading.settled:
                maybe_held += (label,)
            elif label not in reading.gone and label not in reading.hand():
                absent += (label,)
        unchanged = (absent, maybe_held) == (reading.absent, reading.maybe_held)
        if unchanged or (reading.settled and reading.rescued):
            return reading.but(gone=gone)
        revised = self._decoded(reading.but(gone=absent + maybe_held), reading.answers, DONE)
        revised = revised.but(gone=gone, absent=absent, maybe_held=maybe_held, wanted=0)
        if reading.replies or reading.known or reading.rescued or self._plain(revised):
            return self._reconsidered(revised, deals)
        return revised

    def reply(self, reading: Reading, yes: bool) -> Reading:
        """Take the answer to the fishing question."""
        question = reading.question
        assert question
        reading = reading.but(replies=reading.replies + ((question, yes),))
        return self._narrowed(reading, reading.phase, question.sift(reading.candidates, yes))

    def rescue(self, reading: Reading, deals: list[bytes]) -> Reading:
        """Give up the reading, and go on to the next kind of explanation that has any to offer.

        Those are a fault of the entry, then any one fault, and then whatever named cards lead to.
        `deals` are the earlier ones, which might have been put back the wrong way round.
        """
        if reading.status in (OK, CORRECTED):
            reading = reading.but(refused=reading.refused + (reading.hand(),))
        if reading.known and reading.settled:
            return self._reconsidered(reading, deals)
        if not reading.rescued:
            plain = self._plain(reading)
            agreeing = _fished(reading, plain)
            found = [each for each in plain if each not in agreeing]  # A reply was wrong.
            found += self._suspects(reading, deals, False)
            if found or not self._table.dealt:
                return self._narrowed(reading, RESCUE, found)
        found = [] if reading.phase == WIDER else self._suspects(reading, deals, True)
        return self._narrowed(reading, WIDER, _fished(reading, found))

    def know(
        self, reading: Reading, place: int, labels: tuple[int, ...], deals: list[bytes]
    ) -> Reading:
        """The spectator in this place, from 0, has named their card: it is one of `labels`.

        That is believed, over anything that was said before about that spectator or that card.
        """
        others = [each for each in reading.known if each[0] != place]
        holders = [each for each in others if each[1] == labels]
        if len(holders) == len(labels):  # Every copy of the card was taken.
            others.remove(holders[0])
        refused = reading.refused if len(others) + 1 < reading.count else ()
        known = tuple(others) + ((place, labels),)
        return self._reconsidered(reading.but(known=known, refused=refused), deals)

    def _reconsidered(self, reading: Reading, deals: list[bytes]) -> Reading:
        """Read again by all that the spectators have said, assuming as little as will do."""
        plain = self._plain(reading)
        if agreeing := _fished(reading, plain):
            return self._narrowed(reading, DONE, agreeing)
        # If any plain readings are left, the fault may be in a reply to the fishing.
        found = plain + _fished(reading, self._suspects(reading, deals, True))
        place = 0
        if reading.known and not found:
            table, order = self._table, self._dealt_from(reading)
            found = _allowed(reading, faults.one_run(table, order, reading))
            if not found:
                found, place = faults.several_runs(table, order, reading)
        return self._narrowed(reading, WIDER, found, place)

    def _plain(self, reading: Reading) -> "list[Candidate]":
        """The hands that fit the answers and the named cards, with no fault at all."""
        return self._search(reading, lambda deck: engine.fitting(deck, reading.answers))

    def _suspects(self, reading: Reading, deals: list[bytes], of_deck: bool) -> "list[Candidate]":
        """The other hands that one fault would explain: of the entry, and perhaps `of_deck`."""
        table, answers = self._table, reading.answers

        def find(deck: "Outcomes") -> "list[Candidate]":
            found = engine.slips(deck, answers)
            if table.dealt and not table.glimpsed:
                found += faults.wrong_end(deck, answers, deals)
            if of_deck:
                found += faults.missing_card(table, deck.order, answers, reading.count)
                for deal in deals:
                    found += faults.put_back_wrong(table, deck.order, answers, deal)
            return found

        seen = {each.hand(reading.count) for each in self._plain(reading)}
        suspects = []
        for each in self._search(reading, find):  # Of two ways to one hand, the likelier is first.
            if (hand := each.hand(reading.count)) not in seen:
                seen.add(hand)
                suspects.append(each)
        return suspects

    def _search(
        self, reading: Reading, find: "Callable[[Outcomes], list[Candidate]]"
    ) -> "list[Candidate]":
        """What `find` finds in each deck that the cards may have been dealt from."""
        choices: list[tuple[int, ...]] = [()]  # Of the marked cards that were not in that deck.
        for label in reading.maybe_held:
            choices += [each + (label,) for each in choices]
        found = []
        for lost in choices:
            hands = find(self.deck(reading.absent + lost))
            for label in reading.maybe_held:
                if label not in lost:
                    hands = [each for each in hands if label in each.hand(reading.count)]
            found += hands
        return _allowed(reading, found)

    def _dealt_from(self, reading: Reading) -> bytes:
        """The stack, less the cards that are marked as gone and that nobody has named."""
        named = [label for _, labels in reading.known for label in labels]
        lost = [label for label in reading.absent + reading.maybe_held if label not in named]
        return engine.without(self._table.order, tuple(lost))

    def _count(self, answers: int) -> int:
        """How many labels a reading of this many answers names."""
        if not self._table.dealt:
            return 1
        return self._spectators if self._table.glimpsed else max(answers, self._spectators)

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

    def _narrowed(
        self, reading: Reading, phase: str, found: "list[Candidate]", place: int = 0
    ) -> Reading:
        """The reading with these candidates, and with what to ask next.

        If there are none, or too many, that is for a card: the first not yet named, from `place`.
        """
        table, status, question, wanted = self._table, AMBIGUOUS, None, 0
        if phase == WIDER and (not found or (reading.known and len(found) > faults.MOST_LISTED)):
            known, found = dict(reading.known), found[: faults.MOST_LISTED]
            places = [at % reading.count for at in range(place, place + reading.count)]
            wanted = ([at for at in places if at not in known] + [place])[0] + 1
        if not found:
            status = IMPOSSIBLE
        elif len(found) == 1:
            # To a rescue, the wrong end is no wrong answer; to a named card, it is a correction.
            only = found[0]
            turned = only.backward and not (only.wrong or only.mishap or reading.known)
            status = OK if phase == DONE or turned else CORRECTED
        elif not wanted:
            question = best_question(table, found, reading.count)
        reading = reading.but(phase=phase, status=status, candidates=found, question=question)
        return reading.but(wanted=wanted, page=0, uncleared=reading.uncleared and phase == DONE)


def _allowed(reading: Reading, found: "list[Candidate]") -> "list[Candidate]":
    """The candidates that have every named card, and are no hand that was refused."""
    for place, labels in reading.known:
        found = [each for each in found if each.label(place) in labels]
    return [each for each in found if each.hand(reading.count) not in reading.refused]


def _fished(reading: Reading, found: "list[Candidate]") -> "list[Candidate]":
    """The candidates that fit every reply so far."""
    for question, yes in reading.replies:
        found = question.sift(found, yes)
    return found
