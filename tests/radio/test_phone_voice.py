"""What the page asks Chromium to say. Nothing here listens to a voice."""

from peekbox_host.phone import speech
from peekbox_host.sim.radio_pair import Pair
from radio.pairs import built
from radio.phones import Phone

FIRST_SIX = (
    "king of hearts, two of clubs, ace of spades, three of clubs, six of clubs, ten of hearts"
)


def heard_by(one, title):
    one.until(title)
    one.run(300)
    return one.heard()


def test_a_performance(connected):
    one = connected(tick="Speak", tap_to_spell=True)
    one.press(1)
    one.press(6)
    assert heard_by(one, "PROVISIONAL") == []
    one.hold(1)
    assert heard_by(one, "✓ DONE") == [FIRST_SIX]
    one.press(3)
    assert heard_by(one, "✓ CARD #3") == ["ace of spades"]
    assert one.page.evaluate("saying") == "ace of spades"
    one.hold(2)
    assert heard_by(one, "✓ CARD #4") == []
    assert one.page.evaluate("saying") is None

    one.hold(1)
    assert heard_by(one, "✓ DONE") == [FIRST_SIX]
    one.box.air.in_range = False
    assert heard_by(one, "NO LINK") == ["no link"]
    one.box.air.in_range = True
    assert heard_by(one, "✓ DONE") == []

    one.hold(1, 6, ms=2200)
    one.hold(1)
    assert heard_by(one, "✓ LOCKED DONE") == []
    one.box.air.in_range = False
    assert heard_by(one, "NO LINK") == []


def test_it_is_silent_about_what_came_before_it_and_when_speak_is_not_ticked(browser, url):
    one = Phone(browser, url, Pair(built(receiver="phone"), None).power_on(), 185)
    try:
        one.page.get_by_label("Speak").check()
        one.press(1)
        one.press(6)
        one.hold(1)
        one.connect()
        assert heard_by(one, "✓ DONE") == []
        one.page.locator("#screen").dblclick()
        one.page.get_by_label("Speak").uncheck()
        one.hold(1, 2)
        assert heard_by(one, "✓ NEXT CARDS") == []
    finally:
        one.close()


def test_the_page_and_the_simulator_agree_in_every_language(opened):
    page = opened()
    for language, words in speech.languages().items():
        say = [[name[:-3], 3] if "{}" in name else name for name in words["phrases"]]
        say += [["word", "Joker {} $&"], "constructor", ["unheard of", 17]]
        script = "async ([say, code]) => (await import('./voice.js')).wording(say, code)"
        text = page.evaluate(script, [say, language])
        assert text == speech.wording(say, language)
        assert text.endswith("Joker {} $&, constructor, unheard of 17")
