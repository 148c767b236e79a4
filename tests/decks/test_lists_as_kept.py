"""Film lists, name lists and exports, as people keep them."""

import io
import re
import zipfile
from pathlib import Path

import docx
import openpyxl
import pytest
from docx.enum.style import WD_STYLE_TYPE
from docx.shared import Pt, RGBColor
from openpyxl.styles import Alignment, Border, Color, Font, PatternFill, Side
from openpyxl.worksheet.table import Table

from peekbox_host.decks import reader
from peekbox_host.errors import PeekboxError
from support import layouts

FIXTURES = Path(__file__).parent / "fixtures"
FILMS = ["Jaws", "Monsters, Inc.", "Amélie", "M*A*S*H", "1917", "The Third Man"]
YEARS = [1975, 2001, 2001, 1970, 2019, 1949]
PEOPLE = ["Ada Lovelace", "Alan Turing", "Grace Hopper", "Jo O'Brien", "Li Na", "Tom Ek"]
BEASTS = ["wren", "heron", "kite", "otter", "stoat", "badger"]
CARDS = ["5S", "9H", "KC", "2D", "JH", "3S"]


def contents(data, name="mine.txt", kind=reader.WORDS, **options):
    return reader.read(kind, name, data.encode() if isinstance(data, str) else data, **options)


def entries(data, name="mine.txt", **options):
    return contents(data, name, **options).value


def cards(data):
    return [card.name for card in contents(data, kind=reader.DECK).value.cards]


def rows(pattern, films=FILMS):
    return "\n".join(
        pattern.format(n=n, film=film, year=year, who=who, stars=stars)
        for n, (film, year, who, stars) in enumerate(
            zip(films, YEARS, PEOPLE, [4, 2, 5, 3, 6, 9], strict=True), 1
        )
    )


def grouped(first, second, item="{}", gap="\n"):
    birds, beasts = ("\n".join(map(item.format, half)) for half in (BEASTS[:3], BEASTS[3:]))
    return f"{first}\n{birds}\n{gap}{second}\n{beasts}"


def saved(file):
    file.save(data := io.BytesIO())
    return data.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        "Title,Year,Director\n" + rows('"{film}",{year},{who}'),
        "Year;Film;Seen with\n" + rows("{year};{film};{who}"),
        "Movie Title\tStars\tDirector Name\n" + rows("{film}\t{stars}\t{who}"),
        "Titel;Jahr;Regie\n" + rows("{film};{year};{who}"),
        "Rank,Title,Year\n" + rows('{n},"{film}",{year}'),
        "Films for Friday,,\n,,\nTitle,Year,Notes\n" + rows('"{film}",{year},'),
        "| Film | Year |\n|:--|--:|\n" + rows("| {film} | {year} |"),
        "Const,Your Rating,Title,Original Title,Title Type,Year,Directors\n"
        + rows('tt0{year},{stars},"{film}","{film}",Movie,{year},{who}'),
        "Track URI,Track Name,Artist Name(s),Album Name\n" + rows('x:{n},"{film}",{who},Best {n}'),
        "Book Id,Title,Author,My Rating\n" + rows('{year}{n},"{film}",{who},{stars}'),
        "List export v7\nDate,Name,Tags,URL\n2025-03-02,For the show,,https://example.org\n\n"
        "Position,Name,Year,URL\n" + rows('{n},"{film}",{year},https://example.org/{n}'),
        "Exported on,2 March\nOwner,Jo\n\nTitle,Year\n" + rows('"{film}",{year}'),
        "Exported from My Shelf\nOwner,Jo\nYear,Title,Lent to\n" + rows('{year},"{film}",{who}'),
        'Title,Year\nOld,\nJaws,1975\n"Monsters, Inc.",2001\nAmélie,2001\n,\nNew,\n'
        "M*A*S*H,1970\n1917,2019\nThe Third Man,1949",
        *(f"{top}\n" + rows("{film}") for top in ("Title", "FILM", "Movies", "My favourite films")),
        *(f"{top}\n" + rows("{film}") for top in ("Film title", "Table 1", "Table 1\nFilm")),
        *(f"{top}\n" + rows("{film}") for top in ("Top 10 films", "Watchlist", "Table 1-1")),
        "Exported from My Shelf\nOwner: Jo\n\n" + rows("{film}"),
        "Title,Year\n" + rows('"{film}",{year}') + "\nTotal,6",
        rows("- [[{year}|{film}]]"),
        "Films for Friday\n\n" + rows("{film}"),
        "For Friday\n\n" + rows("  {film}"),
        "For Friday\n\nFilm\n" + rows("{film}"),
        rows("{film}&#13;").replace("Third ", "Third&#10;"),
        rows("-{film}"),
        rows("–{film}"),
        "For Friday\n" + rows("-{film}"),
        rows("{film}").replace("\n", "\u2028"),
        rows("- {film}").replace("\n", "\u2029"),
        rows("{film}").replace("\n", "\v"),
        "[" + rows('{{"title": "{film}", "year": {year}, "by": "{who}"}},')[:-1] + "]",
        "films:\n" + rows('\t- title:\xa0"{film}"\n\t\tyear: {year}'),
        "films:\n" + rows('  - title: "{film}"\n    year: {year}\n    by: {who}'),
    ],
)
def test_film_lists(text):
    assert entries(text) == FILMS


