"""Chooses the frame for a performance, and says in its title how far to trust it."""

from peekbox.assets import LEGEND, PROMPT, SIGN
from peekbox.canvas import BLANK, TICK
from peekbox.engine import AMBIGUOUS, BACKWARD, IMPOSSIBLE, WAITING, WRONG
from peekbox.performance import OPEN, RESCUE
from peekbox.views import question
from peekbox.views.cards import Cards
from peekbox.views.header import Header

TYPE_CHECKING = False
if TYPE_CHECKING:
    from peekbox.assets import Assets
    from peekbox.canvas import Canvas
    from peekbox.engine import Poll
    from peekbox.performance import Performance

    Page = tuple[str, str, bool, list[bytes]]  # Long title, short title, doubtful, rows.

_READY = 0
_NO_MATCH = 1


class ReadingView:
    """`slots` is how many answers the header leaves room for."""

    def __init__(
        self,
        canvas: "Canvas",
        assets: "Assets",
        performance: "Performance",
        name: str,
        slots: int,
        poll: "Poll",
    ) -> None:
        self._canvas = canvas
        self._assets = assets
        self._performance = performance
        self._name = canvas.line(name)
        self._rescue = canvas.line("HOLD 5: RESCUE")
        self._poll = poll
        self._tall = canvas.pages == 8
        self._header = Header(canvas, assets, slots)
        self._cards = Cards(performance, assets, self._tall)

    def draw(self, answers: bytes, tentative: bool, locked: bool, notice: str) -> list[bytes]:
        """`tentative` means that a finger is still down, and the tap may yet be cancelled."""
        performance = self._performance
        provisional = tentative or performance.stage == OPEN
        self._poll()
        if performance.status == WAITING:
            title, short, doubtful, body = self._waiting(notice)
        elif performance.status == IMPOSSIBLE:
            title, short, doubtful = "NO MATCH", "NO FIT", True
            hint = self._rescue if performance.candidates else self._canvas.line("HOLD 4: UNDO")
            body = self._assets.rows(SIGN, _NO_MATCH)
            body += [BLANK] * self._tall + [hint]
        elif performance.status == AMBIGUOUS:
            title, short, doubtful, body = self._several()
        else:
            title, short, doubtful, body = self._single(provisional)
        if locked:
            title, short = "LOCKED " + short, "LOCKED"
        self._poll()
        frame = self._header.draw(title, short, doubtful, answers) + body
        return frame + [BLANK] * (self._canvas.pages - len(frame))

    def _waiting(self, notice: str) -> "Page":
        answers, table = self._performance.answers, self._performance.table
        rows = self._assets.rows
        if answers:
            body = rows(PROMPT, table.prompt(answers)) + rows(LEGEND, 0)
            return notice, notice, bool(notice), body
        footer = [self._name, self._canvas.line(notice)]
        if table.adaptive:  # The first question must show, so READY moves up to the title.
            footer = footer if self._tall else [footer[bool(notice)]]
            return "READY", "READY", False, rows(PROMPT, table.prompt(answers)) + footer
        return "", "READY", False, (rows(SIGN, _READY) if self._tall else []) + [BLANK] + footer

    def _several(self) -> "Page":
        performance = self._performance
        total, screens = len(performance.candidates), self._cards.screens()
        performance.page %= 1 + total * screens
        if performance.page:
            which, page = divmod(performance.page - 1, screens)
            name, _, body = self._cards.draw(performance.candidates[which], page)
            title = f"MAYBE {which + 1}/{total} {name}".strip()
            return title, f"?{which + 1}/{total}", True, body
        body = question.draw(self._canvas, self._assets, performance, self._poll)
        if performance.stage == OPEN:
            return f"{total} FIT?", f"{total} FIT?", True, body
        return ("1=YES 2=NO" if performance.question else f"{total} FIT"), "ASK", True, body

    def _single(self, provisional: bool) -> "Page":
        performance = self._performance
        candidate = performance.candidates[0]
        performance.page %= self._cards.pages()
        title, short, body = self._cards.draw(candidate, performance.page)
        doubtful = candidate >= WRONG or performance.stage == RESCUE
        if candidate >= WRONG and not performance.page:
            wrong = candidate // WRONG
            title = short = ("SLIP " if performance.stage == RESCUE else "LIAR ") + str(wrong)
        elif candidate & BACKWARD and not performance.page:
            title, short = "REVERSED", "REVERSE"
        if provisional:
            return (
                (title + "?" if title else "PROVISIONAL"),
                (short or "SO FAR") + "?",
                doubtful,
                body,
            )
        if doubtful:
            return title, short, True, body
        return TICK + " " + (title or "DONE"), TICK + (short or " DONE"), False, body
