"""Decides what is said about a reading: its title, how far to trust it, and what is under that."""

from peekbox import const
from peekbox.decode.engine import DISTURBED, IMPOSSIBLE, MISSING, WAITING
from peekbox.inputs import commands
from peekbox.inputs.commands import hint
from peekbox.outputs import view as views
from peekbox.show import pages

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from peekbox.decode.reading import Reading
    from peekbox.outputs.view import View
    from peekbox.show.pages import Page
    from peekbox.show.routine import Routine

# How much of a finished reading is to be spelt.
RESULT = "result"  # What has just been worked out.
AGAIN = "again"  # The same, because it was asked for; so a question is given in full.
IN_VIEW = "in view"  # Only the labels that are on the screen.

_TO_COME = b"\5"  # The tile for an answer that is yet to be entered.


def view_of(
    reading: "Reading", routine: "Routine", fleeting: bool, notice: str, locked: bool
) -> "View":
    """The view of a reading. It is `fleeting` if it rests on a finger that is still down."""
    view, answers = views.View(views.HINT), reading.answers
    view.assets, view.table, view.answers = routine.assets, routine.table, answers
    tiles = answers or routine.untouched
    view.tiles = tiles + _TO_COME * (routine.slots - len(tiles))
    view.fleeting, view.done = fleeting, reading.finished and not fleeting
    if reading.status == WAITING:
        title, short = _waiting(view, reading, routine, notice)
    else:
        view.trust = (
            views.DOUBTFUL if reading.doubtful else views.SURE if view.done else views.PROVISIONAL
        )
        title, short = _decoded(view, reading, routine.table.dealt)
    if notice and answers:
        title = short = notice + "?" * (view.trust == views.PROVISIONAL)
    if locked:
        title, short, view.locked = "LOCKED " + short, "LOCKED", True
    view.title, view.short = title, short
    return view


# Each of these fills in the body of a view, and gives its title: in full, and in nine letters.


def _waiting(view: "View", reading: "Reading", routine: "Routine", notice: str) -> tuple[str, str]:
    table = routine.table
    if reading.answers or table.adaptive:
        view.item = table.prompt(reading.answers)
    if reading.answers:
        view.body, view.trust = views.PROMPT, views.DOUBTFUL if notice else ""
        return "", ""
    gone = " ".join(["GONE"] + list(map(table.name_of, reading.gone))) if reading.gone else ""
    view.body, view.lines, view.notice = views.READY, (gone, routine.config["title"]), notice
    return "READY" if table.adaptive else "", "READY"  # Otherwise the body says so, large.


def _decoded(view: "View", reading: "Reading", dealt: bool) -> tuple[str, str]:
    if number := reading.wanted:
        button = (number - 1) % pages.PER_PAGE + 1
        view.lines = f"ASK #{number} TO NAME THEIRS", f"TAP {button}, THEN THE CARD"
        return "HAVE A CARD NAMED", "NAME IT"
    if reading.status == IMPOSSIBLE:
        worth_it = dealt or reading.candidates
        way_out = hint(commands.RESCUE) + ": RESCUE" if worth_it else hint(commands.UNDO) + ": UNDO"
        view.body, view.lines = views.NO_MATCH, (way_out,)
        return "NO MATCH", "NO FIT"
    page = pages.current(reading, dealt)
    if page.kind == pages.QUESTION:
        return _question(view, reading, dealt)
    view.labels = page.labels
    view.body = views.ONE if page.kind in (pages.CARD, pages.BOTTOM) or not dealt else views.SEVERAL
    if dealt and page.kind in pages.HELD:
        view.first = page.first + 1
    if page.kind == pages.MEND and page.total == 1:
        view.body, view.lines = views.ADVICE, ("FIND IT, OR", hint(commands.GONE), "THEN TAP 1")
    if page.kind == pages.MAYBE:
        which = f"{page.which + 1}/{len(reading.candidates)}"
        return f"MAYBE {which} {_span(page)}".strip(), "?" + which
    first_page = not dealt or (page.kind == pages.HAND and not page.first)
    title, short = _doubt(reading) if first_page else _name(page, reading)
    if not view.done:
        return (
            (title.rstrip("?") + "?", short.rstrip("?") + "?")
            if title
            else ("PROVISIONAL", "SO FAR?")
        )
    if not title:
        title = short = "RESCUED" if reading.doubtful else "DONE"
    return title, short


def _question(view: "View", reading: "Reading", dealt: bool) -> tuple[str, str]:
    question = reading.question
    if not question:
        unfinished = "" if reading.finished else hint(commands.DONE) + " WHEN DONE"
        view.lines = (unfinished or "SAME CARDS EITHER WAY",)
    else:
        view.body, view.first, view.item = views.QUESTION, question.place + 1, question.trait
        if question.trait is None:
            view.labels = bytes((question.label,))
        if view.done:
            return "1=YES 2=NO", "ASK"
    title = f"{len(reading.candidates)} FIT{'' if view.done else '?'}"
    return title, title


def _doubt(reading: "Reading") -> tuple[str, str]:
    """What the title of the first page must own up to, if anything."""
    candidate = reading.candidates[0]
    if reading.uncleared:
        return "NEW GROUP? " + hint(commands.CLEAR), "CLEAR?"
    if candidate.wrong:
        words = ("SLIP " if reading.rescued else "LIAR ") + str(candidate.wrong)
        return words, words
    if mishap := candidate.mishap:  # These are guesses, until the spectators confirm the cards.
        if mishap.kind == MISSING:
            return "A CARD MISSING?", "MISSING?"
        if mishap.kind == DISTURBED:
            return "MIXED? RESTACK", "RESTACK?"
        return "REVERSED/BAD BACK" if candidate.backward else "PUT BACK WRONG?", "BACK?"
    if reading.unsure:
        return f"CHECK BUTTON {reading.unsure}", f"CHECK {reading.unsure}"
    return ("REVERSED", "REVERSE") if candidate.backward else ("", "")


def _name(page: "Page", reading: "Reading") -> tuple[str, str]:
    """The title of any page after the first."""
    if page.kind == pages.HAND:
        return _span(page), _span(page)
    if page.kind == pages.CARD:
        return f"CARD #{page.first + 1}", f"#{page.first + 1}"
    if page.kind == pages.NEXT:
        return "NEXT CARDS", "NEXT"
    if page.kind == pages.BOTTOM:
        return "BOTTOM CARD", "BOTTOM"
    screens = pages.screens(page.total)
    part = f"{page.first // pages.PER_PAGE + 1}/{screens}" if screens > 1 else "IN ORDER"
    if page.kind == pages.PUT_BACK:
        return "PUT BACK " + part, "PUT BACK"
    return (
        ("MISSING, IF RIGHT", "MISSING?") if page.total == 1 else ("RESTACK? " + part, "RESTACK?")
    )


def _span(page: "Page") -> str:
    """Which spectators a page is about, such as "7-8"; or nothing if they are the first six."""
    return f"{page.first + 1}-{page.first + len(page.labels)}" if page.first else ""
