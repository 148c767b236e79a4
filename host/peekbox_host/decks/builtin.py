"""The built-in decks. People have stacked and memorised these orders: never change one."""

from peekbox_host.decks.cards import from_names, missing, repeated
from peekbox_host.decks.model import Deck

DEFAULT = "universal"

CREDITS = {
    "universal": "Found for peekbox by a computer search; the default, and the best protected",
    "perfect": "Christian Lawson-Perfect, The Aperiodical, 2012",
    "rob": "Rob, a reader of Lawson-Perfect's article; with two jokers",
    "full64": "Another reader of that article; with the aces, twos and threes twice",
    "mental": "Found for peekbox, with Rob's way of naming cards",
    "diaconis-graham": "Persi Diaconis and Ron Graham, Magical Mathematics; aces to eights",
    "mnemonica": "Juan Tamariz's memorised stack",
    "aronson": "Simon Aronson's memorised stack",
    "si-stebbins": "An old stack that Si Stebbins (William Coffrin) made popular; up in threes",
    "eight-kings": "Traditional; described in William Pinchbeck's The Expositor, 1805",
}
# Their suits go round in a fixed order and their values repeat, so no answers identify a cut.
GLIMPSE_ONLY = ("si-stebbins", "eight-kings")

_ORDERS = {
    "universal": (
        "KH 2C AS 3C 6C 10H 4D 9H QD JD 4S 8D AD 9C JS 2S QH 10S 2H 7H KC AH 5H 6D 10C JH "
        "QC 8C 9D 4H 7C 3D 5C 7D KD 8H 3H KS 5S 6S JC QS 2D 4C AC 9S 6H 5D 8S 3S 10D 7S"
    ),
    "diaconis-graham": (
        "8C AC 2C 4C AS 2D 5C 3S 6D 4S AH 3D 7C 7S 7H 6H 4H 8H AD 3C 6C 5S 3H 7D 6S 5H "
        "2H 5D 2S 4D 8S 8D"
    ),
    "mnemonica": (
        "4C 2H 7D 3C 4H 6D AS 5H 9S 2S QH 3D QC 8H 6S 5S 9H KC 2D JH 3S 8S 6H 10C 5D KD "
        "2C 3H 8D 5C KS JD 8C 10S KH JC 7S 10H AD 4S 7H 4D AC 9C JS QD 7C QS 10D 6C AH 9D"
    ),
    "aronson": (
        "JS KC 5C 2H 9S AS 3H 6C 8D AC 10S 5H 2D KD 7D 8C 3S AD 7S 5S QD AH 8S 3D 7H QH "
        "5D 7C 4H KH 4D 10D JC JH 10C JD 4S 10H 6H 3C 2S 9H KS 6S 4C 8H 9C QS 6D QC 2C 9D"
    ),
    "si-stebbins": (
        "AC 4H 7S 10D KC 3H 6S 9D QC 2H 5S 8D JC AH 4S 7D 10C KH 3S 6D 9C QH 2S 5D 8C JH "
        "AS 4D 7C 10H KS 3D 6C 9H QS 2D 5C 8H JS AD 4C 7H 10S KD 3C 6H 9S QD 2C 5H 8S JD"
    ),
    "eight-kings": (
        "8C KH 3S 10D 2C 7H 9S 5D QC 4H AS 6D JC 8H KS 3D 10C 2H 7S 9D 5C QH 4S AD 6C JH "
        "8S KD 3C 10H 2S 7D 9C 5H QS 4D AC 6H JS 8D KC 3H 10S 2D 7C 9H 5S QD 4C AH 6S JD"
    ),
}


def built_in(name: str) -> Deck:
    """The deck called `name`, one of `CREDITS`."""
    if name in _ORDERS:
        cards = from_names(_ORDERS[name])
    else:
        from peekbox_host.decks.rules import RULES

        cards = RULES[name].cards()
    return Deck(name, cards, short=bool(missing(cards)), duplicates=bool(repeated(cards)))