@pytest.mark.parametrize(
    "text",
    [
        "Name,Title\n" + rows("{who},Head of {film}").replace("Monsters,", "Monsters"),
        "Title,Guest name\n" + rows("Dr,{who}"),
        "Guest name,Title\n" + rows("{who},Chair {n}"),
        "Full Name,Age,Email\n" + rows("{who},{stars},a{n}@example.org"),
        *(f"{top}\n" + rows("{who}") for top in ("Actor", "Guests", "Student Name")),
        "Actor,Born\n" + rows("{who},{year}"),
        "Exported,2 March\n\nActor,Born,Seen\n" + rows("{who},{year},yes"),
    ],
)
def test_name_lists(text):
    assert entries(text) == PEOPLE


@pytest.mark.parametrize(
    "text",
    [
        grouped("Birds:", "Beasts:"),
        grouped("Birds:", "Beasts:", gap=""),
        grouped("Animals\n\nBirds:", "Beasts:"),
        grouped("Animals:\nBirds:", "Beasts:"),
        grouped("Birds", "Beasts"),
        grouped("BIRDS", "BEASTS", gap=""),
        grouped("Birds", "Beasts", "  {}", ""),
        grouped("Birds", "Beasts", "\t{}", ""),
        grouped("Birds", "Beasts", "• {}", ""),
        grouped("- Birds", "- Beasts", "  - {}", ""),
        grouped("**Birds**", "**Beasts**"),
        grouped("__Birds:__", "__Beasts:__", "* {}"),
        grouped("## Birds", "## Beasts", "1. {}"),
        grouped("Birds\n-----", "Beasts\n------"),
        "Birds\n1. wren\n2. heron\n3. kite\n\nBeasts\n1. otter\n2. stoat\n3. badger",
        "Birds: wren, heron, kite\nBeasts: otter, stoat, badger",
        "Animals\nBirds: wren, heron\nOthers: kite, otter, stoat, badger",
        grouped("", "**Beasts**"),
        grouped("Birds:", "Beasts:", "- {}") + "\nFish:",
        grouped("--- Birds ---", "--- Beasts ---", gap=""),
        "\n".join(["Animal", *BEASTS]),
        grouped("[Birds]", "[Beasts]", gap=""),
        "Birds:\nwren, heron\n\nOthers:\nkite, otter, stoat, badger",
        "| Animal |\n|---|\n" + "\n".join(f"| {each} |" for each in BEASTS),
        "Sheet 1: Table 1\n" + "\n".join(BEASTS),
        "\n".join(rf"{n}\. {each}" for n, each in enumerate(BEASTS, 1)),
        "\n".join([*(f"- [{x}][{x[0]}]" for x in BEASTS), *(f"[{x[0]}]: /{x}" for x in BEASTS)]),
        "\n".join(f"-{each}" for each in BEASTS),
        "\n".join(f"*{each}" for each in BEASTS),
        "\n".join(f"🔴 {each}" for each in BEASTS),
        "\n".join(f"{n} {each}" for n, each in zip("①②③④⑤⑥", BEASTS, strict=True)),
    ],
)
def test_the_headings_of_groups_and_the_marks_come_off(text):
    assert entries(text) == BEASTS


