"""What can be done with a reading that is right, from the page that the box is showing."""

from peekbox.decode.engine import MISSING
from peekbox.inputs.commands import CLEAR, DECK, GONE, NEXT_PAGE
from peekbox.show import pages
from peekbox_host.app.advice import seeking
from peekbox_host.app.advice.moment import RIGHT, Advice, Moment
from peekbox_host.app.advice.words import capital, hold

_RESET = f"put the cards back and {hold(CLEAR)}"


def applause(now: Moment) -> Advice:
    reading = now.reading
    candidate = reading.candidates[0]
    heard = f"Applause: {now.listed(reading.hand())}."
    if candidate.wrong:
        heard += f" Answer {candidate.wrong} was wrong."
    elif candidate.backward and not candidate.mishap:
        heard += " You counted from the other end."
    if not now.trick.deck:
        return Advice(f"{capital(hold(CLEAR))} to clear, for the next spectator.", heard, RIGHT)
    mishap = candidate.mishap
    noticed = tuple(mishap.labels) if mishap and mishap.kind == MISSING else ()
    if not marking(now) and (sought := seeking.advise(now)):
        begun = reading.sought or now.page.kind in pages.ABOUT_THE_DECK
        return sought._replace(
            heard=sought.heard if begun else f"{heard} {sought.heard}", mood=RIGHT
        )
    step = marking(now) or _about_the_deck(now) or _mending(now) or _onwards(now)
    return Advice(step, heard, RIGHT, noticed=noticed)


def marking(now: Moment) -> str:
    """How to put the box right about a card that has left the deck, or come back to it."""
    label = now.to_mark()
    if label is None:
        return ""
    card, gesture = now.card(label).label, capital(hold(GONE))
    if label in now.audience.lost:
        return f"The {card} has left the deck. {gesture} to mark it as gone."
    return f"The box takes the {card} to be gone, and it is not. {gesture} to put it back."


def _mending(now: Moment) -> str:
    """What the box thinks is wrong with the deck is a guess, which the pack may not bear out."""
    mishap, restack = now.reading.candidates[0].mishap, f"Restack the deck, and {hold(CLEAR)}."
    if not mishap:
        return ""
    if now.reading.disturbed:
        return f"The stack is mixed. {restack}"
    if mishap.kind == MISSING:
        if mishap.labels[0] in now.audience.lost:
            return ""
        return f"The box misses the {now.listed(mishap.labels)}, which is out of place. {restack}"
    if now.page.kind == pages.HAND:  # The page that shows it comes straight after the hand.
        return f"A deal may have gone back reversed. {capital(hold(NEXT_PAGE))} to see which."
    return "That is their right order. " * (now.page.kind == pages.MEND) + restack


def _about_the_deck(now: Moment) -> str:
    page, count = now.page, now.reading.count
    rest = (now.audience.dealt + now.audience.cards)[count:]

    def truly(labels: tuple[int, ...]) -> str:
        return "right" if now.listed(page.labels) == now.listed(labels) else "wrong"

    if page.kind == pages.NEXT:
        again = f"{capital(hold(DECK))} again for the order to put back."
        return f"The next cards are {truly(rest[: len(page.labels)])}. {again}"
    if page.kind == pages.PUT_BACK:
        unnamed = f"Put back those after number {count}, the last first. " * (len(now.held) > count)
        return f"{unnamed}Click the cards in the order that the box shows."
    if page.kind == pages.BOTTOM:
        return f"The bottom card is {truly(rest[-1:])}. Now {_RESET}."
    return ""


def _onwards(now: Moment) -> str:
    if now.reading.uncleared:
        return f"The box cannot tell that this is all one group, so it has no tick. Now {_RESET}."
    by_tap = "Tap a number for that card alone. " * now.simulator.port.config["tap_to_spell"]
    return f"{by_tap}{capital(hold(DECK))} for the next cards, or {_RESET}."
