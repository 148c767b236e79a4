"""Window cards, cut out of the rasterised PDF and piled up as a spectator would."""

import io
import itertools
import math
import random
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from peekbox_host.config.routine import Routine
from peekbox_host.paper.window_layout import window_layout
from peekbox_host.tricks import plan
from support import needs

pytestmark = pytest.mark.slow
SCALE = 5  # Pixels to a millimetre.
GREY = (0xDD, 0xE3, 0xEA)
SVG = "{http://www.w3.org/2000/svg}"
ANIMALS = ["Éléphant", "<b>x</b>", "Tom & Jerry", "Hippopotamus", "Łoś", "Жираф", "gypsy"]


def holes_in(image):
    """White where the scissors have been. Specks of that grey round letters are no holes."""
    off = ImageChops.difference(image, Image.new("RGB", image.size, GREY)).convert("L")
    grey = off.point(lambda level: 255 * (level < 4))
    return grey.filter(ImageFilter.MinFilter(5)).filter(ImageFilter.MaxFilter(5))


def ink_in(image):
    return image.convert("L").point(lambda level: 255 * (level < 120))


def nudged(image, x, y):
    return image.transform(image.size, Image.Transform.AFFINE, (1, 0, x * SCALE, 0, 1, y * SCALE))


def mirrored(image):
    return image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)


def only(ink, word):
    """The ink of one word."""
    keep = Image.new("L", ink.size)
    edges = (word.left - 0.5, word.top - 0.5, word.right + 0.5, word.bottom + 0.5)
    ImageDraw.Draw(keep).rectangle([edge * SCALE for edge in edges], fill=255)
    return ImageChops.darker(ink, keep)


def check_every_entry(printed, entries):
    *holed, base, last_front, last_back = printed.faces()
    assert len(holed) == math.ceil(math.log2(len(entries)))
    lists = [{word.text for word in card.words()} for card in holed]
    # The words YES and NO are where the pile supposes: at the top, and at the foot.
    for card in holed:
        ends = {word.text: word.top for word in card.words()}
        assert ends["YES"] < 12 < card.height - 12 < ends["NO"]
    assert {word.text for word in last_front.words()} >= {"YES", *entries}
    assert "NO" not in last_front.text()
    windows = [holes_in(card.image(SCALE)) for card in holed]
    assert not holes_in(last_front.image(SCALE)).getbbox()
    base_ink, back_ink = ink_in(base.image(SCALE)), ink_in(last_back.image(SCALE))
    hands = random.Random(1)
    for entry, slip in itertools.product(entries, (0, 1)):
        through = Image.new("L", base_ink.size, 255)
        for card, listed in zip(windows, lists, strict=True):
            laid = card if entry in listed else card.rotate(180)
            laid = nudged(laid, hands.choice((-slip, slip)), hands.choice((-slip, slip)))
            through = ImageChops.darker(through, laid)
        on_base = ImageChops.darker(through, base_ink)
        # Folding or gluing puts the back, face down, under its front; then the whole pile turns.
        turned_over = mirrored(ImageChops.darker(through, mirrored(back_ink)))
        for seen, ink, face in ((on_base, base_ink, base), (turned_over, back_ink, last_back)):
            (word,) = (word for word in face.words() if word.text == entry)
            assert seen.getbbox(), entry
            assert not ImageChops.difference(seen, only(ink, word)).getbbox(), (entry, slip)


@pytest.mark.parametrize(
    ("low", "high", "paper"),
    [
        (1, 4, "a4"),
        (1, 5, "letter"),
        (-4, 6, "a4"),
        (0, 15, "a4"),
        (0, 15, "letter"),
        (1, 17, "a4"),
        (1, 32, "a4"),
        (1980, 2020, "letter"),
        (0, 63, "a4"),
    ],
)
def test_exactly_the_chosen_number_shows_in_both_forms(printed, low, high, paper):
    """With the pile square, and with every card a millimetre out both ways."""
    cards = printed("windows", f"--range={low}..{high}", "--paper", paper)
    check_every_entry(cards, [str(number) for number in range(low, high + 1)])


@pytest.mark.parametrize("count", [7, 26, 64])
def test_exactly_the_chosen_word_shows_in_both_forms(printed, saved, count):
    words = (ANIMALS + [f"Quay{number}" for number in range(64)])[:count]
    check_every_entry(printed("windows", "--words", saved("words.txt", *words)), words)


