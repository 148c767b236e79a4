"""Reads cards written as running text: lists, ranges, numbered lines and grids."""

import re
from itertools import accumulate, pairwise, zip_longest

from peekbox_host.decks.prose import quoted
from peekbox_host.decks.reader.deck.doubts import is_doubtful, not_a_card, shape, sure_cards
from peekbox_host.decks.reader.deck.spelling import Entry, Found, Speller, Token, kinds, uncommented
from peekbox_host.decks.reader.lines import SET_APART, TOO_MUCH, Line, Unclear, attempts, left_out
from peekbox_host.decks.reader.tables import by_position
from peekbox_host.decks.reader.vocabulary import is_called

_THROUGH = re.compile(r"(?<=\S) (?:to|through|thru|bis|à|tot) (?=\S)", re.IGNORECASE)
_DASHES = ("-", "‐", "–", "—", "..")
_Row = tuple[Line, list[Token]]


def read_as_typed(lines: list[Line], speller: Speller) -> Found:
    """Every line is cards and nothing else, and they stand in order."""
    rows = [(line, speller.joined(speller.tokens(line), -1)) for line in lines]
    return Found([entry for row in rows for entry in _entries(*row, "CM")], [], [], [])


def read_running(lines: list[Line], speller: Speller, order: set[str]) -> Found:
    notes: list[str] = []
    rows = _without_labels(_scan(lines, speller), notes)
    if sum(kinds(tokens).count("C") for _, tokens in rows) > 300:
        raise Unclear("", TOO_MUCH)
    if not (listing := [at for at, (_, tokens) in enumerate(rows) if _lists_cards(tokens)]):
        if re.fullmatch("[01]{8,}|[rb]{8,}", "".join(t.text for _, row in rows for t in row)):
            raise Unclear(
                "",
                "this is a colour pattern. List the cards themselves, like 4C 2H 7D (or make a "
                "deck that follows it, with `peekbox deck design --pattern FILE -o DECK`).",
            )
        for row in (row for row in rows[:3] if is_doubtful(row[1]) or "NW" in kinds(row[1])):
            raise not_a_card(*row)
        raise Unclear("", "there are no cards in it. List them from the top, like 4C 2H 7D.")
    start, end = listing[0], listing[-1] + 1
    start -= start > 0 and set(kinds(rows[start - 1][1])) == {"N"}  # Positions over the cards.
    headings = [x for x in rows[start:end] if x[0].style in SET_APART and {*kinds(x[1])} == {"W"}]
    body = [row for row in rows[start:end] if row not in headings]

    def read(side: int) -> tuple[list[Entry], list[str]]:
        said = list(notes)
        joined = [(line, speller.joined(tokens, side)) for line, tokens in body]
        return _in_order(_with_ranges(joined, speller, said), order, said), said

    # A suit that stands alone has its value before it, or else after it, all through a file.
    sides = sorted((-1, 1), key=lambda side: sum(len(speller.joined(t, side)) for _, t in body))
    readings, faults = attempts(read, sides)
    if not (found := list(readings.values())):
        raise faults[sides[0]]
    if found[0][0] != found[-1][0]:
        cause = "the number on either side of the suit could be the card's value."
        raise Unclear(body[0][0].where, f"{cause} Write each card whole, like 10C.")
    titles, footers = ([line for line, _ in part] for part in (rows[:start] + headings, rows[end:]))
    return Found(*found[0], titles, footers)


def _scan(lines: list[Line], speller: Speller) -> list[_Row]:
    """Each line's tokens. The caption in `My stack: 4C 2H` becomes a line of its own."""
    rows: list[_Row] = []
    for line in lines:
        text = re.sub(r"^( *\d+) ?[-–] ?\d+ ?:", r"\1:", uncommented(line.text))  # `1-13: 4C 2H`
        caption = re.match(r"([^:=]{3,80})[:=](.*)", text)
        parts = [line.saying(part) for part in (text, *(caption.groups() if caption else ()))]
        whole, *halves = [(x, speller.tokens(x.saying(_THROUGH.sub("..", x.text)))) for x in parts]
        if re.fullmatch("S{2,}", kinds(whole[1])):
            cause = "the suits are headings over columns of values, so the order is unclear."
            raise Unclear(line.where, f"{cause} Write each card whole, like AC 4H 7S.")
        worded = halves and re.fullmatch("(?!.?N).*W.*", kinds(halves[0][1]))
        first = worded and _lists_cards(halves[1][1]) and not any(_lists_cards(t) for _, t in rows)
        rows += halves if first else [whole] * bool(whole[1] or line.style == "record")
    return rows


def _lists_cards(tokens: list[Token]) -> bool:
    """Whether a line is part of the list, faults and all, rather than a title."""
    has = kinds(tokens)
    return has.count("C") > has.count("W") if "W" in has else bool(re.search("C|.S|S.", has))


