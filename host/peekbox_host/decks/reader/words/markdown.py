"""Takes Markdown's links, emphasis and escapes off lines, with markdown-it-py."""

import re

from peekbox_host.decks.reader.lines import Line, most

_UNMISTAKABLE = re.compile(r"\]\(\w*[:/.#]|\]\[\w|\]\]$|(?<![\w*])\*\*\w[^*]*\*\*|\\[*_\[#.!-]")
_WRAPPED = re.compile(r"(\*{1,3}|_{1,3})(?!\s)[^*_]+\1")
_DEFINITION = re.compile(r"\[[^\]]+\]: \S+")
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|]*+\|)?([^\[\]]++)\]\]")
_IN_A_WORD = re.compile(r"(?<=[^\W_])\*++(?=[^\W_])")  # As in M*A*S*H.


def shown(path: str, lines: list[Line], notes: list[str]) -> list[Line]:
    """The lines as a reader sees them. Emphasis round a whole line becomes its look."""
    starts = [line.text[:300] for line in lines]
    marked = most(_WRAPPED.search(text) or "`" in text for text in starts)
    if not (path.lower().endswith(".md") or marked or any(map(_UNMISTAKABLE.search, starts))):
        return lines
    from markdown_it import MarkdownIt

    rules = ["emphasis", "link", "image", "reference", "escape", "backticks"]
    parser, links = MarkdownIt("zero").enable(rules), dict[str, object]()
    parser.parse("\n".join(filter(_DEFINITION.match, starts)), links)

    def plain(text: str) -> str:
        source = _WIKI_LINK.sub(r"\1", text.removesuffix("\\"))
        source = _IN_A_WORD.sub(lambda stars: r"\*" * len(stars[0]), source)
        tokens = parser.parseInline(source, links)[0].children or []
        return "".join(token.content for token in tokens if token.type != "image")

    result = []
    for line in lines:
        if match := _WRAPPED.fullmatch(line.text):
            line = line._replace(look=line.look._replace(bold=match[1] not in "*_", italic=True))
        if not _DEFINITION.match(line.text):
            result.append(line.changed(plain))
    notes += ["Left out Markdown's links and marks."] * (result != lines)
    return result
