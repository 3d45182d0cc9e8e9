"""Rules and games that users make."""

import gc
import weakref
from collections import Counter
from itertools import combinations, combinations_with_replacement, islice, permutations, product
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bestfive import (
    Category,
    Game,
    PokerError,
    Rules,
    best_hand,
    category_many,
    score,
    score_many,
    showdown,
)
from bestfive.hands.frequencies import category_counts
from bestfive.hands.memo import KEPT
from bestfive.hands.scorers import scorer_for
from bestfive.native import tables

ROYAL = "As Ks Qs Js Ts"
GROUPS = {(4, 1): 7, (3, 2): 6, (3, 1, 1): 3, (2, 2, 1): 2, (2, 1, 1, 1): 1}
EVERY_SWITCH = [
    Rules("own", wheel=wheel, lowest_wins=lowest, aces_low=aces_low, straights_and_flushes=count)
    for wheel, lowest, aces_low, count in product([True, False], repeat=4)
    if not (aces_low and count)
]


def switches(rules):
    return "+".join(name for name, value in rules._asdict().items() if value is True) or "none"


def naive_value(five, rules):
    """A list that is greater for the better five, and their category."""
    ranks = [-1 if rules.aces_low and card % 13 == 12 else card % 13 for card in five]
    ranks.sort(key=lambda rank, held=tuple(ranks): (held.count(rank), rank), reverse=True)
    category = GROUPS.get(tuple(Counter(ranks).values()), 0)
    if not category and rules.straights_and_flushes:
        low = rules.lowest_rank
        if rules.wheel and ranks == [12, low + 3, low + 2, low + 1, low]:
            ranks = [*ranks[1:], low - 1]
        straight, flush = ranks[0] - ranks[4] == 4, len({card // 13 for card in five}) == 1
        category = 8 if straight and flush else 4 if straight else 5 if flush else 0
    value = [-rules.order.index(category), *ranks]
    return [-part for part in value] if rules.lowest_wins else value, category


def one_hand_of_each_kind(rules):
    ranks = range(rules.lowest_rank, 13)
    fives = [five for five in combinations_with_replacement(ranks, 5) if five[0] != five[4]]
    unsuited = [[rank + place % 4 * 13 for place, rank in enumerate(five)] for five in fives]
    return unsuited + [list(five) for five in combinations(ranks, 5)]


def naive_scores(rules):
    """The score of each value."""
    values = {tuple(naive_value(five, rules)[0]) for five in one_hand_of_each_kind(rules)}
    return {value: place for place, value in enumerate(sorted(values), 1)}


def with_flushes_above(order):
    """The order, changed as little as may be into one that is allowed."""
    rules = Rules("", order=tuple(order))
    for high, low in (
        (Category.FLUSH, Category.HIGH_CARD),
        (Category.STRAIGHT_FLUSH, Category.STRAIGHT),
    ):
        if order.index(high) > order.index(low):
            rules = rules.swap(high, low)
    return rules.order


def assert_naive(rules, score_rows, random):
    scores = naive_scores(rules)
    deck = [card for card in range(52) if card % 13 >= rules.lowest_rank]
    decks = (
        deck,
        deck[: len(deck) // 4] + deck[-3:],
        [c for c in deck if c % 13 < rules.lowest_rank + 4 or c % 13 == 12],
    )
    longer = [[random.sample(d, size) for d in decks * 20] for size in (6, 7)]
    for hands in one_hand_of_each_kind(rules), *longer:
        best = [max(naive_value(five, rules) for five in combinations(hand, 5)) for hand in hands]
        assert score_rows(hands) == [(scores[tuple(value)], category) for value, category in best]


def test_where_straights_do_not_count_the_ace_begins_none():
    rules = Rules("x", lowest_wins=True, straights_and_flushes=False)
    assert showdown(["As 2c 3d 4h 5s", "7s 5c 4d 3h 2s"], rules=rules).winners == (1,)
    assert best_hand("As 2c 3d 4h 5s", rules=rules).description == "A-5-4-3-2 low"


@pytest.mark.parametrize("switched", EVERY_SWITCH, ids=switches)
@settings(max_examples=5)
@given(lowest=st.integers(0, 7), order=st.permutations(Category).map(with_flushes_above))
def test_any_rules_score_as_a_naive_ranking_does(switched, lowest, order):
    rules = switched._replace(lowest_rank=lowest, order=order)

    def score_rows(hands):
        return [(score(h, rules=rules), best_hand(h, rules=rules).category) for h in hands]

    assert_naive(rules, score_rows, Random(0))


@pytest.mark.parametrize(
    ("number", "switched"), [*enumerate(EVERY_SWITCH)], ids=map(switches, EVERY_SWITCH)
)
def test_any_rules_score_arrays_as_a_naive_ranking_does(number, switched):
    random = Random(number)
    order = with_flushes_above(random.sample(list(Category), 9))
    rules = switched._replace(lowest_rank=number % 8, order=order)

    def score_rows(hands):
        found = score_many(hands, rules=rules), category_many(hands, rules=rules)
        return list(zip(*found, strict=True))

    assert_naive(rules, score_rows, random)


@pytest.mark.parametrize("switched", EVERY_SWITCH[::3], ids=switches)
def test_any_rules_score_two_and_three_as_a_naive_ranking_does(switched):
    random = Random(0)
    rules = switched._replace(lowest_rank=6, order=with_flushes_above(list(Category)[::-1]))
    scores, options = naive_scores(rules), {"rules": rules, "game": "omaha"}
    deck = [card for card in range(52) if card % 13 >= 6]
    for cards in [random.sample(some, 9) for some in (deck, deck[:14]) * 50]:
        hole, board = cards[:4], cards[4:]
        fives = [two + three for two in combinations(hole, 2) for three in combinations(board, 3)]
        best = scores[tuple(max(naive_value(five, rules) for five in fives)[0])]
        assert best_hand(hole, board, **options).score == best
        assert score_many([hole], [board], **options) == [best]


def test_names_share_their_tables():
    named = [Rules(f"r{number}") for number in range(200)]
    assert {score(ROYAL, rules=rules) for rules in named} == {7462}
    ladders = [scorer_for(rules).ladder for rules in named]
    counts = [category_counts(5, rules) for rules in named]
    arrays = [tables.tables_for(Game(rules.name, (2,), high=rules)) for rules in named]
    assert [len(set(map(id, kept))) for kept in (ladders, counts, arrays)] == [1, 1, 1]


@pytest.mark.parametrize("name", ["Ann's", "Bob's"])
def test_rules_that_share_tables_keep_their_own_names(name):
    rules = Rules(name, lowest_rank=7)
    assert best_hand(ROYAL, rules=rules).rules.name == name
    for entry, cards in (score, range(5)), (best_hand, range(5)), (score_many, [range(5)]):
        with pytest.raises(PokerError, match=f"24-card deck of {name}"):
            entry(cards, rules=rules)


def different_rules(count):
    middles = islice(permutations(list(Category)[1:-1]), count)
    orders = [(Category.STRAIGHT_FLUSH, *middle, Category.HIGH_CARD) for middle in middles]
    return [Rules("own", lowest_rank=7, order=order) for order in orders]


def test_the_tables_of_rules_no_longer_used_are_freed():
    tables_made = []
    for rules in different_rules(200):
        assert score(ROYAL, rules=rules) == best_hand(ROYAL, rules=rules).score
        assert category_counts(5, rules)[Category.STRAIGHT_FLUSH] == 12
        tables_made.append(weakref.ref(scorer_for(rules).unsuited))
    gc.collect()
    assert sum(table() is not None for table in tables_made) <= 2 * KEPT


def test_the_arrays_of_games_no_longer_used_are_freed(monkeypatch):
    # Blank tables, since real ones would take minutes to build.
    monkeypatch.setattr(tables, "remember", lambda *_: np.zeros(1, tables.TABLES).tobytes())
    games = [Game("blank", (5, 7, 6), 0, high=rules) for rules in different_rules(200)]
    arrays = [weakref.ref(tables.tables_for(game)) for game in games]
    assert sum(array() is not None for array in arrays) == KEPT
