"""Nothing that is typed on the Show screen or in a show file is lost without a way back."""

import os
import time

import pytest
from playwright.sync_api import expect

from support import truth
from support.computer import computer  # noqa: F401
from support.plugged_in import live_config
from support.show_screen import drop, option, running_order, save

HEAD = "# Friday.\nbrightness = 5\n"
OPENER = '[[routine]]\nname = "Opener"\n# answers = 9\n'
INTERVAL = "# The interval.\n"
IMPOSSIBLE = "[[routine]]\nname = 'The \"Impossible\" Card'  # a favourite\n"
BIRTHDAY = '# For the children.\n[[routine]]\nname = "Birthday"\ntrick = "numbers"\n'
FOOT = "# Take a bow.\n"
SHOW = "\n".join([HEAD, OPENER, INTERVAL, IMPOSSIBLE, BIRTHDAY, FOOT])
TITLES = ["Opener", 'The "Impossible" Card', "Birthday"]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "show.toml").write_text(SHOW)
    return tmp_path


@pytest.fixture
def magician(visit, desk):
    return visit("show", at=desk, complaints="400|ERR_")


def remove(magician, title):
    running_order(magician).filter(has_text=title).click()
    magician.button("Remove").click()


def state(magician):
    return magician.page.locator(".file")


def come_back(magician):
    magician.page.evaluate("dispatchEvent(new Event('focus'))")


def bring_back(magician, before):
    magician.button("Earlier versions").click()
    with magician.page.expect_event("load"):
        magician.page.get_by_role("button", name=f"Before {before}").first.click()
    magician.ready()


def open_show(magician, name):
    magician.button("Open").click()
    magician.button(name).click()
    expect(state(magician)).to_have_text(f"{name} Saved")


def test_a_change_is_saved_even_if_settings_is_clicked_at_once(magician, folder):
    magician.page.route("**/save", lambda route: (time.sleep(0.3), route.continue_()))
    option(magician, "Name").fill("Mine")
    magician.go("Settings")
    option(magician, "Mirrored").check()
    save(magician, folder)
    expected = SHOW.replace("Opener", "Mine").replace("= 5\n", "= 5\nmirror = true\n")
    assert (folder / "show.toml").read_text() == expected


def test_a_change_made_while_peekbox_is_closed_is_saved_when_it_is_back(
    magician, desk, folder, serve
):
    desk.stop()
    option(magician, "Name").fill("Mine")
    expect(magician.page.locator("#trouble")).to_contain_text("has closed")
    serve(folder=folder, port=desk.address[1])
    assert save(magician, folder)["routine"][0]["name"] == "Mine"


def test_a_restart_flashes_the_last_show(magician, folder, serve, visit, computer):  # noqa: F811
    (folder / "other.toml").write_text("[[routine]]\nname = 'Other'\n")
    os.utime(folder / "other.toml", (0, 0))
    open_show(magician, "other.toml")
    drive = computer.add_drive()
    magician = visit("start", at=serve(folder=folder))
    magician.page.locator("[data-key=pocket]").check()
    magician.button("Flash").click()
    expect(magician.page.locator(".outcome")).to_have_attribute("data-mood", "right")
    assert [each["name"] for each in live_config(drive, "code.py")["routines"]] == ["Other"]
    assert (folder / "show.toml").read_text() == SHOW


def test_a_folder_from_an_earlier_release_opens_on_its_newest_show(serve, visit, folder):
    (folder / "old.toml").write_text("flip = true\n")
    os.utime(folder / "old.toml", (0, 0))
    (folder / "show (set aside 1).toml").write_text("flip = true\n")
    magician = visit(at=serve(folder=folder))
    expect(magician.page.locator("#routine option:checked")).to_have_text("Opener")
    magician.go("Show")
    open_show(magician, "show (set aside 1).toml")


def test_each_tab_keeps_the_show_that_its_address_names(magician, desk, folder, visit):
    (folder / "other.toml").write_text("[[routine]]\nname = 'Other'\n")
    other = visit("show", at=desk)
    open_show(other, "other.toml")
    assert other.page.url == f"{desk.url}?show=other.toml#show"
    for tab, title in ((other, "Other"), (magician, "Opener")):
        tab.go("Table")
        tab.page.reload()
        expect(tab.page.locator("#routine option:checked")).to_have_text(title)


def test_a_stack_is_used_even_after_back(magician, folder):
    magician.go("Table")
    magician.go("Show")
    magician.button("Paste or drop a stack").click()
    magician.page.locator("textarea").fill(" ".join(truth.MNEMONICA))
    magician.page.go_back()
    expect(magician.page.locator("#felt")).to_contain_text("Deal")
    magician.button("Use this stack").click()
    expect(magician.page.locator("dialog")).to_have_count(0)
    magician.go("Show")
    assert save(magician, folder)["routine"][0]["deck"] == "my-stack.txt"


