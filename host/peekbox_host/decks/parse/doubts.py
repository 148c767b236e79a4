"""Judges text that is not a card: why not, and whether it is safe to pass over."""

import re
from difflib import get_close_matches

from peekbox_host.decks.parse.lines import Line, Unclear
from peekbox_host.decks.parse.spelling import RANK_WORDS, SUIT_NAMES, Kind, Speller, Token
from peekbox_host.decks.prose import quoted

_FOREIGN = {
    word: language
    for language, words in {
        "German": "kreuz pik herz karo bube könig koenig ass eichel schellen",
        "French": "trèfle trefle pique cœur coeur carreau valet roi",
        "German or French": "dame",
        "Spanish": "tréboles treboles picas corazones diamantes oros bastos sota rey reina",
        "Spanish or Portuguese": "copas espadas",
        "Portuguese": "paus ouros valete rei",
        "Italian": "fiori picche cuori quadri fante asso",
        "Dutch": "klaveren schoppen harten ruiten boer vrouw heer aas",
    }.items()
    for word in words.split()
}
_FOREIGN_INITIAL = re.compile(r"[bdvrw][♣♥♠♦]|[♣♥♠♦][bdvrw]|[bdvr][chsd]|[bvr]")
_IN_ENGLISH = "Write cards in English, with A, J, Q, K and C, H, S, D or the suit symbols."
_EXTRA_CARDS = ["joker", "jolly", "blank", "wild", "comodín"]
_CARD_WORDS = [*RANK_WORDS, *SUIT_NAMES, *_EXTRA_CARDS]
_NEAR_MISS = re.compile(r"(\d\d?|[il1]o|[akqjt])[^\d]|.{1,2}[chsd]\d?|.*[♣♥♠♦].*|(\d\d?[a-z]){2}.*")
_ALSO_WORDS = {
    "as",
    "ad",
    "ah",
    "at",
    "to",
    "a",
    "is",
    "its",
    "has",
    "had",
    "and",
    "old",
    "red",
    "id",
    "pos",
}


def not_a_card(token: Token, line: Line, tokens: list[Token]) -> Unclear:
    """The error for `token`, one of the line's `tokens`, with the likeliest cause."""
    shown = quoted(token.typed)
    if foreign := next((other for other in tokens if other.text in _FOREIGN), None):
        cause = f"{quoted(foreign.typed)} looks like {_FOREIGN[foreign.text]}. {_IN_ENGLISH}"
    elif _FOREIGN_INITIAL.fullmatch(token.text):
        cause = (
            f"{shown} may use another language's initials, such as German B and D or French V, "
            f"D and R, and peekbox does not guess the language. {_IN_ENGLISH} If the letter "
            "marks a back, add a line such as `backs: red blue`."
        )
    elif re.search("[0-9AJQK]([?\ufffd]|â)", line.text):
        cause = (
            "a card seems to have lost its suit symbol when the file was saved. "
            "Save it as UTF-8, or write the suits as C, H, S and D."
        )
    elif token.kind is Kind.RANK:
        cause = f"{shown} has no suit beside it. Write each card whole, like 10C."
    elif token.kind is Kind.SUIT:
        cause = f"{shown} has no value beside it. {_IN_ENGLISH}"
    else:
        cause = (
            f"{shown} is not a card. Write cards in English, like 10C, Q♥ or Ace of Spades, "
            "and put # before a remark."
        )
    return Unclear(line.where, cause)


def suspects(tokens: list[Token]) -> list[Token]:
    """The tokens that are cards, or might be misspelt ones."""
    prose = sum(map(_is_ordinary, tokens)) >= 2
    return [
        token
        for token in tokens
        if _resembles_card(token) and not (prose and token.typed[1:].islower() and _common(token))
    ]


def _common(token: Token) -> bool:
    return token.text in _ALSO_WORDS or token.text in RANK_WORDS


def _resembles_card(token: Token) -> bool:
    if token.kind in (Kind.NUMBER, Kind.MARK):
        return False
    if token.kind is not Kind.WORD:
        return token.kind is Kind.CARD or not (len(token.text) == 1 and token.text.isalpha())
    if token.text in _ALSO_WORDS:
        return False
    word = token.text
    return word in _FOREIGN or bool(_NEAR_MISS.fullmatch(word)) or _near(word, _CARD_WORDS)


def _near(word: str, words: list[str]) -> bool:
    return len(word) < 12 and bool(get_close_matches(word, words, n=1, cutoff=0.8))


def _is_ordinary(token: Token) -> bool:
    return token.kind is Kind.WORD and len(token.text) >= 3 and not _resembles_card(token)


def require_prose(line: Line, speller: Speller, complete: bool, one_word: bool = True) -> None:
    """Refuse a title, header or footer that might be a misspelt card.

    A deck that is `complete` can lack no ordinary card, so its title may be "Eight Kings".
    `one_word` says whether a single word will pass.
    """
    tokens = speller.tokens(line)
    doubtful = suspects(tokens)
    ordinary = sum(map(_is_ordinary, tokens))
    if complete and (ordinary or all(len(token.text) > 2 for token in doubtful)):
        doubtful = [token for token in doubtful if ordinary < 2 and _near(token.text, _EXTRA_CARDS)]
    wordless = not any(len(token.text) >= 3 or token.text == "no" for token in tokens)
    numbered = not complete and re.match(r"\W*\d+\b(?![ -]card|[-/.]\d)", line.text.lower())
    if tokens and (doubtful or wordless or numbered or (len(tokens) < 2 and not one_word)):
        strangers = [token for token in doubtful + tokens if token.kind is Kind.WORD]
        raise not_a_card((strangers or doubtful or tokens)[0], line, tokens)
