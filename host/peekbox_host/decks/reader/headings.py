"""What is no entry: a row that differs from the rest, and stands at the top or over a group."""

import re
from collections import Counter
from itertools import pairwise

from peekbox_host.decks.reader.lines import Line, left_out, most
from peekbox_host.decks.reader.vocabulary import (
    HEADINGS,
    RANK_WORDS,
    is_called,
    is_heading,
    words_of,
)

_TABLE_NAME = re.compile(r"(?i)(.{1,40}: )?(tab[a-z]{2,4}|sheet|column) ?\d[\d-]*")


def without(titles: list[Line], lines: list[Line], notes: list[str]) -> list[Line]:
    notes += left_out("a title", (line for line in lines if line in titles))
    return [line for line in lines if line not in titles]


def declared(lines: list[Line]) -> list[Line]:
    """The rows that their style, a colon or a rule beneath marks as headings, wherever they are."""
    found = [line for line in lines if line.style == "heading"]
    for at, (line, following) in enumerate(pairwise(lines)):
        opens = at == 0 or lines[at - 1].below == "gap"
        in_list = re.search(r"[|\t]|^([-*•]|\d+[.)]) ", line.text) or is_heading(line.text)
        ruled = opens and line.below == "rule" != following.below and not in_list
        named = re.match("title ?:", line.text if at else line.text.lower())
        if ruled or named or _has_colon(line) and not all(map(_has_colon, lines[at : at + 3])):
            found.append(line)
    over_another = found and lines[1:2] == found[:1] and stands_alone(lines)
    return found + lines[:1] if over_another else found


def _has_colon(line: Line) -> bool:
    return line.text.rstrip("\t;,|")[1:].endswith(":")


def at_the_top(lines: list[Line]) -> int:
    """How many rows are titles: down to a heading such as `Word`, or else to a gap or a rule."""
    table_name = [line for line in lines if _TABLE_NAME.fullmatch(line.text)] == lines[:1]
    for at, line in enumerate(lines[:3]):
        leads = at == 0 or at == 1 and table_name or _follows_a_title(at, lines)
        if leads and _names(line, lines[at + 1 :]):
            return at + 1
    block = next((at for at, line in enumerate(lines[:4], 1) if line.below), 0)
    if block and "exported" in words_of(lines[0].text):
        return block
    ruled = [line for line in lines[:2] if line.below == "rule"] == lines[:1]
    may_be_an_entry = lines[0].text.endswith((" Things", " List"))  # As in Schindler's List.
    announces = stands_alone(lines) and _says_list(lines) and not may_be_an_entry
    return 1 if table_name or ruled or announces else 0


def _names(line: Line, rest: list[Line]) -> bool:
    """Whether a row says what the rest are.

    `Film` does, unless it is over `Book` and `Song`. `Animal` could itself be an entry, so it must
    also differ in shape, as it does from `otter` and from `Grey heron`.
    """
    text = re.sub(r"(?i)^top \d+ ", "", line.text)
    if is_called(text, "word", "entry"):
        return True
    if not is_heading(text, "kind") or most(is_heading(each.text, "kind") for each in rest):
        return False
    unlike = text.isalpha() and len(rest) > 1 and _shape(line) not in map(_shape, rest)
    return unlike or not is_called(text, "kind", "filler")


def _shape(line: Line) -> tuple[bool, bool]:
    return line.text[:1].isupper(), line.text.isalpha()


def _follows_a_title(at: int, lines: list[Line]) -> bool:
    """Below the first row, a word such as `Text` is otherwise an entry."""
    above, line = lines[at - 1], lines[at]
    if above.look != lines[-1].look or above.below not in ("", line.below):
        return True
    cased = line.text.istitle() and len(lines) > 4 and all(x.text.islower() for x in lines[2:])
    return at == 1 and is_called(line.text, "word") and (cased or _says_list(lines))


def _says_list(lines: list[Line]) -> bool:
    return bool(words_of(lines[0].text) & HEADINGS["list"])


def stands_alone(lines: list[Line]) -> bool:
    """Whether the first row has a gap under it, unlike most. An entry may have one too."""
    gaps = [line for line in lines[:-1] if line.below == "gap"]
    few = lines[0].where.endswith(" 1") and 2 * len(gaps) < len(lines) - 1
    return len(lines) > 2 and gaps[:1] == lines[:1] and (few or len(gaps) == 1)


def differing(lines: list[Line]) -> list[Line]:
    """The rows that their look or shape marks as headings."""
    found: set[int] = set()
    for odd in sorted(_ways_of_differing(lines)):
        at_the_top = found >= set(range(odd[0]))
        after_a_gap = lines[odd[0] - 1].below and not all(line.below for line in lines[1:-1])
        if (at_the_top or after_a_gap) and over_groups(odd, lines):
            found.update(odd)
    return [lines[at] for at in sorted(found)]


def over_groups(odd: list[int], lines: list[Line]) -> bool:
    """Whether each of these rows has two ordinary ones under it, or is a title over another."""

    def is_over_group(at: int) -> bool:
        if at + 1 in odd:
            return at < 2 and bool(lines[at].below or lines[at].look.centred or odd[-1] > 2)
        return at + 2 < len(lines) and at + 2 not in odd

    return all(map(is_over_group, odd))


def _ways_of_differing(lines: list[Line]) -> list[list[int]]:
    """For each way in which most rows agree, the indexes of the rest."""
    ways = []
    traits = list(map(_traits, lines))
    openers = [at for at in range(len(lines)) if at == 0 or lines[at - 1].below]
    grouped = all(len(lines[at].text) > 4 and not is_heading(lines[at].text) for at in openers)
    for trait in traits[0] if traits else ():
        usual, count = Counter(each[trait] for each in traits).most_common(1)[0]
        odd = [at for at, each in enumerate(traits) if each[trait] != usual]
        # Any entry may differ in its shape, so that counts only where it is stark or recurs.
        counts = {
            "indent": usual and (odd[1:] or lines[0].below),
            "framed": odd[1:],
            "wide": usual and odd[1:],
            "figures": usual and count > 2,
            "case": odd == openers and odd[-1] > 2 and grouped,
            "shouted": not usual and sum(line.text.islower() for line in lines) == count,
        }
        if odd and 2 * count > len(lines) and counts.get(trait, True):
            ways.append(odd)
    fills = [line.look.fill for line in lines]
    if len(fills) > 4 and len(set(fills)) == 3 and fills[1:-2] == fills[3:]:
        ways.append([0])  # The rows under the first are striped.
    return ways


def _traits(line: Line) -> dict[str, object]:
    text = line.text
    return line.look._asdict() | {
        "framed": not text[:1].isalnum() and text[-1:] in ("]", "=", "*", ">", "-"),
        "wide": line.width > 1,
        "figures": bool(re.fullmatch(r"\W*+\d[\W\d]*+", text)) or text.lower() in RANK_WORDS,
        "case": (text.isupper(), text.islower()),
        "shouted": text.isupper() and len(text) > 4,
    }