def test_a_change_elsewhere_is_taken_up_and_joins_a_change_here(magician, folder):
    (folder / "show.toml").write_text(SHOW.replace("Opener", "Theirs"))
    come_back(magician)
    expect(option(magician, "Name")).to_have_value("Theirs")
    magician.ready()
    theirs = SHOW.replace("Birthday", "Party") + "# And another.\n"
    (folder / "show.toml").write_text(theirs)
    option(magician, "Name").fill("Mine")
    expect(running_order(magician)).to_have_text(["Mine", TITLES[1], "Party"])
    assert (folder / "show.toml").read_text() == theirs.replace("Opener", "Mine")


def test_a_file_with_a_slip_is_left_alone_until_it_is_mended(magician, desk, folder, visit):
    slip = SHOW + "brightness = = 5\n"
    (folder / "show.toml").write_text(slip)
    option(magician, "Name").fill("Mine")
    expect(state(magician)).to_have_text("show.toml Not saved")
    other = visit("flash", at=desk)
    expect(other.page.locator("#desk")).to_contain_text(f"line {len(slip.splitlines())}")
    expect(other.page.locator("#desk")).not_to_contain_text("TOML")
    expect(other.button("Flash")).to_have_count(0)
    assert (folder / "show.toml").read_text() == slip
    (folder / "show.toml").write_text(SHOW)
    come_back(magician)
    assert save(magician, folder)["routine"][0]["name"] == "Mine"
    expect(magician.page.locator("#trouble")).to_be_empty()


def test_leaving_with_a_change_that_cannot_be_saved_asks_first(magician):
    magician.go("Settings")
    option(magician, "Display").select_option(label="No display")
    expect(state(magician)).to_have_text("show.toml Not saved")
    with magician.page.expect_event("dialog") as asked:
        magician.page.evaluate("setTimeout(() => location.reload())")
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()


def test_a_removed_routine_leaves_the_comment_above_and_can_be_brought_back(magician, folder):
    remove(magician, "Impossible")
    save(magician, folder)
    assert (folder / "show.toml").read_text() == SHOW.replace(IMPOSSIBLE + "\n", "")
    option(magician, "Name").press_sequentially("Big ", delay=150)
    save(magician, folder)
    magician.button("Earlier versions").click()
    expect(magician.page.locator(".shelved button")).to_have_count(2)
    magician.tap("Escape")
    bring_back(magician, "removing The")
    expect(running_order(magician)).to_have_text(TITLES)
    assert (folder / "show.toml").read_text() == SHOW
    bring_back(magician, "")
    expect(running_order(magician).last).to_contain_text("Big")


def test_a_change_that_an_editor_writes_over_can_be_brought_back(magician, folder):
    option(magician, "Name").fill("Mine")
    save(magician, folder)
    (folder / "show.toml").write_text(SHOW + "# Later.\n")
    bring_back(magician, "changing “Name”")
    expect(option(magician, "Name")).to_have_value("Mine")
    bring_back(magician, "changing “Name”")
    assert (folder / "show.toml").read_text() == SHOW + "# Later.\n"


@pytest.mark.usefixtures("chromium_only")
def test_a_double_click_on_remove_removes_one_routine(magician):
    magician.button("Remove").dblclick()
    expect(running_order(magician)).to_have_text(TITLES[1:])


def test_a_no_break_space_is_saved(magician, folder):
    running_order(magician).last.click()
    option(magician, "To ask").fill("Est-il ici\u00a0?")
    assert save(magician, folder)["routine"][2]["ask_text"] == "Est-il ici\u00a0?"


def test_a_typed_stack_is_not_dropped_unasked(magician):
    magician.button("Paste or drop a stack").click()
    typed = magician.page.locator("textarea")
    typed.fill("4C 2H 7D")
    for leave in (lambda: magician.tap("Escape"), lambda: drop(magician, "other.txt", "AS")) * 2:
        leave()
        expect(magician.button("Discard it")).to_be_visible()
        magician.tap("Escape")
        expect(magician.button("Discard it")).to_be_hidden()
        expect(typed).to_have_value("4C 2H 7D")
    magician.button("Cancel").click()
    magician.button("Discard it").click()
    expect(typed).to_be_hidden()


def test_a_read_only_show_is_carried_on_in_a_copy(magician, folder):
    (folder / "show.toml").chmod(0o444)
    option(magician, "Name").fill("Mine")
    expect(magician.page.locator("#trouble")).to_contain_text("show.toml is read-only")
    magician.button("Make a copy").click()
    option(magician, "Call it").fill("copy")
    magician.tap("Enter")
    save(magician, folder, "copy.toml")
    assert (folder / "copy.toml").read_text() == SHOW.replace("Opener", "Mine")
    assert (folder / "show.toml").read_text() == SHOW


def test_a_list_that_is_replaced_can_be_brought_back(magician, folder):
    (folder / "films.txt").write_text("Jaws\nAlien\n")
    running_order(magician).last.click()
    expect(option(magician, "On the cards")).to_be_visible()
    drop(magician, "films.txt", "Vertigo\nRan\n")
    magician.button("Use this list").click()
    magician.button("Replace it").click()
    expect(option(magician, "Numbers")).to_be_hidden()
    save(magician, folder)
    bring_back(magician, "replacing films.txt")
    assert (folder / "films.txt").read_text() == "Jaws\nAlien\n"
