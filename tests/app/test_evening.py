"""An evening of walk-around at the table, doing only what the prompt says."""

import re

from playwright.sync_api import expect

from peekbox_host.config.routine import Routine
from support import screen, truth


def tap_as_told(magician, cue):
    """Wait for this cue in the prompt, and make the taps that follow it."""
    told = re.compile(cue + r".*?[Tt]ap ([\d, ]*\d)")
    expect(magician.verdict).to_have_text(told)
    magician.tap(told.search(magician.verdict.inner_text())[1].replace(",", ""))


def perform(magician):
    hand = magician.deal_face_up()
    magician.enter_six()
    magician.fish()
    return hand


def applauded(magician):
    expect(magician.verdict).to_contain_text("Applause")


def gather_and_clear(magician):
    magician.button("Put back").click()
    magician.hold("6", until="Ready")


def test_the_table_follows_a_change_of_trick_and_its_undoing(visit):
    magician = visit()
    chosen = magician.page.locator("#routine option:checked")
    magician.choose("Six cards")
    magician.tap("2")
    magician.command("Trick")
    magician.tap("3")
    expect(chosen).to_have_text("Four cards")
    magician.ready()
    expect(magician.page.locator(".seats li")).to_have_count(4)
    magician.hold("4", until="So far: ")  # The same box, with the entry that it had.
    expect(chosen).to_have_text("Six cards")
    magician.choose("Four cards")
    assert perform(magician) == truth.UNIVERSAL[:4]
    applauded(magician)


def test_a_card_at_a_tap_the_next_cards_and_the_order_to_put_back(visit, serve):
    magician = visit(at=serve(tap_to_spell=True))
    perform(magician)
    expect(magician.verdict).to_contain_text("Tap a number for that card alone, or hold 1 + 2")
    magician.tap("3")
    expect(magician.screen).to_contain_text("CARD #3: A♠")
    magician.command("Deck")
    expect(magician.verdict).to_contain_text("The next cards are right")
    assert screen.cards(magician.pixels()) == truth.UNIVERSAL[6:12]
    magician.command("Deck")
    expect(magician.verdict).to_contain_text("Click the cards in the order")
    for card in screen.cards(magician.pixels()):
        magician.page.locator(f'.held [data-card="{card}"]').click()
    assert magician.cards(".order") == truth.UNIVERSAL


def test_a_card_that_is_given_away_is_marked_remembered_and_put_back(visit):
    magician = visit()
    hand = perform(magician)
    applauded(magician)
    magician.button("Lose a card").click()
    (kept,) = set(hand) - set(magician.cards(".held"))
    expect(magician.verdict).to_contain_text("has left the deck. Hold 2 + 6")
    magician.command("Gone")
    expect(magician.verdict).to_contain_text(f"tap {hand.index(kept) + 1}.")
    tap_as_told(magician, "For the")
    applauded(magician)
    gather_and_clear(magician)
    magician.go("Drills")
    magician.button("Start").click()
    magician.button("Give up").wait_for()
    magician.go("Table")
    expect(magician.verdict).to_contain_text("The deck is stacked")
    assert perform(magician) == [card for card in truth.UNIVERSAL if card != kept][:6]
    applauded(magician)

    gather_and_clear(magician)
    magician.button("Restack").click()
    expect(magician.verdict).to_contain_text("to be gone, and it is not")
    magician.command("Gone")
    tap_as_told(magician, "For the")
    expect(magician.verdict).to_contain_text("stacked afresh")


def test_a_second_rescue_finds_a_card_that_went_missing_unseen(visit):
    magician = visit()
    magician.button("Lose a card").click()
    expect(magician.verdict).to_contain_text("has gone, unseen")
    (lost,) = set(truth.UNIVERSAL[:6]) - set(perform(magician))
    for _ in range(4):
        if "Applause" not in magician.verdict.inner_text():
            magician.rescue()
    expect(magician.verdict).to_have_text(re.compile(f"^Applause.*The {lost[:-1]}. is missing"))
    expect(magician.verdict).to_contain_text("Hold 2 to see how to mend it")
    magician.hold("2", until="MISSING")
    expect(magician.verdict).to_contain_text("Hold 2 + 6 to mark it as gone")
    magician.command("Gone")
    tap_as_told(magician, "For the")
    expect(magician.verdict).to_contain_text("Hold 1 + 2 for the next cards")
    gather_and_clear(magician)
    assert lost not in perform(magician)
    applauded(magician)


def test_a_named_card_is_the_way_out_of_a_backwards_reset(visit):
    magician = visit()
    perform(magician)
    applauded(magician)
    magician.put_back_first_card_first()
    magician.hold("6", until="Ready")
    magician.page.locator(".spread").focus()
    magician.tap("PageDown PageDown PageDown ArrowRight ArrowRight Enter")
    assert perform(magician) == truth.UNIVERSAL[2::-1] + truth.UNIVERSAL[6:9]
    expect(magician.verdict).to_contain_text("hold 1 + 5 for a named card")
    magician.command("Named")
    expect(magician.verdict).to_contain_text("the spectator whom you will ask")
    magician.tap("1")
    tap_as_told(magician, "Spectator 1: “The ace of spades.”")
    magician.fish()
    expect(magician.verdict).to_contain_text("A deal went back the wrong way round. Hold 2")


def test_a_glimpse_of_the_bottom_card_names_the_deal(visit, serve):
    magician = visit(at=serve(Routine(trick="glimpse", deck="mnemonica")))
    magician.button("Deal").click()
    assert magician.heard() == ""
    expect(magician.verdict).to_contain_text("glimpsed the 9♦ on the bottom, so tap 4, 3, 1")
    magician.tap("4 3 1")
    applauded(magician)
    assert magician.cards() == truth.MNEMONICA[:6]
