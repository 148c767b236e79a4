"""The box's end of a link to a Pico or a phone.

The box is the peripheral because a browser can only be a central, and because a peripheral may
speak at every connection event, while MicroPython lets it sleep through four in five.
"""

import os
import struct
from binascii import unhexlify

from peekbox import const, since
from peekbox.radio import station, wire

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from peekbox.ports.radio import Radio
    from peekbox.radio.cipher import Channel

_NAME = b"Sensor"
_ADVERTISE_US = const(30_000)
# How long whoever connects has to show that they hold the key. A phone first lists every service.
_PATIENCE_MS = {"pico": 2500, "phone": 5000}
# Packets between polls. The chip has this many buffers. MicroPython queues any more on the heap,
# and never frees those that are still there when the link drops.
_MOST_UNANSWERED = const(8)


class Peripheral(station.Station):
    """Keeps the receiver supplied with the last state given to `send`.

    `delivered` says that the receiver has acknowledged it.
    """

    def __init__(self, radio: "Radio", config: "dict[str, Any]", settings: object) -> None:
        super().__init__(radio)
        self.delivered = False
        self._key = unhexlify(config["key"])
        self._receiver: str = config["receiver"]
        self._patience_ms = _PATIENCE_MS[self._receiver]
        self._show: bytes = config["show"].encode() if self._receiver == "pico" else b""
        self._channels: "tuple[Channel, Channel] | None" = None
        self.state = b""
        self._unsent: list[bytes] = []  # The packets that remain of the last message.
        self._changed = self._polled = self._proven = False
        self._number = self._clock = self._unanswered = self._heard_at = self._sent_at = 0

    def send(self, state: bytes) -> None:
        self.state = state
        self._changed, self.delivered = True, False

    def _begin(self) -> None:
        ble, uuid = self._ble, self._radio.uuid
        service, characteristic = wire.uuids(self._key, self._receiver)
        flags = station.WRITE_WITHOUT_RESPONSE | station.NOTIFY
        ((self._value,),) = ble.gatts_register_services(
            ((uuid(service), ((uuid(characteristic), flags),)),)
        )
        ble.config(gap_name=_NAME)
        name = bytes((len(_NAME) + 1, 9)) + _NAME
        # It resumes by itself after each connection.
        ble.gap_advertise(_ADVERTISE_US, adv_data=b"\x02\x01\x06\x11\x07" + service + name)

    def _keep(self, event: int, data: "Any") -> "Any":
        if event == station.WRITTEN:  # Now, before the next write takes its place.
            return self._ble.gatts_read(self._value) if data[1] == self._value else None
        return data[0], data[1]

    def _handle(self, now_ms: int, event: int, data: "Any") -> None:
        if event == station.CENTRAL_CONNECT:
            self._connection, self._heard_at = data[0], now_ms
            self._channels, self._proven, self._unsent, self._unanswered = None, False, [], 0
        elif event in (station.CENTRAL_DISCONNECT, station.PERIPHERAL_DISCONNECT):
            self._connection = None
            self._hang_up(now_ms)
        elif event == station.WRITTEN and self._connection is not None:
            if not self._channels:
                self._greet(data)
                return
            poll = self._channels[1].open(data)
            if poll:
                self._hear(now_ms, poll)
            elif not self._proven:
                self._hang_up(now_ms)

    def _greet(self, theirs: bytes) -> None:
        """A receiver of another version gets an answer too, so that it can say what is wrong."""
        ours = bytes((wire.VERSION,)) + os.urandom(wire.NONCE_BYTES)
        self._unsent = wire.fragments(ours, self._packet_bytes)
        self._channels = wire.channels(self._radio.aes, self._key, theirs, ours)

    def _hear(self, now_ms: int, poll: bytes) -> None:
        self._clock, number, self.signal_dbm = struct.unpack(wire.POLL, poll)
        if not self._proven:
            self._proven = self._changed = True
        self.delivered = number == self._number and not self._changed
        self._unanswered, self._polled = 0, True
        if number:  # It has accepted a state.
            self.linked, self._heard_at = True, now_ms

    def _step(self, now_ms: int) -> None:
        if self._connection is None:
            return
        if since(now_ms, self._heard_at) > (wire.LEASE_MS if self.linked else self._patience_ms):
            self._hang_up(now_ms)
        elif self._unanswered < _MOST_UNANSWERED:
            owed = self._polled and since(now_ms, self._sent_at) >= wire.POLL_MS // 2
            if self._proven and (self._changed or owed and not self._unsent):
                self._reply()
            while self._unsent and self._unanswered < _MOST_UNANSWERED:
                self._ble.gatts_notify(self._connection, self._value, self._unsent.pop(0))
                self._unanswered += 1
                self._polled, self._sent_at = False, now_ms

    def _reply(self) -> None:
        assert self._channels
        if self._changed:
            self._number = self._number % 255 + 1  # A receiver that has no state says 0.
        plain = struct.pack(wire.REPLY, self._clock, self._number)
        if not self.delivered:
            plain += wire.padded(self._show + self.state)
        self._unsent = wire.fragments(self._channels[0].seal(plain), self._packet_bytes)
        self._changed = False
