from itertools import combinations_with_replacement, product
from random import Random

import pytest

from bestfive import Card, Category, Game, best_hand, score, showdown
from bestfive.cards.masks import ids_in
from bestfive.errors import RepeatedCardError
from bestfive.games import GAMES
from bestfive.hands.game_scorer import game_scorer
from bestfive.hands.score_table import score_table
from bestfive.hands.showdown import SHOWDOWNS_BEFORE_TABLE
from bestfive.rules import RULES, STANDARD

FLUSH_UNDER_PAIR = STANDARD.swap(Category.FLUSH, Category.PAIR)
BEST_OF_NINE = Game("best-of-nine", (4,))


@pytest.mark.parametrize("size", [5, 6, 7])
def test_every_set_of_ranks_has_the_score_that_the_rules_give(size):
    table = score_table("standard")
    for ranks in combinations_with_replacement(range(13), size):
        if all(ranks.count(rank) < 5 for rank in ranks):
            cards = [Card(13 * (place % 4) + rank) for place, rank in enumerate(ranks)]
            mask = sum(1 << card.id for card in cards)
            assert score(cards) == table.score(mask) == table.work_out(mask)


@pytest.mark.parametrize("rules", [*RULES.values(), FLUSH_UNDER_PAIR], ids=lambda rules: rules.name)
def test_flushes_under_any_rules(rules):
    random, deck = Random(1), ids_in(rules.deck)
    for suits, size in product([(0, 3), (1, 2)], [5, 6, 7]):
        two_suits = [card for card in deck if card // 13 in suits]
        for _ in range(150):
            cards = random.sample(two_suits, size)
            mask = sum(1 << card for card in cards)
            wanted = best_hand(cards, rules=rules).score
            assert score(cards, rules) == score_table(rules).score(mask) == wanted


def test_the_check_digit_finds_every_kind_of_repeat():
    random = Random(2)
    for different, _ in product(range(1, 7), range(3000)):
        some = random.sample(range(52), different)
        with pytest.raises(RepeatedCardError):
            score([Card(card) for card in some + random.choices(some, k=7 - different)])


def test_rules_may_change_from_call_to_call():
    wheel = "5c 4d 3h 2s Ac"
    assert [score(wheel, rules) for rules in ("standard", "aces-high") * 2] == [
        best_hand(wheel, rules=rules).score for rules in ("standard", "aces-high") * 2
    ]


@pytest.mark.parametrize("game", [*GAMES.values(), BEST_OF_NINE], ids=lambda game: game.name)
def test_showdowns_are_the_same_once_the_game_has_a_table(game):
    name, game, random = game.name, game._replace(name="busy"), Random(3)
    hole, scorer = game.hole_cards[0], game_scorer(game, None, 1)
    deals = [random.sample(ids_in(game.deck), 3 * hole + game.board_cards) for _ in range(100)]

    def shares():
        return [
            showdown([ids[p * hole :][:hole] for p in range(3)], ids[3 * hole :], game=game).shares
            for ids in deals
        ]

    before = shares()
    assert scorer.table is None
    scorer.showdowns = SHOWDOWNS_BEFORE_TABLE - 1
    assert shares() == before
    assert (scorer.table is None) == (name in ("badugi", "best-of-nine"))