def cut_cards(svg):
    """Each card's shapes as (left, top, right, bottom), the outline last."""
    cards = []
    for card in ElementTree.fromstring(svg).iterfind(f"{SVG}g/{SVG}g"):
        shapes = []
        for path in card:
            numbers = [float(each) for each in re.findall(r"-?[\d.]+", path.get("d"))]
            xs, ys = numbers[::2], numbers[1::2]
            shapes.append((min(xs), min(ys), max(xs), max(ys)))
        cards.append(shapes)
    return cards


@pytest.mark.parametrize(
    ("count", "stem"),
    [
        *((count, "") for count in range(4, 65)),
        *((count, "The Lord of the Rings: The Return of the King ") for count in (17, 32)),
        *((count, "Elephant") for count in (4, 7, 16, 17, 32, 33)),
        *((count, "The Importance of Being Earnest, act ") for count in (4, 8, 13)),
    ],
)
def test_enough_card_is_left_to_hold_together(written, saved, count, stem):
    """Three millimetres between holes, in strips of at most fifty, and seven at the edge."""
    words = saved("words.txt", *(f'"{stem}{number}"' for number in range(count)))
    entries = ("--words", words) if stem else (f"--range=1..{count}",)
    cards = cut_cards(written("windows", "--holes", *entries))
    assert sum(len(shapes) > 1 for shapes in cards) == math.ceil(math.log2(count))
    for *holes, edge in cards:
        for a, b in itertools.combinations(holes, 2):
            assert max(b[0] - a[2], a[0] - b[2], b[1] - a[3], a[1] - b[3]) > 2.99
        for hole in holes:
            rims = (hole[0] - edge[0], hole[1] - edge[1], edge[2] - hole[2], edge[3] - hole[3])
            assert min(rims) > 6.99
            assert max(hole[2] - hole[0], hole[3] - hole[1]) < 50.01


def test_the_cutting_file_is_in_millimetres_and_cuts_what_the_pdf_marks(written, printed):
    svg = written("windows", "--holes", "--sheet", 1)
    page = printed("windows").pages[0]
    root = ElementTree.fromstring(svg)
    assert (root.get("width"), root.get("height")) == ("297mm", "210mm")
    assert root.get("viewBox") == "0 0 297 210"
    assert {each.tag.removeprefix(SVG) for each in root.iter()} == {"svg", "title", "g", "path"}
    for card, (*holes, edge) in zip(page.cards(), cut_cards(svg), strict=True):
        outline = (card.left, card.top, card.left + card.width, card.top + card.height)
        assert edge == pytest.approx(outline, abs=0.1)
        marked = holes_in(card.image(SCALE))
        cut = Image.new("L", marked.size)
        for hole in holes:
            corners = [(each - edge[at % 2]) * SCALE for at, each in enumerate(hole)]
            ImageDraw.Draw(cut).rectangle(corners, fill=255)
        assert not ImageChops.difference(cut, marked).filter(ImageFilter.MinFilter(5)).getbbox()


def test_a_browser_draws_the_svg_as_the_pdf_and_keeps_markup_as_text(written, printed, saved):
    from playwright.sync_api import sync_playwright

    options = ("windows", "--words", saved("words.txt", *ANIMALS), "--sheet", 1)
    path = saved("cards.svg", written(*options).decode())
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=needs.chromium())
        page = browser.new_page(viewport={"width": 1200, "height": 1200})
        page.goto(path.as_uri())
        texts = page.locator("text").all_text_contents()
        assert page.locator("b").count() == 0
        shot = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
        browser.close()
    assert "<b>x</b>" in texts
    pdf = printed(*options).pages[0].pdf.render(scale=96 / 72).to_pil().convert("RGB")
    expected, drawn = holes_in(pdf), holes_in(shot.crop((0, 0, *pdf.size)))
    assert expected.getbbox()
    assert not ImageChops.difference(expected, drawn).filter(ImageFilter.MinFilter(5)).getbbox()


def test_the_layout_has_the_printed_size_and_needs_no_pdf_library(printed):
    layout = window_layout(plan(Routine(trick="windows")))
    card = printed("windows").faces()[0]
    assert (layout.width, layout.height) == pytest.approx((card.width, card.height), abs=0.1)
    code = "import sys, peekbox_host.paper.window_layout; sys.exit('reportlab' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], timeout=60).returncode == 0
