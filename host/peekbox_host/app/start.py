"""What the steps of Start here ask of the host: the builds, the downloads and the QR code."""

import io
import zipfile

from peekbox.inputs import commands
from peekbox_host import phone
from peekbox_host.app import builds
from peekbox_host.app.fields import Fields
from peekbox_host.app.printing import pdf
from peekbox_host.app.routes import Reply
from peekbox_host.app.show.draft import Draft
from peekbox_host.app.show.shelf import Shelf
from peekbox_host.case import files as case
from peekbox_host.config.board import MODELS
from peekbox_host.config.show import Show
from peekbox_host.config.values import choice
from peekbox_host.errors import PeekboxError
from peekbox_host.gestures import FIRST_TO_LEARN
from peekbox_host.radio import keys

_LESSONS = {
    commands.DONE: ("Done", "The box gives the cards. A tick means that it is sure."),
    commands.RESCUE: ("Trouble", "If a card is wrong, do this and answer what the box asks."),
    commands.CLEAR: ("Clear", "The box makes ready for the next group."),
    commands.TRICK: ("Change trick", "Then tap the routine's number."),
}
_TAP = ("Tap", "A spectator's button", "Their card is red. Tap again if it is black after all.")


def steps() -> Reply:
    """All that the page needs to lay out the steps, whatever the show."""
    holds = [
        (_LESSONS[each][0], commands.hint(each).capitalize(), _LESSONS[each][1])
        for each in FIRST_TO_LEARN
    ]
    return {
        "builds": {name: build._asdict() for name, build in builds.BUILDS.items()},
        "leftHanded": {file: MODELS[model] for model, file in builds.LEFT_HANDED.items()},
        "gaps": [tenths / 10 for tenths in range(1, 5)],
        "usualGap": case.USUAL,
        "order": case.ORDER,
        "gestures": [_TAP, *holds],
    }


def build(fields: Fields, shelf: Shelf) -> Reply:
    """The show's settings once any `build` or `hand` has been chosen, and the build that they suit.

    A `hand` is one of the left-handed board files, which is put in the folder, or "" for right.
    """
    settings = Draft.sent(fields).settings
    if "build" in fields:
        settings = builds.with_build(settings, choice(fields.text("build"), builds.BUILDS, "build"))
    if "hand" in fields:
        settings = {key: value for key, value in settings.items() if key != "board"}
        for model, file in builds.LEFT_HANDED.items():
            if file == fields.text("hand"):
                shelf.supply(case.mirrored(model), file)
                settings["board"] = file
    return {"settings": settings, "build": builds.build_of(settings)}


def sheet(fields: Fields, show: Show) -> bytes:
    """A PDF of the wiring, of the first stack in the show, or of the card of gestures."""
    what = choice(fields.text("what"), ("wiring", "stack", "gestures"), "what")
    if what == "gestures":  # They are on the first sheet of the whole show.
        return pdf("show", show, fields, sheet=1)
    if what == "stack":
        show = show._replace(routines=tuple(each for each in show.routines if each.uses_deck))
        if not show.routines:
            raise PeekboxError("This show uses no deck, so it has no stack to print.")
    return pdf(what, show, fields)


def cases(fields: Fields) -> bytes:
    made = case.cases(case.checked_clearance(fields.text("gap")), fields.flag("leftHanded"))
    made.pop(case.LEFT_HANDED_BOARD, None)  # The show has its own, for the right model.
    return _zipped(made)


def phone_page() -> bytes:
    return _zipped(phone.files())


def qr_code(fields: Fields) -> Reply:
    """The code that opens the phone's page at this address, with the key. One row to a string."""
    url = fields.text("url").strip()
    phone.check_url(url)
    rows = phone.qr_modules(phone.link(url, keys.obtain()))
    return {"rows": ["".join(".#"[dark] for dark in row) for row in rows]}


def _zipped(files: dict[str, bytes]) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, data in files.items():
            zipped.writestr(name, data)
    return archive.getvalue()
