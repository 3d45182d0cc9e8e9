"""bestfive beside its peers, in one run: python -m benchmarks [SECTION ...]

Needs `pip install -e ".[bench]"`, and a machine with nothing else to do.
"""

import os
import platform
import sys
from importlib import import_module

SECTIONS = "hands", "files", "holdem", "study", "omaha", "bots", "frames", "games", "neighbours"


def readable(seconds):
    units = ("s", 1), ("ms", 1e-3), ("µs", 1e-6), ("ns", 1e-9)
    unit, size = next((pair for pair in units if seconds >= pair[1]), units[-1])
    return f"{seconds / size:.3g} {unit}"


def main(sections):
    if not set(sections) <= set(SECTIONS):
        sys.exit(f"choose from: {' '.join(SECTIONS)}")
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    print("| Job | bestfive | Beside | Its time | Speed ratio | Floor |\n|---|--:|---|--:|--:|--:|")
    for section in sections or SECTIONS:
        for row in import_module(f".{section}", __package__).rows():
            ratio = row.theirs and row.theirs / row.ours
            floor = f"{row.floor:.3g}×{' MISSED' * bool(ratio < row.floor)}" if row.floor else ""
            theirs = f"{readable(row.theirs)} | {float(f'{ratio:.3g}'):g}×" if ratio else " | "
            cells = row.job, readable(row.ours), row.peer, theirs, floor
            print(f"| {' | '.join(cells)} |", flush=True)


main(sys.argv[1:])
