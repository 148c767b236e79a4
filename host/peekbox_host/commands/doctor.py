"""Check the laptop, the board and the wiring, and say whether the box is ready for a show."""

import argparse
import sys

from peekbox_host.commands._where import add_where_options
from peekbox_host.doctor.examination import Examination
from peekbox_host.doctor.grades import Check, verdict


def configure(parser: argparse.ArgumentParser) -> None:
    add_where_options(parser)
    parser.add_argument(
        "--walk",
        action=argparse.BooleanOptionalAction,
        help="ask for each button to be pressed (yes, in a terminal)",
    )
    parser.add_argument(
        "--clear-errors", action="store_true", help="forget the errors that the box has recorded"
    )


def run(args: argparse.Namespace) -> int:
    checks: list[Check] = []

    def report(check: Check) -> None:
        checks.append(check)
        print(f"{check.grade.value:8} {check.subject}: {check.text}", flush=True)

    def ask(prompt: str) -> None:
        print(f"{'':8} {prompt}", flush=True)

    walk = sys.stdout.isatty() if args.walk is None else args.walk
    Examination(report, ask if walk else None, args.clear_errors).run(args.port, args.drive)
    ready, sentence = verdict(checks)
    print(f"\n{sentence}")
    return 0 if ready else 1
