"""Nothing that is typed on the Show screen or in a show file is lost without a way back."""

import tomllib

import pytest
from playwright.sync_api import expect

from support.plugged_in import files_in
from support.show_screen import drop, option, running_order, save

HEAD = "# Friday.\nbrightness = 5\n"
OPENER = '[[routine]]\nname = "Opener"\n# answers = 9\n'
IMPOSSIBLE = "# Needs a table.\n\n[[routine]]\nname = 'The \"Impossible\" Card'  # a favourite\n"
BIRTHDAY = '# For the children.\n[[routine]]\nname = "Birthday"\ntrick = "numbers"\n'
FOOT = "# Take a bow.\n"
SHOW = "\n".join([HEAD, OPENER, IMPOSSIBLE, BIRTHDAY, FOOT])
TITLES = ["Opener", 'The "Impossible" Card', "Birthday"]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "show.toml").write_text(SHOW)
    return tmp_path


@pytest.fixture
def desk(serve, folder):
    return serve(folder=folder, file="show.toml")


@pytest.fixture
def magician(visit, desk):
    return visit("show", at=desk, complaints="400|ERR_")


def notices(magician):
    return magician.page.locator(".notices")


def remove(magician, title):
    running_order(magician).filter(has_text=title).click()
    magician.button("Remove").click()


@pytest.mark.parametrize("mishap", ["restart", "second tab", "typo"])
def test_edits_outlast_whatever_happens_to_the_host(magician, desk, folder, serve, visit, mishap):
    (folder / "other.toml").write_text("flip = true\n")
    option(magician, "Name").fill("Mine")
    if mishap == "restart":
        desk.stop()
        serve(folder=folder, port=desk.address[1])
    elif mishap == "second tab":
        other = visit("show", at=desk)
        other.button("Open").click()
        other.button("other.toml").click()
        expect(other.page.locator(".file")).to_have_text("other.toml Saved")
    else:
        (folder / "show.toml").write_text(SHOW + "brightness = = 5\n")
    magician.go("Settings")
    magician.page.reload()
    magician.go("Routines")
    expect(option(magician, "Name")).to_have_value("Mine")
    expect(magician.page.locator(".file")).to_have_text("show.toml Not saved")


def test_edits_from_tabs_that_have_gone_are_offered_until_they_are_saved(visit, desk, folder):
    for name in ("Older", "Newer"):
        gone = visit("show", at=desk)
        option(gone, "Name").fill(name)
        gone.go("Table")
    magician = visit("show", at=desk)
    offers = magician.button("Carry on with them")
    expect(offers).to_have_count(2)
    offers.first.click()
    expect(option(magician, "Name")).to_have_value("Newer")
    offers.click()  # The one that it had taken up is on offer again.
    assert save(magician, folder)["routine"][0]["name"] == "Older"
    magician.button("Discard").click()
    magician.button("Discard them").click()
    expect(notices(magician)).to_be_empty()


@pytest.mark.parametrize("answer", ["Replace it", "Set mine aside and open it"])
def test_a_change_elsewhere_is_shown_and_the_loser_is_kept(magician, folder, answer):
    option(magician, "Name").fill("Mine")
    theirs, mine = SHOW.replace("Opener", "Theirs"), SHOW.replace("Opener", "Mine")
    (folder / "show.toml").write_text(theirs)
    magician.button("Save").click()
    expect(magician.page.locator("[data-side=theirs] span")).to_have_text('name = "Theirs"')
    expect(magician.page.locator("[data-side=mine] span")).to_have_text('name = "Mine"')
    magician.button(answer).click()
    expect(notices(magician)).to_contain_text("is kept as show (set aside 1).toml.")
    expect(magician.page.locator(".file")).to_have_text("show.toml Saved")
    winner, loser = (mine, theirs) if answer == "Replace it" else (theirs, mine)
    assert files_in(folder) == {
        "show.toml": winner.encode(),
        "show (set aside 1).toml": loser.encode(),
    }
    expect(option(magician, "Name")).to_have_value(tomllib.loads(winner)["routine"][0]["name"])


