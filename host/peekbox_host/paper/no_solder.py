"""The wiring sheet of the box that has no wires: three boards that press together."""

from peekbox_host.config import pico
from peekbox_host.config.board import NO_SOLDER, Board
from peekbox_host.config.show import Show
from peekbox_host.paper import gestures
from peekbox_host.paper.drawing import CREAM, GOLD, GREY, INK, RED, WHITE, Drawing, Placed, Point
from peekbox_host.paper.fonts import BOLD, SERIF
from peekbox_host.paper.sheets import PLAYING_CARD, UPRIGHT, Printable, lay, two_sided
from peekbox_host.paper.window_layout import Rect

_BLUE, _GREEN, _STEEL = "#27508c", "#2c7a45", "#d9d9de"
_LEFT, _LENGTH = 14.0, 104.0  # Of each board, which is drawn at about twice its size.
_NOTES = _LEFT + _LENGTH + 6
_STICK = (_LEFT + 12, 103.0)
# Each key of Waveshare's Pico-LCD-1.3 by its GP number, with its name and its place on the sheet.
_KEYS: dict[int, tuple[str, Point]] = {
    **{
        gp: (f"Key {letter}", (_LEFT + _LENGTH - 8, _STICK[1] - 18 + 12 * at))
        for at, (gp, letter) in enumerate(zip((15, 17, 19, 21), "ABXY", strict=True))
    },
    2: ("Joystick up", (_STICK[0], _STICK[1] - 15)),
    18: ("Joystick down", (_STICK[0], _STICK[1] + 15)),
}


def describes(board: Board) -> bool:
    """A user's own board file may have the same name, and other pins."""
    return board.name == NO_SOLDER and set(board.buttons) == set(_KEYS)


def printable(show: Show) -> Printable:
    page = Drawing(*UPRIGHT)
    _from_the_side(page)
    _from_above(page, show.board.buttons)
    (card,) = two_sided(gestures.faces(show))
    top = page.height - PLAYING_CARD[1]
    lay(page, [Placed(card, page.width - card.width, top)])
    _lists(page, show, Rect(0, top, page.width - card.width - 10, PLAYING_CARD[1]))
    advice = (
        "There is nothing to solder. Unplug USB and switch off before you join or part the boards. "
        "Go by the USB mark printed on each: a board that is turned round can be destroyed."
    )
    return Printable("Wiring", NO_SOLDER, advice, [page])


def _from_the_side(page: Drawing) -> None:
    page.text("From the side, before you press them together", 0, 2, 11, SERIF, RED)
    boards = (
        (17, _BLUE, "Pico-LCD-1.3", "Its keys face up, with the joystick at the USB end."),
        (39, _BLUE, "Pico-UPS-B", "It holds the cell and the power switch."),
        (61, _GREEN, "Pico WH or Pico 2 WH", "Its pins point up, and its chips face down."),
    )
    for y, colour, name, note in boards:
        page.rectangle(Rect(_LEFT, y, _LENGTH, 2.4), colour)
        page.text(name, _NOTES, y - 2.5, 9.5, BOLD)
        page.paragraph(note, _NOTES, y + 2, page.width - _NOTES, 8.5)
        page.text("USB", _LEFT - 3, y + 1.2, 8, BOLD, align=1)
    for y in (17, 39):  # A row of sockets under each upper board, over the pins of the next.
        page.rectangle(Rect(_LEFT + 2, y + 2.4, _LENGTH - 4, 7), INK)
        for pin in range(20):
            page.rectangle(Rect(_LEFT + 4 + 5 * pin, y + 13, 1, 9), GOLD)
    page.rectangle(Rect(_LEFT - 2, 63.4, 11, 4.5), _STEEL, GREY, radius=0.8)
    page.rectangle(Rect(_LEFT + 40, 63.4, 14, 2), INK)
    page.rectangle(Rect(_STICK[0] - 5, 14, 10, 3), _STEEL, GREY)
    page.rectangle(Rect(_STICK[0] - 1.5, 8, 3, 6), INK)
    page.rectangle(Rect(_LEFT + 26, 14, 56, 3), INK)
    page.rectangle(Rect(_LEFT + _LENGTH - 12, 14, 8, 3), _STEEL, GREY)


def _from_above(page: Drawing, buttons: tuple[int, ...]) -> None:
    middle = _STICK[1]
    page.text("From above", 0, middle - 30, 11, SERIF, RED)
    page.rectangle(Rect(_LEFT, middle - 26, _LENGTH, 52), _BLUE, radius=2)
    page.text("USB", _LEFT - 3, middle, 8, BOLD, align=1)
    page.rectangle(Rect(_LEFT + 26, middle - 24, 56, 48), "#05060a", radius=1)
    page.text("This screen is not used", _LEFT + 54, middle, 9, colour=WHITE, align=0.5)
    x = _STICK[0]
    page.rectangle(Rect(*_STICK, 0, 0).grown(5), _STEEL, radius=1)
    page.circle(_STICK, 2.2, INK)
    for way in (-1, 1):
        base = middle + 6.2 * way
        page.polygon((x - 2.2, base), (x + 2.2, base), (x, base + 3 * way), fill=WHITE)
    for number, gp in enumerate(buttons, 1):
        name, (x, y) = _KEYS[gp]
        page.circle((x, y), 4.4, CREAM)
        page.text(str(number), x, y, 13, BOLD, align=0.5)
        if name.startswith("Key"):
            page.text(name[-1], x - 8.5, y, 9, BOLD, WHITE, 0.5)
    note = (
        "The numbers are the box's six buttons. Pushing the joystick left, right or in does "
        "nothing. Cover the screen and every lamp with black tape."
    )
    page.paragraph(note, _NOTES, middle - 10, page.width - _NOTES, 8.5)


def _lists(page: Drawing, show: Show, area: Rect) -> None:
    page.text("Which key is which button", area.x, area.y + 2, 11, SERIF, RED)
    for number, gp in enumerate(show.board.buttons, 1):
        y = area.y + 3 + 6 * number
        if number % 2:
            page.rectangle(Rect(area.x, y - 3, area.width, 6), CREAM)
        page.text(f"Button {number}", area.x + 1, y, 8, BOLD)
        page.text(_KEYS[gp][0], area.x + 15, y, 8)
        page.text(f"pin {pico.physical(gp)}", area.right - 19, y, 8)
        page.text(f"GP{gp}", area.right - 9, y, 8, colour=GREY)
    if show.board.display != "none" or any(each.input == "sensor" for each in show.routines):
        sda, scl = pico.physical(show.board.sda), pico.physical(show.board.scl)
        note = (
            "This show also needs a display or a colour sensor, for which these boards have no "
            f"socket. Solder its VCC to pin {pico.POWER_OUT}, its GND to pin 3, its SDA to pin "
            f"{sda} and its SCL to pin {scl}."
        )
        page.paragraph(note, area.x, area.y + 47, area.width, 9)
