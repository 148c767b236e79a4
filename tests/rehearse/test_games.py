"""The guessing games and the window cards, in a real browser."""

import pypdfium2
import pytest
from playwright.sync_api import expect

from peekbox_host.config.routine import Routine
from support import truth

TOO_LONG = "W" * 30
WORDS = ["<b>x</b>", "<img src=x>", "crème brûlée", "Tom & Jerry's", TOO_LONG, "owl"]
# The base's entries that a finger could touch through the pile.
SHOWING = """entries => entries.filter((entry) => {
  const { x, y, width, height } = entry.getBoundingClientRect();
  return [0.02, 0.5, 0.98].some((across) => {
    const above = document.elementsFromPoint(x + across * width, y + height / 2);
    return !above.some((each) => each.matches(".window-card .stock"));
  });
}).map((entry) => entry.textContent)"""


@pytest.fixture(scope="module")
def wordy(serve, tmp_path_factory):
    path = tmp_path_factory.mktemp("words") / "words.txt"
    path.write_text("\n".join(WORDS), encoding="utf-8")
    return serve(
        Routine(name="<i>mine</i>", trick="numbers", words=str(path)),
        Routine(trick="windows", words=str(path)),
    )


def pick_cards_with(magician, entry, lie=None):
    for at, card in enumerate(magician.page.locator(".number-card").all()):
        if (entry in card.locator("bdi").all_text_contents()) != (at == lie):
            card.click()
    magician.button("Read my mind").click()


def showing(magician):
    return magician.page.locator(".base > svg .entry").evaluate_all(SHOWING)


def window_card(magician, number):
    return magician.page.locator(f'.window-card[data-card="{number}"]')


def drag(magician, card, to):
    card.hover()
    magician.page.mouse.down()
    magician.page.mouse.move(**magician.centre(to), steps=2)
    magician.page.mouse.up()


def test_the_computer_guesses_a_number(visit):
    magician = visit()
    magician.go("Games")
    magician.button("Read my mind").click()
    expect(magician.verdict).to_contain_text("Nothing fits")
    pick_cards_with(magician, "27")
    expect(magician.verdict).to_have_text("You are thinking of 27.")
    magician.button("Start again").click()
    expect(magician.page.locator(".number-card :checked")).to_have_count(0)
    magician.choose("numbers 0..15, with one lie")
    pick_cards_with(magician, "9", lie=2)
    expect(magician.verdict).to_have_text("You are thinking of 9. And you lied about card 3.")


def test_the_computer_finds_a_card_in_six_questions(visit):
    magician = visit("questions")
    asked = magician.page.locator(".dialogue li")

    def reply(letters):
        for letter in letters:
            count = asked.count()
            magician.button({"Y": "Yes", "N": "No"}[letter]).press("Enter")
            expect(asked).to_have_count(count + 1)

    reply(truth.six_questions("4C"))
    expect(magician.verdict).to_have_text("You are thinking of 4♣.")
    expect(asked.nth(3)).to_contain_text("4 or above?")
    expect(magician.button("Start again")).to_be_focused()
    magician.tap("Enter")
    expect(asked).to_have_count(0)
    reply("YYYYYY")
    expect(magician.verdict).to_contain_text("Nothing fits")
    magician.button("Back").click()
    expect(asked).to_have_count(5)


def test_window_cards_are_turned_dragged_reset_and_printed(visit):
    magician = visit("windows")
    page, base = magician.page, magician.page.locator(".base")
    drag(magician, window_card(magician, 1), page.locator("h2"))
    expect(base.locator(".window-card")).to_have_count(0)
    for number, said in enumerate(truth.number_cards(13, 4), 1):
        if said == "N":
            window_card(magician, number).click()
        drag(magician, window_card(magician, number), base)
    expect(magician.verdict).to_have_text("You are thinking of 13.")
    assert showing(magician) == ["13"]

    drag(magician, window_card(magician, 4), page.locator(".hand"))
    assert showing(magician) == ["5", "13"]
    magician.button("Reset").click()
    assert len(showing(magician)) == 16
    expect(page.locator(".turned")).to_have_count(0)

    page.get_by_label("Paper").select_option("Letter")
    with page.expect_download() as download:
        magician.button("Print window cards").click()
    sheet = pypdfium2.PdfDocument(download.value.path().read_bytes())[0]
    assert sorted(map(round, sheet.get_size())) == [612, 792]
    assert "Is yours here?" in sheet.get_textpage().get_text_bounded()


def test_every_entry_shows_alone_through_the_pile_by_keyboard(visit):
    magician = visit("windows")
    for number in range(1, 5):
        magician.button(f"Lay card {number}").press("Enter")
    entry, seen = 15, []
    for card in (1, 2, 1, 3, 1, 2, 1, 4) * 2:  # A Gray code, which visits all sixteen.
        magician.page.get_by_label(f"Turn card {card}").press("Enter")
        entry ^= 1 << card - 1
        seen += showing(magician)
        assert seen[-1] == str(entry)
    assert sorted(map(int, seen)) == list(range(16))


def test_window_cards_by_touch_on_a_phone(visit):
    magician = visit("windows", phone=True)
    for number, said in enumerate(truth.number_cards(6, 4), 1):
        card = window_card(magician, number)
        card.scroll_into_view_if_needed()
        if said == "N":
            card.tap()
        magician.touch("touchStart", magician.centre(card))
        magician.touch("touchMove", magician.centre(magician.page.locator(".base")))
        magician.touch("touchEnd")
        expect(magician.page.locator(".base .window-card")).to_have_count(number)
    expect(magician.verdict).to_have_text("You are thinking of 6.")
    assert showing(magician) == ["6"]


def test_a_users_entry_stays_text_and_every_scene_fits_a_phone(visit, wordy):
    magician = visit("numbers", at=wordy, phone=True)
    page = magician.page

    def check():
        assert page.locator("main :is(b:not(.card b), img, option i)").count() == 0
        assert magician.fits()

    expect(page.locator("#routine option:checked")).to_have_text("<i>mine</i>")
    pick_cards_with(magician, "<b>x</b>")
    expect(magician.verdict).to_have_text("You are thinking of <b>x</b>.")
    check()
    magician.go("Window cards")
    assert page.locator(".base > svg .entry").all_text_contents() == WORDS
    check()
    magician.go("Six questions")
    check()
    magician.go("Table")
    magician.hold("1", until="^Done: <b>x</b>$")
    check()
    magician.go("Drills")
    for drill in ("Blind entry", "Vibration", "Rescue", "Arithmetic"):
        magician.go(drill)
        magician.button("Start").click()
        magician.button("Give up").wait_for()
        check()
        magician.button("Give up").click()
        check()


def test_a_word_that_cannot_be_printed_is_named_on_the_page(visit, wordy):
    magician = visit("windows", at=wordy, complaints="400")
    magician.button("Print window cards").click()
    expect(magician.page.get_by_role("alert")).to_contain_text(TOO_LONG)
