"""A Pico receiver's end of the link."""

import os
import struct
from binascii import unhexlify

from peekbox import const, since
from peekbox.radio import station, wire
from peekbox.radio.central import Central

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from peekbox.ports.radio import Radio
    from peekbox.radio.cipher import Channel


_SHOW_MS = const(5)  # Acknowledging a state waits until showing it has begun.


class Follower(Central):
    """`state` is the last that the box sent, and is current for as long as `linked`.

    Every reply quotes this end's clock from a poll, and so cannot be older than that poll: however
    a packet is delayed, a state is never believed for longer than the lease. `mismatched`
    says that the box was last found to have another show, or another release.
    """

    def __init__(self, radio: "Radio", config: "dict[str, Any]", settings: object) -> None:
        self._key = unhexlify(config["key"])
        self._advertised, characteristic = wire.uuids(self._key, config["receiver"])
        super().__init__(radio, self._advertised, characteristic)
        self.state = b""
        self.mismatched = False
        self._show: bytes = config["show"].encode()
        self._joiner = wire.Joiner()
        self._channels: "tuple[Channel, Channel] | None" = None
        self._hello = b""
        self._number = self._vouched_at = self._polled_at = 0

    def trouble(self) -> str:
        return "ANOTHER SHOW" if self.mismatched and not self.linked else super().trouble()

    def _wants(self, address: bytes, advertisement: bytes, signal_dbm: int) -> bool:
        return self._advertised in advertisement

    def _open(self, now_ms: int) -> None:
        """There is no need to subscribe: between two BTstacks, notifications pass anyway."""
        self._channels, self._number, self._vouched_at = None, 0, now_ms
        self._hello = bytes((wire.VERSION,)) + os.urandom(wire.NONCE_BYTES)
        self._ble.gattc_write(self._connection, self._value, self._hello)

    def _hear(self, now_ms: int, event: int, data: "Any") -> None:
        message = self._joiner.add(data) if event == station.NOTIFIED else b""
        if not message:
            return
        if self._channels:
            reply = self._channels[0].open(message)
            if reply:
                self._believe(now_ms, reply)
            return
        if message[0] != wire.VERSION:
            self.mismatched = True
        elif len(message) == wire.HELLO_BYTES:
            self._channels = wire.channels(self._radio.aes, self._key, self._hello, message)
            self._poll(now_ms)

    def _believe(self, now_ms: int, reply: bytes) -> None:
        clock, number = struct.unpack_from(wire.REPLY, reply)
        age_ms = (now_ms - clock) & wire.CLOCK_MASK
        if age_ms >= wire.LEASE_MS:
            return
        self._vouched_at = now_ms - age_ms
        if number != self._number:
            state = reply[wire.REPLY_BYTES :]
            self.mismatched = not state.startswith(self._show)
            if self.mismatched:  # Its tables would name other cards.
                self._hang_up(now_ms)
                return
            self._number, self.linked = number, True
            self.state = state[len(self._show) :]
            self._polled_at = now_ms - wire.POLL_MS + _SHOW_MS

    def _speak(self, now_ms: int) -> None:
        if since(now_ms, self._vouched_at) >= wire.LEASE_MS:
            self._hang_up(now_ms)
        elif self._channels and since(now_ms, self._polled_at) >= wire.POLL_MS:
            self._poll(now_ms)

    def _poll(self, now_ms: int) -> None:
        assert self._channels
        self._polled_at = now_ms
        poll = struct.pack(wire.POLL, now_ms & wire.CLOCK_MASK, self._number, self.signal_dbm)
        self._ble.gattc_write(self._connection, self._value, self._channels[1].seal(poll))
