"""How long `deck design` and `deck check` take, as whole commands."""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from peekbox_host.decks.cards import STANDARD, names


def timed(*words):
    """Wall and CPU seconds. On a busy machine the second is the fairer."""
    before, start = os.times(), time.perf_counter()
    command = [sys.executable, "-m", "peekbox_host", "deck", *map(str, words)]
    subprocess.run(command, check=True, capture_output=True)
    wall, after = time.perf_counter() - start, os.times()
    cpu = after.children_user + after.children_system
    return wall, cpu - before.children_user - before.children_system


def report(what, pick, runs, target):
    wall, cpu = (pick(times) for times in zip(*runs, strict=True))
    verdict = "met" if wall < target else "MISSED"
    print(f"{what}: {wall:.2f} s ({cpu:.2f} s of CPU); target under {target} s: {verdict}")
    return wall < target


def main():
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "deck.txt")
        designs = [timed("design", "-o", file, "--force", "--seed", n) for n in range(1, 11)]
        checks = []
        for seed in range(5):
            cards = random.Random(seed).sample(STANDARD * 3, 128)
            file.write_text(f"duplicates: yes\n{names(cards)}\n")
            checks.append(timed("check", file))
    return all(
        [
            report("deck design, median of seeds 1 to 10", statistics.median, designs, 10),
            report("deck design, worst of seeds 1 to 10", max, designs, 30),
            report("deck check, worst of five decks of 128 cards", max, checks, 1),
        ]
    )


if __name__ == "__main__":
    sys.exit(not main())
