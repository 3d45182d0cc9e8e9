"""Remakes the orderings behind ranges such as "15%". It takes a few minutes on one thread.

Every starting hand is sampled against three random hands. Neighbours that are too close to call
are sampled again, more finely, until their order is sure or the finest precision is reached.
"""

import textwrap
from itertools import pairwise
from math import hypot
from pathlib import Path

from bestfive import equity
from bestfive.cards.masks import ids_in
from bestfive.cards.spellings import CARD_NAMES
from bestfive.games import GAMES
from bestfive.ranges.chart import STARTING_HANDS

TARGET = Path(__file__).parent.parent / "bestfive" / "ranges" / "orderings.py"
PRECISIONS = 64e-5, 32e-5, 16e-5, 8e-5, 4e-5
SURE = 4  # standard errors between two neighbours

HEADER = f'''"""The starting hands of each game, by falling equity against three random hands.

Made by scripts/orderings.py; do not edit. Neighbours are at least {SURE} standard errors apart,
except those listed as too close to call, whose equities have an error of {PRECISIONS[-1]:.3%} each.
"""
'''


def sample(game, label, level):
    """The equity of a starting hand. Its combos differ only in suits, so one stands for all."""
    combo = STARTING_HANDS[label][0]
    hands = [[CARD_NAMES[card] for card in ids_in(combo)], "random", "random", "random"]
    seed = combo * len(PRECISIONS) + level
    found = equity(hands, game=game, exact=False, precision=PRECISIONS[level], seed=seed, threads=1)
    return found.players[0]


def ordering(game):
    """The labels, best first, and the neighbours that are still too close to call."""
    deck = GAMES[game].deck
    levels = {label: 0 for label, combos in STARTING_HANDS.items() if not combos[0] & ~deck}
    found = {label: sample(game, label, 0) for label in levels}
    while True:
        order = sorted(found, key=lambda label: -found[label].equity)
        close = [(a, b) for a, b in pairwise(order) if too_close(found[a], found[b])]
        coarse = {min(pair, key=levels.get) for pair in close}
        coarse = {label for label in coarse if levels[label] + 1 < len(PRECISIONS)}
        if not coarse:
            return order, close
        for label in coarse:
            levels[label] += 1
            found[label] = sample(game, label, levels[label])


def too_close(better, worse):
    return better.equity - worse.equity < SURE * hypot(better.stderr, worse.stderr)


def wrapped(text, margin):
    return textwrap.fill(text, 96, initial_indent=margin, subsequent_indent=margin)


def entry(game):
    order, close = ordering(game)
    note = wrapped(f"Too close to call: {', '.join(map('/'.join, close)) or 'none'}.", "    # ")
    return f'{note}\n    "{game}": """\n{wrapped(" ".join(order), " " * 8)}\n    """,\n'


if __name__ == "__main__":
    entries = "".join(map(entry, ("holdem", "short-deck")))
    TARGET.write_text(f"{HEADER}\nORDERINGS = {{\n{entries}}}\n", "utf-8")
