"""The ways to build a box that Start here offers, and what each sets in a show."""

from typing import NamedTuple

from peekbox_host.app.show.draft import Values
from peekbox_host.config.board import MODELS, NO_SOLDER

# The board file that puts button 1 on the right, for each model of Pico.
LEFT_HANDED = {model: f"left-handed {model}.json" for model in MODELS}


class Build(NamedTuple):
    """A `pocket` build has the printed case and the carrier board. The others are wired by hand."""

    title: str
    summary: str
    parts: str
    settings: Values
    pocket: bool = False


_POCKET_PARTS = "the carrier board, the printed case, a coin motor and a holder for three AAA cells"
BUILDS = {
    "desk": Build(
        "On the desk",
        "A box to learn on, in ten minutes and with no soldering. About $25.",
        "Buy a Raspberry Pi Pico H, a breadboard with 20 jumper wires, six buttons, and a 0.96″ "
        "OLED display with four pins.",
        {},
    ),
    "no-solder": Build(
        "With no soldering",
        "Three bought boards press together, and your phone speaks the cards. About $40.",
        "Buy a Raspberry Pi Pico 2 WH, a Waveshare Pico-UPS-B with its cell, and a Waveshare "
        "Pico-LCD-1.3.",
        {"board": NO_SOLDER, "receiver": "phone"},
    ),
    "pocket": Build(
        "The pocket box",
        "Silent buttons, a motor, and a display on a lead that suits a table. About $100.",
        f"You need a Pico without pins, {_POCKET_PARTS}, and an Adafruit 326 display.",
        {"motor": True},
        pocket=True,
    ),
    "pocket-phone": Build(
        "The pocket box and a phone",
        "Silent buttons, a motor, and a voice in your ear. About $80.",
        f"You need a Pico 2 W or Pico W without pins, {_POCKET_PARTS}.",
        {"motor": True, "display": "none", "receiver": "phone"},
        pocket=True,
    ),
    "pair": Build(
        "The wireless pair",
        "The pocket box, and a display in a card box with no lead. About $125.",
        f"You need two of the Pico 2 W or Pico W without pins, {_POCKET_PARTS}, an Adafruit 326 "
        "display, and the receiver's own switch and cells.",
        {"motor": True, "display": "none", "receiver": "pico"},
        pocket=True,
    ),
}


def with_build(settings: Values, name: str) -> Values:
    """A show's settings for this build. Only what another build would have set is taken away."""
    others = [pair for build in BUILDS.values() for pair in build.settings.items()]
    if not BUILDS[name].pocket:
        others += [("board", file) for file in LEFT_HANDED.values()]
    return dict(pair for pair in settings.items() if pair not in others) | BUILDS[name].settings


def build_of(settings: Values) -> str | None:
    """The build that these settings are for, if any."""
    return next((name for name in BUILDS if with_build(settings, name) == settings), None)
