"""The phone's page before it has met a box: its advice, its settings and its copy of itself."""

import os
import time

import pytest
from playwright.sync_api import expect

from peekbox_host import phone
from radio.pairs import KEY
from radio.phones import hosted

NO_BLUETOOTH = "delete Navigator.prototype.bluetooth;"
LINUX = "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 Chrome/140.0.0.0 Safari/537.36"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) CriOS/140.0 Safari/604.1"
VOICES = """
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [
  { name: "far", lang: "en-GB", localService: false, default: true },
  { name: "american", lang: "en_US", localService: true, default: false },
  { name: "british", lang: "en_GB", localService: true, default: false },
  { name: "fern", lang: "de-DE", localService: false, default: false },
];"""


def sound_test(page):
    page.get_by_role("button", name="Test the sound").click()
    return page.evaluate("heard.pop()")


@pytest.mark.parametrize(
    ("fragment", "advice"),
    [
        ("#" + KEY.hex(), "Switch the box on, press Connect, and choose “Sensor”"),
        ("#" + KEY.hex().upper(), "press Connect"),
        ("", "has no key"),
        ("#" + KEY.hex()[:-3], "was cut short"),
        ("#" + KEY.hex() + ").", "is damaged"),
    ],
)
def test_it_says_what_to_do_first(opened, url, fragment, advice):
    page = opened(address=url + fragment)
    expect(page.get_by_role("status")).to_contain_text(advice)
    expect(page.locator("#connect")).to_be_visible(visible="Connect" in advice)


@pytest.mark.parametrize(("agent", "advice"), [(LINUX, "chrome://flags"), (IPHONE, "Bluefy")])
def test_a_browser_with_no_bluetooth_is_told_its_own_remedy(opened, agent, advice):
    expect(opened(NO_BLUETOOTH, user_agent=agent).get_by_role("status")).to_contain_text(advice)


def test_a_refusals_cause_is_shown(opened):
    page = opened("navigator.bluetooth.requestDevice = async () => { throw Error('No adapter.') };")
    page.get_by_role("button", name="Connect").click()
    expect(page.get_by_role("status")).to_contain_text("The browser says: No adapter.")
    expect(page.locator("#connect")).to_be_visible()


def test_the_lowest_brightness_is_kept_and_does_not_hide_connect(opened):
    page = opened()
    page.get_by_label("Brightness").fill("8")
    page.reload()
    expect(page.locator("#screen")).to_have_css("opacity", "0.08")
    seen = "x => { let a = 1; for (; x; x = x.parentElement) a *= getComputedStyle(x).opacity; return a }"  # noqa: E501
    assert page.locator("#connect").evaluate(seen) > 0.5


def test_settings_kept_by_an_earlier_page_still_hold(opened):
    page = opened("""localStorage["peekbox-phone-1"] = '{"brightness":20,"vibrate":true}';""")
    expect(page.locator("#screen")).to_have_css("opacity", "0.2")
    expect(page.get_by_label("Vibrate")).to_be_checked()
    expect(page.get_by_label("Speak")).not_to_be_checked()


def test_the_sound_test_has_the_language_and_speed_that_were_chosen(opened):
    page = opened(locale="fr-CA")
    assert sound_test(page)["text"] == "sept de cœur, demande au numéro 3 : un cœur ?"
    page.get_by_label("Language").select_option(label="Deutsch")
    page.get_by_label("Speed").fill("150")
    page.reload()
    said = sound_test(page)
    assert (said["text"], said["rate"]) == ("Herz Sieben, frag Nummer 3: Herz?", 1.5)
    assert said["lang"].startswith("de")
    assert sound_test(opened(locale="ja-JP"))["text"] == "seven of hearts, ask three: a heart?"


def test_it_prefers_a_voice_that_needs_no_network_and_says_when_there_is_none(opened):
    page = opened(VOICES, locale="en-GB")
    assert sound_test(page)["voice"] == "british"
    expect(page.locator("#sound")).to_be_empty()
    for language, warning in (("de", "works without the network"), ("nl", "lists no voice")):
        page.get_by_label("Language").select_option(language)
        assert sound_test(page)["lang"].startswith(language)
        expect(page.locator("#sound")).to_contain_text(warning)


def test_it_warns_of_a_lost_earbud_and_goes_silent_if_it_is_told_of_one(opened):
    page = opened()
    expect(page.get_by_text("from the loudspeaker")).to_be_visible()
    page.get_by_label("Speak").check()
    sound_test(page)
    page.evaluate("navigator.mediaDevices.dispatchEvent(new Event('devicechange'))")
    assert page.evaluate("saying") is None
    expect(page.get_by_label("Speak")).not_to_be_checked()
    expect(page.locator("#sound")).to_contain_text("the voice is off")


def test_once_opened_it_loads_with_its_host_gone(opened, tmp_path):
    with hosted(tmp_path, phone.files()) as address:
        page = opened(address=phone.link(address, KEY))
        expect(page.get_by_text("opens with no network")).to_be_visible(timeout=30_000)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    for name in ("", "index.html"):
        page.goto("about:blank")
        page.goto(phone.link(address + name, KEY))
        expect(page.get_by_role("status")).to_contain_text("press Connect")


def test_a_page_that_is_made_again_replaces_the_copy(opened, tmp_path, monkeypatch):
    with hosted(tmp_path, phone.files()) as address:
        page = opened(address=phone.link(address, KEY))
        expect(page.get_by_text("opens with no network")).to_be_visible(timeout=30_000)
        monkeypatch.setitem(phone.speech.languages()["en"]["phrases"], "7♥", "a new word")
        for name, data in phone.files().items():
            (tmp_path / name).write_bytes(data)
            os.utime(tmp_path / name, (time.time() + 5,) * 2)  # The server counts whole seconds.
        page.reload()
        page.evaluate(
            """async () => {
              const worker = navigator.serviceWorker;
              const changed = new Promise((done) => (worker.oncontrollerchange = done));
              const found = await (await worker.ready).update();
              if (found.installing || found.waiting) await changed;
            }"""
        )
        page.reload()
        assert sound_test(page)["text"].startswith("a new word")
        assert len(page.evaluate("caches.keys()")) == 1
