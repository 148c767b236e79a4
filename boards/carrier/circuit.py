"""The carrier's parts, nets and tracks, as data. Positions are as in dimensions.toml.

The Pico's nets come from boards/pico.json. Tracks name no net: each takes that of its pads.
"""

import json
from pathlib import Path
from typing import NamedTuple

from peekbox_host.case import layout
from peekbox_host.case.dimensions import HOLDER
from peekbox_host.config import pico

Point = tuple[float, float]


class Product(NamedTuple):
    """Something to buy. A footprint with no library is drawn in footprints.py.

    `number` is the maker's, and `lcsc` is JLCPCB's stock number, which a part fitted by hand lacks.
    JLCPCB places parts by its own drawings. `their_origin` is where its origin lies on our
    footprint, with y upwards, and `their_turn` is the degrees that its drawing needs beyond ours.
    """

    value: str
    number: str
    footprint: str
    lcsc: str = ""
    their_origin: Point = (0, 0)
    their_turn: int = 0

    @property
    def by_hand(self) -> bool:
        return not self.lcsc


class Part(NamedTuple):
    """`turn` is in degrees anticlockwise, and `label` is where its reference is printed."""

    product: Product
    at: Point
    turn: int
    nets: dict[int, str]
    label: Point | None = None


class Track(NamedTuple):
    """Steps are pads such as "U1.14", points, and VIA to change sides. It starts on top."""

    width: float
    steps: tuple[str | Point, ...]


_0805 = "Resistor_SMD:R_0805_2012Metric"
_CAPACITOR = "Capacitor_SMD:C_0805_2012Metric"
_PICO = Product("Pico W, or any Pico without pins", "SC0918", "Pico")
_MOTOR = Product("Coin motor, 3 V, with leads", "VC1027B001D", "Coin_motor")
_HOLDER = Product("3 x AAA", "2479", "Battery:BatteryHolder_Keystone_2479_3xAAA")
_BUTTON = Product("Soft switch", "SKPMAME010", "Alps_SKPM", "C115348")
_SLIDE = Product(
    "Slide switch",
    "JS102011SAQN",
    "Button_Switch_SMD:SW_SPDT_CK-JS102011SAQN",
    "C221660",
    their_origin=(0, 2.75),  # The middle terminal.
)
_SOCKET = Product(
    "STEMMA QT",
    "SM04B-SRSS-TB(LF)(SN)",
    "Connector_JST:JST_SH_SM04B-SRSS-TB_1x04-1MP_P1.00mm_Horizontal",
    "C160404",
)
_FUSE = Product("Resettable 0.5 A", "MF-NSMF050-2", "Fuse:Fuse_1206_3216Metric", "C75464")
# A 1N5819 in SOD-123. Asked for a 1N5819, JLCPCB offers the 1N5819WS, which is too small.
_SCHOTTKY = Product("B5819W", "B5819W SL", "Diode_SMD:D_SOD-123", "C8598")
_MOSFET = Product("AO3400A", "AO3400A", "Package_TO_SOT_SMD:SOT-23", "C20917", their_turn=180)
_1K = Product("1k", "0805W8F1001T5E", _0805, "C17513")
_3K3 = Product("3.3k", "0805W8F3301T5E", _0805, "C26010")
_10U = Product("10u", "CL21A106KAYNNNE", _CAPACITOR, "C15850")
_100N = Product("100n", "CC0805KRX7R9BB104", _CAPACITOR, "C49678")

# The other ground pins lie beside the antenna or over bare pads, and are joined on the Pico.
_GROUNDS = (3, 8, 13, 18, 38)


def _pico_nets() -> dict[int, str]:
    # Read directly, since KiCad's Python lacks the libraries that read a user's board file.
    board = json.loads((Path(__file__).parents[1] / "pico.json").read_bytes())
    signals = {gp: f"BUTTON{number}" for number, gp in enumerate(board["buttons"], 1)}
    signals |= {board["sda"]: "SDA", board["scl"]: "SCL", board["motor"]: "MOTOR"}
    power = {pico.POWER_OUT: "3V3", pico.POWER_IN: "VSYS"} | dict.fromkeys(_GROUNDS, "GND")
    return power | {pico.physical(gp): net for gp, net in signals.items()}


_HOLDER_PLUS = (layout.HOLDER_AT.x + HOLDER.pin_x, layout.HOLDER_AT.y + HOLDER.plus_y)

