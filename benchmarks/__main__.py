"""bestfive beside its peers, in one run: python -m benchmarks [SECTION ...]

Needs `pip install -e ".[bench]"`, and a machine with nothing else to do. The tables go to standard
output, and any row that misses its floor is named on standard error.
"""

import os
import platform
import sys
from importlib import import_module

SECTIONS = {
    "hands": "Hands and arrays",
    "files": "Files and commands",
    "holdem": "Hold'em equity",
    "games": "Equity in the other games",
    "omaha": "Omaha ranges",
    "study": "Study tools",
    "bots": "Arrays and features for bots",
    "frames": "Data frames",
    "browser": "The calculator",
    "neighbours": "Inputs that nothing was tuned to",
}


def readable(seconds):
    units = ("s", 1), ("ms", 1e-3), ("µs", 1e-6), ("ns", 1e-9)
    unit, size = next((pair for pair in units if seconds >= pair[1]), units[-1])
    return f"{float(f'{seconds / size:.3g}'):g} {unit}"


def main(sections):
    if not set(sections) <= set(SECTIONS):
        sys.exit(f"choose from: {' '.join(SECTIONS)}")
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    for section in sections or SECTIONS:
        print(f"\n## {SECTIONS[section]}\n")
        print("| Job | bestfive | Beside | Its time | Speed ratio |\n|---|--:|---|--:|--:|")
        for row in import_module(f".{section}", __package__).rows():
            ratio = row.theirs and row.theirs / row.ours
            theirs = f"{readable(row.theirs)} | {float(f'{ratio:.3g}'):g}×" if ratio else " | "
            print(f"| {row.job} | {readable(row.ours)} | {row.peer} | {theirs} |", flush=True)
            if ratio < row.floor:
                print(f"missed: {row.job}, {ratio:.3g}× of {row.floor:.3g}×", file=sys.stderr)


main(sys.argv[1:])
