"""What may have gone wrong, when a spectator says "that isn't my card".

The first searches each assume one fault, and ask the engine which readings it would explain. The
last two assume nothing: they start from the cards that have been named, and read on from those.
"""

from peekbox import const
from peekbox.decode import engine
from peekbox.decode.engine import Candidate, Mishap, restack, without
from peekbox.stored.table import MISSED

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from peekbox.decode.engine import Outcomes
    from peekbox.decode.reading import Reading
    from peekbox.stored.table import Table

# How unlikely it is that a card goes back to an earlier run of the stack, that it begins a new
# run, and that no named card is anywhere near that run.
_RESUMED = const(1)
_BEGUN = const(3)
_UNANCHORED = const(3)
_MARGIN = const(2)  # Hands that are this much less likely than the best are worth a question.
_EFFORT = const(200)  # The part-built hands that are kept, over all the places of a search.
_ELSEWHERE = const(200)  # Stands for the first position of a run that could be anywhere.
MOST_LISTED = const(16)  # With more hands than this, another named card is the quicker way.


def wrong_end(deck: "Outcomes", answers: bytes, deals: list[bytes]) -> list[Candidate]:
    """The spectators were counted from the last to the first.

    If these are the cards of one of the earlier `deals`, that may instead have gone back reversed.
    """
    found = []
    count = len(answers)
    for each in engine.fitting(deck, bytes(reversed(answers))):
        turned = Candidate(each.order, each.position(count - 1), not each.backward)
        for deal in deals:
            if turned.backward and turned.dealt(count) in deal:
                turned.mishap = Mishap(engine.PUT_BACK_WRONG, deal)
        found.append(turned)
    return found


def missing_card(table: "Table", order: bytes, answers: bytes, count: int) -> list[Candidate]:
    """A card is gone from among the `count` that were dealt, and nobody has said so.

    To the engine, that is a spectator who was never asked. After a glimpse it may also have been
    the top card.
    """
    deck, found = restack(table, order), []
    for gap in range(not table.glimpsed, count if count < len(order) else 0):
        spaced = answers if table.glimpsed else answers[:gap] + bytes((MISSED,)) + answers[gap:]
        for each in engine.fitting(deck, spaced):
            at = each.position(gap)
            start = each.start - (at < each.start)
            mishap = Mishap(engine.MISSING, order[at : at + 1])
            found.append(Candidate(order[:at] + order[at + 1 :], start, each.backward, 0, mishap))
    return found


def put_back_wrong(table: "Table", order: bytes, answers: bytes, deal: bytes) -> list[Candidate]:
    """The cards of an earlier `deal` went back on the deck first card first, and so lie reversed.

    This includes readings that are nowhere near those cards.
    """
    run = without(deal, tuple([label for label in deal if label not in order]))
    at = (order + order).find(run)
    if at < 0 or len(run) < 2:
        return []
    rest = (order[at:] + order[:at])[len(run) :]
    mishap = Mishap(engine.PUT_BACK_WRONG, run)
    return [
        Candidate(each.order, each.start, each.backward, 0, mishap)
        for each in engine.fitting(restack(table, bytes(reversed(run)) + rest), answers)
    ]


def one_run(table: "Table", order: bytes, reading: "Reading") -> list[Candidate]:
    """The stack is whole, so the first named card fixes the cut, and the entry was at fault.

    With only one card named, two answers may be wrong, or all of them. More would be a shuffle.
    """
    found = []
    place, labels = reading.known[0]
    for label in labels:
        each = Candidate(order, (order.find(bytes((label,))) - place) % len(order), False)
        hand = each.hand(reading.count)
        wrong = [at for at, held in enumerate(hand) if not _giving(table, reading, at) >> held & 1]
        if len(reading.known) > 1 or not 2 < len(wrong) < len(reading.answers):
            each.wrong = wrong[0] + 1 if wrong else 0
            found.append(each)
    return found


def several_runs(table: "Table", order: bytes, reading: "Reading") -> tuple[list[Candidate], int]:
    """The stack was disturbed, so the hand is made of a few runs of it.

    Gives the likeliest hands, stopping just past MOST_LISTED; and the place of the spectator whose
    card would tell the most.
    """
    size, known = len(order), dict(reading.known)
    fits = [_fitting(table, order, reading, place) for place in range(reading.count)]
    hands: list[bytes] = []
    doubts = [0 if place in known else 1 for place in range(reading.count)]
    most = _EFFORT
    for cost, shape in _shapes(fits, known, size):
        loose = [place for place, position in enumerate(shape) if position >= _ELSEWHERE]
        for start in fits[loose[0]] if loose else b"\0":
            if cost > most:
                break
            hand = bytearray(shape)
            for at, place in enumerate(loose):
                hand[place] = (start + at) % size
            if all(hand[place] in fits[place] and hand[place] not in shape for place in loose):
                labels = bytes([order[position] for position in hand])
                if labels not in reading.refused and labels not in hands:
                    most = min(most, cost + _MARGIN)
                    hands.append(labels)
                    for place in loose:
                        doubts[place] += 1
        if len(hands) > MOST_LISTED:
            break
    mishap = Mishap(engine.DISTURBED, b"")
    return [Candidate(hand, 0, False, 0, mishap) for hand in hands], doubts.index(max(doubts))


def _shapes(
    fits: list[bytes], known: dict[int, tuple[int, ...]], size: int
) -> list[tuple[int, bytes]]:
    """Hands as positions in the stack, each after its unlikeliness, and the likeliest first.

    A card is no further from some named card than their holders are apart, plus one. Or else it
    is in the one run that may be elsewhere.
    """
    shapes = [(0, b"")]
    for place, fitting in enumerate(fits):
        near = set(fitting if place in known else b"")
        for at in known:
            way = 1 if place > at else -1
            for step in range(-(place - at == way), abs(place - at) + 2):
                near.update([(position + way * step) % size for position in fits[at]])
        options = [position for position in fitting if position in near]
        longer = []
        for cost, shape in shapes:
            elsewhere = max(shape + bytes((_ELSEWHERE - 1,))) + 1
            for option in options if place in known else options + [elsewhere]:
                if option not in shape:
                    before = (option or size) - 1
                    follows = not shape or shape[-1] == before
                    step = 0 if follows else _RESUMED if before in shape else _BEGUN
                    step += _UNANCHORED * (option == _ELSEWHERE)
                    longer.append((cost + step, shape + bytes((option,))))
        longer.sort()
        shapes = longer[: _EFFORT // len(fits)]
    return [each for each in shapes if each[0]]  # A single run is no disturbance.


def _fitting(table: "Table", order: bytes, reading: "Reading", place: int) -> bytes:
    """The positions of the cards that a spectator may hold, by all that has been said."""
    giving = _giving(table, reading, place)
    for at, labels in reading.known:
        if at == place:
            return bytes([order.find(bytes((label,))) for label in labels])
        if len(labels) == 1:
            giving &= ~(1 << labels[0])
    found = [at for at, label in enumerate(order) if giving >> label & 1]
    for question, yes in reading.replies:
        if question.place == place:
            found = [at for at in found if question.true_of(order[at]) == yes]
    return bytes(found)


def _giving(table: "Table", reading: "Reading", place: int) -> int:
    """The labels that would give this spectator's answer, as bits. Unasked, that is all of them."""
    answers = reading.answers
    if table.glimpsed or place >= len(answers) or answers[place] == MISSED:
        return table.everything
    return table.mask(0, answers[place])
