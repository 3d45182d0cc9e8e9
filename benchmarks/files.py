"""Whole processes on files."""

import sys
import tempfile
from pathlib import Path

from .measure import (
    BESTFIVE,
    CHECKOUT,
    Row,
    deals,
    dealt,
    peak_megabytes,
    process,
    spell,
    write_lines,
)

PKRBOT_LOOP = """
import sys, pkrbot
def main(evaluate=pkrbot.evaluate, name=pkrbot.handtype, write=sys.stdout.write):
    card = {r.lower() + s: pkrbot.Card(r + s) for r in "23456789TJQKA" for s in "cdhs"}
    for line in open(sys.argv[1]):
        line = line.strip()
        write(f"{line} {name(evaluate([card[c] for c in line.split(':')]))}\\n")
main()
"""


def rows():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "hands.txt")
        lines = [spell(hand, ":").lower() + "\n" for hand in dealt(500_000, 5).tolist()]
        command = BESTFIVE, "classify", write_lines(path, lines, 10_000_000)
        ours, theirs = (
            process(*command, times=5),
            process(sys.executable, "-c", PKRBOT_LOOP, path, times=1),
        )
        job = f"`classify`, 10 M lines ({peak_megabytes(*command)} MB)"
        yield Row(job, ours, "a loop over pkrbot", theirs, 10)
        yield Row("the same, compiling first", process(*command, times=1, NUMBA_CACHE_DIR=folder))

        write_lines(path, lines[:6], 6)
        theirs = process(sys.executable, "-c", "import treys; treys.Evaluator()", times=20)
        yield Row("`classify`, 6 lines", process(*command, times=20), "starting treys", theirs, 0.6)
        plain = process(
            sys.executable, "-m", "bestfive", "classify", path, times=20, PYTHONPATH=str(CHECKOUT)
        )
        yield Row("the same in plain Python", plain, "starting treys", theirs, 0.6)

        lines = [f"{' | '.join(hands)} / {board}\n" for hands, board in deals(500_000, 2, board=5)]
        spaced = [spell(hand, " ") + "\n" for hand in dealt(500_000, 10).tolist()]
        for kind, given in ("Hold'em", lines), ("ten-card", spaced):
            seconds = process(
                BESTFIVE, "showdown", "--file", write_lines(path, given, 5_000_000), times=5
            )
            yield Row(
                f"`showdown --file`, 5 M {kind} deals, a line",
                seconds / 5e6,
                "`classify`, a line",
                ours / 1e7,
                1 / 3,
            )