@pytest.mark.parametrize(
    "typed",
    [
        ["Austin, Texas, USA", "Lyon, Rhône, France", "Bath, Somerset, England"],
        ["Lyon, Rhône, France", "9 Low St, Bath, Somerset, England", "Tokyo"],
        ["Film", "Book", "Song", "Play"],
        ["Animal", "Vegetable", "Mineral"],
        ["Last Dance", "Thriller", "Bad"],
        ["Eat, Pray, Love", "Sex, Lies, and Videotape"],
        ["🟢 go", "🟢 walk", "🟡 wait", "🔴 stop"],
        ["⚫ coal", "⚪ snow", "⚫ night"],
        ["-4", "-3", "-2"],
        ["and", "!", ":", "?", "&"],
        ["-ology", "-phobia", "-gram", "-scape"],
        ["ABBA", "queen", "blur", "pulp"],
        ["WALL-E", "Jaws", "Up", "JFK", "Heat", "Big"],
        ["newt", "toad", "Manx cat", "vole", "wren"],
        ["Ace", "2", "3", "4"],
        ["Table 1", "Table 2", "Table 3"],
        ["Scary Movie", "Jaws", "Up"],
        ["Jaws", "Film", "Up", "Title"],
        ["Alien: Covenant, 2017", "Tron: Legacy, 2010"],
        ["snake_case_name", "2 * 3 * 4", "*NSYNC", "f**k", "[REC]"],
    ],
)
@pytest.mark.parametrize("name", ["mine.txt", "mine.md"])
@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_what_belongs_to_the_entries_stays(typed, name, between):
    assert entries(between.join(typed), name) == typed


@pytest.mark.parametrize("first", ["Scary Movie", "For Friday", "Stranger Things"])
@pytest.mark.parametrize("rest", ["Jaws\nUp\nBig", "Jaws\nUp\n\nBig\nElf\nHeat"])
def test_a_first_line_with_only_a_gap_to_mark_it_is_left_to_its_owner(first, rest):
    with pytest.raises(reader.Unclear, match=f"line 1: '{first}' could be a title") as refusal:
        entries(f"{first}\n\n{rest}")
    assert refusal.value.offer.rows == [(x, True) for x in (first, *rest.split())]
    assert entries(f"# {first}\n\n{rest}") == rest.split()


@pytest.mark.parametrize(
    "text", ["Jaws, Rocky, Alien\nUp, Heat, Fargo", "Peru, Chad, France\nIndia, Mali, Japan"]
)
def test_three_names_on_every_line_are_three_entries(text):
    assert entries(text) == re.findall(r"\w+", text)


def test_one_line_like_an_address_is_left_to_its_owner_and_each_way_out_works():
    typed = ["Up, Heat, Fargo", "Jaws, Rocky, Brazil"]
    with pytest.raises(PeekboxError, match="line 2: this line could be one entry or three"):
        entries("\n".join(typed))
    assert entries(",\n".join(typed)) == ["Up", "Heat", "Fargo", "Jaws", "Rocky", "Brazil"]
    assert entries("\n".join(["as typed: yes", *typed])) == typed


@pytest.mark.parametrize("frame", ["[{}]", "ALL = ({})", "String[] all = {{{}}};"])
@pytest.mark.parametrize("between", [", ", ",\n\t", ",  // mine\n"])
def test_a_list_in_brackets_needs_no_quotation_marks(frame, between):
    assert entries(frame.format(between.join(BEASTS))) == BEASTS
    assert cards(frame.format(between.join(CARDS))) == CARDS


def test_a_columns_heading_makes_no_heading_of_a_capitalised_entry():
    assert entries("Title\nnewt\ntoad\nwren\n\nManx cat\nvole\nmole")[3] == "Manx cat"


@pytest.mark.parametrize("heading", ["number", "Year", "No."])
def test_a_word_over_numbers_is_their_heading(heading):
    assert entries(f"{heading}\n1\n2\n3") == ["1", "2", "3"]


