"""The card of gestures, with the motor's code on its back."""

from peekbox.inputs import commands
from peekbox.outputs import cues
from peekbox.show import dialogs
from peekbox_host.config.show import Show
from peekbox_host.decks.cards import Card
from peekbox_host.gestures import SUMMARIES
from peekbox_host.paper import fonts
from peekbox_host.paper.drawing import CREAM, GREY, INK, RED, Drawing, wrapped
from peekbox_host.paper.fonts import BOLD, MM_PER_POINT, SANS
from peekbox_host.paper.ornament import MARGIN, pocket_card
from peekbox_host.paper.window_layout import Rect
from peekbox_host.tricks import input_for, plan

_PULSE_WIDTHS = {".": 0.9, "-": 2.3, "=": 4.2}
_LABEL_WIDTH = 13.5


def faces(show: Show) -> list[Drawing]:
    return [_buttons(show), *([_motor(show)] if show.settings.motor else [])]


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
    after = "Reply: 1 yes, 2 no" + ". Else: that card alone" * show.settings.tap_to_spell
    return [*rows, ("After done", after)]


def _commands() -> list[tuple[str, str]]:
    rows_of_four = ", ".join([f"{row[0]}–{row[-1]}" for row in dialogs.ROWS[:-1]] + ["K"])
    rows = []
    for command, summary in SUMMARIES.items():
        ms = commands.hold_ms(command)
        longer = f" ({ms / 1000:g} s)" * (ms != commands.HOLD_MS)
        rows.append((commands.hint(command).capitalize(), summary + longer))
    return [
        *rows,
        ("A card", f"Tap 1–4 three times: suit (♣♥♠♦), row ({rows_of_four}), place in the row"),
        (" and ".join(map(str, commands.MENU_BUTTONS)), "While switching on: menu"),
    ]


def _buttons(show: Show) -> Drawing:
    card = pocket_card("The buttons")
    rows = [*_taps(show), *_commands()]
    room = card.width - 2 * MARGIN - _LABEL_WIDTH - 0.5
    for size in (8.0, 7.5, 7.0, 6.5, 6.0):
        step = size * MM_PER_POINT * 1.22
        heights = [len(wrapped(words, SANS, size, room)) * step for _, words in rows]
        padding = (72.5 - sum(heights)) / len(rows)
        if padding >= 0.7:
            break
    y = 9.2
    for at, ((gesture, words), height) in enumerate(zip(rows, heights, strict=True)):
        if at % 2:
            card.rectangle(Rect(MARGIN, y, card.width - 2 * MARGIN, height + padding), CREAM)
        first = y + (padding + step) / 2
        card.text(gesture, MARGIN + 0.5, first, size, BOLD, RED)
        card.paragraph(words, MARGIN + _LABEL_WIDTH, first, room, size)
        y += height + padding
    card.text(f"A hold lasts {commands.HOLD_MS / 1000:g} seconds", MARGIN, 84, 6, colour=GREY)
    return card


def _pulses(card: Drawing, cue: str, x: float, y: float) -> None:
    for pulse in cue.strip(" /"):
        if pulse in _PULSE_WIDTHS:
            card.rectangle(Rect(x, y - 0.45, _PULSE_WIDTHS[pulse], 0.9), INK, radius=0.45)
        x += _PULSE_WIDTHS.get(pulse, 1.6) + 0.55


def _motor(show: Show) -> Drawing:
    card = pocket_card("The motor", "short, long and very long")
    order = show.settings.suit_order
    suits = [(Card(1, suit).label[-1], "." * at) for at, suit in enumerate(order, 1)]
    six = "." * (order.index("H") + 1) + " " + cues.number(6)
    sections: dict[str, list[tuple[str, str]]] = {
        "A card: suit, pause, value (long 5, short 1)": [
            *suits,
            ("6♥", six),
            ("joker, minus", "....."),
        ],
        "Each press": [
            ("red, yes, 1st", cues.SYMBOLS[0]),
            ("black, no, 2nd", cues.SYMBOLS[1]),
            ("3rd", cues.SYMBOLS[2]),
            ("4th", cues.SYMBOLS[3]),
            ("missed", cues.SYMBOLS[4]),
            ("undo", cues.UNDO),
            ("clear", cues.CLEAR),
            ("page, blank", cues.TURN),
            ("lock", cues.LOCK),
            ("unlock", cues.UNLOCK),
            ("which trick?", cues.TRICK),
            ("who named?", cues.NAMED),
            ("gone", cues.GONE),
            ("back", cues.BACK),
            ("refused", cues.REFUSED),
            ("restack", cues.RESTACK),
            ("switched on", cues.POWER_ON),
            ("low battery", cues.LOW_BATTERY),
            *([("link lost", cues.LINK_LOST)] if show.settings.receiver else []),
        ],
        "Doubt": [
            ("not the plain reading", cues.DOUBT),
            ("ask: who, then a suit or a card", cues.DOUBT * 2),
            ("ask a value, or from and to, as 2–5", cues.DOUBT + " .. -"),
            ("no reading", cues.FAILED),
        ],
    }
    y = 11.4
    for heading, rows in sections.items():
        card.text(heading, MARGIN, y, 7.5, BOLD, RED)
        columns = 1 if heading == "Doubt" else 2
        for at, (name, cue) in enumerate(rows):
            x, line = MARGIN + at % columns * 27.5, y + 3.6 + at // columns * 3.4
            card.text(name, x, line, 7)
            _pulses(card, cue, x + (39 if columns == 1 else 16), line)
        y = line + 4.4
    card.text("A number goes figure by figure, with 0 as ten", MARGIN, 84, 6, colour=GREY)
    return card
