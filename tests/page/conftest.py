"""A real server, and a magician at a real browser who fails the test on any console error."""

import contextlib
import http.client
import json
import re
import threading
from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright
from waitress import wasyncore

from peekbox_host.config.show import make_show
from peekbox_host.page import secret
from peekbox_host.page.server import Server, link
from support import needs, truth
from support.show_screen import marked

PATIENCE_MS = 20_000
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
QUIET += ["--no-first-run", "--disable-component-update", "--disable-sync"]
SEEDED = "{ let seed = 52; Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647; }"


class Room:
    """A running server, and a plain client for it."""

    def __init__(self, server):
        self.url, self.link = server.url, link(server.port)
        self.address = "127.0.0.1", server.port
        self.secret = secret.for_port(server.port)
        self._engine = server.engine
        self._thread = threading.Thread(target=server.serve, args=[None], daemon=True)
        self._thread.start()

    def stop(self):
        """As when its process ends, which also drops the connections that a browser keeps."""
        if self._thread.is_alive():
            self._engine.task_dispatcher.shutdown()
            self._engine.trigger.pull_trigger(lambda: wasyncore.close_all(self._engine._map))
            self._thread.join()

    def request(self, method, path, body=None, **headers):
        """With the secret, unless another `Authorization` is given."""
        headers = {"Authorization": f"Bearer {self.secret}"} | headers
        with contextlib.closing(http.client.HTTPConnection(*self.address, timeout=60)) as tab:
            tab.request(method, path, body, {k.replace("_", "-"): v for k, v in headers.items()})
            response = tab.getresponse()
            return response.status, response.headers, response.read()

    def post(self, route, **fields):
        status, _, data = self.request(
            "POST", f"/api/{route}", json.dumps(fields), Content_Type="application/json"
        )
        return status, json.loads(data)

    def ask(self, route, **fields):
        status, reply = self.post(route, **fields)
        assert status == 200, reply
        return reply

    def open(self, routine=0, **fields):
        return self.ask("open", routine=routine, **fields)


@pytest.fixture(scope="module")
def serve(tmp_path_factory):
    with contextlib.ExitStack() as stack:

        def start(*routines, port=0, folder=None, file=None, **settings):
            folder = folder or tmp_path_factory.mktemp("show")
            asked = make_show(*routines, **settings) if routines or settings else None
            room = Room(Server(asked, port, str(folder), file))
            stack.callback(room.stop)
            return room

        yield start


@pytest.fixture
def desk(serve, folder):
    """The server for the show.toml in a test module's own `folder`."""
    return serve(folder=folder, file="show.toml")


@pytest.fixture(scope="module")
def room(serve):
    return serve()


