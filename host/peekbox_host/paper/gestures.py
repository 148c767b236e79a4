"""The card of gestures: the five to learn on its front, and the rest on its back."""

from peekbox.inputs import commands
from peekbox.outputs import cues
from peekbox.show import dialogs
from peekbox_host.bundle.art.pulses import VALUES, card_code
from peekbox_host.config.show import Show
from peekbox_host.decks.cards import Card
from peekbox_host.gestures import FIRST_TO_LEARN, SUMMARIES
from peekbox_host.paper import fonts
from peekbox_host.paper.drawing import CREAM, GREY, INK, RED, Drawing, wrapped
from peekbox_host.paper.fonts import BOLD, MM_PER_POINT, SANS
from peekbox_host.paper.ornament import MARGIN, pocket_card
from peekbox_host.paper.window_layout import Rect
from peekbox_host.tricks import input_for, plan

_PULSE_WIDTHS = {".": 0.9, "-": 2.3, "=": 4.2}
_LABEL_WIDTH = 13.5
_TOP, _BOTTOM = 9.2, 82.0
_SIGNAL_HEIGHT = 3.1
_CAPTIONS = {
    "yes": "red, yes",
    "no": "black, no",
    "ask": "opener",
    "doubt": "not sure",
    "name": "name it",
    "page": "page, blank",
}

# Under each heading, the signals: what each means, and its pulses.
_Signals = dict[str, list[tuple[str, str]]]


def faces(show: Show) -> list[Drawing]:
    first, rest = _signals(show) if show.settings.motor else ({}, {})
    holds = {name: _hold(name) for name in SUMMARIES}
    five = [*_taps(show), *(holds.pop(name) for name in FIRST_TO_LEARN)]
    rows_of_four = ", ".join([f"{row[0]}–{row[-1]}" for row in dialogs.ROWS[:-1]] + ["K"])
    five.append(("A card", f"Three taps: suit (♣♥♠♦), row ({rows_of_four}), place in the row"))
    others = [*holds.values(), (" and ".join(map(str, commands.MENU_BUTTONS)), "At power-on: menu")]
    lasts = f"A hold lasts {commands.HOLD_MS / 1000:g} seconds"
    figures = "A number is felt figure by figure, with 0 as ten" * bool(rest)
    return [_face("Five things", five, first, lasts), _face("The rest", others, rest, figures)]


def _hold(command: str) -> tuple[str, str]:
    ms = commands.hold_ms(command)
    longer = f" ({ms / 1000:g} s)" * (ms != commands.HOLD_MS)
    return commands.hint(command).capitalize(), SUMMARIES[command] + longer


def _taps(show: Show) -> list[tuple[str, str]]:
    """What a tap means, in the words of this show's routines."""
    each: dict[str, None] = {}
    pairs: dict[tuple[str, ...], None] = {}
    suits = False
    for routine in show.routines:
        trick = plan(routine)
        names = tuple(fonts.caption(words[0])[:12] for words in trick.words)
        if input_for(routine, trick) == "six":
            each[names[0]] = None
        elif len(names) == 2:
            pairs[names] = None
        else:
            suits |= not trick.glimpsed
    rows = []
    if each:
        rows.append(("Tap 1–6", f"That card is {'/'.join(list(each)[:3])}. Again: it is not"))
    if pairs or suits:
        sides = zip(*list(pairs)[:3], strict=True)
        keys = [f"{at}\xa0{'/'.join(side)}" for at, side in enumerate(sides, 1)]
        keys += ["1–4\xa0♣♥♠♦"] * suits
        rows.append(("In turn", ", ".join([*keys, "5\xa0missed", "6\xa0undo"])))
    after = "Opener: 1 yes, 2 no" + ". Then: that card alone" * show.settings.tap_to_spell
    return [*rows, ("After done", after)]


def _signals(show: Show) -> tuple[_Signals, _Signals]:
    """Those that go with the five gestures, and the others."""
    order = show.settings.suit_order
    suits = [(Card(1, suit).label[-1], "." * at) for at, suit in enumerate(order, 1)]
    cards = [("6♥", card_code("6H", order)), ("joker", card_code("Joker", order))]
    values = [(word.removeprefix("a ").rstrip("?"), code) for word, code in VALUES.items()]

    def felt(*names: str) -> list[tuple[str, str]]:
        return [(_CAPTIONS.get(name, name), cues.SIGNALS[name]) for name in names]

    first = {
        "A card: suit, pause, value (long 5, short 1)": suits + cards,
        "An opener: its signal, who, then a suit or": values,
        "Signals": felt("yes", "no", "ask", "doubt", "name", "clear"),
    }
    rest = {
        "Other signals": [
            *zip(("3rd button", "4th button", "missed"), cues.SYMBOLS[2:], strict=True),
            *felt("undo", "trick", "page", "refused", "locked", "unlocked", "gone", "back"),
            *felt("restack", "not saved", "switched on", "low battery", "no match"),
            *(felt("no link") if show.settings.receiver else []),
        ]
    }
    return first, rest


def _face(title: str, rows: list[tuple[str, str]], signals: _Signals, foot: str) -> Drawing:
    """The gestures fill whatever room the signals leave below them."""
    card = pocket_card(title)
    lines = sum(1.3 + (len(each) + 1) // 2 for each in signals.values())
    y = _BOTTOM - lines * _SIGNAL_HEIGHT
    _gestures(card, rows, y)
    for heading, each in signals.items():
        y += 0.8 * _SIGNAL_HEIGHT
        card.text(heading, MARGIN, y, 7, BOLD, RED)
        for at, (name, cue) in enumerate(each):
            x, line = MARGIN + at % 2 * 29, y + (1 + at // 2) * _SIGNAL_HEIGHT
            card.text(name, x, line, 6.5)
            _pulses(card, cue, x + 13, line)
        y = line + 0.5 * _SIGNAL_HEIGHT
    card.text(foot, MARGIN, 84, 6, colour=GREY)
    return card


def _gestures(card: Drawing, rows: list[tuple[str, str]], bottom: float) -> None:
    room = card.width - 2 * MARGIN - _LABEL_WIDTH - 0.5
    for size in (9.0, 8.0, 7.5, 7.0, 6.5, 6.0, 5.5):
        step = size * MM_PER_POINT * 1.22
        heights = [len(wrapped(words, SANS, size, room)) * step for _, words in rows]
        padding = (bottom - _TOP - sum(heights)) / len(rows)
        if padding >= 0.5:
            break
    y = _TOP
    for at, ((gesture, words), height) in enumerate(zip(rows, heights, strict=True)):
        if at % 2:
            card.rectangle(Rect(MARGIN, y, card.width - 2 * MARGIN, height + padding), CREAM)
        first = y + (padding + step) / 2
        card.text(gesture, MARGIN + 0.5, first, min(size, 7.5), BOLD, RED)
        card.paragraph(words, MARGIN + _LABEL_WIDTH, first, room, size)
        y += height + padding


def _pulses(card: Drawing, cue: str, x: float, y: float) -> None:
    for pulse in cue.strip(" /"):
        if pulse in _PULSE_WIDTHS:
            card.rectangle(Rect(x, y - 0.45, _PULSE_WIDTHS[pulse], 0.9), INK, radius=0.45)
        x += _PULSE_WIDTHS.get(pulse, 0.7) + 0.45
