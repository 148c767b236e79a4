"""The one decoder.

Sets of outcomes are integers with one bit each, so an answer costs a few operations however
many outcomes there are. A candidate is a small integer too, because 256 tuples would not fit
the heap: where its labels start in the ring, plus BACKWARD, plus WRONG times the number of the
wrong answer. `poll` is called between steps, so that a long job still reads the buttons.
"""

from peekbox.table import MISSED, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Poll = Callable[[], None]

WAITING = "waiting"
OK = "ok"
AMBIGUOUS = "ambiguous"
CORRECTED = "corrected"
IMPOSSIBLE = "impossible"

BACKWARD = 256
WRONG = 512


def _nothing() -> None:
    pass


def decode(table: Table, answers: bytes, poll: "Poll" = _nothing) -> tuple[str, list[int]]:
    """The status and candidates for the first `len(answers)` answers."""
    exact, near = _match(table, answers, poll)
    if exact:
        found = _candidates(table, exact, 0, poll)
        return (OK if len(found) == 1 else AMBIGUOUS), found
    found = _slips(table, answers, near, poll)
    sure = len(found) == 1 and _corrects(table, answers, poll)
    return (CORRECTED if sure else IMPOSSIBLE), found


def alternatives(table: Table, answers: bytes, poll: "Poll") -> list[int]:
    """The readings one slip away, and those counted from the other end."""
    exact, near = _match(table, answers, poll)
    found = _slips(table, answers, near, poll)
    if table.dealt:
        fitting = _candidates(table, exact, 0, poll)
        mirrored = _match(table, bytes(reversed(answers)), poll)[0]
        for candidate in _candidates(table, mirrored, 0, poll):
            turned = label(table, candidate, len(answers) - 1) + (~candidate & BACKWARD)
            if turned not in fitting:  # A table for either direction has it already.
                found.append(turned)
            poll()
    return found


def label(table: Table, candidate: int, place: int) -> int:
    """The label of the spectator who answered in this place, counted from 0."""
    return ((candidate & 255) + (-place if candidate & BACKWARD else place)) % table.labels


def top(table: Table, candidate: int, count: int) -> int:
    """The label that was on top, when `count` cards were dealt."""
    return label(table, candidate, count - 1 if candidate & BACKWARD else 0)


def _match(table: Table, answers: bytes, poll: "Poll") -> tuple[int, int]:
    """The outcomes that fit every answer, and those that miss exactly one."""
    exact = close = table.everything
    mask_of = table.mask
    for at in range(len(answers)):
        if answers[at] != MISSED:
            mask = mask_of(at, answers[at])
            close = close & mask | exact
            exact &= mask
        if at & 7 == 7:
            poll()
    return exact, close ^ exact


def _slips(table: Table, answers: bytes, near: int, poll: "Poll") -> list[int]:
    found: list[int] = []
    for at in range(len(answers)):
        if near and answers[at] != MISSED:
            rest = near & table.mask(at, answers[at])
            if rest != near:
                found += _candidates(table, near ^ rest, at + 1, poll)
                near = rest
        if at & 7 == 7:
            poll()
    return found


def _candidates(table: Table, outcomes: int, wrong: int, poll: "Poll") -> list[int]:
    found = []
    starts = table.starts
    first = 0
    for byte in outcomes.to_bytes(table.mask_bytes, "little"):
        if byte:
            at = first
            while byte:
                if byte & 1:
                    found.append(starts[at] + starts[at + 1] * BACKWARD + wrong * WRONG)
                byte >>= 1
                at += 2
            if len(found) > 2 or first & 64:  # A short job need not stop.
                poll()
        first += 16
    return found


def _corrects(table: Table, answers: bytes, poll: "Poll") -> bool:
    """Whether every two outcomes differ in at least three of the answers given."""
    absent = table.answers - len(answers) + answers.count(bytes((MISSED,)))
    if table.distance < 3 or table.distance - absent >= 3:
        return table.distance >= 3
    # The missing answers may or may not be the ones that matter, so compare every pair.
    for outcome in range(1, table.outcomes):
        bit = 1 << outcome
        none = one = two = bit - 1  # The earlier outcomes that differ at most this often.
        for at in range(len(answers)):
            if two and answers[at] != MISSED:
                for symbol in range(table.symbols):
                    mask = table.mask(at, symbol)
                    if mask & bit:
                        two = two & mask | one
                        one = one & mask | none
                        none &= mask
                        break
                poll()
        if two:
            return False
    return True
