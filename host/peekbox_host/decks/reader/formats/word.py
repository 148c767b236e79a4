"""Reads a Word document, ordinary or strict. Tracked changes count as accepted.

python-docx cannot open a strict one, and silently omits tracked insertions, fields and controls.
"""

import re
from collections.abc import Iterator
from functools import cache
from xml.etree.ElementTree import XML, Element
from zipfile import ZipFile

from peekbox_host.decks.reader.formats.styled import CELL, NO_MARGINS, ROW, Run
from peekbox_host.decks.reader.lines import Look

_SIGNS = {"tab": "\t", "br": "\n", "cr": "\n", "p": "\n", "noBreakHyphen": "-"}
_Settings = dict[str, str]


def read(archive: ZipFile, notes: list[str]) -> Iterator[Run]:
    def parts(name: str) -> list[Element]:
        paths = filter(re.compile(rf"word/({name})\d*\.xml$").match, archive.namelist())
        return [XML(archive.read(path)) for path in paths]

    @cache
    def style(name: str) -> _Settings:
        own = _settings(styles[name]) if name in styles else {}
        return (style(own["basedOn"]) if "basedOn" in own else {}) | own

    def runs(element: Element, settings: _Settings) -> Iterator[Run]:
        """An element's text. It has the settings of all that is round it, under its own."""
        name, own, header = _name(element), _settings(element), {}
        if name in ("p", "r", "tc"):
            settings = settings | style(own.get(f"{name}Style", "")) | own
            if name == "p" and re.match("(?i)(sub)?tit|heading", settings.get("name", "")):
                settings["role"] = "heading"
        elif name in ("del", "moveFrom", "hyperlink"):
            settings = settings | {"within": name}
        elif name == "tr" and element.find(".//{*}tbl") is None:  # Or it only lays out the page.
            settings = settings | {"row": "on"}
        elif name == "txbxContent":
            settings = page
            yield Run("\n")
        elif own.get("tblStyle") in styles and own.get("tblLook") != "":
            ways = styles[own["tblStyle"]].findall("{*}tblStylePr")
            header = next((_settings(x) for x in ways if _value(x, "type") == "firstRow"), {})
        # A text box follows its paragraph's own text, and a fallback is a copy for older programs.
        for child in sorted(element, key=lambda x: name == "p" and bool(x.findall(".//{*}p"))):
            if not _name(child).endswith(("Pr", "Fallback")):
                top = header and child is element.find("{*}tr")
                yield from runs(child, settings | header if top else settings)
        if text := _text(element, "row" in settings):
            yield _run(text, settings)

    if any(part.findall(".//{*}t") for part in parts(r"header|footer|\w+notes|comments")):
        notes.append(NO_MARGINS)
    styles = {_value(each, "styleId"): each for part in parts("styles") for each in part}
    document = parts("document")[0]
    page = style("Normal") | {"shd": _value(document[0], "color")}  # Of the background, if any.
    return runs(document, page)


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _value(element: Element, key: str, missing: str = "") -> str:
    return element.get(element.tag.removesuffix(_name(element)) + key, missing)


def _settings(element: Element) -> _Settings:
    """An element's own properties, such as `b` for bold. One that is turned off is empty."""
    settings: _Settings = {}
    for child in element:
        name = _name(child)
        if name in ("pPr", "numPr", "tblPr", "tcPr") or name == "rPr" and _name(element) != "pPr":
            settings |= _settings(child)
        else:
            value = _value(child, {"shd": "fill", "tblLook": "firstRow"}.get(name, "val"), "on")
            if (name, value) != ("shd", "auto"):  # That lets the fill behind it show.
                settings[name] = "" if value in ("0", "false", "off", "none", "auto") else value
    return settings


def _text(element: Element, in_row: bool) -> str:
    if (name := _name(element)) in ("t", "delText"):
        return element.text or ""
    if name == "sym":
        return chr(int(_value(element, "char"), 16))
    return _SIGNS.get(name) or {"tc": CELL, "tr": ROW}.get(name, "") * in_row


def _run(text: str, settings: _Settings) -> Run:
    get = settings.get
    link = get("within") == "hyperlink"  # Being a link sets no line apart.
    look = Look(
        bold=bool(get("b")),
        italic=bool(get("i")),
        underlined=bool(get("u")) and not link,
        centred=get("jc") in ("center", "right", "end"),
        size=float(get("sz") or 0) / 2,
        colour="" if link else get("color", "").upper(),
        fill=(get("highlight") or get("shd", "")).upper(),
        indent=int(get("ilvl") or 0),
        dressed=any(map(get, ("pBdr", "caps", "smallCaps"))),
    )
    gone = get("within") in ("del", "moveFrom") or any(map(get, ("strike", "dstrike", "vanish")))
    style = get("role") or ("item" if get("numId") else "")
    return Run(text, look, gone, "row" in settings, style)