def test_a_change_elsewhere_is_taken_up_unless_there_are_changes_here(magician, folder):
    def edit_outside(name):
        (folder / "show.toml").write_text(SHOW.replace("Opener", name))
        with magician.page.expect_response("**/review"):
            magician.page.evaluate("dispatchEvent(new Event('focus'))")

    edit_outside("Theirs")
    expect(option(magician, "Name")).to_have_value("Theirs")
    option(magician, "Name").fill("Mine")
    expect(running_order(magician).first).to_have_text("Mine")
    edit_outside("Theirs again")
    expect(option(magician, "Name")).to_have_value("Mine")


def test_other_comments_stay_when_a_routine_is_moved_or_removed(magician, folder):
    def saved_as(*parts):
        save(magician, folder)
        return (folder / "show.toml").read_text() == "\n".join(parts)

    running_order(magician).last.click()
    magician.button("Move up").click()
    assert saved_as(HEAD, OPENER, BIRTHDAY, IMPOSSIBLE, FOOT)
    remove(magician, "Birthday")
    assert saved_as(HEAD, OPENER, IMPOSSIBLE, FOOT)
    remove(magician, "Impossible")
    assert saved_as(HEAD, OPENER, FOOT)


def test_each_removed_routine_comes_back_with_its_comments_even_after_a_save(magician, folder):
    remove(magician, "Birthday")
    remove(magician, "Impossible")
    assert len(save(magician, folder)["routine"]) == 1
    magician.page.reload()
    for title in TITLES[1:]:
        magician.button(f"Bring back {title}").click()
    expect(running_order(magician)).to_have_text(TITLES)
    expect(magician.page.locator(".file")).to_have_text("show.toml Not saved")
    save(magician, folder)
    assert (folder / "show.toml").read_text() == SHOW


@pytest.mark.usefixtures("chromium_only")
def test_a_double_click_on_remove_removes_one_routine(magician):
    magician.button("Remove").dblclick()
    expect(running_order(magician)).to_have_text(TITLES[1:])


def test_a_restart_opens_the_folders_only_show(serve, visit, folder):
    (folder / "show (set aside 1).toml").write_text("flip = true\n")
    magician = visit(at=serve(folder=folder))
    expect(magician.page.locator("#routine option:checked")).to_have_text("Opener")
    magician.go("Show")
    expect(running_order(magician)).to_have_text(TITLES)


def test_among_several_shows_the_default_is_not_flashed_unasked(serve, visit, folder):
    (folder / "other.toml").write_text("flip = true\n")
    room = serve(folder=folder)
    magician = visit("flash", at=room)
    expect(notices(magician)).to_contain_text("other.toml, show.toml")
    magician.button("Flash").click()
    magician.button("Cancel").click()
    assert room.ask("show/job", folder=str(folder)) == {}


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


def test_save_as_asks_before_replacing_an_equal_file(magician, folder):
    (folder / "backup.toml").write_text(SHOW)
    option(magician, "Name").fill("Mine")
    magician.button("Save as").click()
    option(magician, "File name").fill("backup")
    magician.tap("Enter")
    expect(magician.page.get_by_role("dialog", name="Replace backup.toml?")).to_be_visible()
    assert (folder / "backup.toml").read_text() == SHOW


def test_save_asks_before_replacing_a_read_only_file(magician, folder):
    (folder / "show.toml").chmod(0o444)
    option(magician, "Name").fill("Mine")
    magician.button("Save").click()
    expect(magician.page.get_by_role("dialog", name="show.toml is read-only")).to_be_visible()
    assert (folder / "show.toml").read_text() == SHOW


def test_a_list_that_is_replaced_is_set_aside(magician, folder):
    (folder / "films.txt").write_text("Jaws\nAlien\n")
    running_order(magician).last.click()
    expect(option(magician, "On the cards")).to_be_visible()
    drop(magician, "films.txt", "Vertigo\nRan\n")
    magician.button("Use this list").click()
    magician.button("Replace it").click()
    expect(notices(magician)).to_have_text(
        "The earlier films.txt is kept as films (set aside 1).txt."
    )
    assert (folder / "films (set aside 1).txt").read_text() == "Jaws\nAlien\n"
