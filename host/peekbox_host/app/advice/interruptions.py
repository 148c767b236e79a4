"""What the box needs before it will get on with the trick: in its menu, locked, or in a dialog."""

from peekbox.backstage.menu import Menu, Stack
from peekbox.backstage.page import BACK, CHOOSE, NEXT, PREVIOUS
from peekbox.backstage.selftest import SelfTest
from peekbox.inputs import commands
from peekbox.show import dialogs, pages
from peekbox.show.dialogs import Dialog
from peekbox_host.app.advice import seeking
from peekbox_host.app.advice.moment import Advice, Moment
from peekbox_host.app.advice.words import capital, hold, taps

LOCKED = (
    f"The box is locked. {capital(hold(commands.LOCK))} for "
    f"{commands.hold_ms(commands.LOCK) // 1000} s to unlock it."
)
_ANY_CARD = "Tap the card’s suit, its row, and its place in the row."
_BACKSTAGE: dict[type, str] = {
    Menu: (
        f"The menu is open. Tap {NEXT} and {PREVIOUS} to move, {CHOOSE} to choose, and {BACK} to "
        "start the show."
    ),
    Stack: (
        f"This is the stack, from the top. Tap {NEXT} for the next card, {PREVIOUS} for the one "
        f"before, and {BACK} for the menu."
    ),
    SelfTest: "This is the self-test. Tap each button in turn. Hold any button for the menu.",
}


def backstage(scene: object) -> str:
    return _BACKSTAGE.get(type(scene), "Do as the box’s screen says.")


def dialog(now: Moment) -> Advice | None:
    if not now.dialog:
        return None
    advice = _DIALOGS[now.dialog.command](now, now.dialog)
    return advice._replace(step=f"{advice.step} {capital(hold(commands.UNDO))} to cancel.")


def _trick(now: Moment, asked: Dialog) -> Advice:
    place = now.better_routine()
    if place is None:
        step, last = "Tap the number of the trick that you want.", asked.first + pages.PER_PAGE
        if asked.first:
            step = f"Tap 1 for trick {asked.first + 1}, and so on."
        elif asked.choices > last:
            step += f" For those after {last}, {hold(commands.TRICK)} again."
        return Advice(step)
    return Advice(_choosing(f"“{now.simulator.bundle.tricks[place].name}”", place, asked))


def _named(now: Moment, asked: Dialog) -> Advice:
    if asked.chosen is None and (wanted := now.reading.wanted):
        return Advice(_choosing(f"spectator {wanted}", wanted - 1, asked))
    if asked.chosen is None:
        return Advice("Tap the number of the spectator whom you will ask.")
    if asked.chosen >= len(now.held):
        return Advice(_ANY_CARD)
    card = now.card(now.held[asked.chosen])
    return Advice(
        f"{capital(taps(card, asked.card))}.", f"Spectator {asked.chosen + 1}: “The {card.label}.”"
    )


def _gone(now: Moment, asked: Dialog) -> Advice:
    label, by_name = now.to_mark(), asked.step == dialogs.CARD
    if label is None:
        return Advice(_ANY_CARD if by_name else "Tap the number of whoever keeps their card.")
    card, reading = now.card(label), now.reading
    if by_name:
        return Advice(f"For the {card.label}, {taps(card, asked.card)}.")
    choices = now.page.labels if now.page.kind == pages.MEND else reading.hand()
    return Advice(_choosing(f"the {card.label}", choices.find(label), asked))


def _choosing(what: str, place: int, asked: Dialog) -> str:
    """How to choose the one in this place, from 0. The buttons stand for six at a time."""
    if 0 <= place - asked.first < pages.PER_PAGE:
        return f"For {what}, tap {place - asked.first + 1}."
    return f"{capital(what)} is not among these. {capital(hold(asked.command))} again."


_DIALOGS = {
    commands.TRICK: _trick,
    commands.NAMED: _named,
    commands.GONE: _gone,
    dialogs.WHERE: seeking.in_dialog,
}
