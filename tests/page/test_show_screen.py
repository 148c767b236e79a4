"""The Show screen in a browser, from an empty folder to a checked box."""

import re
import threading
import tomllib

import pypdfium2
import pytest
import tomlkit
from playwright.sync_api import expect

from peekbox_host import load_deck, paper
from peekbox_host.config.routine import Routine
from peekbox_host.config.settings import Settings
from peekbox_host.errors import BoardError
from peekbox_host.page.show import board, lists
from support import truth
from support.box import box
from support.circuitpython_box import Script
from support.computer import CIRCUITPYTHON_PICO, RP2350_FAMILY, UID, computer, uf2_file  # noqa: F401
from support.plugged_in import (
    as_model,
    circuitpython_board,
    files_in,
    live_config,
    micropython_board,
)
from support.show_screen import drop, option, running_order, save

SHOW = """\
# Friday.
brightness = 5  # dim bar

[[routine]]
name = "Opener"

# For the children.
[[routine]]
name = "Birthday"
trick = "numbers"
"""
TARGETS = "a, button, select, input:not(.check input), .check"
SMALL = """targets => targets.filter(({ offsetWidth: across, offsetHeight: down }) =>
  across && Math.min(across, down) < 36).map((each) => each.outerHTML)"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "act").mkdir()
    (tmp_path / "act/show.toml").write_text(SHOW)
    return tmp_path / "act"


@pytest.fixture
def magician(visit, desk):
    return visit("show", at=desk, complaints="400")


def test_every_option_is_drawn(magician):
    for page, options in (("Routines", Routine), ("Settings", Settings)):
        magician.go(page)
        for key in options._fields:
            expect(magician.page.locator(f"#option-{key}")).to_be_attached()


def test_a_show_is_arranged_by_keyboard_and_keeps_its_comments(magician, folder):
    magician.button("Add a routine").press("Enter")
    expect(option(magician, "Name")).to_be_focused()
    magician.page.keyboard.type("<b>Closer</b>")
    magician.tap("Tab End")
    magician.button("Move up").focus()
    magician.tap("Enter Enter Enter")
    expect(running_order(magician)).to_have_text(["<b>Closer</b>", "Opener", "Birthday"])
    running_order(magician).nth(1).click()
    magician.button("Remove").press("Enter")
    expect(magician.page.locator(".file")).to_have_text("show.toml Saved")
    closer = '[[routine]]\nname = "<b>Closer</b>"\ntrick = "glimpse"'
    assert (folder / "show.toml").read_text() == SHOW.replace(
        '[[routine]]\nname = "Opener"', closer
    )


def test_the_routine_that_was_edited_is_rehearsed(magician):
    running_order(magician).last.click()
    option(magician, "Name").fill("Party")
    magician.go("Table")
    expect(magician.page.locator("#felt h2")).to_have_text("Party")


def test_the_preview_is_the_boxs_own_screen_and_follows_a_setting(magician):
    lit = magician.page.locator(".preview path").first
    upright = [list(row) for row in box(name="Opener").pixels()]
    assert magician.pixels(".preview") == upright
    expect(magician.page.locator("figcaption").last).to_have_text("They have K♥ 2♣ A♠ 3♣ 6♣ 10♥")
    magician.go("Settings")
    before = lit.get_attribute("d")
    option(magician, "Mirrored").check()
    expect(lit).not_to_have_attribute("d", before)
    assert magician.pixels(".preview") == [row[::-1] for row in upright]


def test_options_that_clash_are_explained_where_chosen_and_are_not_saved(magician, folder):
    option(magician, "Either direction").check()
    before = save(magician, folder)["routine"][0]
    option(magician, "Answers").select_option(label="Until one cut fits")
    expect(option(magician, "Answers")).to_have_accessible_description(re.compile("fixed number"))
    expect(option(magician, "Either direction")).to_have_attribute("aria-invalid", "true")
    expect(magician.page.locator(".file")).to_have_text("show.toml Not saved")
    magician.go("Settings")
    option(magician, "Mirrored").check()
    magician.go("Table")
    on_disk = tomllib.loads((folder / "show.toml").read_text())
    assert (on_disk["mirror"], on_disk["routine"][0]) == (True, before)
    magician.go("Show")
    option(magician, "Either direction").uncheck()
    assert save(magician, folder)["routine"][0] == {"name": "Opener", "answers": "auto"}


def test_a_pasted_stack_is_corrected_saved_and_dealt_at_the_table(visit, serve, tmp_path):
    (tmp_path / "show.toml").write_text("format = 1")
    room = serve(folder=tmp_path)
    table, magician = visit(at=room, complaints="409"), visit("show", at=room)
    magician.button("Paste or drop a stack").click()
    magician.page.keyboard.insert_text(" ".join(truth.MNEMONICA).replace("KS", "4H"))
    expect(magician.page.locator(".twice small")).to_have_text(["5 twice", "31 twice"])
    expect(magician.button("Use this stack")).to_be_disabled()
    magician.page.locator("textarea").fill(" ".join(truth.MNEMONICA))
    expect(magician.page.locator(".twice")).to_have_count(0)
    assert magician.cards(".items") == truth.MNEMONICA
    expect(magician.page.locator("dd").first).to_have_text("12 answers")
    magician.button("Use this stack").click()
    expect(running_order(magician)).to_have_text(["my-stack"])
    assert save(magician, tmp_path)["routine"] == [{"deck": "my-stack.txt"}]
    assert load_deck(str(tmp_path / "my-stack.txt")) == truth.MNEMONICA
    magician.go("Table")
    for tab in (magician, table):
        expect(tab.page.locator("#routine option:checked")).to_have_text("my-stack")


def test_a_dropped_list_replaces_no_file_unasked_and_reaches_the_games(magician, folder):
    (folder / "films.txt").write_text("Jaws\nAlien\n")
    running_order(magician).last.click()
    expect(option(magician, "On the cards")).to_be_visible()
    drop(magician, "films.txt", "Vertigo\n<i>Up</i>\nRan\n")
    expect(magician.page.locator(".items .entry")).to_have_text(["Vertigo", "<i>Up</i>", "Ran"])
    magician.button("Use this list").click()
    magician.button("Keep both").click()
    expect(option(magician, "Numbers")).to_be_hidden()
    assert save(magician, folder)["routine"][1]["words"] == "films-2.txt"
    assert (folder / "films.txt").read_text() == "Jaws\nAlien\n"
    magician.go("Games")
    expect(magician.page.locator("#felt")).to_contain_text("Vertigo")


def test_a_private_deck_is_designed_and_its_backs_marked(magician, folder):
    magician.button("Design a private deck").click()
    magician.page.get_by_role("combobox", name="Pack").select_option("piquet")
    option(magician, "Fix cards").fill("1=AS")
    magician.button("Design").click()
    expect(magician.page.get_by_role("progressbar")).to_be_visible()
    magician.button("Mark the backs").click(timeout=120_000)
    expect(magician.page.locator("dd").last).to_have_text("5 answers")
    expect(magician.page.locator("dd")).to_have_count(5)
    magician.button("Use this stack").click()
    option(magician, "You learn").select_option(label="Their backs")
    cards = load_deck(str(folder / save(magician, folder)["routine"][0]["deck"]))
    assert (cards[0], len(set(cards))) == ("AS", 32)


def test_a_design_that_is_cancelled_stops(magician, monkeypatch):
    def endless(pack, pins, progress):
        while not threading.Event().wait(0.01):
            progress("colours")

    monkeypatch.setattr(lists, "designed", endless)
    magician.button("Design a private deck").click()
    magician.button("Design").click()
    expect(magician.page.locator("dialog .outcome")).to_contain_text("Arranging")
    with magician.page.expect_response("**/api/show/stop"):
        magician.button("Cancel").click()
    expect(magician.page.locator("dialog")).to_have_count(0)


def test_a_private_deck_is_offered_to_the_routines_that_shared_the_old_one(serve, visit, tmp_path):
    routines = [{"name": "A"}, {"name": "B", "by": "suits"}, {"deck": "rob"}, {"trick": "numbers"}]
    (tmp_path / "show.toml").write_text(tomlkit.dumps({"routine": routines}))
    magician = visit("show", at=serve(folder=tmp_path))
    expect(magician.page.locator(".sharing")).to_be_hidden()
    drop(magician, "mine.txt", " ".join(truth.UNIVERSAL[::-1]))
    magician.button("Use this stack").click()
    magician.button("Change it too").click()
    decks = [each.get("deck") for each in save(magician, tmp_path)["routine"]]
    assert decks == ["mine.txt", "mine.txt", "rob", None]
    expect(magician.page.locator(".sharing")).to_be_hidden()


@pytest.mark.parametrize("deck", ["Rob's stack", "The 64-card stack"])
def test_a_deck_is_not_called_by_its_key(magician, deck):
    option(magician, "Name").fill("")
    option(magician, "Deck").select_option(label=deck)
    expect(running_order(magician).first).to_have_text(deck)
    assert not re.search(r"\b(rob|full64)\b", magician.page.locator("#desk").inner_text())


def test_a_switch_that_is_on_by_default_is_saved_off_and_on(magician, folder):
    option(magician, "Opener").uncheck()
    assert save(magician, folder)["routine"][0]["opener"] is False
    magician.page.reload()
    expect(option(magician, "Opener")).not_to_be_checked()
    option(magician, "Opener").check()
    assert save(magician, folder)["routine"][0]["opener"] is True


def test_flash_with_no_board_says_only_that(magician, computer):  # noqa: F811
    magician.go("Flash and print")
    magician.button("Flash").click()
    expect(magician.page.locator(".outcome")).to_have_attribute("data-mood", "wrong")
    expect(magician.page.get_by_role("log")).to_be_hidden()


def test_a_new_show_is_the_one_that_init_writes_and_replaces_none(magician, folder, peekbox):
    peekbox("init", "-o", folder / "init.toml")
    magician.button("New").click()
    magician.tap("Enter")
    expect(magician.page.locator("dialog .fault")).to_contain_text("already a show")
    option(magician, "Call it").fill("Friday & #2")
    expect(magician.page.locator("dialog .fault")).to_be_empty()
    magician.button("Make it").click()
    save(magician, folder, "Friday & #2.toml")
    assert (folder / "Friday & #2.toml").read_text() == (folder / "init.toml").read_text()
    assert (folder / "show.toml").read_text() == SHOW


@pytest.mark.usefixtures("chromium_only")
def test_the_whole_show_is_printed(magician):
    magician.go("Flash and print")
    with magician.page.expect_download() as download:
        magician.button("Print the whole show").click()
    assert download.value.suggested_filename == "show-props.pdf"
    text = pypdfium2.PdfDocument(download.value.path())[0].get_textpage().get_text_range()
    assert text.index("Opener") < text.index("Birthday")


def test_a_new_pico_is_talked_through_flashed_and_checked(magician, computer):  # noqa: F811
    bootsel = computer.add_new_pico()
    outcome = magician.page.locator(".outcome")

    def give(uf2):
        file = {"name": "runtime.uf2", "mimeType": "application/octet-stream", "buffer": uf2}
        with magician.page.expect_file_chooser() as chooser:
            magician.button("Choose the UF2 file").click()
        chooser.value.set_files(file)

    magician.go("Flash and print")
    expect(magician.page.locator(".plugged")).to_contain_text("A new Pico")
    magician.button("Flash").click()
    expect(outcome).to_contain_text("Then flash with that file.")
    give(b"not a runtime")
    expect(outcome).to_have_attribute("data-mood", "wrong")
    give(uf2_file(RP2350_FAMILY))
    expect(outcome).to_contain_text("Pico 2")
    assert list(files_in(bootsel)) == ["INFO_UF2.TXT"]
    give(uf2_file())
    expect(outcome).to_contain_text("Done: peekbox is installed and verified")
    (drive,) = computer.drives
    assert [each["name"] for each in live_config(drive, "code.py")["routines"]] == [
        "Opener",
        "Birthday",
    ]

    script = Script()
    for button in (1, 2, 4, 3, 5, 6):
        script.wait(400).press(button)
    with circuitpython_board(drive, script) as pico:
        computer.add_port(pico.port, CIRCUITPYTHON_PICO, UID)
        magician.button("Check my box").click()
        expect(outcome).to_have_text(re.compile(r"Press button \d, and let go\."))
        expect(outcome).to_have_text("NOT READY. Put right: button wires.")
    expect(magician.page.locator("[data-grade=fault]")).to_contain_text("3 and 4 are swapped")


def test_a_second_pico_is_flashed_as_the_receiver(magician, computer, tmp_path):  # noqa: F811
    magician.go("Flash and print")
    expect(magician.button("Flash the receiver")).to_be_hidden()
    magician.go("Settings")
    option(magician, "Receiver").select_option(label="A second Pico W")
    magician.go("Flash and print")
    with micropython_board(tmp_path / "far", as_model("Raspberry Pi Pico W with RP2040")) as pico:
        computer.add_port(pico.port)
        magician.button("Flash the receiver").click()
        outcome = magician.page.locator(".outcome")
        expect(outcome).to_contain_text("the receiver has restarted", timeout=120_000)
    assert live_config(tmp_path / "far")["radio"]["station"] == "follower"


def test_of_two_picos_only_the_chosen_one_is_touched(magician, computer):  # noqa: F811
    first, second = computer.add_drive("ONE"), computer.add_drive("TWO", uid="AB")
    magician.go("Flash and print")
    magician.button("Flash").click()
    expect(magician.page.locator(".outcome")).to_contain_text("choose which Pico.")
    magician.page.get_by_label("Which Pico").select_option(index=2)
    magician.button("Flash").click()
    expect(magician.page.locator(".outcome")).to_contain_text("Done")
    assert list(files_in(first)) == ["boot_out.txt"]
    assert "code.py" in files_in(second)


def test_a_flash_that_fails_while_you_are_elsewhere_is_told_on_your_return(
    magician, desk, monkeypatch
):
    left = threading.Event()

    def unplugged(*arguments, **options):
        left.wait(20)
        raise BoardError("It was unplugged.")

    monkeypatch.setattr(board, "flash", unplugged)
    magician.go("Flash and print")
    magician.button("Flash").click()
    expect(magician.page.get_by_role("progressbar")).to_be_visible()
    assert desk.post("show/examine", folder=desk.ask("show/start")["folder"])[0] == 423
    magician.go("Settings")
    left.set()
    magician.go("Flash and print")
    expect(magician.page.locator(".outcome")).to_have_text("It was unplugged.")


def test_slow_work_shows_its_progress(magician, monkeypatch):
    seen = threading.Event()
    monkeypatch.setattr(paper, "render", lambda *given, **more: seen.wait(20) and b"%PDF")
    magician.go("Flash and print")
    magician.button("Print the whole show").click()
    expect(magician.page.locator("#working progress")).to_be_visible()
    seen.set()
    expect(magician.page.locator("#working")).to_be_hidden()


def test_it_fits_a_phone(visit, desk):
    magician = visit("show", at=desk, phone=True)
    for page in ("Settings", "Flash and print", "Routines"):
        magician.go(page)
        assert magician.fits()
        assert magician.page.locator(TARGETS).evaluate_all(SMALL) == []
    magician.button("See the cards").click()
    assert magician.page.locator(TARGETS).evaluate_all(SMALL) == []
    expect(magician.page.locator(".items .card").first).to_be_in_viewport()
    expect(magician.button("Use this stack")).to_be_in_viewport(ratio=1)
