"""The page for several candidates: what to ask, and which of them each reply would leave."""

from peekbox.assets import MINI, SIGN, TRAIT, WHO
from peekbox.canvas import BLANK
from peekbox.engine import BACKWARD, label

TYPE_CHECKING = False
if TYPE_CHECKING:
    from peekbox.assets import Assets
    from peekbox.canvas import Canvas
    from peekbox.engine import Poll
    from peekbox.performance import Performance

_SAME_CARDS = 2  # The sign for candidates that no question can tell apart.


def draw(
    canvas: "Canvas", assets: "Assets", performance: "Performance", poll: "Poll"
) -> list[bytes]:
    table, candidates = performance.table, performance.candidates
    place, trait, yes = performance.question or (0, 0, [])
    if yes:
        halves = zip(assets.rows(WHO, place), assets.rows(TRAIT, trait + 1))
        body = [who + what for who, what in halves]
    else:
        body = assets.rows(SIGN, _SAME_CARDS)[:1]
    first = place - place % 6
    count = min(6, performance.count - first)
    lines = (6 if canvas.pages == 8 else 3) - len(body)
    shown = candidates if len(candidates) <= lines else candidates[: lines - 1]
    for candidate in shown:
        if 2 * len(candidates) <= lines:
            body.append(BLANK)
        lead = canvas.text("Y" if candidate in yes else "N" if yes else "?") + b"\0\0"
        step = -1 if candidate & BACKWARD else 1
        body += assets.run(MINI, label(table, candidate, first), step, count, lead)
        poll()
    if len(shown) < len(candidates):
        more = len(candidates) - len(shown)
        body.append(canvas.line(f"{more} MORE: HOLD 2"))
    return body
