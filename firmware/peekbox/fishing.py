"""Chooses the yes-or-no question that best splits several candidates."""

from peekbox.engine import label

TYPE_CHECKING = False
if TYPE_CHECKING:
    from peekbox.engine import Poll
    from peekbox.table import Table

    # Whom to ask, about which trait, and the candidates that a yes would leave.
    Question = tuple[int, int, list[int]]

FIRST = -1  # In place of a trait: "is it this one?", naming the first candidate's label.


def best_question(
    table: "Table", candidates: list[int], count: int, poll: "Poll"
) -> "Question | None":
    """None when all candidates give the `count` spectators the same cards.

    Of equally good questions the first is taken, as the table lists the most natural first.
    """
    best = None
    best_gap = total = len(candidates)
    traits = table.traits
    for place in range(count):
        held = []
        some, every = 0, -1
        for candidate in candidates:
            at = label(table, candidate, place)
            if traits:
                at *= 3
                bits = traits[at] | traits[at + 1] << 8 | traits[at + 2] << 16
            else:
                bits = int(at == label(table, candidates[0], place))
            held.append(bits)
            some |= bits
            every &= bits
            if not len(held) & 7:
                poll()
        varied = some ^ every
        trait = 0
        while varied:
            if varied & 1:
                yes = []
                for index in range(total):
                    if held[index] >> trait & 1:
                        yes.append(candidates[index])
                    if not index & 31:
                        poll()
                gap = abs(2 * len(yes) - total)
                if gap < best_gap:
                    best, best_gap = (place, trait if traits else FIRST, yes), gap
                    if gap <= 1:
                        return best
            varied >>= 1
            trait += 1
    return best
