"""Remakes the orderings behind Omaha ranges such as "15%". It takes a quarter of an hour.

Each of the 16,432 classes of four cards is sampled against two random hands.
"""

import sys
from pathlib import Path

from bestfive import equity
from bestfive.cards.masks import DECK_MASK, ids_in, suits_of
from bestfive.cards.spellings import RANKS
from bestfive.odds.isomorphism import FULL_SYMMETRY
from bestfive.odds.subsets import card_sets

FOLDER = Path(__file__).parent.parent / "bestfive" / "ranges" / "omaha"
FILES = {"omaha": "high.txt", "omaha-hilo": "hi-lo.txt"}
PRECISION = 5e-4
HEADING = """The classes of {} hands, by falling equity against two random hands.
Each was sampled to a standard error of {:.2%}. Made by scripts/omaha_orderings.py; do not edit.
"""


def written(hand):
    """With suited cards in parentheses: (AJ)(AJ)."""
    suits = sorted((ids_in(suit) for suit in suits_of(hand) if suit), reverse=True)
    words = ["".join(RANKS[rank] for rank in ranks) for ranks in suits]
    return "".join(word if len(word) == 1 else f"({word})" for word in words)


def sample(hand, game):
    hands = [ids_in(hand), "random", "random"]
    found = equity(hands, game=game, exact=False, precision=PRECISION, seed=hand, threads=1)
    return found.players[0].equity


if __name__ == "__main__":
    classes = card_sets(DECK_MASK, 4, FULL_SYMMETRY)[0].tolist()
    for game in sys.argv[1:] or FILES:
        best_first = sorted(classes, key=lambda hand: -sample(hand, game))
        lines = [HEADING.format(game, PRECISION), *map(written, best_first), ""]
        (FOLDER / FILES[game]).write_text("\n".join(lines), "utf-8")
