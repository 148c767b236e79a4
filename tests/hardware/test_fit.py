"""The cases when assembled: what fits, what moves, and what can be reached or seen."""

import math
from itertools import combinations

import pytest
from manifold3d import Manifold

from peekbox_host.case import pocket, receiver
from peekbox_host.case.layout import Spot
from peekbox_host.case.solids import block, rod, union
from support import carrier

pytestmark = pytest.mark.slow
TOUCHING = 0.02  # In cubic millimetres: rounding, where two faces meet.
TRAVEL = 1.3


@pytest.fixture(scope="module", params=[(0.1, True), (0.2, False), (0.4, False)], ids=str)
def setting(request):
    return request.param


@pytest.fixture(scope="module")
def box(setting):
    return pocket.case(*setting)


@pytest.fixture(scope="module")
def far_end(setting):
    return receiver.case(setting[0])


@pytest.fixture(scope="module")
def on_board():
    return carrier.footprints(carrier.parsed())


def named(case, name):
    (piece,) = [each for each in case.printed + case.bought if each.name == name]
    return piece.solid


def all_but(case, *names):
    return union(each.solid for each in case.printed + case.bought if each.name not in names)


def overlap(one, other):
    return (one ^ other).volume()


def middle(solid):
    left, near, _, right, far, _ = solid.bounding_box()
    return (left + right) / 2, (near + far) / 2


def size(solid):
    bounds = solid.bounding_box()
    return [high - low for low, high in zip(bounds[:3], bounds[3:], strict=True)]


def plungers(box):
    """As SW1 to SW6 lie: the far row from the left, then the near."""
    each = named(box, "buttons").decompose()
    return sorted(each, key=lambda solid: (-round(middle(solid)[1]), middle(solid)[0]))


def test_the_box_is_no_larger_than_a_cased_pack_and_the_receiver_than_its_cards(box, far_end):
    assert size(all_but(box)) == pytest.approx([67, 92, 19], abs=1e-6)
    assert size(all_but(far_end)) == pytest.approx([63, 88, 17], abs=1e-6)


def test_nothing_intersects(box, far_end):
    for case in (box, far_end):
        for one, other in combinations(case.printed + case.bought, 2):
            assert overlap(one.solid, other.solid) < TOUCHING, (case.name, one.name, other.name)


def test_the_case_clears_the_boards_small_parts(box, on_board):
    printed = union(piece.solid for piece in box.printed)
    for name, part in on_board.items():
        if name[0] in "CDFQR":
            assert overlap(printed, rod(Spot(part.x, part.y), 5, (4.2, 5.8))) == 0, name


def test_each_plunger_stands_on_its_switch(box, on_board):
    for number, plunger in enumerate(plungers(box), 1):
        switch = on_board[f"SW{number}"]
        assert middle(plunger) == pytest.approx((switch.x, switch.y), abs=0.01)
        squeeze = 4.2 + 5 - plunger.bounding_box()[2]
        assert 0 < squeeze < TRAVEL / 4


def test_each_plunger_goes_down_freely_and_is_held_against_coming_out_or_rattling(box):
    lid = named(box, "lid")
    for plunger in plungers(box):
        assert overlap(plunger.translate((0, 0, -TRAVEL)), all_but(box, "buttons", "")) == 0
        assert overlap(plunger.translate((0, 0, 0.05)), lid) > 10 * TOUCHING
        assert overlap(plunger.translate((0.05, 0, 0)), lid) > 2 * TOUCHING


def test_each_button_is_sunk_and_has_a_feel_of_its_own(box, setting):
    feels = []
    for plunger in plungers(box):
        top = plunger.bounding_box()[5]
        assert 0.5 <= 19 - top <= 1
        touched = plunger.slice(top - 0.3)
        feels.append((touched.num_contour(), touched.area()))
    for (outlines, area), (other_outlines, other_area) in combinations(feels, 2):
        assert outlines != other_outlines or max(area / other_area, other_area / area) > 1.6
    dot = min(range(6), key=lambda at: feels[at][1])
    assert dot == (2 if setting[1] else 0)
    dimple = rod(Spot(27.4 if setting[1] else -27.4, 14.8), 1, (18, 19))
    assert overlap(dimple, named(box, "lid")) == 0
    assert overlap(dimple.mirror((1, 0, 0)), named(box, "lid")) > 0.7


@pytest.mark.parametrize("pair", ["16", "34", "12", "15", "26"])
def test_a_pair_that_is_held_lies_under_two_fingers(on_board, pair):
    one, other = (on_board[f"SW{number}"] for number in pair)
    assert abs(one.x - other.x) >= 16
    assert math.dist((one.x, one.y), (other.x, other.y)) < 40


def test_a_flat_finger_behind_cloth_presses_each_button_all_the_way(box):
    """Such a finger is taken as a hard ball of radius 15 mm. The lid must not stop it first."""
    ball, lid = Manifold.sphere(15, 160), named(box, "lid")
    every = plungers(box)
    for plunger, beyond in zip(every, (2.2, 2.2, 2.2, 0, 0, 0), strict=True):
        x, y = middle(plunger)
        finger = ball.translate((x, y + beyond, 19 + 15 - 1.94))  # Where its dish leads it.
        assert overlap(finger, lid) < 1e-6
        # The switch is already squeezed by 0.15 mm.
        assert overlap(finger, plunger.translate((0, 0, 0.15 - TRAVEL))) > 0
        assert all(overlap(finger, other) == 0 for other in every if other is not plunger)


