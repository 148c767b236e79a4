"""Lists the hands that the spectators might hold, and gives each its weight."""

from peekbox import const
from peekbox.decode import faults, runs

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from peekbox.decode.engine import Candidate
    from peekbox.decode.performance import Performance
    from peekbox.decode.reading import Reading

HEAVIEST = 1 << 24  # Weights are whole, so that every board does the same sums as the simulator.
_REACH = const(11)  # A hand that costs this much more than the likeliest waits until that fails.
_MOST_HANDS = const(48)  # So does any kind of fault, once the list is this long.
_MIXED = const(3)  # Mixed cards leave so many hands that a fault must cost this much more.
# Beside a plain reading of six colours, a shuffle weighs 0.3% and any other wrong entry 0.05%.
_STRANGERS = 50_000, 8400
_DEAREST = const(16)  # Beside those, no hand costs more. Higher costs only order the search.
_NAMED = const(5)  # What it costs a stranger to have any one named card.


def weighed(
    rules: "Performance", reading: "Reading", entries: list[tuple[int, bytes]], forgiven: int = 0
) -> "Reading":
    """The reading with its list made anew.

    If nothing fits all the replies, up to `forgiven` of them may have been wrong.
    """
    found = _explained(rules, reading, entries)
    hands, strangers = [each for lies, each in found if not lies], (0, 0)
    if reading.known and not hands:  # The stack was disturbed, or else a reply was wrong.
        hands = [each for lies, each in found if lies <= forgiven and not each.mishap]
        for each in hands:
            each.cost = runs.COST
        hands += runs.several_runs(
            rules, reading, lambda hand: not _lies(reading, hand) and _allows(rules, reading, hand)
        )
    elif hands and rules.checks(reading):
        strangers = _strangers(rules, reading, hands[0].cost)
    for each in hands:
        each.weight = HEAVIEST >> each.cost - hands[0].cost
    return reading.but(hands=hands, strangers=strangers)


def _explained(
    rules: "Performance", reading: "Reading", entries: list[tuple[int, bytes]]
) -> "list[tuple[int, Candidate]]":
    """Hands that one fault explains, each after its lies, cheapest first, until enough have none.

    A card that was marked after the entry may have gone before the deal, or be in the hand.
    """
    marks = [reading.absent] + ([reading.gone] if reading.gone != reading.absent else [])
    decks = [rules.deck(reading.lost(each)) for each in marks]
    suspicious = rules.checks(reading) or reading.troubled or rules.table.distance > 2
    searches: list[tuple[int, int, bytes]] = []
    for extra, answers in entries:
        for kind, (cost, _) in enumerate(faults.COSTS if suspicious else faults.COSTS[:1]):
            mixed = _MIXED if cost > faults.FEWER and rules.cards > 1 else 0
            searches.append((cost + mixed + extra - entries[0][0], kind, answers))
    found = []
    costs: list[int] = []  # Of those with no lies.
    seen = set()
    for cost, kind, answers in sorted(searches):
        if costs and (cost > costs[0] + _REACH or len(costs) > _MOST_HANDS):
            break
        suspects = faults.Suspects(rules, reading, answers)
        for deck in decks:
            for each in faults.COSTS[kind][1](suspects, deck):
                labels = each.hand(reading.count)
                if labels not in seen and _allows(rules, reading, labels):
                    each.labels, each.cost, each.answers = labels, cost, answers
                    found.append((lies := _lies(reading, labels), each))
                    if not lies:
                        costs.append(cost)
                seen.add(labels)
    return found


def _lies(reading: "Reading", hand: bytes) -> int:
    return sum([statement.true_of(hand) != yes for statement, yes in reading.replies])


def _allows(rules: "Performance", reading: "Reading", hand: bytes) -> bool:
    """Whether a hand has every named card, and no denied one.

    If no tap pointed to the denied card, it is taken to be the last until someone names theirs.
    """
    cards = rules.cards
    for place, labels in reading.known:
        if not set(hand[place - place % cards :][:cards]) & set(labels):
            return False
    for wrong, place, pointed in reading.denied:
        repeated = wrong[place : place + 1] in hand[place - place % cards :][:cards]
        if hand == wrong or (repeated and (pointed or not (reading.known or cards > 1))):
            return False
    return True


def _strangers(rules: "Performance", reading: "Reading", least_cost: int) -> tuple[int, int]:
    """Each spare answer, reply and named card makes an unlisted hand less likely."""
    symbols = rules.table.symbols
    patterns = symbols ** sum([x < symbols for x in reading.answers]) << _NAMED * len(reading.known)
    scale = 64 << min(least_cost, _DEAREST)
    strangers = _STRANGERS[0] * scale // patterns, _STRANGERS[1] * scale // patterns
    for statement, yes in reading.replies:
        strangers = statement.sift(strangers, yes)
    return strangers
