"""Classify a file of five-card hands, aces high: python3 Poker.py examples/input.txt"""

import sys
from collections import Counter

from bestfive.cards.reading import card_ids
from bestfive.cards.spellings import CARD_NAMES, RANK_SPELLINGS
from bestfive.cli.guard import guarded
from bestfive.cli.labelling import label_files
from bestfive.errors import PokerError
from bestfive.files.classify import classify_job
from bestfive.files.grammar import read_bare_cards
from bestfive.files.lines import Lines
from bestfive.hands.game_scorer import game_scorer
from bestfive.rules import ACES_HIGH, categorize

# A line is five cards and nothing else, so each gets the answer that `valid_input` gives.
JOB = classify_job(game_scorer("five-card", ACES_HIGH))._replace(
    lines=Lines("hand", read_bare_cards)
)


def valid_input(hand: str) -> bool:
    """Whether the text is exactly five different cards."""
    try:
        JOB.judge(read_bare_cards(hand))
    except PokerError:
        return False
    return True


def process_ranks(hand: str) -> dict[str, int]:
    """How many cards of each rank: "8c:as:7c:ad:3h" has {"8": 1, "a": 2, "7": 1, "3": 1}."""
    return Counter(CARD_NAMES[card][0].lower() for card in card_ids(hand))


def process_suits(hand: str) -> dict[str, int]:
    """How many cards of each suit, by its letter."""
    return Counter(CARD_NAMES[card][1] for card in card_ids(hand))


def check_straight(ranks_dict: dict[str, int]) -> bool:
    ranks = [RANK_SPELLINGS[str(rank)] for rank in Counter(ranks_dict).elements()]
    return len(ranks) == 5 and ACES_HIGH.is_straight(ranks)


def check_flush(suits_dict: dict[str, int]) -> bool:
    return 5 in suits_dict.values()


def check_fours(ranks_dict: dict[str, int]) -> bool:
    return 4 in ranks_dict.values()


def check_threes(ranks_dict: dict[str, int]) -> bool:
    return 3 in ranks_dict.values()


def check_pairs(ranks_dict: dict[str, int]) -> int:
    """How many pairs there are."""
    return list(ranks_dict.values()).count(2)


def hand_type(straight: bool, flush: bool, four: bool, three: bool, pair: int) -> str:
    """The label of a hand, from the results of the five checks."""
    return categorize(straight, flush, four, three, pair).label


def main() -> int:
    if len(sys.argv) != 2:
        print("usage: python3 Poker.py FILE", file=sys.stderr)
        return 2
    label_files(JOB, sys.argv[1:], "text", quiet=True)
    return 0


if __name__ == "__main__":
    sys.exit(guarded("Poker.py", main))