def blade(box):
    """The catch, cut from the lid just beyond its root."""
    pieces = (named(box, "lid") ^ block((20, 40), (-30, -11), (0, 20))).decompose()
    return min(pieces, key=lambda piece: piece.bounding_box()[0])


def test_the_catch_holds_by_far_more_than_a_printers_error_at_any_clearance(box, setting):
    door, catch, clearance = named(box, "door"), blade(box), setting[0]
    dragged = door.translate((-clearance, -clearance - 0.1, 0))  # And pushed away from the catch.
    bite, depth, height = size(dragged ^ catch)
    assert bite == pytest.approx(0.7)
    assert depth == pytest.approx(0.1)  # It is stopped at once, by a square face and not a ramp.
    assert height > 2


def test_the_catch_can_be_pushed_clear_without_breaking(box, setting):
    catch, travel = blade(box), 0.7 + setting[0]
    aside = catch.translate((travel, 0, 0))
    assert overlap(aside, all_but(box) - catch) < TOUCHING
    assert overlap(aside, named(box, "door").translate((0, -2, 0))) < TOUCHING
    length, thickness = size(catch)[1], size(catch ^ block((20, 40), (-30, -25), (0, 20)))[0]
    assert 1.5 * thickness * travel / length**2 < 0.01  # A cantilever's strain. PLA yields near 2%.


def test_the_foam_has_room_and_is_squeezed(box, setting):
    """A 10 mm square of 2 mm foam, between the door's end wall and the holder."""
    rest = all_but(box)

    def pad(thickness):
        return block((-5, 5), (-43.8 - thickness, -43.8), (4.7, 14.7))

    assert overlap(pad(1), rest) < TOUCHING
    against_the_catch = named(box, "door").translate((0, -setting[0], 0))
    assert overlap(pad(1.5), against_the_catch) > 5


def test_once_past_its_catch_the_door_slides_off_and_lets_the_cells_out(box):
    door, rest = named(box, "door"), all_but(box, "door")
    for distance in (7, 15, 30, 45):
        assert overlap(door.translate((0, -distance, 0)), rest) < TOUCHING
    for shift in ((0, 0, 0.6), (0, 0, -0.6), (0.6, 0, 0), (0, 0.6, 0)):
        assert overlap(door.translate(shift), named(box, "lid")) > 1
    cells = named(box, "3 AAA cells")
    lifted = Manifold.batch_hull([cells, cells.translate((0, 0, 30))])
    assert overlap(lifted, named(box, "lid")) == 0


def test_usb_the_switch_and_the_socket_can_be_reached(box, far_end, on_board):
    printed = union(piece.solid for piece in box.printed)
    usb, switch, socket = on_board["U1"], on_board["SW7"], on_board["J1"]
    ways_in = [
        block((-60, usb.x - 26.8), (usb.y - 5.75, usb.y + 5.75), (2.8, 10.3)),
        block((-60, switch.x - 1.8), (switch.y - 4, switch.y + 4), (4.2, 8.7)),
        block((socket.x + 2.6, 60), (socket.y - 3.5, socket.y + 3.5), (4.2, 7.7)),
    ]
    assert all(overlap(way, printed) < TOUCHING for way in ways_in)
    assert 0.2 < switch.x - 3.8 + 33.5 < 1  # The knob's tip is just inside the wall.

    printed = union(piece.solid for piece in far_end.printed)
    left, _, _, _, _, top = named(far_end, "Pico").bounding_box()
    y = middle(named(far_end, "Pico"))[1]
    assert left - 1.3 < -31  # The socket's mouth is at the surface.
    assert overlap(block((-60, left), (y - 4, y + 4), (top, top + 2.7)), printed) < TOUCHING
    x = middle(named(far_end, "switch"))[0]
    assert overlap(block((x - 3, x + 3), (40, 60), (11.5, 15.7)), printed) < TOUCHING


def test_cells_and_screws_keep_away_from_the_antenna(box, far_end):
    for case, screws in ((box, "4 screws"), (far_end, "2 screws")):
        _, near, _, tip, far, top = named(case, "Pico").bounding_box()
        antenna = block((tip - 8.5, tip), (near + 3.4, far - 3.4), (top - 1, top))
        assert antenna.min_gap(named(case, "3 AAA cells"), 100) > 25
        assert antenna.min_gap(named(case, screws), 100) > 15


def share_seen(far_end, degrees):
    """Of the picture, from this far off upright. Positive is towards the flap."""
    (picture,) = [each.solid for each in far_end.bought if size(each.solid)[2] < 0.1]
    left, near, _, right, far, z = picture.bounding_box()
    lid, lean = named(far_end, "lid"), math.tan(math.radians(degrees))
    rows = [near + (far - near) * row / 20 for row in range(21)]
    clear = [
        not lid.ray_cast((x, y, z), (x, y + 20 * lean, z + 20)) for x in (left, right) for y in rows
    ]
    return sum(clear) / len(clear)


def test_the_hood_shows_the_reader_everything_and_the_far_side_of_the_table_nothing(far_end):
    assert [share_seen(far_end, degrees) for degrees in (10, 25, 45)] == [1, 1, 1]
    assert share_seen(far_end, -55) == 0
