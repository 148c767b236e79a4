"""An owner who does what the box's calibration asks."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from peekbox_host.sim.optics import Card

if TYPE_CHECKING:
    from peekbox_host.sim.simulator import Simulator

_MEASURE = 3
_MEASURING_MS = 450
_RANGING_MS = 250  # The first measurement also finds the gain.


def show_cards(simulator: "Simulator", cards: Sequence[Card], paper: Card | None = None) -> None:
    """With the calibration open: bare paper, no card, then these, three of each kind."""
    for step, card in enumerate([paper or Card({}), None, *cards]):
        if card:
            simulator.lay(card)
        simulator.press([_MEASURE])
        simulator.advance(_MEASURING_MS + _RANGING_MS * (step == 0))
        if card:
            simulator.lift()
