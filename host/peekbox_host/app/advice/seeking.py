"""Any card at any number: the audience calls both, and the real pack shows if the box was right."""

import random

from peekbox.decode.engine import without
from peekbox.inputs.commands import CLEAR, DECK
from peekbox.show import pages, where
from peekbox.show.dialogs import Dialog
from peekbox_host.app.advice.moment import RIGHT, Advice, Moment
from peekbox_host.app.advice.words import capital, hold, listed_taps, taps
from peekbox_host.sim.pocket import HIGHEST_NUMBER, number_taps
from peekbox_host.tricks import glimpse


def advise(now: Moment) -> Advice | None:
    """None unless the routine has this, and the box knows the order of the whole pack."""
    reading, pack = now.reading, _pack(now)
    if not (now.routine.config["where"] and reading.settled) or reading.doubtful:
        return None
    labels, number = reading.sought or ((), 0)
    if not now.audience.dealt and 0 < number <= len(pack) and pack[number - 1] in labels:
        heard = f"They count down {number}, to the {now.listed([pack[number - 1]])}. Applause!"
        return Advice(f"{capital(hold(CLEAR))} to clear.", heard, RIGHT)
    if pack != without(reading.candidates[0].from_top(reading.count), reading.gone):
        return None
    label, called = _calls(now)
    if not labels:
        card = now.card(label)
        if now.page.kind in pages.ABOUT_THE_DECK:
            return Advice(f"{capital(taps(card))}.", f"Someone calls the {card.label}.")
        return Advice(f"{capital(hold(DECK))} to find it.", f"Someone calls the {card.label}.")
    found = where.locate(reading.candidates[0], reading)
    assert found
    depth, cut, bottom = found
    if not number:
        heard = f"The {now.listed(labels[:1])} lies {depth} down. Someone calls {called}."
        return Advice(f"{capital(listed_taps(number_taps(called)))}.", heard)
    if now.audience.dealt:
        return Advice("Put the cards back, and then cut.")
    step = f"Press Cut, to cut {cut} and leave the {now.listed([bottom])} on the bottom."
    return Advice(step, cut=cut)


def in_dialog(now: Moment, asked: Dialog) -> Advice:
    """The magician is free to enter another card or number than the one that was called."""
    label, number = _calls(now) if now.watched else (0, 0)
    if now.reading.sought:
        what, wanted = str(number), number_taps(number)
        so_far = [each or where.NOUGHT_BUTTON for each in asked.card]
        anyway = f"Two taps add up to the units, and {where.NOUGHT_BUTTON} is nought."
    else:
        card = now.card(label)
        what, wanted = f"the {card.label}", [tap + 1 for tap in glimpse.taps(card)]
        so_far = [each + 1 for each in asked.card]
        anyway = "After the suit, tap the card’s row and then its place in the row."
    if number and wanted[: len(so_far)] == so_far:
        return Advice(f"For {what}, {listed_taps(wanted[len(so_far) :])}.")
    return Advice(anyway)


def _pack(now: Moment) -> bytes:
    """From the top, with the dealt cards back in their places."""
    return without(bytes(now.audience.dealt + now.audience.cards), now.audience.lost)


def _calls(now: Moment) -> tuple[int, int]:
    """A card and a number. They are drawn from the pack's order, so they last until it is cut."""
    pack = _pack(now) or b"\0"
    chance = random.Random(pack)
    return chance.choice(pack), chance.randint(1, min(len(pack), HIGHEST_NUMBER))
