"""An evening of walk-around at the table, doing only what the prompt says."""

import re

from playwright.sync_api import expect

from peekbox_host.config.routine import Routine
from support import screen, truth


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
    assert magician.perform() == truth.UNIVERSAL[:4]
    magician.applauded()


def test_a_card_at_a_tap_the_next_cards_and_the_order_to_put_back(visit, serve):
    magician = visit(at=serve(tap_to_spell=True))
    magician.perform()
    expect(magician.verdict).to_contain_text("Tap a number for that card alone. Hold 1 + 2")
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
    hand = magician.perform()
    magician.applauded()
    magician.button("Lose a card").click()
    (kept,) = set(hand) - set(magician.cards(".held"))
    expect(magician.verdict).to_contain_text("has left the deck. Hold 2 + 6")
    magician.command("Gone")
    expect(magician.verdict).to_contain_text(f"tap {hand.index(kept) + 1}.")
    magician.tap_as_told("For the")
    magician.applauded()
    gather_and_clear(magician)
    magician.go("Drills")
    magician.button("Start").click()
    magician.button("Give up").wait_for()
    magician.go("Table")
    expect(magician.verdict).to_contain_text("The deck is stacked")
    assert magician.perform() == [card for card in truth.UNIVERSAL if card != kept][:6]
    magician.applauded()

    gather_and_clear(magician)
    magician.button("Restack").click()
    expect(magician.verdict).to_contain_text("to be gone, and it is not")
    magician.command("Gone")
    magician.tap_as_told("For the")
    expect(magician.verdict).to_contain_text("The deck is stacked")


def test_a_second_rescue_finds_a_card_that_went_missing_unseen(visit):
    magician = visit()
    magician.button("Lose a card").click()
    expect(magician.verdict).to_contain_text("has gone, unseen")
    (lost,) = set(truth.UNIVERSAL[:6]) - set(magician.perform())
    magician.find_the_way_out()
    expect(magician.verdict).to_have_text(re.compile(f"^Applause.*The {lost[:-1]}. has left"))
    magician.hold("2", until="MISSING, IF RIGHT")
    expect(magician.verdict).to_contain_text("Hold 2 + 6 to mark it as gone")
    magician.command("Gone")
    magician.tap_as_told("For the")
    expect(magician.verdict).to_contain_text("Hold 1 + 2 for the next cards")
    gather_and_clear(magician)
    assert lost not in magician.perform()
    magician.applauded()


def test_a_named_card_is_the_way_out_of_a_backwards_reset(visit):
    magician = visit()
    magician.perform()
    magician.applauded()
    magician.put_back_first_card_first()
    magician.hold("6", until="Ready")
    magician.cut_to(3)
    assert magician.perform() == truth.UNIVERSAL[2::-1] + truth.UNIVERSAL[6:9]
    expect(magician.verdict).to_contain_text("isn’t mine")
    magician.command("Named")
    expect(magician.verdict).to_contain_text("the spectator whom you will ask")
    magician.tap("1")
    magician.tap_as_told("Spectator 1: “The A♠.”")
    magician.fish()
    expect(magician.verdict).to_contain_text("A deal may have gone back reversed. Hold 2")


def test_a_glimpse_of_the_bottom_card_names_the_deal(visit, serve):
    magician = visit(at=serve(Routine(trick="glimpse", deck="mnemonica")))
    magician.button("Deal").click()
    assert magician.heard() == ""
    expect(magician.verdict).to_contain_text(
        "glimpsed the 9♦ on the bottom. On the box, tap 4, 3, 1"
    )
    magician.tap("4 3 1")
    magician.applauded()
    assert magician.cards() == truth.MNEMONICA[:6]


def test_a_shuffled_deck_ends_on_the_held_cards_and_is_restacked(visit):
    magician = visit()
    magician.button("Shuffle").click()
    expect(magician.verdict).to_contain_text("The stack is broken")
    magician.button("Shuffle").press("Enter")
    hand = magician.perform()
    magician.find_the_way_out()
    assert screen.cards(magician.pixels()) == hand
    expect(magician.screen).to_contain_text("Stripes. MIXED? RESTACK")
    expect(magician.verdict).to_contain_text("The stack is mixed. Restack")
    magician.button("Restack").click()
    magician.command("Clear")
    expect(magician.verdict).to_contain_text("The deck is stacked")


