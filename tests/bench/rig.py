"""The benchmark's side of the box. It runs on the emulated Pico and on CPython alike."""

TAP, HOLD, LIFT = 64, 256, 320


class Settled:
    """The baseline's buttons: a change counts once it has lasted 20 ms."""

    def __init__(self, read, clock):
        self.read, self.clock = read, clock
        self.raw = self.stable = self.since = 0

    def __call__(self):
        raw, now = self.read(), self.clock()
        if raw != self.raw:
            self.raw, self.since = raw, now
        elif now - self.since >= 20:
            self.stable = raw
        return self.stable


class WholeFrames:
    """The baseline's screen: the stock driver, sending every frame whole."""

    def __init__(self, port):
        from adafruit_ssd1306 import SSD1306_I2C

        self.driver = SSD1306_I2C(128, 64, port.bus())
        self.stale = True

    def tick(self, now_ms, scene, dark):
        if self.stale:
            self.stale = False
            self.driver.buffer[1:] = b"".join(scene.draw())
            self.driver.show()


def start(port, baseline):
    """The baseline decodes and draws with our own code, which flatters it if anything."""
    from peekbox.start import Box

    if baseline:
        settled = Settled(port.buttons(), port.ticks_ms)
        port.buttons = lambda: settled
    box = Box(port)
    box.step()
    if baseline:
        box.app.screen = WholeFrames(port)
    return box


def run(box, ms):
    clock = box.app.port.ticks_ms
    until = clock() + ms
    while clock() < until:
        box.step()


def press(box, key):
    """As if the key had been pressed, without waiting out a hold."""
    buttons = sum(1 << int(number) - 1 for number in key.split(":")[-1].split("+"))
    for event in [TAP + buttons] + [HOLD + buttons] * (":" in key) + [LIFT]:
        box.app.scene.handle(event)


def prepare(box, keys):
    for key in ["hold:6"] + keys.split():
        press(box, key)
    box.step()
    box.step()
    run(box, 25)


def tour(port, keys, ballast):
    """On the emulator: show every frame that the keys lead to, and say what the heap holds."""
    import gc

    if keys.startswith("down"):  # The menu's two buttons are down at power-on.
        keys, first = keys.split("up")[1], [12]
        port.buttons = lambda: lambda: first.pop() if first else 0
    box = start(port, False)
    for key in keys.split():
        press(box, key)
        box.step()
        while not box.app or box.app.screen.stale:
            box.step()
    gc.collect()
    print("HEAP", gc.mem_alloc() - ballast)


def serve(port, baseline, setups):
    """On the emulator: say when each view is ready for its tap, and wait for that tap to end."""
    box = start(port, baseline)
    run(box, 50)
    for keys in setups:
        prepare(box, keys)
        port.collect()
        print("READY")
        while not box.app.gestures.down:
            box.step()
        while box.app.gestures.down:
            box.step()
