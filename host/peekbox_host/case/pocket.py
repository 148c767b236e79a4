"""The pocket box: a base and a lid screwed together through the carrier board."""

from manifold3d import CrossSection, Manifold

from peekbox_host.case import components, door, layout, plungers
from peekbox_host.case.components import BLACK, BOARD_GREEN, BUTTON_RED, PLASTIC, STEEL
from peekbox_host.case.dimensions import (
    BUTTONS,
    CARRIER,
    HOLDER,
    MOTOR,
    PICO,
    POCKET,
    POWER,
    SCREW,
    SOCKET,
    SWITCH,
    USB,
)
from peekbox_host.case.layout import BOARD_TOP, BOARD_UNDERSIDE, Spot, about
from peekbox_host.case.solids import (
    WALL,
    Case,
    Piece,
    Shell,
    above,
    block,
    raised,
    rod,
    turned,
    union,
)

_SHELL = Shell(POCKET.width, POCKET.length, POCKET.height, POCKET.corner, POCKET.chamfer)
_SIDE = POCKET.width / 2
_TOP = POCKET.height
_RIM = BOARD_TOP - 0.2  # Short of the lid, so that the screws grip even a thin board.
_HEADS = 0.3  # How far the screws are sunk.
# The corner by the antenna is located by a printed peg, since a screw there would be metal.
_PEG, _PEG_DIAMETER, _PEG_TOP = Spot(_SIDE - 4.6, POCKET.length / 2 - 4.6), 3, BOARD_TOP + 3
_HOLDER_PINS = [
    Spot(layout.HOLDER_AT.x + HOLDER.pin_x, layout.HOLDER_AT.y + y)
    for y in (HOLDER.plus_y, HOLDER.minus_y)
]


def case(clearance: float, left_handed: bool) -> Case:
    spots = [layout.SWITCHES[at] for at in layout.switch_order(left_handed)]
    buttons = union(map(plungers.plunger, spots, layout.BUTTON_TOPS))
    printed = [
        Piece("base", _base(), PLASTIC),
        Piece("buttons", buttons, BUTTON_RED, (0, 0, 58)),
        Piece("lid", _lid(clearance, spots[0]), PLASTIC, (0, 0, 108), face_down=True),
        Piece("door", door.door(_SHELL.solid(), clearance), "#7c9cc8", (0, -24, 108), True),
    ]
    return Case("pocket", printed, _bought(lift=28))


def _ports() -> Manifold:
    """Each reaches the joint between base and lid, so that neither has to bridge it."""
    left, right = (-_SIDE - 1, -layout.BOARD_RIGHT), (layout.BOARD_RIGHT, _SIDE + 1)
    usb = about(BOARD_TOP + PICO.thickness + USB.height / 2, USB.plug_height + 0.4)
    fingernail = (BOARD_TOP, BOARD_TOP + POWER.height + 1.5)
    plug = (BOARD_TOP, BOARD_TOP + SOCKET.height + 1)
    return union(
        (
            block(left, about(layout.PICO_AT.y, USB.plug_width + 0.4), usb),
            block(left, about(layout.POWER_AT.y, POWER.length), fingernail),
            block(right, about(layout.SOCKET_AT.y, SOCKET.width + 2), plug),
        )
    )


def _base() -> Manifold:
    """The board lies flat on it, so that a press cannot bend it."""
    base = _SHELL.between((0, _RIM)) - raised(_SHELL.plan(POCKET.wall), (BOARD_UNDERSIDE, _TOP))
    head, shank = SCREW.head / 2 + 0.2, CARRIER.screw_hole / 2
    countersink = ((head, -1), (head, _HEADS), (shank, _HEADS + head - shank), (shank, BOARD_TOP))
    base -= union(turned(at, countersink) for at in layout.SCREWS)
    base -= union(rod(at, 6, (POCKET.floor, BOARD_TOP)) for at in _HOLDER_PINS)
    return base + rod(_PEG, _PEG_DIAMETER, (POCKET.floor, _PEG_TOP)) - _ports()


def _post(at: Spot, hole: float) -> Manifold:
    """Round a hole, and joined to the nearer side."""
    post = rod(at, hole + 2 * WALL, (BOARD_TOP, _TOP))
    return (post + post.translate((3 if at.x > 0 else -3, 0, 0))).hull()


def _lid(clearance: float, first_button: Spot) -> Manifold:
    beside = BUTTONS.dish / 2 + 3
    dimple = first_button._replace(x=first_button.x + (beside if first_button.x > 0 else -beside))
    socket = _PEG_DIAMETER + 2 * clearance
    kept = [
        *(plungers.guide(at) for at in layout.SWITCHES),
        *(_post(at, SCREW.pilot) for at in layout.SCREWS),
        _post(_PEG, socket),
        rod(dimple, 4 + 2 * WALL, (_TOP - 2 - WALL, _TOP)),
        door.rails(),
    ]
    hollow = raised(_SHELL.plan(POCKET.wall), (0, _TOP - POCKET.face)) - union(kept)
    holes = [
        *(plungers.bore(at, clearance) for at in layout.SWITCHES),
        *(rod(at, SCREW.pilot, (0, _HEADS + SCREW.length + 1)) for at in layout.SCREWS),
        rod(_PEG, socket, (0, _PEG_TOP + 0.5)),
        turned(dimple, ((0.01, _TOP - 2), (3.01, _TOP + 1))),
        door.opening(clearance),
        _ports(),
    ]
    return _SHELL.between((BOARD_TOP, _TOP)) - hollow - union(holes)


def _bought(lift: float) -> list[Piece]:
    through = (BOARD_UNDERSIDE, BOARD_TOP)
    board = raised(CrossSection([layout.board_outline()]), through)
    board -= union(rod(at, CARRIER.screw_hole, through) for at in layout.SCREWS)
    stubs = union(
        rod(at, 3, (BOARD_UNDERSIDE - HOLDER.stub, BOARD_UNDERSIDE)) for at in _HOLDER_PINS
    )
    body = (BOARD_TOP, BOARD_TOP + SWITCH.height - SWITCH.travel)
    switches = union(
        block(about(at.x, SWITCH.width), about(at.y, SWITCH.length), body)
        + rod(at, SWITCH.stem, (BOARD_TOP, plungers.FOOT))
        for at in layout.SWITCHES
    )
    motor = rod(layout.MOTOR_AT, MOTOR.diameter, above(BOARD_TOP, MOTOR.tape + MOTOR.height))
    x, y = layout.POWER_AT
    power = block(about(x, POWER.depth), about(y, POWER.length), above(BOARD_TOP, POWER.height))
    knob = (x - POWER.depth / 2 - POWER.knob_reach, x)
    power += block(knob, about(y, POWER.knob_sweep), about(BOARD_TOP + POWER.height / 2, 1.5))
    x, y = layout.SOCKET_AT
    socket = block(
        (x - SOCKET.back, x + SOCKET.front), about(y, SOCKET.width), above(BOARD_TOP, SOCKET.height)
    )
    up = (0, 0, lift)
    return [
        Piece("carrier board", board, BOARD_GREEN, up),
        Piece("", stubs, STEEL, up),
        Piece("", switches, BLACK, up),
        Piece("", motor, STEEL, up),
        Piece("", power, STEEL, up),
        Piece("", socket, "#efe6cf", up),
        Piece("4 screws", components.screws(list(layout.SCREWS), _HEADS), STEEL, (0, 0, -14)),
        *components.pico(layout.PICO_AT, BOARD_TOP, lift),
        *components.battery(layout.HOLDER_AT, BOARD_TOP, lift),
    ]
