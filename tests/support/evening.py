"""A physical deck that things happen to, and truthful spectators. None of it decodes."""

from support import truth
from support.box import play
from support.fishing import fish
from support.truth import UNIVERSAL


def enter(prop, colours):
    return play(prop, f"hold:6 {truth.six_keys(colours)} hold:1")


def named(prop):
    """The cards of the one reading, or None."""
    result = prop.result()
    return result["candidates"][0]["cards"] if result["status"] in ("ok", "corrected") else None


def without(*cards, deck=UNIVERSAL):
    return [card for card in deck if card not in cards]


def put_back_wrong(top, count=6, deck=UNIVERSAL):
    """The deck after that deal went back first card first."""
    return truth.deal(deck, top, count)[::-1] + truth.deal(deck, top + count, len(deck) - count)


def faults():
    """Every case of one fault, as (kind, an earlier deal or None, the hand, colours entered)."""
    for top in range(52):
        hand = truth.deal(UNIVERSAL, top)
        for at in range(6):
            yield "slip", None, hand, truth.slipped(truth.answers(hand), at)
        yield "wrong end", None, hand[::-1], truth.answers(hand[::-1])
        for cut in range(51):
            held = truth.deal(without(UNIVERSAL[top]), cut)
            yield "missing card", None, held, truth.answers(held)
        for cut in range(52):
            held = truth.deal(put_back_wrong(top), cut)
            yield "backwards reset", hand, held, truth.answers(held)


def begin(prop, earlier, colours):
    """From power-on: any earlier deal, and then this entry."""
    play(prop, "restart")
    if earlier:
        enter(prop, truth.answers(earlier))
    enter(prop, colours)


def rescue(prop, hand):
    """Hold 5 for as long as a spectator says no. Return the number of questions asked."""
    asked = 0
    for _ in range(2):
        if named(prop) != hand:
            play(prop, "hold:5")
            asked += fish(prop, hand)
    return asked


def ask_for_a_card(prop, hand):
    """Have the first spectator who is told a wrong card name theirs. Return the questions asked."""
    asked = 0
    while named(prop) != hand and asked < 12:
        wrong = [at for at in range(6) if not named(prop) or named(prop)[at] != hand[at]]
        play(prop, f"known:{wrong[0] + 1}={hand[wrong[0]]}")
        asked += 1 + fish(prop, hand)
    return asked


def hurried(prop):
    """Let the box oversleep, which makes long scripts quick and must change nothing."""
    sleep = prop.port.sleep_ms
    prop.port.sleep_ms = lambda _: sleep(45)
    return prop


def swapped(deck, chance):
    """Two neighbours change places. Each of these takes a deck that is already cut."""
    at = chance.randrange(5)
    return deck[:at] + [deck[at + 1], deck[at]] + deck[at + 2 :]


def packet_moved(deck, chance):
    first, second, third = sorted(chance.sample(range(1, 52), 3))
    moved = deck[:first] + deck[second:third] + deck[first:second] + deck[third:]
    return truth.deal(
        moved, chance.choice((first, first + third - second, third)) - chance.randint(1, 5), 52
    )


def overhand(deck, chance):
    """Packets of 2 to 12 cards are drawn off the top, each on to the one before."""
    shuffled = []
    while deck:
        size = chance.randint(2, 12)
        shuffled, deck = deck[:size] + shuffled, deck[size:]
    return truth.deal(shuffled, chance.randrange(52), 52)


def riffle(deck, chance):
    """As Gilbert, Shannon and Reeds model one."""
    sides = [chance.randrange(2) for _ in deck]
    packets = iter(deck), iter(deck[sides.count(0) :])
    return truth.deal([next(packets[side]) for side in sides], chance.randrange(52), 52)


def shuffled(deck, chance):
    return chance.sample(deck, len(deck))


SHUFFLES = (swapped, packet_moved, overhand, riffle)


def disturbed_hand(deck, mishap, chance):
    """Six cards dealt after this mishap, which are no run of the stack."""
    while True:
        hand = mishap(truth.deal(deck, chance.randrange(52), 52), chance)[:6]
        if hand != truth.deal(deck, deck.index(hand[0])):
            return hand


def way_out(prop, hand):
    """Hold 5 whenever the cards are wrong, and do whatever the box then asks.

    A card is named by the spectator who has just said no, or else by the one whom the box suggests.
    Gives the cards named; and from the first of those on, the questions and the wrong guesses.
    """
    cards = questions = misses = 0
    said_no = None
    while named(prop) != hand:
        assert cards <= len(hand)
        if prop.reading.question:
            questions += fish(prop, hand) * bool(cards)
            said_no = None
        elif wanted := prop.reading.wanted:
            place = wanted - 1 if said_no is None else said_no
            row, column = divmod(truth.value(hand[place]) - 1, 4)
            play(prop, f"{place + 1} {'CHSD'.index(hand[place][-1]) + 1} {row + 1} {column + 1}")
            cards, said_no = cards + 1, None
        else:
            if guess := named(prop):  # The script names the cards from the last to the first.
                said_no = max(at for at, card in enumerate(hand) if guess[at] != card)
                misses += bool(cards)
            play(prop, "hold:5")
    return cards, questions, misses
