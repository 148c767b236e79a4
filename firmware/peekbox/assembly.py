"""Puts the box together, importing only the parts that are fitted."""

from peekbox.app import App
from peekbox.assets import Assets
from peekbox.controls import Controls
from peekbox.gestures import Gestures
from peekbox.performance import Performance
from peekbox.sealed import Unreadable
from peekbox.settings import Settings
from peekbox.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from peekbox.inputs.sequence import Sequence
    from peekbox.inputs.six import Six
    from peekbox.ports import Port

_MENU_BUTTONS = 0b001100


def assemble(port: "Port", settings: Settings) -> App:
    config = port.config
    drive = port.motor() if config["motor"] else None  # First: a reset can leave it running.
    gestures = Gestures(port.buttons(), port.ticks_ms, config["debounce_ms"])
    app = App(port, config, gestures, settings)
    if drive:
        from peekbox.outputs.motor import Motor

        app.motor = Motor(drive, config["motor"]["beat_ms"])
    if config["display"]:
        from peekbox.canvas import Canvas
        from peekbox.outputs.screen import Screen

        with port.open("font.bin") as file:
            app.canvas = Canvas(file.read(570), config["display"]["height"])
        brightness = settings.brightness(config["display"]["brightness"])
        app.screen = Screen(port, config["display"], gestures, brightness)
    if config["battery"]:
        from peekbox.battery import Battery

        app.battery = Battery(port.battery_mv, config["battery"]["low_mv"])
    if gestures.ignored & _MENU_BUTTONS == _MENU_BUTTONS:
        from peekbox.modes.menu import Menu

        app.enter(Menu(app))
    else:
        perform(app)
    return app


def current_routine(app: App) -> "dict[str, Any]":
    """The one last chosen in the menu, or the first if this box no longer has it."""
    routines: "list[dict[str, Any]]" = app.config["routines"]
    for routine in routines:
        if routine["name"] == app.settings.values.get("routine"):
            return routine
    return routines[0]


def open_routine(port: "Port", routine: "dict[str, Any]") -> "tuple[Table, Assets]":
    """Raises Unreadable, with words for the screen."""
    what = "TABLE "
    try:
        with port.open(routine["file"] + ".table") as file:
            size = file.seek(0, 2)  # Reading without a size would grow a buffer step by step.
            file.seek(0)
            table = Table(file.read(size))
        what = "PICTURES "
        return table, Assets(port.open(routine["file"] + ".assets"), table)
    except Unreadable as error:
        raise Unreadable(what + error.args[0])
    except OSError:
        raise Unreadable(what + "MISSING")


def open_or_refuse(app: App, routine: "dict[str, Any]") -> "tuple[Table, Assets] | None":
    """The routine's files; or None, with their fault on the screen."""
    try:
        return open_routine(app.port, routine)
    except Unreadable as error:
        from peekbox.modes.fault import Fault

        app.enter(Fault(app, error.args[0], routine["title"]))
        return None


def perform(app: App) -> None:
    """Start the current routine."""
    routine = current_routine(app)
    opened = open_or_refuse(app, routine)
    if not opened:
        return
    table, assets = opened
    poll = app.gestures.poll
    performance = Performance(table, routine["spectators"], routine["ending"], poll)
    entry: "Six | Sequence"
    if routine["input"] == "six":
        from peekbox.inputs.six import Six

        entry = Six(performance)
    else:
        from peekbox.inputs.sequence import Sequence

        entry = sequence = Sequence(performance)
    controls = Controls(app, performance, entry)
    controls.notice = app.battery.level() if app.battery else ""
    if app.settings.lost:
        controls.notice = "SETTINGS WERE LOST"
    if routine["input"] == "sensor":
        from peekbox.inputs.sensor import fit

        fit(app, routine, controls, sequence)
    if app.screen:
        from peekbox.views.reading import ReadingView

        slots = 0 if routine["ending"] == "auto" else table.answers
        controls.view = ReadingView(app.canvas, assets, performance, routine["title"], slots, poll)
    if app.motor:
        from peekbox.outputs.spelling import Spelling

        controls.spelling = Spelling(performance, assets, poll)
    app.enter(controls)
