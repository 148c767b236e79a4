"""The radio benchmark's side of the emulated Pico, which plays both ends by turns.

The firmware's clock is made up, so that holds pass quickly. What is printed is the chip's own time.
"""

import gc
import struct
import time

from peekbox.box import Box
from peekbox.parts import Parts
from peekbox.ports.micropython import Port
from peekbox.radio import station, wire

now_ms = 0


def check(holds):
    """Stands in for `assert`, which is left out when this file is compiled for the board."""
    if not holds:
        raise AssertionError


class End:
    """A box or a receiver, put straight into an open connection. It is its own keys and radio."""

    held = 0

    def __init__(self, slot, panel=0x3C):
        self.edges, self.sent, self.sent_us, self.drawn_us = [], [], 0, 0
        port = Port(slot)
        port.config["display"]["addresses"] = [panel]
        port.ticks_ms, port.sleep_ms, port.keys = lambda: now_ms, lambda ms: None, lambda: self
        self.box = Box(Parts(port))
        self.station = it = self.box.parts.link().station
        it._ble, it._running, it._connection, it._value, it._packet_bytes = self, True, 64, 9, 244
        it._channels = wire.channels(it._radio.aes, it._key, b"one", b"other")
        it._proven, it._phase = False, 5  # That is the central's _READY.
        screen = self.box.outputs[-2 if port.config.get("transmitter") else -1]
        self._draw, screen.tick = screen.tick, self._timed_draw

    def _timed_draw(self, ms):
        self._draw(ms)
        self.drawn_us = time.ticks_us()
        return False

    def next_edge(self):
        return self.edges.pop(0) if self.edges else None

    def gatts_notify(self, connection, value, packet):
        self.sent.append(packet)
        self.sent_us = time.ticks_us()

    gattc_write = gatts_notify

    def gap_disconnect(self, *_):
        """An end that is alone gives up on the other."""

    gap_scan = gap_disconnect

    def hear(self, event, other):
        while other.sent:
            self.station._events.append((event, other.sent.pop(0)))


def wait(near, far, ms):
    global now_ms
    for _ in range(ms // 50):
        now_ms += 50
        near.hear(station.WRITTEN, far)
        near.box.tick()
        far.hear(station.NOTIFIED, near)
        far.box.tick()


def press(near, far, key):
    buttons = [int(each) for each in key.split(":")[-1].split("+")]
    for closed, ms in ((True, 1000 if ":" in key else 100), (False, 100)):
        near.edges += [(button, closed, now_ms) for button in buttons]
        wait(near, far, ms)


def tap(near, far, button):
    """Prints microseconds: to the near pixels, to the packets, then to the far pixels."""
    wait(near, far, 500)
    while near.sent or far.sent or near.station._events or far.station._events:
        wait(near, far, 50)
    gc.collect()
    near.edges.append((button, True, now_ms))
    start = time.ticks_us()
    near.box.tick()
    sizes = list(map(len, near.sent))
    far.hear(station.NOTIFIED, near)
    before, arrived, ticks = far.box.view, time.ticks_us(), 0
    while far.box.view is before:
        far.box.tick()
        ticks += 1
    far_us = far.drawn_us - arrived + 1000 * ticks  # Each tick follows a sleep.
    print(
        "TAP",
        near.drawn_us - start + 1000,
        near.sent_us - start + 1000,
        far_us,
        *sizes,
    )
    near.edges.append((button, False, now_ms + 50))
    wait(near, far, 150)


def cipher(end):
    it, times = end.station, [time.ticks_us()]
    sender, _ = wire.channels(it._radio.aes, it._key, b"a", b"b")
    times.append(time.ticks_us())
    sealed = sender.seal(bytes(227))
    times.append(time.ticks_us())
    sender._count = 0
    check(sender.open(sealed))
    times.append(time.ticks_us())
    print("CIPHER", *[b - a for a, b in zip(times, times[1:])])  # noqa: B905


def main(taps):
    near = End("peekbox_a")
    cipher(near)
    far = End("peekbox_b", panel=0x3D)
    for keys, button in taps:
        for key in ["hold:6"] + keys.split():
            press(near, far, key)
        tap(near, far, button)
    print("END")


def weigh(slot, ballast, keys=None):
    """One end alone in the chip: a box through these keys, or a receiver through a file of states.

    Prints the most that was in use between presses.
    """
    gc.collect()
    end, most = End(slot), 0
    for _ in _perform(end, keys) if keys else _receive(end):
        gc.collect()
        most = max(most, gc.mem_alloc())
    print("HEAP", most - ballast)
    print("END")


def _perform(near, keys):
    global now_ms
    it = near.station
    for key in keys.split():
        buttons = [int(each) for each in key.split(":")[-1].split("+")]
        for closed, ms in ((True, 1000 if ":" in key else 100), (False, 100)):
            near.edges += [(button, closed, now_ms) for button in buttons]
            now_ms += ms
            it._proven, it._unanswered, it._heard_at = False, 0, now_ms
            near.box.tick()
            it._proven = True
            it._step(now_ms)  # Here, since the station's own tick would swallow a MemoryError.
            check(near.sent or not closed)
            near.sent.clear()
        yield


def _receive(far):
    it = far.station
    with open("states", "rb") as states:
        for count, state in enumerate(states):
            plain = struct.pack(wire.REPLY, 0, count % 255 + 1) + wire.padded(it._show + state)
            packets = wire.fragments(it._channels[0].seal(plain), 244)
            it._channels[0]._count -= 1
            plain = state = None
            while packets:  # Here, since the station's own tick would swallow a MemoryError.
                it._hear(now_ms, station.NOTIFIED, packets.pop(0))
            far.box.tick()
            check(far.box.scene.shown is it.state)
            check(it._number == count % 255 + 1)
            yield
