"""The STL files, read back as a slicer would: closed, free of overhangs, and with no thin wall."""

import struct
from collections import Counter

import numpy
import pytest
from manifold3d import Manifold, Mesh64

from peekbox_host.case import mesh, pocket, receiver
from peekbox_host.case.solids import block
from support.workshop import sliced

pytestmark = pytest.mark.slow
SETTINGS = {"usual": (0.2, False), "tight": (0.1, True), "loose": (0.4, True)}
PARTS = ["pocket-base", "pocket-buttons", "pocket-lid", "pocket-door"]
PARTS += ["receiver-tray", "receiver-lid"]


@pytest.fixture(scope="module")
def files():
    return {
        (setting, f"{case.name}-{piece.name}"): mesh.stl(piece.on_the_bed())
        for setting, (clearance, left_handed) in SETTINGS.items()
        for case in (pocket.case(clearance, left_handed), receiver.case(clearance))
        for piece in case.printed
    }


@pytest.fixture(params=[(setting, part) for setting in SETTINGS for part in PARTS], ids="-".join)
def surface(request, files):
    return Surface(files[request.param])


class Surface:
    def __init__(self, stl):
        (count,) = struct.unpack_from("<I", stl, 80)
        assert len(stl) == 84 + 50 * count
        facets = [struct.unpack_from("<9f", stl, 96 + 50 * at) for at in range(count)]
        self.corners = numpy.array(facets).reshape(-1, 3, 3)
        self.points, faces = numpy.unique(self.corners.reshape(-1, 3), axis=0, return_inverse=True)
        self.faces = faces.reshape(-1, 3)
        a, b, c = self.corners.transpose(1, 0, 2)
        across = numpy.cross(b - a, c - a)
        self.areas = numpy.linalg.norm(across, axis=1) / 2
        self.normals = across / (2 * self.areas[:, None]).clip(1e-15)

    def solid(self):
        return Manifold(Mesh64(self.points, self.faces.astype(numpy.uint64)))

    def overhanging(self):
        """The area that is off the bed and leans out by over 45 degrees. A bridge counts too."""
        off_the_bed = self.corners[:, :, 2].max(axis=1) > 0.001
        return self.areas[off_the_bed & (self.normals[:, 2] < -0.71)].sum()

    def thinnest(self):
        """The least distance through the solid between two faces within 30 degrees of parallel.

        Rays start from each triangle's middle, and from points scattered 1 mm apart.
        """
        random, solid = numpy.random.default_rng(1), self.solid()
        scattered = random.choice(
            len(self.areas), int(self.areas.sum()), p=self.areas / self.areas.sum()
        )
        middles = numpy.flatnonzero(self.areas > 0.01)
        weights = [
            *random.dirichlet((1, 1, 1), len(scattered)),
            *[numpy.ones(3) / 3] * len(middles),
        ]
        found = [(numpy.inf, None)]
        for face, weight in zip([*scattered, *middles], weights, strict=True):
            start, inward = weight @ self.corners[face], -self.normals[face]
            hits = solid.ray_cast(start + inward * 0.002, start + inward * 1.5)
            if hits and inward @ hits[0].normal > 0.866:
                found.append((numpy.linalg.norm(hits[0].position - start), start.round(1).tolist()))
        return min(found, key=lambda each: each[0])


def test_each_part_is_watertight(surface):
    edges = Counter((face[at - 1], face[at]) for face in surface.faces.tolist() for at in range(3))
    assert all(count == 1 and edges[end, start] == 1 for (start, end), count in edges.items())
    bodies = surface.solid().decompose()
    assert len(bodies) in (1, 6)
    assert all(body.volume() > 100 and abs(body.bounding_box()[2]) < 0.001 for body in bodies)


def test_no_part_needs_supports(surface):
    assert surface.overhanging() < 0.01


def test_no_wall_is_under_1_2_mm(surface):
    thickness, where = surface.thinnest()
    assert thickness > 1.199, where


def test_the_checks_notice_a_thin_wall_and_an_overhang():
    post, shelf = block((0, 1.1), (0, 9), (0, 9)), block((0, 3.1), (0, 9), (7, 9))
    bad = Surface(mesh.stl(post + shelf))
    assert bad.thinnest()[0] == pytest.approx(1.1)
    assert bad.overhanging() == pytest.approx(18)


@pytest.mark.parametrize("part", PARTS)
def test_the_slicer_adds_no_supports_and_uses_a_likely_weight(files, part, tmp_path):
    (tmp_path / "part.stl").write_bytes(files["usual", part])
    result = sliced(tmp_path / "part.stl", tmp_path)
    print(f"{part}: {result.minutes:.0f} minutes, {result.grams:.1f} g")
    solid_grams = Surface(files["usual", part]).solid().volume() * 0.00124
    assert 0.5 * solid_grams < result.grams < 1.1 * solid_grams
    assert not [each for each in result.features if "Support" in each or "Overhang" in each]