class Magician:
    def __init__(self, page):
        self.page = page
        self.verdict = page.locator(".verdict")
        self.step = page.locator(".step")
        self.screen = page.locator("#screen-words")

    def ready(self):
        expect(self.page.locator("main")).to_have_attribute("aria-busy", "false")

    def go(self, name):
        tab = self.page.get_by_role("link", name=name, exact=True)
        tab.click()
        expect(tab).to_have_attribute("aria-current", "page")
        self.ready()

    def choose(self, routine):
        self.page.locator("#routine").select_option(label=routine)
        self.ready()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tap(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def hold(self, key, until):
        """Keep the key down until the screen says this."""
        self.page.keyboard.down(key)
        expect(self.screen).to_have_text(re.compile(until))
        self.page.keyboard.up(key)

    def command(self, name):
        """Give a hold by one click on its control."""
        control = self.page.locator(".holds button", has_text=name)
        control.click()
        expect(self.page.locator(".key.down")).to_have_count(0)

    def deal_face_up(self):
        self.page.get_by_label("Show their cards").check()
        self.button("Deal").click()
        return self.cards()

    def cut_to(self, depth):
        spread = self.page.locator(".spread")
        spread.focus()
        self.tap("PageDown " * 6 + "PageUp " * ((depth - 1) // 10))
        self.tap("ArrowRight " * ((depth - 1) % 10) + "Enter")

    def perform(self):
        """Deal, enter the colours and reply to the statements. Give the hand."""
        hand = self.deal_face_up()
        self.enter_six()
        self.fish()
        return hand

    def advised(self):
        expect(self.page.locator(".prompter")).to_have_attribute("aria-busy", "false")

    def lit(self):
        """The buttons to tap, the hold, and the action at the table, as far as they are lit."""
        self.advised()
        lit = self.page.locator(".key.lit, .holds .lit span, .actions .lit")
        return sorted(lit.all_inner_texts())

    def lit_seats(self):
        self.advised()
        return [int(each) for each in self.page.locator(".asked .seat").all_inner_texts()]

    def mood(self):
        self.advised()
        return self.verdict.get_attribute("data-mood")

    def obey(self, steps=1):
        """Press whatever is lit."""
        for _ in range(steps):
            for name in self.lit():
                if name.isdigit():
                    self.tap(name)
                elif self.button(name).count():
                    self.button(name).click()
                else:
                    self.command(name)

    def applauded(self):
        expect(self.verdict).to_have_attribute("data-mood", "right")

    def enter_six(self, first="R"):
        self.tap(truth.six_keys(self.heard(), first))
        self.command("Done")

    def fish(self):
        """Reply as the spectators do, for as long as the box makes statements."""
        while self.lit() in (["1"], ["2"]) and "?" in self.screen.inner_text():
            self.obey()

    def find_the_way_out(self):
        """Press whatever is lit until there is applause."""
        for _ in range(60):
            if self.mood() == "right":
                return
            self.obey()
        pytest.fail(f"the advice leads nowhere: {self.step.inner_text()}")

    def put_back_first_card_first(self):
        self.applauded()
        for seat in self.page.locator(".seats li").all():
            seat.get_by_role("button").click()

    def hold_for_a_second(self, key):
        """For when the screen is covered, and there is nothing to wait for."""
        self.page.keyboard.press(key, delay=1000)

    def heard(self):
        """The initials of what the spectators say."""
        said = self.page.locator(".speech:not(.silent)").all_inner_texts()
        return "".join(word[0] for word in said)

    def cards(self, within=".seats"):
        return self.page.locator(f"{within} [data-card]").evaluate_all(
            "cards => cards.map((card) => card.dataset.card)"
        )

    def pixels(self, within="#box"):
        picture = self.page.locator(f"{within} .screen svg").first
        *_, width, height = map(int, picture.get_attribute("viewBox").split())
        lit = marked(picture)
        return [[(x, y) in lit for x in range(width)] for y in range(height)]

    def centre(self, locator):
        box = locator.bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def touch(self, kind, *points):
        """Real touches: `points` are the fingers that are then on the glass."""
        if not hasattr(self, "_devtools"):
            self._devtools = self.page.context.new_cdp_session(self.page)
        fingers = [{**point, "id": at} for at, point in enumerate(points)]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    def in_sight(self, *locators):
        """Whether all of these are wholly in the window, without scrolling."""
        self.page.evaluate("scrollTo(0, 0)")
        boxes = [each.bounding_box() for locator in locators for each in locator.all()]
        return max(box["y"] + box["height"] for box in boxes) <= self.page.viewport_size["height"]

    def fits(self):
        return self.page.evaluate(
            "document.documentElement.scrollWidth <= document.documentElement.clientWidth"
        )


@pytest.fixture(scope="module")
def window():
    """Gives the desktop's window or the phone's. Windows are slow to open, so tests share them."""
    firefox = needs.browser_name() == "firefox"
    path = needs.firefox() if firefox else needs.chromium()
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        if firefox:  # An ordinary Firefox, driven by WebDriver BiDi.
            browser = playwright.firefox.launch(
                channel="moz-firefox",
                executable_path=path,
                firefox_user_prefs={"ui.prefersReducedMotion": 1},
            )
        else:
            browser = playwright.chromium.launch(executable_path=path, args=QUIET)

        @cache
        def opened(phone):
            size = {"width": 375, "height": 667} if phone else {"width": 1280, "height": 800}
            emulated = {} if firefox else {"has_touch": phone, "reduced_motion": "reduce"}
            context = browser.new_context(viewport=size, **emulated)
            context.set_default_timeout(PATIENCE_MS)
            context.add_init_script(SEEDED)
            context.new_page()  # This keeps it open between tests.
            return context

        yield opened
        browser.close()


@pytest.fixture
def chromium_only():
    if needs.browser_name() != "chromium":
        pytest.skip("touches, double clicks, downloads and requests need Chromium's own protocol")


@pytest.fixture
def visit(window, room):
    """Opens a tab. `complaints` matches the console errors that the test means to cause."""
    faults, pages = [], []

    def open_tab(scene="table", at=room, phone=False, complaints=None):
        def logged(message):
            if message.type == "error" and not (complaints and re.search(complaints, message.text)):
                faults.append(message.text)

        def raised(error):
            # Firefox reports a failed request's error even though the page has dealt with it.
            if not (complaints and needs.browser_name() == "firefox"):
                faults.append(error)

        def requested(request):
            if not request.url.removeprefix("blob:").startswith(at.url):
                faults.append(f"a request left the server: {request.url}")

        page = window(phone).new_page()
        pages.append(page)
        page.on("console", logged)
        page.on("pageerror", raised)
        page.on("request", requested)
        page.add_init_script(f"localStorage['peekbox secret'] = '\"{at.secret}\"'")
        page.goto(f"{at.url}#{scene}")
        magician = Magician(page)
        magician.ready()
        return magician

    yield open_tab
    for page in pages:
        page.evaluate("localStorage.clear()")
        page.close()
    assert faults == []
