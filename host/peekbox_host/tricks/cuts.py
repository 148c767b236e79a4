"""The divination from a cut deck: each cut is an outcome."""

from peekbox_host import loading
from peekbox_host.config.routine import MOST_ANSWERS, Routine
from peekbox_host.decks.cards import RANK_NAMES, SUIT_WORDS, Card
from peekbox_host.decks.model import Deck
from peekbox_host.decks.signals import Signal, needs, signal
from peekbox_host.errors import PeekboxError
from peekbox_host.remedies import remedies
from peekbox_host.tricks.model import Outcome, Trait, Trick

USUAL_SPECTATORS = 6
_SPARE_ANSWERS = 3  # Beyond the worst cut's, for an automatic reading in which some are missed.
_RANK_WORDS = {0: "a joker", 1: "an ace", 8: "an 8", 11: "a jack", 12: "a queen", 13: "a king"}


def plan(routine: Routine) -> Trick:
    return plan_with(loading.deck_of(routine), routine)


def plan_with(deck: Deck, routine: Routine) -> Trick:
    """The routine with this deck in place of its own, such as what is left of that one."""
    told = signal(deck, routine.by)
    size = len(deck.cards)
    answers = _answers(routine, told)
    count = max(answers, routine.spectators or 0)
    if count > size:
        raise PeekboxError(f"{deck.name} has only {size} cards, so {count} cannot be dealt.")
    cycle = bytes(told.symbols) * 2
    outcomes = [Outcome(cycle[top : top + answers], top) for top in range(size)]
    if routine.either_direction:
        outcomes += [
            Outcome(cycle[top : top + count][::-1][:answers], (top + count - 1) % size, True)
            for top in range(size)
        ]
    return Trick(
        kind="deck",
        name=deck.name if told.name == "colours" else f"{deck.name} {told.name}",
        words=told.words,
        outcomes=tuple(outcomes),
        labels=tuple(card.label for card in deck.cards),
        names=tuple(card.name for card in deck.cards),
        traits=traits(deck.cards, told.name),
        deck=deck,
        # Reversed outcomes start from the last card dealt, so their number must not vary.
        spectators=count if routine.either_direction else routine.spectators or 0,
        auto=routine.answers == "auto",
    )


def _answers(routine: Routine, told: Signal) -> int:
    """The most answers that the box will take."""
    if isinstance(routine.answers, int):
        return routine.answers
    most = min(len(told.symbols), routine.spectators or MOST_ANSWERS)
    needed = needs(told.symbols, routine.either_direction) or most
    if routine.answers == "auto":
        if routine.either_direction:
            option = remedies().option
            raise PeekboxError(
                f"{option('either_direction')} needs a fixed number of answers. "
                f"Give {option('answers')} a number."
            )
        return min(most, needed + _SPARE_ANSWERS)
    if routine.spectators or routine.either_direction or told.name == "backs":
        return min(most, needed)
    return min(USUAL_SPECTATORS, needed)


def traits(cards: tuple[Card, ...], asked: str = "") -> tuple[Trait, ...]:
    """What to fish with, most natural first. Ranks and suits between them part any two cards.

    Colour is never asked, nor low or odd if that was `asked` already, as a spectator who got it
    wrong would do so again.
    """

    def values(question: str, ranks: range) -> Trait:
        held = frozenset(at for at, card in enumerate(cards) if card.rank in ranks)
        return Trait(question, held, values=ranks)

    found = [values("a picture?", range(11, 14))]
    for suit, word in SUIT_WORDS.items():
        held = frozenset(at for at, card in enumerate(cards) if card.rank and card.suit == suit)
        found.append(Trait(f"a {word[:-1]}?", held, suit=suit))
    if asked != "high-low":
        found.append(values("low (A-7)?", range(1, 8)))
    if asked != "odd-even":
        found.append(values("even (2-10)?", range(2, 11, 2)))
        found.append(values("odd (A-9)?", range(1, 10, 2)))
    for rank, name in enumerate(RANK_NAMES):
        found.append(values(_RANK_WORDS.get(rank, f"a {name}") + "?", range(rank, rank + 1)))
    return tuple(each for each in found if each.labels)
