"""Design a private deck, by default with every guarantee of universal."""

import argparse
import math
import secrets
import shlex

from peekbox_host import files
from peekbox_host.cli.commands._options import add_as_typed, announce
from peekbox_host.cli.commands._progress import counting
from peekbox_host.cli.commands.deck._text import say, say_sections
from peekbox_host.config.routine import Routine
from peekbox_host.decks.check import report
from peekbox_host.decks.check.backs import with_one_way_marks
from peekbox_host.decks.design.brief import make_brief
from peekbox_host.decks.design.guarantees import NAMES
from peekbox_host.decks.model import Deck
from peekbox_host.decks.write import deck_text
from peekbox_host.errors import PeekboxError
from peekbox_host.tricks import lookup

_SECONDS = 120


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("-o", "--output", metavar="FILE", required=True, help="the deck file to write")
    add("--force", action="store_true", help="replace the file if it exists")
    add("--seed", metavar="N", type=int, help="the same seed gives the same deck (a random one)")
    add("--cards", help='standard, jokers, piquet, a deck, or a list such as "AS 2S 3H" (standard)')
    add(
        "--want",
        metavar="NAME[=N],...",
        action="append",
        default=[],
        help=f"only these guarantees, from {', '.join(NAMES)}",
    )
    add("--pin", metavar="N=CARD", action="append", default=[], help="fix a card, as in 1=AS")
    add("--pattern", metavar="FILE", help="the colours to follow: R and B, or bits with 1 as red")
    add(
        "--time-limit",
        metavar="SECONDS",
        type=float,
        default=_SECONDS,
        help=f"when to give up ({_SECONDS})",
    )
    add("--backs-for", metavar="DECK", help="keep this deck's order, and add one-way marks to it")
    add_as_typed(parser)


def run(args: argparse.Namespace) -> int:
    if not (math.isfinite(args.time_limit) and args.time_limit > 0):
        raise PeekboxError("--time-limit must be a number of seconds above 0, such as 60.")
    files.check_new(args.output, args.force)
    if source := args.backs_for or args.cards:
        announce(args, Routine(deck=source, as_typed=args.as_typed))
    deck, remarks, sections = _mark(args) if args.backs_for is not None else _search(args)
    files.check_new(args.output, args.force)  # It may have appeared during the search.
    files.write_file(args.output, deck_text(deck, remarks).encode())
    say_sections(sections)
    print()
    say(f"Wrote {args.output}. To stack it, run:")
    print(f"  peekbox deck show {shlex.quote(args.output)}")
    return 0


def _mark(args: argparse.Namespace) -> tuple[Deck, list[str], list[report.Section]]:
    if args.cards or args.want or args.pin or args.pattern or args.seed is not None:
        raise PeekboxError("--backs-for keeps a deck's order. Give it with only -o and --force.")
    deck = lookup.load_deck(args.backs_for, args.as_typed)
    remark = f"{deck.name}, with the cards marked `turned` turned end for end."
    return with_one_way_marks(deck), [remark], [report.marks_to_add(deck)]


def _search(args: argparse.Namespace) -> tuple[Deck, list[str], list[report.Section]]:
    from peekbox_host.decks.design.search import design  # The other deck commands start sooner.

    brief = make_brief(args.cards, args.want, args.pin, args.pattern, args.as_typed)
    seed = secrets.randbelow(10**12) if args.seed is None else args.seed
    stages = ["colours"]
    with counting(lambda: f"arranging {stages[-1]}"):
        cards, kept = design(brief, seed, args.time_limit, stages.append)
    heading = f"A deck of {len(cards)} cards, from seed {seed}, in which:"
    sections = [(heading, [str(guarantee) for guarantee in kept])]
    if lost := [str(guarantee) for guarantee in brief.wanted if guarantee not in kept]:
        sections.append(("These were ruled out, or not found in a short search:", lost))
    return Deck("", cards), [heading, *(f"  {guarantee}" for guarantee in kept)], sections