@pytest.mark.parametrize(
    "text",
    ["---\nfilms:\n  - {}\n  - {}\n  - {}", "(1) {} (2) {} (3) {}", "ALL = ({!r}, {!r}, {!r})"],
)
def test_titles_with_punctuation_in_other_notations(text):
    typed = ["Alien: Covenant", "(500) Days", "Singin' in the Rain"]
    assert entries(text.format(*typed)) == typed


def test_a_programs_list_is_not_changed_by_being_parsed():
    assert entries("['fig', 'nut', 3.10]") == ["fig", "nut", "3.10"]
    assert entries('PRICES = ("$2,500.50", "$3.10")') == ["$2,500.50", "$3.10"]
    with pytest.raises(PeekboxError, match="looks like code"):
        entries("['Jaws', 'Rocky' 'Alien']")


def test_five_letters_in_order_are_not_initials():
    assert entries("\n".join(map("{}. {}".format, "ABCDEF", PEOPLE))) == PEOPLE


@pytest.mark.parametrize("name", ["mine.md", "pasted.txt"])
@pytest.mark.parametrize("frame", ["- {}", "1. {}", "{}", "| {} | x |"])
def test_markdown_comes_off(name, frame):
    marked = [
        "[**Jaws**](jaws.md)",
        '[Monsters, Inc.](https://example.org/Monsters,_Inc._(film) "Pixar")',
        "_Amélie_",
        r"M\*A\*S\*H",
        "`1917` ![poster](a.png)",
        "The ***Third*** [Man](<a b>)",
    ]
    top = "| **Film** | Seen |\n|---|---|\n" if "|" in frame else "# Films\n\n"
    assert entries(top + "\n".join(map(frame.format, marked)), name) == FILMS


WORD_LOOKS = {
    "centred": lambda p: setattr(p, "alignment", 1),
    "coloured": lambda p: setattr(p.runs[0].font.color, "rgb", RGBColor(0xC0, 0, 0)),
    "filled": lambda p: setattr(p.runs[0].font, "highlight_color", 7),
    "large": lambda p: setattr(p.runs[0].font, "size", Pt(20)),
    "dressed": lambda p: setattr(p.runs[0].font, "small_caps", True),
    "bold": lambda p: setattr(p.runs[0], "style", "Strong"),
    "styled": lambda p: setattr(p, "style", "Mine"),
    "white": lambda p: setattr(p.runs[0].font.color, "rgb", RGBColor(255, 255, 255)),
}
EXCEL_LOOKS = {
    "centred": {"alignment": Alignment(horizontal="center")},
    "coloured": {"font": Font(color=Color(theme=4))},
    "filled": {"fill": PatternFill("solid", fgColor="FFFF00")},
    "large": {"font": Font(size=20)},
    "dressed": {"border": Border(bottom=Side("thin"))},
    "bold": {"font": Font(bold=True)},
    "styled": {"font": Font(color="FFFFFF"), "fill": PatternFill("solid", fgColor="000000")},
    "white": {"font": Font(color=Color(theme=0))},
}
RTF_LOOKS = {
    **{"centred": r"\qc", "coloured": r"\cf2", "filled": r"\cb2", "large": r"\fs40"},
    **{"dressed": r"\caps", "bold": r"\b", "styled": r"\cf1\cb2", "white": r"\cf1"},
}


def in_word(lines, look, marked):
    document = docx.Document()
    style = document.styles.add_style("Mine", WD_STYLE_TYPE.PARAGRAPH)
    style.base_style = document.styles["Intense Quote"]
    for line in lines:
        paragraph = document.add_paragraph(line)
        if line in marked:
            WORD_LOOKS[look](paragraph)
    return saved(document)


def in_excel(lines, look, marked):
    book = openpyxl.Workbook()
    for row, line in enumerate(lines, 1):
        cell = book.active.cell(row, 1, line)
        for key, value in EXCEL_LOOKS[look].items() if line in marked else ():
            setattr(cell, key, value)
    return saved(book)


def in_rtf(lines, look, marked):
    colours = r"{\colortbl;\red255\green255\blue255;\red192\green0\blue0;}"
    body = (rf"\pard\plain{RTF_LOOKS[look] * (line in marked)} {line}\par" for line in lines)
    return r"{\rtf1\ansi" + colours + "\n".join(body) + "}"


