from collections import Counter
from itertools import combinations

import naive
import pytest

from bestfive import Category, category_odds
from bestfive.hands.frequencies import category_counts
from bestfive.rules import RULES


def test_category_odds_against_the_naive_count():
    board, weights = (31, 26, 7), {(38, 37): 1, (32, 33): 0.5, (5, 18): 0.25}
    counts = Counter()
    for hole, weight in weights.items():
        for rest in combinations(set(range(51)) - {*hole, *board}, 2):
            counts[naive.best(hole + board + rest)[0]] += weight
    odds = category_odds("AhKh,8h9h:0.5,7c7d:0.25,AsKs", board, dead="As")
    assert odds == pytest.approx(
        {category: counts[category] / counts.total() for category in Category}
    )


@pytest.mark.parametrize(("game", "rules"), [("holdem", "standard"), ("short-deck", "short-deck")])
def test_a_random_hand_has_the_odds_of_seven_cards(game, rules):
    counts = category_counts(7, RULES[rules])
    assert category_odds("random", game=game) == pytest.approx(
        {c: counts[c] / counts.total() for c in Category}
    )
