"""The Gerber files that a board house asks for, and a picture of what it should send back."""

import tempfile
import zipfile
from pathlib import Path
from typing import Any

import pcbnew

_LAYERS = ("F_Cu", "B_Cu", "F_Mask", "B_Mask", "F_Paste", "F_SilkS", "B_SilkS", "Edge_Cuts")


def gerbers(board: Any, path: Path) -> None:
    """A zip of Gerber and drill files, measured from the board's near left corner."""
    with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile(path, "w") as archive:
        plotter = pcbnew.PLOT_CONTROLLER(board)
        options = plotter.GetPlotOptions()
        options.SetOutputDirectory(folder)
        options.SetUseAuxOrigin(True)
        options.SetUseGerberProtelExtensions(True)
        options.SetUseGerberX2format(False)  # Older readers stumble over its attributes.
        options.SetExcludeEdgeLayer(True)
        options.SetPlotViaOnMaskLayer(False)
        for layer in _LAYERS:
            plotter.SetLayer(getattr(pcbnew, layer))
            plotter.OpenPlotfile(layer, pcbnew.PLOT_FORMAT_GERBER, layer)
            plotter.PlotLayer()
        plotter.ClosePlot()
        drills = pcbnew.EXCELLON_WRITER(board)
        drills.SetFormat(True)
        drills.SetOptions(False, False, board.GetDesignSettings().GetAuxOrigin(), False)
        drills.CreateDrillandMapFilesSet(folder, True, False)
        for file in sorted(Path(folder).iterdir()):
            archive.write(file, file.name, zipfile.ZIP_DEFLATED)


def picture(board: Any, path: Path) -> None:
    """An SVG of the top, with the underside's tracks showing through."""

    def layer(number: int) -> Any:
        shapes = pcbnew.SHAPE_POLY_SET()
        board.ConvertBrdLayerToPolygonalContours(number, shapes)
        shapes.Simplify(shapes.PM_FAST)
        return shapes

    outline = pcbnew.SHAPE_POLY_SET()
    board.GetBoardPolygonOutlines(outline)
    coats = (
        (outline, 'fill="#0f4527"'),
        (layer(pcbnew.F_Cu), 'fill="#2f8a52"'),
        (layer(pcbnew.B_Cu), 'fill="#6fc08d" opacity=".18"'),
        (layer(pcbnew.F_Mask), 'fill="#dcc27a"'),
        (layer(pcbnew.F_SilkS), 'fill="#fff"'),
    )
    marks = [f'<path {style} d="{_path(shapes)}"/>' for shapes, style in coats]
    holes = [(pad.GetPosition(), pad.GetDrillSize().x) for pad in board.GetPads()]
    holes += [
        (t.GetPosition(), t.GetDrill()) for t in board.GetTracks() if t.GetClass() == "PCB_VIA"
    ]
    marks += sorted(
        f'<circle cx="{_units(at.x)}" cy="{_units(at.y)}" r="{_units(drill / 2)}" fill="#fff"/>'
        for at, drill in holes
        if drill
    )
    box = board.GetBoardEdgesBoundingBox()
    view = " ".join(map(_units, (box.GetX(), box.GetY(), box.GetWidth(), box.GetHeight())))
    head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}" width="460" '
    path.write_text("\n".join([head + 'fill-rule="evenodd">', *marks, "</svg>\n"]))


def _units(length: float) -> str:
    """Fiftieths of a millimetre, which keep the file small."""
    return str(round(pcbnew.ToMM(length) * 50))


def _path(shapes: Any) -> str:
    rings = []
    for at in range(shapes.OutlineCount()):
        rings.append(shapes.Outline(at))
        rings += [shapes.Hole(at, hole) for hole in range(shapes.HoleCount(at))]
    points = ([ring.CPoint(at) for at in range(ring.PointCount())] for ring in rings)
    return "".join(
        "M" + " ".join(f"{_units(point.x)} {_units(point.y)}" for point in ring) + "Z"
        for ring in points
    )
