"""The cells' door, which slides off the near end of the pocket box and takes that wall with it.

Its runners are V-shaped, so that both they and their grooves print without support.
Its catch is a blade in the lid's right-hand rail. The blade's barb meets the door square on, so
dragging cannot open it: a thumbnail has to push the blade aside first.
"""

from manifold3d import CrossSection, Manifold

from peekbox_host.case.dimensions import CARRIER, CATCH, FOAM, HOLDER, POCKET
from peekbox_host.case.layout import BOARD_TOP, HOLDER_AT, Span, about
from peekbox_host.case.solids import WALL, block, both_sides, raised

_TOP = POCKET.height
_NEAR = -POCKET.length / 2 - 1
_WALL_ENDS = -POCKET.length / 2 + POCKET.wall
_FAR = HOLDER_AT.y + HOLDER.width / 2 - 1.4

_INNER = HOLDER.length / 2 + CARRIER.margin
_EDGE = _INNER + WALL
_VEE, _SHOULDER = 1.2, _TOP - POCKET.chamfer
# Down the right-hand runner, as x and z.
_RUNNER = (
    (_EDGE, _SHOULDER),
    (_EDGE + _VEE, _SHOULDER - _VEE),
    (_EDGE + _VEE, _SHOULDER - 2 * _VEE),
    (_EDGE, _SHOULDER - 3 * _VEE),
)
_FOOT = _RUNNER[-1][1]
_RAIL = (_FOOT - 2 * WALL, _TOP)

# Along the box. The barb lies near the door's far end, so it rides on only 3 mm of runner.
_BARB = (_FAR - 6.5, _FAR - 3.5)
_ROOT = _BARB[1] - CATCH.length


def _along(section: list[tuple[float, float]], y: Span) -> Manifold:
    """An outline in x and z, drawn out along y."""
    prism = CrossSection.even_odd([section]).extrude(y[1] - y[0])
    return prism.rotate((90, 0, 0)).translate((0, y[1], 0))


def _blade(clearance: float) -> Manifold:
    """It bends within the printed layers, where the plastic is strongest."""
    face = _EDGE + _VEE + clearance
    back, point = face + CATCH.thickness, face - 2 * clearance - CATCH.bite
    ramp, end = _BARB
    outline = [(face, _ROOT - 1), (back, _ROOT - 1), (back, end), (point, end), (face, ramp)]
    return raised(CrossSection([outline]), (_RAIL[0] - 1, _TOP + 2))


def rails() -> Manifold:
    """What the lid gains beside the cells, before `opening` is taken from it."""
    return both_sides(block((_INNER + 0.3, POCKET.width / 2), (_NEAR, _FAR + 2 * WALL), _RAIL))


def opening(clearance: float) -> Manifold:
    slope = (_INNER - 1, _FOOT - WALL - 1)
    groove = [(x + clearance, z) for x, z in ((_EDGE, _TOP + 1), *_RUNNER, slope)]
    half = _along([(-1, _TOP + 1), *groove, (-1, slope[1])], (_NEAR, _FAR + clearance))
    half += block((-1, _EDGE + clearance), (_NEAR, _WALL_ENDS + clearance), (0, _TOP))
    inner_wall = POCKET.width / 2 - POCKET.wall
    round_the_blade = block((_INNER, inner_wall), (_ROOT, _BARB[1] + 0.6), (0, _TOP + 1))
    return both_sides(half) + round_the_blade - _blade(clearance)


def door(outside: Manifold, clearance: float) -> Manifold:
    under = _TOP - POCKET.face
    section = [(-1, _TOP), (_EDGE, _TOP), *_RUNNER, (_INNER, _FOOT), (_INNER, under), (-1, under)]
    half = _along(section, (_NEAR, _FAR))
    half += block((-1, _EDGE), (_NEAR, _WALL_ENDS), (BOARD_TOP, _TOP))
    thumbnail = block(about(0, 14), about(_FAR, 3), (0, _TOP))
    notch = block((_EDGE, _EDGE + 2), (_BARB[0] - 1, _BARB[1] + clearance), (0, _TOP))
    return (both_sides(half) ^ outside) - thumbnail - notch - _foams_recess()


def _foams_recess() -> Manifold:
    """In the end wall, facing the holder, since nothing could slide over the holder's rim.

    The foam is squeezed to half its thickness as the catch drops in.
    """
    holder = HOLDER_AT.y - HOLDER.width / 2
    y = (holder - FOAM.thickness / 2, holder)
    return block(about(0, FOAM.width + 2), y, (0, BOARD_TOP + FOAM.width + 1))
