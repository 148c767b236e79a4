"""The board's one link, whichever kind it is, and whether anything is wrong with it."""

from peekbox import const, since
from peekbox.outputs import cues
from peekbox.parts import load

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from peekbox.ports import Port
    from peekbox.stored.settings import Settings

# This board's end of the link, by the `station` in box.json.
STATIONS = {
    "peripheral": "radio.peripheral.Peripheral",
    "follower": "radio.follower.Follower",
    "bought": "radio.bought.Bought",
}

_FIRST_ALARM_MS = const(10_000)  # From power-on, if the far end has not turned up.
_STEADY_MS = const(3000)  # A link that comes and goes is not news until it has held for this long.


class Link:
    """`trouble` is in words for the screen, and empty while the far end is there."""

    def __init__(self, port: "Port", settings: "Settings") -> None:
        self.config: "dict[str, Any]" = port.config["radio"]
        radio = port.radio()  # type: ignore[attr-defined]  # Only a W board's port has one.
        self.station: "Any" = load(STATIONS[self.config["station"]])(radio, self.config, settings)
        self.trouble: str = self.station.trouble()
        self._since_ms = port.ticks_ms()
        self._grace_ms = _FIRST_ALARM_MS
        self._armed = True

    def tick(self, now_ms: int, meanwhile: "Callable[[], None]") -> "str | None":
        """None if there is no news. Otherwise the cue for it, which may be empty."""
        self.station.tick(now_ms, meanwhile)
        trouble, news = self.station.trouble(), None
        if trouble != self.trouble:
            if not trouble:
                self._since_ms, self._grace_ms = now_ms, 0
            self.trouble, news = trouble, ""
        if not trouble:
            self._armed = self._armed or since(now_ms, self._since_ms) >= _STEADY_MS
        elif self._armed and since(now_ms, self._since_ms) >= self._grace_ms:
            self._armed, news = False, cues.LINK_LOST
        return news

    def summary(self) -> str:
        signal_dbm = self.station.signal_dbm
        return self.trouble or (f"LINK {signal_dbm}DBM" if signal_dbm else "LINKED")
