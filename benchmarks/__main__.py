"""bestfive beside its peers, in one run: python -m benchmarks [SECTION ...]

It times the installed bestfive, so run `pip install ".[bench]"` after each change. The machine
should have nothing else to do. The tables go to standard output, and any row that misses its floor
is named on standard error.
"""

import os
import platform
import subprocess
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
    "doors": "The library, the browser and the command",
    "neighbours": "Inputs that nothing was tuned to",
    "sizes": "Ten times the size",
}


def readable(seconds):
    units = ("s", 1), ("ms", 1e-3), ("µs", 1e-6), ("ns", 1e-9)
    unit, size = next((pair for pair in units if seconds >= pair[1]), units[-1])
    return f"{float(f'{seconds / size:.3g}'):g} {unit}"


def main(sections):
    if not set(sections) <= set(SECTIONS):
        sys.exit(f"choose from: {' '.join(SECTIONS)}")
    # Python puts the checkout first on its path, and that is never compiled.
    sys.path[:] = [folder for folder in sys.path if folder != os.getcwd()]
    os.environ["PYTHONSAFEPATH"] = "1"
    subprocess.run([sys.executable, "-m", "bestfive", "--version"], check=True)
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
