"""Reads Rich Text, whose control words, such as `\\b`, hold until the end of their braces.

striprtf gives no looks, and rtfparse brings `cryptography`, which some Macs would have to compile.
"""

import re
from collections.abc import Iterator

from peekbox_host.decks.reader.formats.styled import CELL, NO_MARGINS, ROW, Run
from peekbox_host.decks.reader.lines import Look

_TOKEN = re.compile(
    r"(?is)(?:\\\*\s*(?=\\shpinst))?\\([a-z]+|[*\r\n~_-])((?<=[a-z])-?\d{1,9})?(?:(?<=\w) )?"
    r"|([{}])|((?:\\'[0-9a-f]{2}|\\[\\{}]|[^\\{}])+)"
)
_MARGINS = "header headerf headerl headerr footer footerf footerl footerr footnote annotation"
_UNPRINTED = f"* fonttbl colortbl stylesheet info pict sp shprslt fldinst nonesttables {_MARGINS}"
_OF_LETTERS = "b i ul fs cf cb chcbpat highlight caps scaps strike striked v deleted"
_OF_PARAGRAPHS = "qc qr brdrb cbpat intbl ilvl"
_KEPT = {*f"{_OF_LETTERS} {_OF_PARAGRAPHS} f uc clcbpat fldrslt red green blue".split()}
_RESETS = {"plain": _OF_LETTERS, "pard": _OF_PARAGRAPHS, "ulnone": "ul", "trowd": "clcbpat"}
_SIGNS = {"tab": "\t", "line": "\n", "~": " ", "_": "-", "bullet": "•", "endash": "–"}
_SIGNS |= {"emdash": "—", "lquote": "‘", "rquote": "’", "ldblquote": "“", "rdblquote": "”"}
_SIGNS |= {"par": "\n", "\n": "\n", "\r": "\n", "nestcell": "\n", "cell": CELL, "row": ROW}
_CODE_PAGES = {77: "mac-roman", 128: "932", 129: "949", 134: "936", 136: "950", 161: "1253"}
_CODE_PAGES |= {162: "1254", 177: "1255", 178: "1256", 186: "1257", 204: "1251", 238: "1250"}
_State = dict[str, int]


def read(data: bytes, notes: list[str]) -> Iterator[Run]:
    states: list[_State] = [{}]
    colours: list[str] = []
    encodings: dict[int | None, str] = {None: "1252"}  # Of each font, and of the rest.
    stand_ins = 0  # A Unicode letter is followed by some, for programs that cannot show it.
    for word, digits, brace, text in _TOKEN.findall(data.decode("latin-1")):
        state, number = states[-1], int(digits or 1)
        if brace == "{" and len(states) < 100:
            states.append(dict(state))
        elif brace:
            states.pop()
        elif word in _KEPT:
            state[word] = number
        elif word in _UNPRINTED.split():
            state |= {"unprinted": 1, word: 1}
            notes += [NO_MARGINS] * (word in _MARGINS.split())
        elif word in _RESETS:
            state |= dict.fromkeys(_RESETS[word].split(), 0)
        elif word == "ansicpg" or word == "fcharset" and number in _CODE_PAGES:
            encodings[state.get("f")] = _CODE_PAGES.get(number, digits)
        elif "colortbl" in state:
            rgb = bytes(state.get(name, 0) for name in ("red", "green", "blue"))
            colours += [rgb.hex().upper()] * text.count(";")
        elif "unprinted" in state:
            continue
        elif word == "u":
            stand_ins = state.get("uc", 1)
            yield _run(chr(number % 65536), state, colours)
        elif text or word in _SIGNS:
            letters = re.sub(r"\\'(..)|\\(.)|[\r\n\0]", _byte, text)[stand_ins:].encode("latin-1")
            decoded = letters.decode(encodings.get(state.get("f"), encodings[None]), "replace")
            stand_ins = 0
            yield _run(_SIGNS.get(word, decoded), state, colours)
    if len(states) != 1:
        raise ValueError("The braces do not match.")
    yield Run("\n")


def _byte(escape: re.Match[str]) -> str:
    return chr(int(escape[1], 16)) if escape[1] else escape[2] or ""


def _run(text: str, state: _State, colours: list[str]) -> Run:
    get = state.get
    behind = get("highlight") or get("cb") or get("chcbpat") or get("cbpat")
    behind = behind or get("intbl") and get("clcbpat")
    colour, fill = ("".join(colours[at : at + 1]) if at else "" for at in (get("cf"), behind))
    link = "fldrslt" in state  # Being a link sets no line apart.
    look = Look(
        bold=bool(get("b")),
        italic=bool(get("i")),
        underlined=bool(get("ul")) and not link,
        centred=bool(get("qc") or get("qr")),
        size=get("fs", 0) / 2,
        colour="" if link else colour,
        fill=fill,
        indent=get("ilvl", 0),
        dressed=any(map(get, ("brdrb", "caps", "scaps"))),
    )
    gone = any(map(get, ("strike", "striked", "v", "deleted")))
    return Run(text, look, gone, bool(get("intbl")))
