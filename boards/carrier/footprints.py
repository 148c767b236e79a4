"""The footprints that KiCad 6 lacks, drawn from dimensions.toml with y upwards."""

import os
from typing import Any

import pcbnew
from circuit import Point

from peekbox_host.case.dimensions import CARRIER, MOTOR, PICO, SWITCH
from peekbox_host.config import pico

LIBRARIES = os.environ.get("KICAD6_FOOTPRINT_DIR", "/usr/share/kicad/footprints")
_COURTYARD = 0.25


def _point(at: Point) -> Any:
    return pcbnew.wxPointMM(at[0], -at[1])


def _pad(footprint: Any, number: int | str, at: Point, size: Point, oval: bool = False) -> Any:
    pad = pcbnew.PAD(footprint)
    pad.SetNumber(str(number))
    pad.SetAttribute(pcbnew.PAD_ATTRIB_SMD)
    pad.SetShape(pcbnew.PAD_SHAPE_OVAL if oval else pcbnew.PAD_SHAPE_RECT)
    pad.SetLayerSet(pad.SMDMask())
    pad.SetSize(pcbnew.wxSizeMM(*size))
    pad.SetPos0(_point(at))
    pad.SetPosition(_point(at))
    footprint.Add(pad)
    return pad


def _shape(footprint: Any, kind: int, layer: int, start: Point, end: Point) -> None:
    shape = pcbnew.FP_SHAPE(footprint, kind)
    shape.SetLayer(layer)
    shape.SetWidth(pcbnew.FromMM(0.15))
    shape.SetStart0(_point(start))
    shape.SetEnd0(_point(end))
    shape.SetDrawCoord()
    footprint.Add(shape)


def _frame(footprint: Any, layer: int, half_x: float, half_y: float) -> None:
    _shape(footprint, pcbnew.SHAPE_T_RECT, layer, (-half_x, -half_y), (half_x, half_y))


def _pico(footprint: Any) -> None:
    for pin in range(1, len(pico.PINS) + 1):
        x = -PICO.pad_across if pico.on_left(pin) else PICO.pad_across
        y = (9.5 - pico.row(pin)) * PICO.pitch
        _pad(footprint, pin, (x, y), (PICO.pad_length, PICO.pad_width), oval=pin != 1)
    _frame(footprint, pcbnew.F_Fab, PICO.width / 2, PICO.length / 2)
    reach = PICO.pad_across + PICO.pad_length / 2
    _frame(footprint, pcbnew.F_CrtYd, reach + _COURTYARD, PICO.length / 2)


def _switch(footprint: Any) -> None:
    for number, side in ((1, -1), (2, 1)):
        _pad(footprint, number, (side * SWITCH.pad_pitch / 2, 0), (SWITCH.pad, SWITCH.pad))
        y = side * SWITCH.width / 2
        _shape(footprint, pcbnew.SHAPE_T_SEGMENT, pcbnew.F_SilkS, (-2.5, y), (2.5, y))
    _frame(footprint, pcbnew.F_Fab, SWITCH.length / 2, SWITCH.width / 2)
    reach = (SWITCH.pad_pitch + SWITCH.pad) / 2
    _frame(footprint, pcbnew.F_CrtYd, reach + _COURTYARD, SWITCH.width / 2 + _COURTYARD)


def _motor(footprint: Any) -> None:
    """A ring to stick it in, and pads for its leads, with a + by the red one's."""
    radius = MOTOR.diameter / 2
    y = -radius - 1.4
    for number, x in ((1, 1.65), (2, -1.65)):
        _pad(footprint, number, (x, y), (2, 2))
    for start, end in (((3.1, y), (4.1, y)), ((3.6, y - 0.5), (3.6, y + 0.5))):
        _shape(footprint, pcbnew.SHAPE_T_SEGMENT, pcbnew.F_SilkS, start, end)
    for layer in (pcbnew.F_SilkS, pcbnew.F_Fab, pcbnew.F_CrtYd):
        _shape(footprint, pcbnew.SHAPE_T_CIRCLE, layer, (0, 0), (radius, 0))


def _screw_hole(footprint: Any) -> None:
    hole = _pad(footprint, "", (0, 0), (CARRIER.screw_hole, CARRIER.screw_hole))
    hole.SetShape(pcbnew.PAD_SHAPE_CIRCLE)
    hole.SetAttribute(pcbnew.PAD_ATTRIB_NPTH)
    hole.SetLayerSet(hole.UnplatedHoleMask())
    hole.SetDrillSize(hole.GetSize())


_OURS = {"Pico": _pico, "Alps_SKPM": _switch, "Coin_motor": _motor, "Screw_hole": _screw_hole}


def load(name: str, board: Any) -> Any:
    """One of ours, or "Library:Name" from KiCad's."""
    library, _, name = name.rpartition(":")
    if library:
        return pcbnew.FootprintLoad(f"{LIBRARIES}/{library}.pretty", name)
    footprint = pcbnew.FOOTPRINT(board)
    footprint.SetFPID(pcbnew.LIB_ID("peekbox", name))
    footprint.SetAttributes(pcbnew.FP_SMD)
    _OURS[name](footprint)
    return footprint
