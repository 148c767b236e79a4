"""Prints with the real command, then treats the PDF as paper: finds the cards and cuts them out."""

import ctypes
from typing import NamedTuple

import pypdfium2
import pytest
from pypdfium2 import raw

from peekbox_host.cli import main

POINTS_PER_MM = 72 / 25.4
OUTLINE = (0xC4, 0xC3, 0xC9)


class Word(NamedTuple):
    """One run of text, with its ink's bounds in millimetres from its card's top left corner."""

    text: str
    size: float
    left: float
    top: float
    right: float
    bottom: float


class Card:
    """A rectangle of a page, in millimetres."""

    def __init__(self, page, left, top, width, height):
        self.page, self.left, self.top, self.width, self.height = page, left, top, width, height

    def faces(self):
        """Itself, or its two halves if a fold is marked down its middle."""
        half = self.width / 2
        for left, top, right, bottom in self.page.rules():
            middle = (left + right) / 2 - self.left
            fold = (middle, top, bottom - top)
            if fold == pytest.approx((half, self.top, self.height), abs=0.3) and right - left < 1:
                return [
                    Card(self.page, self.left + x, self.top, half, self.height) for x in (0, half)
                ]
        return [self]

    def words(self):
        return [
            Word(text, size, x0 - self.left, y0 - self.top, x1 - self.left, y1 - self.top)
            for text, size, x0, y0, x1, y1 in self.page.words
            if self.left < (x0 + x1) / 2 < self.left + self.width
            and self.top < (y0 + y1) / 2 < self.top + self.height
        ]

    def text(self):
        """As a PDF reader would copy it."""
        top = self.page.height - self.top
        bounds = (self.left, top - self.height, self.left + self.width, top)
        return self.page.textpage.get_text_bounded(*(each * POINTS_PER_MM for each in bounds))

    def image(self, pixels_per_mm):
        whole = self.page.pdf.render(scale=pixels_per_mm / POINTS_PER_MM).to_pil().convert("RGB")
        x, y, width, height = (
            round(each * pixels_per_mm) for each in (self.left, self.top, self.width, self.height)
        )
        return whole.crop((x, y, x + width, y + height))


class Page:
    def __init__(self, pdf):
        self.pdf, self.textpage = pdf, pdf.get_textpage()
        self.width, self.height = (each / POINTS_PER_MM for each in pdf.get_size())
        self.words, self._paths = [], []
        for mark in pdf.get_objects(textpage=self.textpage):
            left, bottom, right, top = (each / POINTS_PER_MM for each in mark.get_bounds())
            bounds = (left, self.height - top, right, self.height - bottom)
            if mark.type == raw.FPDF_PAGEOBJ_TEXT:
                self.words.append(Word(mark.extract().strip(), mark.get_font_size(), *bounds))
            else:
                colour = [ctypes.c_uint() for _ in range(4)]
                raw.FPDFPageObj_GetStrokeColor(mark, *colour)
                self._paths.append((tuple(each.value for each in colour[:3]), bounds))

    def text(self):
        return self.textpage.get_text_bounded()

    def rules(self):
        return [bounds for _, bounds in self._paths]

    def cards(self):
        """The bounds take in the outline's own thickness, a tenth of a millimetre."""
        return [
            Card(self, left + 0.1, top + 0.1, right - left - 0.2, bottom - top - 0.2)
            for colour, (left, top, right, bottom) in self._paths
            if colour == OUTLINE
        ]


class Printed(NamedTuple):
    pages: list[Page]

    def faces(self):
        return [face for page in self.pages for card in page.cards() for face in card.faces()]

    def text(self):
        return " ".join(" ".join(page.text() for page in self.pages).split())


@pytest.fixture
def written(tmp_path):
    """Run `peekbox print`, and return the file's bytes."""

    def run(*arguments, suffix=".svg"):
        path = tmp_path / f"out{suffix}"
        assert main(["print", *map(str, arguments), "-o", str(path)]) == 0
        return path.read_bytes()

    return run


@pytest.fixture
def printed(written):
    def run(*arguments):
        document = pypdfium2.PdfDocument(written(*arguments, suffix=".pdf"))
        return Printed([Page(page) for page in document])

    return run


@pytest.fixture
def refused(tmp_path, capsys):
    """Run a `peekbox print` that must fail and leave an earlier file alone; return its message."""

    def run(*arguments, suffix=".pdf"):
        path = tmp_path / f"earlier{suffix}"
        path.write_text("kept")
        capsys.readouterr()
        assert main(["print", *map(str, arguments), "-o", str(path)]) == 2
        assert path.read_text() == "kept"
        return capsys.readouterr().err

    return run


@pytest.fixture
def saved(tmp_path):
    def save(name, *lines):
        path = tmp_path / name
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
        return path

    return save
