"""Decode answers on the laptop, with the same engine as the box."""

import argparse

from peekbox_host.commands._options import add_routine_options, routine_from
from peekbox_host.commands._report import report
from peekbox_host.reading import read_answers


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "typed", nargs="+", metavar="ANSWERS", help="such as RBBBBR or red black; ? is a missed one"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    add_routine_options(parser)


def run(args: argparse.Namespace) -> int:
    return report(read_answers(" ".join(args.typed), routine_from(args)), args.json)
