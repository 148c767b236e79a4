"""Runs the box, and keeps it running after an error. Only Ctrl-C stops it."""

from peekbox.assembly import assemble
from peekbox.clock import since
from peekbox.settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from peekbox.app import App
    from peekbox.ports import Port

_AGAIN_MS = 2000  # An error this soon after the last will not go away by itself.


class Box:
    def __init__(self, port: "Port") -> None:
        self.app: "App | None" = None
        self._port = port
        self._settings = Settings(port)
        self._failed_at: "int | None" = None

    def step(self) -> None:
        try:
            if not self.app:
                self._port.collect()  # Else what lasts is scattered among garbage.
                self.app = assemble(self._port, self._settings)
            elif self.app.finished:
                self.close()
                self.app = None
            else:
                self.app.tick()
        except Exception as error:  # KeyboardInterrupt is not an Exception.
            self._recover(error)

    def close(self) -> None:
        if self.app:
            self.app.close()

    def _recover(self, error: Exception) -> None:
        port, app, settings = self._port, self.app, self._settings
        if app:
            app.feel("")
        port.collect()
        now_ms = port.ticks_ms()
        again = self._failed_at is not None and since(now_ms, self._failed_at) < _AGAIN_MS
        self._failed_at = now_ms
        if again:
            port.sleep_ms(200)
        else:  # A lasting fault is recorded once, to spare the flash.
            text = f"{type(error).__name__}: {error}"[:100]
            print("peekbox: error:", text)
            settings.set("errors", settings.values.get("errors", 0) + 1)
            settings.set("last_error", text)
        if app:
            try:
                app.recover(again)
            except Exception:  # It is past mending, so build another.
                self.app = None
        if again or not app:  # No quiet moment is going to come.
            settings.save()


def run(port: "Port") -> None:
    box = Box(port)
    try:
        while True:
            box.step()
    finally:
        box.close()
