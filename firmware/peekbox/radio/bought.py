"""The box's end of a link to a bought display or watch. These links are not encrypted."""

from binascii import hexlify, unhexlify

from peekbox import const, since
from peekbox.radio import station
from peekbox.radio.central import Central
from peekbox.radio.profiles import PROFILES

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from peekbox.ports.radio import Radio
    from peekbox.stored.settings import Settings

_PROBE_MS = const(600)
_ANSWER_MS = const(1500)
_MOST_FOUND = const(8)


def _name(advertisement: bytes) -> bytes:
    at = 0
    while at + 1 < len(advertisement):
        end = at + 1 + advertisement[at]
        if advertisement[at + 1] in (8, 9):  # Shortened, or complete.
            return advertisement[at + 2 : end]
        at = end
    return b""


class Found:
    def __init__(self, address: bytes, name: bytes, signal_dbm: int) -> None:
        self.address = address
        self.name = "".join([chr(code) if 32 <= code <= ord("z") else "?" for code in name])
        self.signal_dbm = signal_dbm

    def ending(self) -> str:
        """The end of its address, which tells two of the same name apart."""
        return hexlify(self.address[-2:], ":").decode().upper()


class Bought(Central):
    """Keeps the one pinned device supplied with the last message given to `send`.

    It connects to no other, since a spectator may wear the same watch.
    """

    _connect_ms = 5000  # An idle InfiniTime advertises once a second, and half are missed.

    def __init__(self, radio: "Radio", config: "dict[str, Any]", settings: "Settings") -> None:
        self._kind: str = config["receiver"]
        self._profile = profile = PROFILES[self._kind]
        super().__init__(radio, profile.service, profile.characteristic)
        self.pinned = unhexlify(settings.values.get(self._kind, ""))
        self.found: list[Found] = []
        self.delivered = False
        self._settings = settings
        self._message = self._unsent = b""
        self._changed = self._waiting = False
        self._asked_at = self._gap_ms = 0

    def send(self, message: bytes) -> None:
        if message not in (self._message, self._profile.unfelt(self._message)):
            self._changed, self.delivered = True, False
        self._message = message

    def look_around(self, now_ms: int) -> None:
        """Let go of the pinned device, and gather all of its kind in `found`."""
        self.found = []
        self._looking = True
        self._hang_up(now_ms)

    def stop_looking(self) -> None:
        self._looking = False
        self._stop_scanning()

    def pin(self, address: bytes) -> None:
        self.pinned = address
        self._settings.set(self._kind, hexlify(address).decode())

    def trouble(self) -> str:
        return super().trouble() if self.pinned or self.failed else "UNPAIRED"

    def _wants(self, address: bytes, advertisement: bytes, signal_dbm: int) -> bool:
        if not self._looking:
            return address == self.pinned
        for each in self.found:
            if each.address == address:
                each.signal_dbm = signal_dbm
                return False
        name = _name(advertisement)
        if name.startswith(self._profile.name) and len(self.found) < _MOST_FOUND:
            self.found.append(Found(address, name, signal_dbm))
        return False

    def _open(self, now_ms: int) -> None:
        self._unsent = self._profile.greeting
        self._changed, self._waiting = True, False
        self._asked_at, self._gap_ms = now_ms, self._profile.settle_ms

    def _hear(self, now_ms: int, event: int, data: "Any") -> None:
        if event == station.WRITE_DONE and data[2]:
            self._hang_up(now_ms)
        elif event in (station.WRITE_DONE, station.READ_DONE):  # Even a refused read is an answer.
            self._waiting, self.linked, self._asked_at = False, True, now_ms
            self.delivered = not (self._changed or self._unsent)

    def _speak(self, now_ms: int) -> None:
        waited_ms = since(now_ms, self._asked_at)
        if self._waiting:
            if waited_ms > _ANSWER_MS:
                self._hang_up(now_ms)
        elif waited_ms >= self._gap_ms:
            if self._changed and not self._unsent:  # A message once begun must be finished.
                self._unsent, self._changed = self._message, False
            if self._unsent:
                self._write(now_ms)
            elif waited_ms >= _PROBE_MS or not self.delivered:
                # The device may have asked for a supervision timeout of many seconds.
                self._ble.gattc_read(self._connection, self._value)
                self._waiting, self._asked_at, self._gap_ms = True, now_ms, 0

    def _write(self, now_ms: int) -> None:
        size = self._profile.write_bytes
        self._waiting = bool(self._properties & station.WRITE)
        self._ble.gattc_write(self._connection, self._value, self._unsent[:size], self._waiting)
        self._unsent = self._unsent[size:]
        self._asked_at, self._gap_ms = now_ms, self._profile.gap_ms
