"""The page in Chromium, through its own Web Bluetooth, against the box on the quick fake."""

import io
import json
import random
import subprocess
import tarfile
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from radio.pairs import LOST
from radio.phones import hosted
from support import motor

FIRST_SIX = ["K♥", "2♣", "A♠", "3♣", "6♣", "10♥"]


def test_a_performance_with_a_loss_in_it(connected):
    perform_with_a_loss(connected(mtu=23))


def test_a_page_made_by_an_earlier_release_goes_on_working(connected, tmp_path):
    git = ["git", "archive", "db11854:host/peekbox_host/phone/static"]
    archive = subprocess.run(git, cwd=Path(__file__).parents[2], capture_output=True)
    if archive.returncode:
        pytest.skip("this checkout lacks the history that has that release")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as tar:
        files = {member.name: tar.extractfile(member).read() for member in tar}
    with hosted(tmp_path, files) as address:
        perform_with_a_loss(connected(address))


def perform_with_a_loss(one):
    page, screen = one.page, one.page.locator("#screen")
    assert page.evaluate("wakeLocks") == 1
    one.press(1)
    one.press(6)
    one.until("PROVISIONAL")
    assert screen.get_attribute("class") == "provisional"
    one.run(1000)
    one.felt()
    one.press(1, 1000)
    one.until("✓ DONE")
    assert (one.labels, screen.get_attribute("class")) == (FIRST_SIX, "sure")
    one.run(6500)
    assert motor.card(one.felt().split("/")[0]) == "KH"

    one.box.air.in_range = False
    one.until("NO LINK", 3000)
    assert one.labels == []
    one.press(5, 1000)
    one.run(3000)
    assert one.felt().endswith(LOST)
    one.box.air.in_range = True
    one.until("1=YES 2=NO")
    assert screen.get_attribute("class") == "doubtful"
    assert screen.locator("#lines").text_content().startswith("ASK #")

    one.press(3, 1000)
    one.until("")
    assert page.locator("body").inner_text().strip() == ""


def test_words_stay_text_and_a_hidden_page_keeps_no_reading(connected, tmp_path):
    words = ["nothing", "<img src=x onerror=alert(1)>", "Crème brûlée"]
    (tmp_path / "words.json").write_text(json.dumps(words))
    one = connected(trick="numbers", words=str(tmp_path / "words.json"))
    for button, word in enumerate(words[1:], 1):
        one.press(6, 1000)
        one.until("READY")
        one.press(button)
        one.press(1, 1000)
        one.until("✓ DONE")
        assert one.labels == [word]
    one.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert (one.page.locator("#title").text_content(), one.labels) == ("NO LINK", [])


def test_the_choices_of_a_dialog_are_of_one_size_and_stand_apart(connected):
    one = connected()
    one.hold(2, 6)
    one.until("GONE, OR BACK?")
    rows = one.page.locator("#lines p")
    assert rows.first.inner_text() == "1=CLUBS    2=HEARTS"
    assert len({row.bounding_box()["height"] for row in rows.all()}) == 1


def test_connect_is_offered_again_while_the_link_stays_lost(connected):
    one = connected()
    connect = one.page.get_by_role("button", name="Connect")
    one.box.air.in_range = False
    one.until("NO LINK")
    expect(connect).to_be_hidden()
    one.run(8500)
    expect(one.page.get_by_role("status")).to_contain_text("press Connect again")
    one.connect()
    one.box.air.in_range = True
    one.until("READY")
    one.press(1)
    one.run(9000)
    assert one.page.locator("#title").text_content() == "PROVISIONAL"
    expect(connect).to_be_hidden()


def test_pocket_mode_is_black_and_deaf_until_its_corners_are_tapped(connected):
    one = connected()
    page = one.page
    settings = "[...document.querySelectorAll('input, select')].map(x => [x.value, x.checked])"
    before = page.evaluate(settings)
    page.get_by_role("button", name="Pocket mode").click()
    chance = random.Random(0)
    for _ in range(40):
        page.touchscreen.tap(chance.randrange(390), chance.randrange(780))
    page.mouse.dblclick(200, 100)
    one.press(1)
    one.until("PROVISIONAL")
    expect(page.locator("#cover p").last).to_have_css("opacity", "0", timeout=20_000)
    picture = Image.open(io.BytesIO(page.screenshot()))
    assert picture.convert("L").getbbox() is None
    assert (page.evaluate(settings), one.heard()) == (before, [])
    for corner in ((30, 30), (360, 30), (360, 750), (30, 750)):
        expect(page.locator("#cover")).to_be_visible()
        page.touchscreen.tap(*corner)
    expect(page.locator("#cover")).to_be_hidden()
    assert page.evaluate(settings) == before