# Pad 1 is a diode's cathode, and the holder's and the motor's +. A MOSFET's 1, 2 and 3 are gate,
# source and drain. STEMMA QT is GND, 3V3, SDA, SCL.
PARTS = {
    "U1": Part(_PICO, layout.PICO_AT, 90, _pico_nets()),
    **{
        f"SW{number}": Part(_BUTTON, at, 270, {1: f"BUTTON{number}", 2: "GND"})
        for number, at in enumerate(layout.SWITCHES, 1)
    },
    "BT1": Part(_HOLDER, _HOLDER_PLUS, 0, {1: "CELLS", 2: "GND"}),
    "F1": Part(_FUSE, (-25.125, -4.3), 180, {1: "CELLS", 2: "FUSED"}, (-29, -4.3)),
    "SW7": Part(_SLIDE, layout.POWER_AT, 270, {3: "FUSED", 2: "SWITCHED"}),
    "D1": Part(_SCHOTTKY, (-23.6, 13), 270, {1: "VSYS", 2: "SWITCHED"}, (-26.2, 12.4)),
    "M1": Part(_MOTOR, layout.MOTOR_AT, 0, {1: "3V3", 2: "DRAIN"}),
    "D2": Part(_SCHOTTKY, (-8.5, 1.2), 180, {1: "3V3", 2: "DRAIN"}, (-12.1, 1.2)),
    "C2": Part(_100N, (-8.5, -1.15), 180, {1: "3V3", 2: "DRAIN"}, (-12.1, -1)),
    "Q1": Part(_MOSFET, (-11.0875, -4.1), 0, {1: "GATE", 2: "GND", 3: "DRAIN"}, (-7.9, -5.2)),
    "R1": Part(_1K, (-21.7, 1), 270, {1: "MOTOR", 2: "GATE"}, (-23.8, -0.6)),
    # RP2350's erratum E9 wants at most 8.2k, and this keeps its leak well under Q1's threshold.
    "R2": Part(_3K3, (-21.7, 7.6), 90, {1: "MOTOR", 2: "GND"}, (-19.3, 8)),
    "C1": Part(_10U, (4.7, -2.95), 90, {1: "3V3", 2: "GND"}, (4.7, -5.3)),
    "R3": Part(_3K3, (8, -2.9875), 90, {1: "3V3", 2: "SDA"}, (8, -5.3)),
    "R4": Part(_3K3, (11.3, -2.9875), 90, {1: "3V3", 2: "SCL"}, (11.3, -5.3)),
    "J1": Part(_SOCKET, layout.SOCKET_AT, 90, {1: "GND", 2: "3V3", 3: "SDA", 4: "SCL"}),
}

VIA = "via"


def _signal(*steps: str | Point) -> Track:
    return Track(0.25, steps)


def _power(*steps: str | Point) -> Track:
    return Track(0.6, steps)


# fmt: off
TRACKS = (
    _signal("U1.14", (2.79, 20), (2.29, 19.5), (-15.3, 19.5), "SW1.1"),
    _signal("U1.15", (5.33, 19), (4.13, 17.8), "SW2.1"),
    _signal("U1.16", (7.87, 19), (9.07, 17.8), "SW3.1"),
    _signal("U1.17", (10.41, 19.2), VIA, (10.41, 16.4), VIA, (10.41, 13), (4.41, 7), (-14.3, 7),
            "SW4.1"),
    _signal("U1.19", (15.49, 19.69), (15, 19.2), VIA, (12.2, 16.4), VIA, (12.2, 12.3), (4.2, 4.3),
            "SW5.1"),
    _signal("U1.20", (18.03, 19.9), (18.5, 19.43), (18.5, 5.8), "SW6.1"),

    _signal("U1.6", (-17.53, 24.3), VIA, (-17.53, 2), (-15.03, -0.5), (8, -0.5), (24, -0.5), VIA,
            "J1.3"),
    _signal("R3.2", (8, -0.5), VIA),
    _signal("U1.7", (-14.99, 24.3), VIA, (-14.99, 2.5), (-13.49, 1), (11.3, 1), (24, 1), VIA,
            (24.5, 0.5), "J1.4"),
    _signal("R4.2", (11.3, 1), VIA),

    _power("BT1.1", "F1.1"),
    _power("F1.2", "SW7.3"),
    _power("SW7.2", (-24.4, 5), (-23.6, 5.8), "D1.2"),
    _power("D1.1", (-23.6, 16.6), VIA, (-23.6, 35.9), (-24.5, 36.8), (-26.8, 36.8),
           (-27.69, 37.69), (-27.69, 38.7), VIA, "U1.39"),
    _power("U1.36", (-20.07, 38.7), VIA, (-20.07, 1), (-17.07, -2), (-5.3, -2), VIA, (-5.3, -3.9)),
    _power("M1.1", "D2.1", (-6.85, -1.15), (-6.85, -2.35), (-5.3, -3.9), "C1.1", "R3.1", "R4.1",
           (21.6, -3.9), (24, -1.5), "J1.2"),
    _power("C2.1", (-6.85, -1.15)),

    _signal("U1.21", (18.03, 42.85), (17.53, 43.35), (-20.84, 43.35), (-21.34, 42.85),
            (-21.34, 38), (-21.7, 37.64), VIA, (-21.7, 4.5), VIA),
    _signal("R2.1", (-21.7, 4.5), "R1.1"),
    _signal("R1.2", (-21.7, -2), (-19.9, -3.8), (-14, -3.8), (-13.35, -3.15), "Q1.1"),
    _power("M1.2", "D2.2", (-10.15, -1.15), "Q1.3"),
    _power("C2.2", (-10.15, -1.15)),

    _power("U1.3", (-25.15, 24.3), VIA),
    _power("U1.8", (-12.45, 24.3), VIA),
    _power("U1.13", (0.25, 24.3), VIA),
    _power("U1.18", (12.95, 19.2), VIA),
    _power("U1.38", (-25.15, 38.7), VIA),
    _power("Q1.2", (-14, -5.05), VIA),
    _power("C1.2", (2.9, -2), VIA),
    _power("J1.1", (26.4, -4), VIA),
)
# fmt: on

# These tie together the pieces into which the tracks cut the two ground planes.
STITCHES = (
    *((-26, 18.5), (-18.8, 14.5), (-16.2, 9.5), (-8.5, 17.5), (4, 12), (15, 8.5), (23, 7)),
    *((-3.5, 4.5), (8, 3.5), (-16, -3), (21, -2), (-29.5, -2), (-5, -5.5), (20, -5.5)),
)

LEGENDS = {
    **{f"SW{number}": at for number, at in enumerate(layout.SWITCHES, 1)},
    "ON": (-29.3, -1.2),
    "OFF": (-29.3, 11.2),
    "QT": (23.4, 3),
    "peekbox carrier 1": (0, -24),
    "USB": (-22.5, 31.5),
    "Pico, chips up": (-6, 31.5),
}
