"""What may have gone wrong, when a spectator says "that isn't my card".

Each search assumes one fault, and asks the engine which readings it would explain.
"""

from peekbox import const
from peekbox.decode import engine
from peekbox.decode.engine import MISSING, PUT_BACK_WRONG, Candidate, Mishap, restack, without
from peekbox.stored.table import MISSED

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from peekbox.decode.engine import Outcomes
    from peekbox.stored.table import Table


def wrong_end(deck: "Outcomes", answers: bytes) -> list[Candidate]:
    """The spectators were counted from the last to the first."""
    found = []
    last = len(answers) - 1
    for each in engine.fitting(deck, bytes(reversed(answers))):
        start = each.start + (-last if each.backward else last)
        found.append(Candidate(each.order, start % len(each.order), not each.backward))
    return found


def missing_card(table: "Table", order: bytes, answers: bytes, count: int) -> list[Candidate]:
    """A card is gone from between two of the `count` that were dealt, and nobody has said so.

    To the engine, that is a spectator who was never asked.
    """
    deck, found = restack(table, order), []
    for gap in range(1, count if count < len(order) else 0):
        spaced = answers if table.glimpsed else answers[:gap] + bytes((MISSED,)) + answers[gap:]
        for each in engine.fitting(deck, spaced):
            at = each.position(gap)
            start = each.start - (at < each.start)
            mishap = Mishap(MISSING, order[at : at + 1])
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
    mishap = Mishap(PUT_BACK_WRONG, run)
    return [
        Candidate(each.order, each.start, each.backward, 0, mishap)
        for each in engine.fitting(restack(table, bytes(reversed(run)) + rest), answers)
    ]
