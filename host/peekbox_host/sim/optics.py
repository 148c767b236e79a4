"""What the colour sensor sees: its lamp, the room, and a card that slides across its window.

Spectra are smooth curves of a plausible shape, and none was measured. Nothing here knows how
the firmware classifies. Light is in lux at the sensor, as if it came off a perfect white.
"""

import math
from bisect import bisect_right
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

Spectrum = Callable[[float], float]
Channels = tuple[float, ...]  # Clear, red, green, blue.

_NANOMETRES = range(400, 701, 10)


def _bell(nm: float, centre: float, width: float) -> float:
    return math.exp(-(((nm - centre) / width) ** 2) / 2)


def _edge(nm: float, centre: float) -> float:
    return 1 / (1 + math.exp((centre - nm) / 9))


_FILTERS: tuple[Spectrum, ...] = (
    lambda nm: _bell(nm, 570, 170) * (1 - _edge(nm, 660)),
    lambda nm: (0.04 + 0.82 * _edge(nm, 585)) * (1 - _edge(nm, 660)),
    lambda nm: (0.04 + 0.62 * _bell(nm, 530, 38)) * (1 - _edge(nm, 660)),
    lambda nm: (0.05 + 0.52 * _bell(nm, 465, 34)) * (1 - _edge(nm, 660)),
)
_SURFACES: dict[str, Spectrum] = {
    "perfect": lambda nm: 1,
    "paper": lambda nm: 0.86 - 0.1 * _bell(nm, 400, 40),
    "black": lambda nm: 0.05 + 0.01 * (nm - 400) / 300,
    "red": lambda nm: 0.06 + 0.72 * _edge(nm, 595),
    "blue": lambda nm: 0.06 + 0.36 * _bell(nm, 455, 40),
    "green": lambda nm: 0.06 + 0.32 * _bell(nm, 525, 35),
    "yellow": lambda nm: 0.08 + 0.74 * _edge(nm, 510),
}


@cache
def _response(surface: str, kelvin: int, led: bool) -> Channels:
    """For one lux of a white LED, or of a glowing body, at this colour temperature."""

    def power(nm: float) -> float:
        if led:
            return math.pow(kelvin / 4500, 1.5) * _bell(nm, 450, 12) + 0.8 * _bell(nm, 575, 58)
        return nm**-5 / math.expm1(1.4388e7 / nm / kelvin)

    lux = sum(power(nm) * _bell(nm, 557, 42) for nm in _NANOMETRES)
    return tuple(
        sum(power(nm) * _SURFACES[surface](nm) * passed(nm) for nm in _NANOMETRES) / lux
        for passed in _FILTERS
    )


class Card(NamedTuple):
    """The part of a card that comes to rest over the window.

    `inks` is the share of the view that each covers. `seating` scales the lamp's light, for a
    card that lies high or low; `leak` is the share of the room's light that gets round it; and
    `yellowing` is the share of blue that age has taken.
    """

    inks: Mapping[str, float]
    seating: float = 1
    leak: float = 0.1
    yellowing: float = 0


@dataclass
class Light:
    """`glare` is the share of the lamp that the window itself sends back."""

    lamp_lux: float = 6000
    lamp_kelvin: int = 4200
    room_lux: float = 150
    room_kelvin: int = 3500
    flicker: float = 0.1
    glare: float = 0.02


class Scene:
    """A card's depth is 0 when it is away, 1 when its white margin fills the window, 2 at rest."""

    def __init__(self) -> None:
        self.light = Light()
        self._times = [-math.inf]
        self._moves = [(Card({}), 0.0)]

    def move(self, card: Card, *path: tuple[float, float]) -> None:
        """The card goes smoothly through these pairs of time in ms and depth, and stays."""
        keep = bisect_right(self._times, path[0][0])
        earlier = slice(max(0, keep - 256), keep)
        held = self._moves[keep - 1]
        self._times = [*self._times[earlier], path[0][0], *(ms for ms, _ in path)]
        self._moves = [*self._moves[earlier], held, *((card, depth) for _, depth in path)]

    def at(self, ms: float) -> Channels:
        light = self.light
        card, depth = self._place(ms)
        covered, printed = min(depth, 1), max(depth - 1, 0)
        shares = {ink: share * printed for ink, share in card.inks.items()}
        shares["paper"] = 1 - sum(shares.values())
        lit = [(_response(name, light.lamp_kelvin, True), part) for name, part in shares.items()]
        glare = _response("perfect", light.lamp_kelvin, True)
        room = _response("perfect", light.room_kelvin, False)
        room_lux = light.room_lux * (1 + light.flicker * math.sin(math.tau * ms / 10))
        room_lux *= 1 - covered * (1 - card.leak)
        seen = []
        for at, aged in enumerate((0.4, 0, 0.3, 1)):
            reflected = sum(response[at] * part for response, part in lit)
            reflected *= covered * card.seating * (1 - aged * card.yellowing)
            seen.append(
                light.lamp_lux * (reflected + light.glare * glare[at]) + room_lux * room[at]
            )
        return tuple(seen)

    def _place(self, ms: float) -> tuple[Card, float]:
        after = max(1, bisect_right(self._times, ms))
        card, depth = self._moves[after - 1]
        if after < len(self._times) and (change := self._moves[after][1] - depth):
            start, end = self._times[after - 1 : after + 1]
            depth += change * (ms - start) / (end - start)
        return card, depth


def typical(by: str, names: list[str], symbol: int) -> Card:
    """A plain card of the first or second kind; for any other symbol, one with both inks."""
    inks, share = ["red", "black"], 0.25
    if by == "backs":
        inks, share = ["red", "blue"], 0.55
        if names[0] == "blue" or names[1] == "red":
            inks.reverse()
    return Card({inks[symbol]: share} if symbol < 2 else {inks[0]: 0.2, inks[1]: 0.35})
