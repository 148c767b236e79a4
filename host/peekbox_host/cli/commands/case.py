"""Write STL files and pictures of the pocket box and the receiver, for a 3D printer."""

import argparse
import os

from peekbox_host import files
from peekbox_host.case.files import (
    LEFT_HANDED_BOARD,
    LOOSEST,
    TIGHTEST,
    USUAL,
    cases,
    checked_clearance,
    mirrored,
)
from peekbox_host.config.board import MODELS
from peekbox_host.config.values import choice
from peekbox_host.errors import PeekboxError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-o", "--output", metavar="DIR", required=True, help="a folder for them")
    parser.add_argument(
        "--clearance",
        metavar="MM",
        default=str(USUAL),
        help=f"the gap beside a part that slides, {TIGHTEST} to {LOOSEST} ({USUAL})",
    )
    parser.add_argument(
        "--left-handed",
        action="store_true",
        help=f"put button 1 on the right, and write {LEFT_HANDED_BOARD} to flash with",
    )
    parser.add_argument(
        "--board", metavar="NAME", help=f"the Pico that {LEFT_HANDED_BOARD} is for (pico)"
    )


def run(args: argparse.Namespace) -> int:
    clearance = checked_clearance(args.clearance)
    if args.board is not None and not args.left_handed:
        raise PeekboxError("The cases fit every Pico, so --board is only for --left-handed.")
    model = choice(args.board or "pico", MODELS, "--board")
    files.make_folder(args.output)
    made = cases(clearance, args.left_handed, model)
    board = os.path.join(args.output, LEFT_HANDED_BOARD)
    replacing = args.left_handed and os.path.lexists(board)
    if replacing and files.read_bytes(board, "board file") not in map(mirrored, MODELS):
        print(f"You have edited {board}, so it stays as it is.")
        del made[LEFT_HANDED_BOARD]
    for name, data in made.items():
        files.write_file(os.path.join(args.output, name), data)
    print(f"Wrote in {args.output}: {', '.join(sorted(made))}.")
    print("Print each as it lies in its file, in 0.2 mm layers, with no supports.")
    if args.left_handed:
        print(f"Always flash this box with --board {board}, or its buttons will be back to front.")
    print("These cases have never been printed: see docs/building.md before you buy parts.")
    return 0
