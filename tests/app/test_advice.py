"""The line beneath the cards is right whatever the magician has done, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from support import truth


def test_eight_of_twelve_colours_are_applauded(visit):
    magician = visit()
    magician.choose("universal, twelve colours: name the liar")
    magician.button("Deal").click()
    magician.tap(truth.sequence_keys(magician.heard()[:8]))
    magician.hold("1", until="Done")
    expect(magician.verdict).to_contain_text("Applause: K♥ 2♣ A♠ 3♣ 6♣ 10♥ 4♦ 9♥. ")
    magician.command("Deck")
    expect(magician.verdict).to_contain_text("The next cards are right")
    magician.command("Deck")
    expect(magician.verdict).to_contain_text("Put back those after number 8")


def test_each_page_of_the_menu_is_left_as_the_advice_says(visit):
    magician = visit()
    magician.button("Restart into the menu").click()
    expect(magician.verdict).to_contain_text("6 to start the show")
    magician.tap("1 1 3")
    expect(magician.screen).to_contain_text("1 OF 52 TOP: K♥")
    expect(magician.verdict).to_contain_text("and 6 for the menu")
    magician.tap("6 1 3")
    expect(magician.verdict).to_contain_text(
        "Tap each button in turn. Hold any button for the menu"
    )
    magician.hold("2", until="START THE SHOW")
    magician.tap("6")
    expect(magician.verdict).to_contain_text("The deck is stacked")


@pytest.mark.parametrize("other", ["Four cards", "Any card"])
def test_undoing_a_change_of_trick_leaves_the_deal_as_it_was(visit, other):
    magician = visit()
    chosen = magician.page.locator("#routine option:checked")
    magician.choose("Six cards")
    hand = magician.deal_face_up()
    magician.tap("1")
    magician.page.locator(".holds button", has_text="Trick").click()
    magician.tap("3" if other == "Four cards" else "5")  # At once, with the hold still going.
    expect(chosen).to_have_text(other)
    magician.ready()
    magician.command("Undo")
    expect(chosen).to_have_text("Six cards")
    magician.ready()
    expect(magician.verdict).to_contain_text("tap the number of each spectator who says red")
    assert magician.cards() == hand
    magician.tap("6")
    magician.hold("1", until="Done")
    magician.applauded()


def test_the_advice_goes_on_past_the_mending_page_to_the_next_deal(visit):
    magician = visit()
    magician.perform()
    magician.put_back_first_card_first()
    expect(magician.verdict).to_contain_text("Hold 6 to clear")
    magician.hold("6", until="Ready")
    magician.cut_to(3)
    magician.perform()
    magician.command("Named")
    magician.tap("1")
    magician.tap_as_told("Spectator 1: ")
    magician.fish()
    expect(magician.verdict).to_contain_text("Hold 2 to see which")
    magician.hold("2", until="RESTACK. IN ORDER")
    expect(magician.verdict).to_contain_text("That is their right order. Restack")
    magician.hold("2", until="CARD #1")
    expect(magician.verdict).to_have_text(re.compile(r"[♣♥♠♦]\. Restack the deck, and hold 6"))
    magician.hold("6", until="Ready")
    expect(magician.verdict).to_have_text("Put the cards back.")


@pytest.mark.parametrize("cut", [2, 5, 8])
def test_entering_the_blacks_for_the_reds_does_not_renumber_the_spectators(visit, cut):
    magician = visit()
    magician.cut_to(cut)
    first = magician.deal_face_up()[0]
    magician.enter_six("B")
    magician.command("Named")
    magician.tap("1")
    label = first[:-1] + "♣♥♠♦"["CHSD".index(first[-1])]
    expect(magician.verdict).to_contain_text(f"Spectator 1: “The {label}.”")


def test_a_first_timer_who_taps_the_cards_is_sent_to_the_box(visit):
    magician = visit()
    magician.button("Deal").click()
    held = magician.page.locator(".held")
    held.first.click()
    held.last.click()
    expect(magician.verdict).to_contain_text("That card stays with them. On the box, tap")
    expect(held).to_have_count(6)
    magician.enter_six()
    expect(magician.verdict).to_have_text(re.compile("^Applause"))


@pytest.mark.usefixtures("chromium_only")
def test_a_double_click_cuts_once_loses_one_card_and_gives_one_hold(visit):
    magician = visit()
    magician.page.locator(".spread .marked").dblclick(force=True)
    expect(magician.verdict).to_contain_text("cards down")
    depth = int(magician.verdict.inner_text().split()[1])
    assert magician.cards(".order")[0] == truth.UNIVERSAL[depth]
    magician.button("Lose a card").dblclick()
    assert len(magician.cards(".order")) == 51
    magician.page.locator(".holds button", has_text="Blank").dblclick()
    expect(magician.page.locator(".key.down")).to_have_count(0)
    magician.tap("2")
    expect(magician.screen).to_have_text("The screen is dark.")


def test_the_keyboard_goes_from_each_card_that_is_put_back_to_the_next(visit):
    magician = visit()
    magician.perform()
    magician.page.get_by_role("button", name="Put back card 6").focus()
    magician.tap("Enter " * 6)
    assert magician.cards(".order") == truth.UNIVERSAL
    expect(magician.button("Deal")).to_be_focused()


def test_a_screen_reader_is_told_of_the_tick_and_of_a_doubtful_press(visit):
    magician = visit()
    magician.tap("1 6")
    magician.command("Done")
    expect(magician.screen).to_have_text("Tick. Done: K♥ 2♣ A♠ 3♣ 6♣ 10♥")
    magician.command("Clear")
    magician.page.evaluate(
        """() => {
          const began = performance.now();
          for (const [type, ms] of [["keydown", 0], ["keyup", 650]]) {
            const event = new KeyboardEvent(type, { code: "Digit6" });
            dispatchEvent(Object.defineProperty(event, "timeStamp", { value: began + ms }));
          }
        }"""
    )
    magician.tap("1")
    magician.command("Done")
    expect(magician.screen).to_have_text("Stripes. CHECK BUTTON 6: K♥ 2♣ A♠ 3♣ 6♣ 10♥")


def test_the_five_gestures_come_first(visit):
    names = visit().page.locator(".holds .first > *").all_inner_texts()
    assert [name.split()[0] for name in names] == ["Tap", "Done", "Trouble", "Clear", "Trick"]


def test_one_way_backs_are_read_with_no_questions(visit):
    magician = visit()
    magician.choose("mnemonica, by one-way backs: no questions")
    magician.cut_to(9)
    magician.button("Deal").click()
    expect(magician.verdict).to_contain_text("tap the number of each turned back")
    turned = magician.page.locator(".seats li:has(.turned) .seat").all_inner_texts()
    magician.tap(" ".join(turned))
    magician.hold("1", until="Done")
    magician.applauded()
    assert magician.cards() == truth.MNEMONICA[9:15]
