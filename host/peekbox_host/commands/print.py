"""Make the paper props, at true size, as PDF or SVG."""

import argparse
import os

from peekbox_host import paper
from peekbox_host.commands._options import add_routine_options, show_from
from peekbox_host.config.routine import Routine, amended
from peekbox_host.config.show import Show
from peekbox_host.config.values import choice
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
    add_routine_options(parser)


def run(args: argparse.Namespace) -> int:
    what = choice(args.what, paper.PRINTABLES, "What to print")
    show = _show_for(what, args)
    data = paper.render(
        what,
        show,
        os.path.splitext(args.output)[1],
        paper=args.paper,
        scramble=args.scramble,
        holes=args.holes,
        sheet=args.sheet,
    )
    write_file(args.output, data)
    if args.holes:
        print(f"Wrote {args.output}. It is in millimetres: do not let the cutter resize it.")
    else:
        size = args.paper.capitalize()
        print(f"Wrote {args.output}. Print it on {size} at actual size (100%), on one side only.")
    return 0


def _show_for(what: str, args: argparse.Namespace) -> Show:
    """The show, led by a routine of the trick that this printable is for."""
    trick = paper.PRINTABLES[what]
    if trick is None:
        return show_from(args)
    if args.trick is not None and args.trick.lower() != trick:
        raise PeekboxError(f"`print {what}` is for the {trick} trick. Leave --trick out.")
    flags = {key: value for key, value in vars(args).items() if key in Routine._fields}
    show = show_from(argparse.Namespace(**vars(args) | dict.fromkeys(flags)))
    offered = show.routines[:1] if args.routine else show.routines
    suitable = [routine for routine in offered if routine.trick == trick]
    if args.show and not suitable and not args.trick:
        named = f" called {args.routine!r}" if args.routine else ""
        raise PeekboxError(
            f"{args.show} has no {trick} routine{named}, so the box would not match this print. "
            f'Choose or add one with trick = "{trick}", or leave --show out.'
        )
    given = {key: value for key, value in flags.items() if value is not None}
    routine = amended((suitable or offered)[0], given | {"trick": trick}, "--")
    return show._replace(routines=(routine,))