def _without_labels(rows: list[_Row], notes: list[str]) -> list[_Row]:
    """Without the words in `Card 1: 4C` and `Position 1 2 3`, or the pegs in `1. Candle = 4C`.

    Where each card has its number none can go missing, so the words beside it are the owner's.
    """
    counts = [kinds(tokens).count for _, tokens in rows]
    cards = [len(sure_cards(t)) or n("C") or n("S") for (_, t), n in zip(rows, counts, strict=True)]
    numbered = [at for at, count in enumerate(counts) if 0 < cards[at] <= count("N")]
    pegged = len(numbered) > 1 and 2 * len(numbered) > sum(map(bool, cards))
    kept, gone = [], []
    for at, (line, tokens) in enumerate(rows):
        own = [t for t in tokens if t.kind == "W" and not re.search(r"[\d♣♥♠♦]", t.text)]
        sure = sure_cards(tokens)
        labels = own and all(is_called(t.text, "card", "position", "number") for t in own)
        if pegged and at in numbered and "W" in kinds(rows[numbered[0]][1] + tokens):
            # Beside a whole card, "Club", "King" and "as" are pegs too.
            loose = [t for t in tokens if t.text.isalpha() and (own or t.text[1:])]
            own += [t for t in loose if sure and t not in sure + own and t.kind != "M"]
            own = own if sure or not re.search("[Rw]L|LS", shape(tokens)) else []
        elif not re.fullmatch("W+[CNRSM]{2,}" if labels else "WN{3,}", kinds(tokens)):
            own = []
        gone += [token.typed for token in own]
        kept.append((line, [token for token in tokens if token not in own]))
    notes += left_out("the words beside the cards", dict.fromkeys(gone))
    return kept


def _with_ranges(rows: list[_Row], speller: Speller, notes: list[str]) -> list[_Row]:
    """Spell out `A-KC` and `AC-KC`, unless the file's dashes only part cards or number them."""
    dashed = [(a, b) for _, tokens in rows for a, b in pairwise(tokens) if b.gap.strip() in _DASHES]
    if any(a.card and b.card and a.card.suit != b.card.suit for a, b in dashed):
        return rows
    numbered = any(t.kind == "N" and int(t.text) < 2 for _, tokens in rows for t in tokens)
    values = {text: n for text, n in speller.ranks.items() if not (numbered and text.isdigit())}
    result = [(line, tokens[:1]) for line, tokens in rows]
    for (_, tokens), (_, spelt) in zip(rows, result, strict=True):
        for a, b in pairwise(tokens):
            first, last = (t.card.rank if t.card else values.get(t.text, 0) for t in (a, b))
            if b.gap.strip() in _DASHES and (card := a.card or b.card) and 0 != first != last != 0:
                if a.gap.strip() in _DASHES and len(spelt) > 1:
                    return rows  # A chain, as in `2C-9C-4C`.
                step = 1 if last > first else -1
                run = [card._replace(rank=rank) for rank in range(first, last + step, step)]
                spelt[-1:] = [Token("C", each.name, each.name, each) for each in run]
            else:
                spelt.append(b)
    notes += ["Took each dash between two values for a run of cards."] * (result != rows)
    return result


def _entries(line: Line, tokens: list[Token], allowed: str = "CMN") -> list[Entry]:
    if set(kinds(tokens)) - set(allowed) or line.style == "record" and not tokens:
        raise not_a_card(line, tokens)
    marks = [token.text for token in tokens if token.kind == "M"]
    if marks and not re.fullmatch("(MC)+|(CM)+", kinds(tokens).replace("N", "")):
        raise Unclear(line.where, "not every card has one mark for its back. Add them.")
    cards = [token.card for token in tokens if token.card]
    return [Entry(line.where, card, marks[at] if marks else "") for at, card in enumerate(cards)]


def _in_order(rows: list[_Row], declared: set[str], notes: list[str]) -> list[Entry]:
    """By the numbers beside the cards, or by how the `order:` line says that a grid runs."""
    grid = [_entries(*row) for row in rows]
    entries = [entry for row in grid for entry in row]
    labels = [line.saying(t.text) for line, tokens in rows for t in tokens if t.kind == "N"]
    shapes = [kinds(tokens).replace("M", "") for _, tokens in rows]
    unpaired = [at for at, shape in enumerate(shapes) if not re.fullmatch("(NC)*|(CN)*", shape)]
    stacked = [shape.replace("N", "C") for shape in shapes[::2] if "C" not in shape] == shapes[1::2]
    if labels and len(labels) == len(entries) and (stacked or not unpaired):
        if all(re.match(r" *1\. ", line.text) for line, _ in rows):  # Markdown does the counting.
            labels = [label.saying(str(at)) for at, label in enumerate(labels, 1)]
        return by_position(entries, labels, notes)
    widths = list(map(len, grid))
    if labels:  # Each line may start with its first card's position, or with its own number.
        numbers = [int(label.text) + (int(labels[0].text) == 0) for label in labels]
        leading = all(re.fullmatch("NC+", shape) for shape in shapes)
        notes.append("Left out the number that starts each line.")
        if leading and numbers == list(accumulate(widths[:-1], initial=1)):
            return entries
        if not leading or numbers != list(range(1, len(rows) + 1)):
            cause = f"{quoted(labels[0].text)} is a value with no suit, or a position."
            if 2 * len(labels) > len(rows) > 1 and unpaired:
                labels, cause = [rows[unpaired[0]][0]], "the numbers here do not match the cards."
            raise Unclear(labels[0].where, f"{cause} Number every card, or none.")
    even = widths == sorted(widths, reverse=True)
    if "down" in declared:
        if not even:
            raise Unclear(entries[0].where, "the grid has a gap. Fill its columns from the top.")
        return [entry for column in zip_longest(*grid) for entry in column if entry]
    # People fill a spreadsheet's columns downwards, but wrapped text runs across.
    first = rows[0][0].text.strip(" ")
    in_cells = re.search(r"\t|\||;|,\S|[^,\s] {2,}\S", first) and not first.endswith(",")
    tall = len(rows) > 2 and (len(rows) > widths[0] or widths[-2] == widths[-1] == widths[0] - 1)
    if "across" not in declared and in_cells and even and tall and widths[1] > 1:
        cause = "these cards form a grid that could be read along its rows or down its columns."
        raise Unclear(entries[0].where, f"{cause} Add the line “order: across” or “order: down”.")
    return entries
