"""Timing, and freshly drawn cards."""

import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bestfive.cards.spellings import CARD_NAMES
from bestfive.ranges.chart import STARTING_HANDS

BESTFIVE = Path(sys.executable).with_name("bestfive")
CHECKOUT = Path(__file__).parent.parent
RANDOM = np.random.default_rng()
# Either of these can distort a whole process's time several times over.
_ENVIRONMENT = {
    k: v for k, v in os.environ.items() if k not in ("PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE")
}


class Row(NamedTuple):
    job: str
    ours: float  # seconds
    peer: str = ""
    theirs: float = 0
    floor: float = 0


def beside(name, tuned, others):
    """Rows for jobs that should take at most five times as long as a like one that was tuned."""
    for job, seconds in others.items():
        yield Row(job, seconds, name, tuned, 1 / 5)


def best_of(call, times=3):
    """Seconds for the fastest of some calls, which leaves out any warming up."""
    spans = []
    for _ in range(times):
        began = time.perf_counter()
        call()
        spans.append(time.perf_counter() - began)
    return min(spans)


def each(call, items, times=3):
    """Seconds for each item, and the answers."""
    answers = []

    def call_all():
        answers[:] = map(call, items)

    return best_of(call_all, times) / len(items), answers


def process(*command, times=3, stdin=None, **variables):
    """Seconds for a whole process, whose output is thrown away."""

    def run():
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
        done = subprocess.run(command, env=_ENVIRONMENT | variables, input=stdin, **quiet)
        assert done.returncode in (0, 1) and b"Traceback" not in done.stderr, done.stderr

    return best_of(run, times)


def timed_in_process(code, **variables):
    """The numbers that a new process prints."""
    printed = subprocess.check_output([sys.executable, "-c", code], env=_ENVIRONMENT | variables)
    return [float(word) for word in printed.split()]


def peak_megabytes(*command):
    code = (
        "import resource as r, subprocess as s, sys; s.run(sys.argv[1:], stdout=s.DEVNULL);"
        "print(r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss)"
    )
    peak = int(
        subprocess.check_output([sys.executable, "-c", code, *command], stderr=subprocess.DEVNULL)
    )
    return round(peak / (1e6 if sys.platform == "darwin" else 1e3))


def dealt(rows, size, deck=range(52)):
    """Rows of different ids."""
    decks = np.tile(np.array(deck, np.uint8), (rows, 1))
    return RANDOM.permuted(decks, axis=1)[:, :size].copy()


def spell(ids, between=""):
    return between.join([CARD_NAMES[card] for card in ids])


def deals(rows, players, hole=2, board=0, deck=range(52)):
    """(hands, board) as text."""
    return [
        (
            [spell(ids[p * hole : (p + 1) * hole]) for p in range(players)],
            spell(ids[players * hole :]),
        )
        for ids in dealt(rows, players * hole + board, deck).tolist()
    ]


def some_range():
    """Text for 100 to 250 combos of mostly good hands, in a spelling that every peer reads."""

    def appeal(label):
        high, low = ("23456789TJQKA".index(rank) for rank in label[:2])
        return high + low + {"": 9, "s": 3, "o": 0}[label[2:]] + RANDOM.normal(0, 2)

    best_first = sorted(STARTING_HANDS, key=appeal, reverse=True)
    sizes = np.cumsum([len(STARTING_HANDS[label]) for label in best_first])
    return ",".join(best_first[: sizes.searchsorted(RANDOM.integers(100, 240)) + 1])


def write_lines(path, lines, total, header=""):
    """A file of `total` lines that repeats these."""
    block = "".join(lines).encode()
    with path.open("wb") as file:
        file.write(header.encode())
        for _ in range(total // len(lines)):
            file.write(block)
    return path
