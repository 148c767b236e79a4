"""The six buttons, each with a top of its own, and the guides in which they slide.

A plunger stands on its switch, whose rubber lifts its cone into a seat, so that it cannot rattle.
It is free to turn, so no two tops differ merely in direction.
"""

from manifold3d import Manifold

from peekbox_host.case.dimensions import BUTTONS, POCKET, SWITCH
from peekbox_host.case.layout import BOARD_TOP, Spot, about
from peekbox_host.case.solids import MIDDLE, WALL, block, rod, turned, union

FOOT = BOARD_TOP + SWITCH.height - BUTTONS.preload

_RADIUS = BUTTONS.diameter / 2
_FLANGE = 1.0  # Beyond the shaft, and the height of its cone.
_CONE = FOOT + WALL
_TIP = POCKET.height - BUTTONS.sunk
_RELIEF = (_TIP - 0.8, _TIP)


def _top(name: str) -> Manifold:
    bar = block(about(0, BUTTONS.diameter - 1), about(0, 1.5), _RELIEF)
    flat = rod(MIDDLE, BUTTONS.diameter, _RELIEF)
    outer_dot = rod(Spot(0, _RADIUS - 1.2), 1.9, _RELIEF)
    return {
        "dot": rod(MIDDLE, 2.2, _RELIEF),
        "bar": bar,
        "three dots": union(outer_dot.rotate((0, 0, turn)) for turn in (0, 120, 240)),
        "cross": bar + bar.rotate((0, 0, 90)),
        "ring": flat - rod(MIDDLE, 4.6, _RELIEF),
        "flat": flat,
    }[name]


def plunger(at: Spot, top: str) -> Manifold:
    foot = _RADIUS + _FLANGE
    profile = ((foot, FOOT), (foot, _CONE), (_RADIUS, _CONE + _FLANGE), (_RADIUS, _RELIEF[0]))
    return (turned(MIDDLE, profile) + _top(top)).translate((*at, 0))


def _dish_at(button: Spot) -> Spot:
    """A far dish lies a little beyond its button, which leaves a ridge between the two rows."""
    return (
        button._replace(y=BUTTONS.near_y + BUTTONS.dish + BUTTONS.ridge)
        if button.y > BUTTONS.near_y
        else button
    )


def guide(at: Spot) -> Manifold:
    """What the lid gains round a plunger, before `bore` is taken from it."""
    top, radius = POCKET.height, BUTTONS.dish / 2 + 0.1
    flare = 1.7  # It widens only above the rim of the cells' holder.
    round_dish = ((radius, _CONE), (radius, top - flare), (radius + flare, top))
    return turned(_dish_at(at), round_dish) + rod(at, 2 * radius, (_CONE, top))


def bore(at: Spot, clearance: float) -> Manifold:
    """The seat, the shaft's hole, and the dish that leads a fingertip down to the button."""
    top, radius, dish = POCKET.height, _RADIUS + clearance, BUTTONS.dish / 2
    seat = ((_RADIUS + _FLANGE + 1, _CONE - 1), (radius, _CONE + _FLANGE - clearance))
    mouth = ((1, top - dish + 1), (dish + 1, top + 1))
    return turned(at, (*seat, (radius, top + 1))) + turned(_dish_at(at), mouth)