DOCUMENTS = pytest.mark.parametrize("written", [in_word, in_excel, in_rtf])


@DOCUMENTS
@pytest.mark.parametrize("look", sorted(set(RTF_LOOKS) - {"white"}))
def test_a_row_that_looks_different_at_the_top_or_over_a_group_is_a_heading(written, look):
    file = contents(written(["Woodland", *BEASTS], look, ["Woodland"]))
    assert (file.value, file.notes) == (BEASTS, ["Left out a title: 'Woodland'."])
    lines = grouped("Birds", "Beasts", gap="").split("\n")
    assert entries(written(lines, look, ["Birds", "Beasts"])) == BEASTS
    assert entries(written(BEASTS, look, BEASTS)) == BEASTS


@DOCUMENTS
@pytest.mark.parametrize("look", ["coloured", "filled"])
@pytest.mark.parametrize("marked", [["kite"], BEASTS[:2], BEASTS[::2], ["wren", "badger"]])
def test_entries_may_be_picked_out_in_colour(written, look, marked):
    assert entries(written(BEASTS, look, marked)) == BEASTS


@DOCUMENTS
def test_white_text_is_not_read(written):
    assert entries(written([*BEASTS[:2], "mole", *BEASTS[2:]], "white", ["mole"])) == BEASTS
    assert cards(written([*CARDS, "AS"], "white", ["AS"])) == CARDS
    assert entries(written(BEASTS, "white", BEASTS)) == BEASTS  # As from an editor's dark mode.


@DOCUMENTS
def test_a_misspelt_card_in_red_is_no_heading(written):
    lines = [*CARDS[:3], "Nine of Harts", *CARDS[3:]]
    with pytest.raises(PeekboxError, match="4: 'Harts'"):
        cards(written(lines, "coloured", ["Nine of Harts"]))


def test_a_strict_word_document():
    ordinary = zipfile.ZipFile(io.BytesIO(in_word(["Woodland", *BEASTS], "bold", ["Woodland"])))
    spaces = rb"schemas.openxmlformats.org/(wordprocessingml|officeDocument)/2006"
    parts = {
        name: re.sub(spaces, rb"purl.oclc.org/ooxml/\1", ordinary.read(name))
        for name in ordinary.namelist()
    }
    assert entries(layouts.archive(parts)) == BEASTS


@pytest.mark.parametrize(
    "frame",
    [
        "<w:tbl><w:tr><w:tc>{title}<w:tbl>{rows}</w:tbl><w:p/></w:tc></w:tr></w:tbl>",
        "<w:p>{style}<w:r><w:txbxContent>{lines}</w:txbxContent></w:r><w:r><w:t>Mine</w:t></w:r></w:p>",
    ],
)
def test_a_list_within_a_table_or_text_box_that_lays_out_the_page(frame):
    style, paragraph = '<w:pStyle w:val="Title"/>', layouts.paragraph
    cells = ((paragraph(str(n)), paragraph(x)) for n, x in enumerate(BEASTS, 1))
    body = frame.format(
        title=paragraph("Mine", style),
        style=f"<w:pPr>{style}</w:pPr>",
        lines="".join(map(paragraph, BEASTS)),
        rows="".join(f"<w:tr><w:tc>{a}</w:tc><w:tc>{b}</w:tc></w:tr>" for a, b in cells),
    )
    assert entries(layouts.docx(body)) == BEASTS


def test_a_tables_style_marks_its_heading():
    document = docx.Document()
    table = document.add_table(0, 1, "Light List Accent 1")
    for text in ["Animal", *BEASTS]:
        table.add_row().cells[0].text = text
    book = openpyxl.load_workbook(io.BytesIO(layouts.xlsx(A=[[x] for x in ["Animal", *BEASTS]])))
    book["A"].add_table(Table(displayName="Animals", ref="A1:A7"))
    assert entries(saved(document)) == entries(saved(book)) == BEASTS


