import random

import naive
import pokerkit
import pytest

from bestfive import Game, PokerError, best_hand, showdown
from bestfive.games import GAMES
from bestfive.rules import ACE_TO_FIVE

ORACLES = {
    "holdem": ["StandardHighHand"],
    "omaha": ["OmahaHoldemHand"],
    "omaha-hilo": ["OmahaHoldemHand", "OmahaEightOrBetterLowHand"],
    "short-deck": ["ShortDeckHoldemHand"],
    "stud": ["StandardHighHand"],
    "stud-hilo": ["StandardHighHand", "EightOrBetterLowHand"],
    "razz": ["RegularLowHand"],
    "five-card": ["StandardHighHand"],
    "deuce-to-seven": ["StandardLowHand"],
}


@pytest.mark.parametrize("name", GAMES)
def test_every_game_against_pokerkit(name):
    rng, game = random.Random(name), GAMES[name]
    deck = [naive.NAMES[card] for card in range(52) if game.deck >> card & 1]
    few_ranks = [card for card in deck if card[0] in "A23456789T"]
    for _ in range(150):
        cards, size = rng.sample(rng.choice([deck, few_ranks]), 24), rng.choice(game.hole_cards)
        holes = ["".join(cards[p * size : (p + 1) * size]) for p in range(3)]
        board = "".join(cards[24 - game.board_cards :])
        result = showdown(holes, board, game=name)
        for half, oracle in zip((result.high, result.low), ORACLES[name], strict=False):
            hands = [getattr(pokerkit, oracle).from_game_or_none(hole, board) for hole in holes]
            best = max(filter(None, hands), default=None)
            assert half.winners == tuple(p for p, hand in enumerate(hands) if hand and hand == best)
        assert sum(result.shares) == pytest.approx(1)


def test_lows():
    assert str(best_hand("8s 6d 4c 2h Ah Kd Ks", game="razz")) == "8-6-4-2-A low"
    assert best_hand("As 2s 3s 4s 5s", game="razz").score == 6175
    assert best_hand("7s 5d 4c 3h 2h", game="deuce-to-seven").score == 7462
    assert str(best_hand("As 2d 3c 4h 5h", game="deuce-to-seven")) == "A-5-4-3-2 low"
    result = showdown(["8s 6d 4c 2h Ah", "8d 7d 4d 2d Ad"], game="razz")
    assert str(result) == "Player 1 wins: the Six is lower than the Seven"


def test_omaha_plays_exactly_two_hole_cards():
    assert str(best_hand("As 2c 3d 9h", "Ks Qs Js Ts 4d", game="omaha")) == "Ace high"


def test_a_new_game_is_one_value():
    greek = Game("greek", (2,), must_play=2)
    assert showdown(["2c 2d", "Ah 3d"], "As Ks Qs Js Ts", game=greek).winners == (1,)
    with pytest.raises(PokerError, match="a game deals"):
        best_hand("As Ks Qs", "2c 3c 4c", game=Game("pineapple", (3,)))


def test_a_qualifier_needs_an_ordinary_low():
    odd = Game("odd", (2,), low=ACE_TO_FIVE._replace(lowest_wins=False), qualifier=6)
    with pytest.raises(PokerError, match="ace-to-five low"):
        best_hand("As Ks", "2c 3c 4c", game=odd)
