"""Make the paper props, at true size, as PDF or SVG."""

import argparse
import os

from peekbox_host import paper
from peekbox_host.cli.commands._options import (
    TEXTS,
    Joined,
    add_options,
    add_routine_options,
    announce,
    unannounced_show,
)
from peekbox_host.cli.commands._progress import counting
from peekbox_host.config.builds import BOUGHT_CASE, BUILDS, build_of
from peekbox_host.config.option import flag
from peekbox_host.config.routine import BELONGS, Routine, amended
from peekbox_host.config.show import Show
from peekbox_host.config.values import choice
from peekbox_host.decks.prose import listed
from peekbox_host.errors import PeekboxError
from peekbox_host.files import write_file


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("what", metavar="WHAT", help=", ".join(paper.PRINTABLES))
    parser.add_argument(
        "-o", "--output", metavar="FILE", required=True, help="ending in .pdf or .svg"
    )
    parser.add_argument("--paper", metavar="a4|letter", default="a4", help="its size (a4)")
    parser.add_argument("--sheet", metavar="N", type=int, help="only this sheet")
    parser.add_argument(
        "--scramble", action="store_true", help="numbers: mix each card, to hide the method"
    )
    parser.add_argument(
        "--holes", action="store_true", help="windows: only the cuts, as SVG for a cutting machine"
    )
    parser.add_argument("--build", metavar="NAME", help=f"wiring: {listed(BUILDS, 'or')}")
    parser.add_argument("--large", action="store_true", help="crib: in large type")
    parser.add_argument(
        "--gone", action=Joined, metavar="AS,QH", help="stack, crib: cards that the deck has lost"
    )
    add_options(parser, "the words on spectators' cards", TEXTS)
    add_routine_options(parser)


def run(args: argparse.Namespace) -> int:
    what = choice(args.what, paper.PRINTABLES, "What to print")
    show = _reworded(_show_for(what, args), what, args)
    build = args.build and choice(args.build, BUILDS, "--build")
    if what == "wiring" and not (build or args.show) and BUILDS[build_of(show)].wiring == "carrier":
        build = BOUGHT_CASE  # Flags alone describe a box that is wired by hand.
    with counting(lambda: "Drawing"):
        data = paper.render(
            what,
            show,
            os.path.splitext(args.output)[1],
            paper=args.paper,
            scramble=args.scramble,
            large=args.large,
            gone=args.gone,
            holes=args.holes,
            sheet=args.sheet,
            build=build,
        )
    write_file(args.output, data)
    if args.holes:
        print(f"Wrote {args.output}. It is in millimetres: do not let the cutter resize it.")
    else:
        size = args.paper.capitalize()
        print(f"Wrote {args.output}. Print it on {size} at actual size (100%), on one side only.")
    if what == "crib" and len(show.routines) > 1 and args.sheet is None:
        print(f"It has a crib for each of {len(show.routines)} routines. --routine NAME picks one.")
    return 0


def _show_for(what: str, args: argparse.Namespace) -> Show:
    """The routines that this printable is to cover."""
    trick = paper.PRINTABLES[what]
    if trick is not None:
        return _suited(what, trick, args)
    show = unannounced_show(args)
    routines = show.routines[:1] if what == "crib" and args.routine else show.routines
    announce(args, *routines)
    return show._replace(routines=routines)


def _suited(what: str, trick: str, args: argparse.Namespace) -> Show:
    """Every routine with a stack, or the first that suits another printable."""
    tricks = BELONGS["deck"] if what == "stack" else (trick,)
    if args.trick is not None and args.trick.lower() not in tricks:
        raise PeekboxError(f"`print {what}` is for the {trick} trick. Leave --trick out.")
    flags = {key: value for key, value in vars(args).items() if key in Routine._fields}
    show = unannounced_show(argparse.Namespace(**vars(args) | dict.fromkeys(flags)))
    offered = show.routines[:1] if args.routine else show.routines
    suitable = [routine for routine in offered if routine.trick in tricks]
    if args.show and not suitable and not args.trick:
        named = f" called {args.routine!r}" if args.routine else ""
        raise PeekboxError(
            f"{args.show} has no {trick} routine{named}, so the box would not match this print. "
            f'Choose or add one with trick = "{trick}", or leave --show out.'
        )
    given = {key: value for key, value in flags.items() if value is not None and key not in TEXTS}
    routines = [amended((suitable or offered)[0], given | {"trick": trick}, "--")]
    if what == "stack" and not given:
        routines += suitable[1:]
    elif len(set(suitable)) > 1:
        print(
            f"Several routines of {args.show} have a `print {what}` of their own, and this takes "
            "the first. --routine NAME picks another, and `print show` makes them all."
        )
    announce(args, *routines)
    return show._replace(routines=tuple(routines))


def _reworded(show: Show, what: str, args: argparse.Namespace) -> Show:
    """An audience has one language, so each of these flags goes to every routine with that text."""
    routines = list(show.routines)
    for key in TEXTS:
        if (text := getattr(args, key)) is None:
            continue
        worded = [at for at, routine in enumerate(routines) if routine.trick in BELONGS[key]]
        if not worded or what not in (*BELONGS[key], "show"):
            raise PeekboxError(
                f"{flag(key)} is for the spectators' cards of the {listed(BELONGS[key], 'or')} "
                "trick, and this print has none. Leave it out."
            )
        for at in worded:
            routines[at] = amended(routines[at], {key: text}, "--")
    return show._replace(routines=tuple(routines))
