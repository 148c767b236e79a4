"""The bought receivers, as strict as their makers' documents. `faults` lists each limit broken."""

import json
import re


class Gadget:
    """`shown` is the text on its screen, and `history` all that has been."""

    name = service = characteristic = None
    properties = 4 | 8
    name_in_response = False
    advertising_us = 200_000

    def __init__(self):
        self.history, self.faults, self.vibrations = [""], [], []
        self._line = b""

    @property
    def shown(self):
        return self.history[-1]

    def advertisement(self):
        """And its scan response."""
        flags, name = b"\2\1\6", bytes((len(self.name) + 1, 9)) + self.name
        return (flags, name) if self.name_in_response else (flags + name, b"")

    def connected(self, now_ms):
        self._free_at = now_ms

    def _require(self, condition, fault):
        if not condition:
            self.faults.append(fault)


class PeekSmith(Gadget):
    name, service, characteristic = b"PeekSmith-031337", 0xFFE0, 0xFFE1

    def connected(self, now_ms):
        self._free_at = now_ms + 1500

    def write(self, data, now_ms):
        self._require(len(data) <= 19, f"{len(data)} bytes")
        self._require(now_ms >= self._free_at, f"{self._free_at - now_ms} ms too soon")
        self._free_at = now_ms + 200
        *lines, self._line = (self._line + data).split(b"\n")
        for line in filter(None, lines):
            self._require(re.fullmatch(rb"\$[ -~\r]*|~[.-]+", line), f"a command: {line}")
            text = line[1:].decode().replace("\r", "\n")
            (self.history if line.startswith(b"$") else self.vibrations).append(text)


class BangleJs(Gadget):
    name = b"Bangle.js 1a2b"
    service = "6e400001-b5a3-f393-e0a9-e50e24dcca9e"
    characteristic = "6e400002-b5a3-f393-e0a9-e50e24dcca9e"

    programmable = True

    def write(self, data, now_ms):
        """Unless it is programmable, Ctrl-C is a letter like any other, and odd lines are lost."""
        self._require(len(data) <= 20, f"{len(data)} bytes")
        heard = self._line + data
        *lines, self._line = (heard.split(b"\3")[-1] if self.programmable else heard).split(b"\n")
        if not self.programmable:
            lines = [line for line in lines if re.fullmatch(rb"\x10GB\(\{.*\}\)", line)]
        for line in filter(None, lines):
            call = re.fullmatch(rb"\x10GB\(([ -~]*)\)", line)
            try:
                event = json.loads(call[1])
                removed = event["t"] == "notify-"
                self.history.append("" if removed else f"{event['title']}\n{event['body']}".strip())
            except (TypeError, ValueError, KeyError):
                self.faults.append(f"it would run {line}")


class InfiniTime(Gadget):
    name, service, characteristic = b"InfiniTime", 0x1811, 0x2A46
    properties = 8
    name_in_response = True
    advertising_us = 1_022_500  # Once it has been idle for 30 s.

    def write(self, data, now_ms):
        self._require(len(data) <= 99, f"{len(data)} bytes")
        self._require(re.fullmatch(rb"\x00\x01\x00[ -~]+\0[ -~\n]+", data), f"no alert: {data}")
        self.history.append(data[3:].decode().replace("\0", "\n").strip())


GADGETS = {"peeksmith": PeekSmith, "banglejs": BangleJs, "infinitime": InfiniTime}