def test_a_heading_that_stays_in_view_or_stands_over_stripes():
    data = layouts.xlsx(A=[[x] for x in ["Woodland", *BEASTS]])
    frozen, striped = (openpyxl.load_workbook(io.BytesIO(data)) for _ in range(2))
    frozen["A"].freeze_panes = "A2"
    for cell, fill in zip(striped["A"]["A"], ["4472C4", *["DDDDDD", "FFFFFF"] * 3], strict=True):
        cell.fill = PatternFill("solid", fgColor=fill)
    assert entries(saved(frozen)) == entries(saved(striped)) == BEASTS
    striped["A"]["A2"].fill = PatternFill("solid", fgColor="FFFFFF")  # Now they are only coloured.
    assert entries(saved(striped)) == ["Woodland", *BEASTS]


def test_a_remark_after_a_table_is_no_entry():
    document = docx.Document()
    table = document.add_table(0, 2)
    for film, year in [("Title", "Year"), *zip(FILMS, YEARS, strict=True)]:
        for cell, text in zip(table.add_row().cells, (film, str(year)), strict=True):
            cell.text = text
    document.add_paragraph("Print on blue card")
    markdown = (
        "| Title | Year |\n|--|--|\n" + rows("| {film} | {year} |") + "\n\nPrint on blue card"
    )
    for file in (contents(saved(document)), contents(markdown)):
        assert file.value == FILMS
        assert "Left out what follows the table: 'Print on blue card'." in file.notes


def test_the_word_total_is_an_entry_unless_a_number_is_beside_it():
    assert entries("Word,Meaning\nhalf,a part\ntotal,the whole") == ["half", "total"]


def test_cards_under_a_plain_heading_are_not_assumed_to_be_in_the_stack():
    with pytest.raises(PeekboxError, match="line 2: 'Spare'"):
        cards("5S 9H KC\nSpare:\n2D")


@pytest.mark.parametrize("suffix", ["docx", "rtf", "xlsx"])
def test_what_libreoffice_saves(suffix):
    """Each has a centred title, a white header on blue, and a film that is struck out."""
    assert entries((FIXTURES / f"films.{suffix}").read_bytes()) == FILMS


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (r"a\u13?b\u8233?c", "a b c"),
        (r"a\par{\strike b\par}c\par {\v d}{\deleted e}f", "a c f"),
        (r"\uc0\u55356 \u57260 \line caf\'e9\par \{x\}\par \uc1\u380?aba", "🎬 café {x} żaba"),
        (r"{\fonttbl{\f1\fcharset204 Arial;}}\f1\'ea\'ee\'f2\par\f0\'e9", "кот é"),
        (r'{\field{\*\fldinst HYPERLINK "x"}{\fldrslt\ul a}}\par b\par c', "a b c"),
        (r"{\shp{\*\shpinst{\sp{\sn x}{\sv 1}}{\shptxt a\par b\par}}{\shprslt a\par b}}", "a b"),
    ],
)
def test_rich_text_reads_as_it_is_shown(body, expected):
    assert entries(r"{\rtf1\ansi\ansicpg1252 " + body + "}") == expected.split()


def column(*cells):
    return [[cell] for cell in cells]


@pytest.mark.parametrize(
    "sheets",
    [
        {"Notes": column("Print on blue card", "Check the holes"), "Sheet2": column(*BEASTS)},
        {"A": column("Print on blue card", "Check the holes"), "B": column("Word", *BEASTS)},
        {"Animals": column(*BEASTS), "My notes": column("Blue card", "Friday")},
        {"Word list": column(*BEASTS), "Ideas": column("mole", "vole")},
        {
            "Export Summary": column("From Numbers", "Sheet 1"),
            "Sheet 1": column("Table 1", *BEASTS),
        },
    ],
)
def test_the_sheet_whose_name_or_heading_says_so_is_taken(sheets):
    assert entries(layouts.xlsx(**sheets)) == BEASTS


PAIRS = [["Actor", "Pet"], *zip(PEOPLE, BEASTS, strict=True)]