def test_forgetting_to_clear_loses_the_tick(visit):
    magician = visit()
    magician.perform()
    magician.button("Put back").click()
    magician.cut_to(8)
    hand = magician.deal_face_up()
    expect(magician.verdict).to_contain_text("still has the last reading")
    magician.enter_six()
    expect(magician.screen).to_contain_text("Stripes. NEW GROUP?")
    magician.command("Clear")
    magician.enter_six()
    magician.applauded()
    assert screen.cards(magician.pixels()) == hand


def test_a_locked_box_is_still_locked_after_a_blip(visit):
    magician = visit()
    magician.command("Lock")
    expect(magician.verdict).to_contain_text("The box is locked")
    with magician.page.expect_response("**/api/open") as opened:
        magician.button("Blip the battery").click()
    assert opened.value.json()["state"]["locked"]
    magician.command("Unlock")
    expect(magician.verdict).to_contain_text("The deck is stacked")


def test_a_stray_pair_lapses_if_it_is_left_alone(visit):
    magician = visit()
    magician.command("Gone")
    expect(magician.verdict).to_contain_text("Hold 4 to cancel")
    expect(magician.verdict).to_contain_text("The deck is stacked", timeout=60_000)
    assert magician.perform() == truth.UNIVERSAL[:6]
    magician.applauded()


def test_the_taps_carry_over_when_the_heads_are_counted_late(visit):
    magician = visit()
    magician.choose("Six cards")
    magician.page.get_by_label("One person fewer").check()
    magician.cut_to(7)
    assert magician.deal_face_up() == truth.UNIVERSAL[7:12]
    magician.tap(truth.six_keys(magician.heard()))
    expect(magician.verdict).to_contain_text("Only 5 have a card")
    magician.command("Trick")
    magician.tap_as_told("For “Five cards”")
    expect(magician.verdict).to_contain_text("On the box")
    magician.command("Done")
    magician.fish()
    expect(magician.verdict).to_contain_text("Applause: 9♥ Q♦ J♦ 4♠ 8♦.")


def test_eight_people_are_named_from_six_colours_whatever_ones_own_show(visit, serve):
    magician = visit(at=serve(Routine(deck="rob"), Routine(trick="questions")))
    magician.choose("Eight people")
    assert magician.perform() == truth.UNIVERSAL[:8]
    assert len(magician.heard()) == 6
    expect(magician.verdict).to_contain_text("Applause: K♥ 2♣ A♠ 3♣ 6♣ 10♥ 4♦ 9♥.")


def test_the_card_that_is_called_is_cut_to_the_number_that_is_called(visit):
    magician = visit()
    magician.choose("Card at any number")
    magician.perform()
    magician.button("Put back").click()
    expect(magician.verdict).to_contain_text("The cards are back. Someone calls")
    rank, pip = re.search(r"calls the (\w+)(.)", magician.verdict.inner_text()).groups()
    card = rank + "CHSD"["♣♥♠♦".index(pip)]
    magician.command("Deck")
    magician.tap_as_told("Someone calls the")
    expect(magician.screen).to_contain_text(f"AT: {truth.UNIVERSAL.index(card) + 1}")
    number = int(re.search(r"calls (\d+)", magician.verdict.inner_text())[1])
    magician.tap_as_told("down. Someone calls")
    expect(magician.verdict).to_contain_text("Press Cut")
    magician.button("Cut").click()
    expect(magician.verdict).to_contain_text(f"They count down {number}, to the {rank}{pip}")
    assert magician.cards(".order")[number - 1] == card


def test_one_spectator_alone(visit):
    magician = visit()
    magician.choose("mnemonica, from a glimpse: one spectator")
    magician.cut_to(6)
    magician.button("Deal").click()
    magician.tap_as_told("You glimpsed the 6♦")
    expect(magician.verdict).to_contain_text("Applause: A♠. ")
    magician.button("Put back").click()
    magician.command("Clear")
    magician.button("Shuffle").click()
    expect(magician.verdict).to_contain_text("The stack is broken")