@pytest.mark.parametrize(
    ("data", "choices"),
    [
        (lambda: "\n".join(map(",".join, PAIRS)), {"Actor": PEOPLE, "Pet": BEASTS}),
        (lambda: layouts.xlsx(1, A=PAIRS), {"Actor": PEOPLE, "Pet": BEASTS}),
        (lambda: rows('{n},"{film}",{who}'), {"1": list("123456"), "2": FILMS, "3": PEOPLE}),
        (lambda: layouts.xlsx(A=column(*FILMS), B=column(*BEASTS)), {"A": FILMS, "B": BEASTS}),
        (
            lambda: layouts.xlsx(A=column(*BEASTS), B=column("Title", *FILMS[:2])),
            {"A": BEASTS, "B": FILMS[:2]},
        ),
        (
            lambda: layouts.xlsx(1, Cast=PAIRS, Notes=column("Blue card", "Friday")),
            {"Cast/Actor": PEOPLE, "Cast/Pet": BEASTS},
        ),
    ],
)
def test_where_several_could_be_the_list_each_choice_that_is_offered_works(data, choices):
    with pytest.raises(reader.Unclear, match="Pick the list with --column") as refusal:
        entries(data())
    assert refusal.value.offer.choices == list(choices)
    assert {name: entries(data(), column=name.upper()) for name in choices} == choices


def test_a_column_can_be_named_where_another_or_none_would_be_taken():
    table = "Title,Year,Director\n" + rows('"{film}",{year},{who}')
    assert entries(table, column="director") == entries(table, column="3") == PEOPLE
    assert entries("\n".join(["Pet", *BEASTS]), column="Pet") == BEASTS
    with pytest.raises(PeekboxError, match="no column called 'Star'. Pick .*: 'Title', 'Year' or"):
        entries(table, column="Star")


def test_every_row_is_offered_in_its_place():
    assert contents("Birds:\nwren\n#todo\nkite\n# end").offer.rows == [
        ("Birds:", False),
        ("wren", True),
        ("#todo", False),
        ("kite", True),
        ("# end", False),
    ]


def test_the_column_reaches_the_commands_and_the_show_file(peekbox, tmp_path):
    words, show = tmp_path / "cast.csv", tmp_path / "show.toml"
    words.write_text("\n".join(map(",".join, PAIRS)))
    show.write_text('[[routine]]\ntrick = "numbers"\nwords = "cast.csv"\ncolumn = "Pet"')
    for command in (
        ["words", "show", words, "--column", "Pet"],
        ["read", "NNN", "--trick", "numbers", "--words", words, "--column", "Pet"],
        ["read", "NNN", "--show", show],
    ):
        status, printed, said = peekbox(*command)
        assert (status, "wren" in printed, "from 'wren' to 'badger'" in said) == (0, True, True)


def test_a_command_parses_its_file_once(peekbox, tmp_path, monkeypatch):
    parsed, parse = [], reader.formats.sheets_of
    monkeypatch.setattr(reader.formats, "sheets_of", lambda *x: parsed.append(x) or parse(*x))
    (tmp_path / "mine.txt").write_text(" ".join(CARDS))
    assert peekbox("read", "BRB", "--deck", tmp_path / "mine.txt")[0] == 0
    assert len(parsed) == 1


@pytest.mark.parametrize(
    "frame",
    [
        "Top\n{}\nBottom",
        "My stack\nTOP OF THE DECK\n{}\nBOTTOM OF THE DECK",
        "Top card:\n{}\n(bottom card)",
        "Top: {} <- bottom",
        "-- top --\n{}\n-- bottom --",
        "{}\nBottom",
        "Oben\n{}\nUnten",
    ],
)
@pytest.mark.parametrize("between", ["\n", " "])
def test_a_stack_may_have_its_ends_labelled(frame, between):
    assert cards(frame.format(between.join(CARDS))) == CARDS


def test_labels_beside_the_end_cards():
    assert cards("5S (top)\n9H\nKC\n2D\nJH\n3S (bottom)") == CARDS
    assert cards("1. 5S top\n2. 9H\n3. KC\n4. 2D\n5. JH\n6. 3S bottom") == CARDS


@pytest.mark.parametrize("frame", ["Bottom\n{}\nTop", "Bottom\n{}", "{}\nTop", "{} (top)"])
def test_labels_the_other_way_round_need_the_order_said(frame):
    text = frame.format("\n".join(reversed(CARDS)))
    with pytest.raises(PeekboxError, match="order: bottom first"):
        cards(text)
    assert cards(f"order: bottom first\n{text}") == CARDS
