"""Sampling Omaha ranges, against the count of every deal."""

from itertools import combinations

import numpy as np
import pytest

from bestfive import Range, best_hand, equity
from bestfive.cards.spellings import CARD_NAMES
from bestfive.errors import LimitError
from bestfive.odds.methods import every_deal, sampling
from bestfive.odds.methods.method import Settings
from bestfive.odds.methods.sampling.strata import make_strata
from bestfive.odds.reading import read_spot
from bestfive.odds.spot import pots_won
from bestfive.ranges.omaha.hand_set import HandSet

RUNS = 40
# Hands, board and game, and any second board. In most, the ranges want the same cards.
SPOTS = [
    (["AAKK,AKQJ$ds@30", "AAQQ@20,KKQQ,AKJT$ds"], "Qs 9h 4h", "omaha"),
    (["AAKK,8876$ds@10", "AAQQ,7765$ds@5", "AKQQ,AA55@50"], "Js 9h 4h 2c", "omaha"),
    (["AA23,A2KK@25", "A234,AA45@40", "Kh Qh Jd ?"], "5s 8h Td Kc", "omaha-hilo"),
    (["AsKQJ,AhKQJ@0.2%", "AsAhT9,AsT98,7766@0.1%"], "Ts 8h 4h 3c", "omaha"),
    (["AA:ss", "KsKhQdJd"], "Ts 9h 4h", "omaha"),
    (["AAKKQ,AKQJT$ds@20", "AAQQJ,KKJJT@50"], "Ts 9h 4h 3c", "omaha5"),
    (["AAKKQQ,AAJJTT@30", "AKQJT9$ds:AsKs,KKQQJJ@60"], "8s 9h 4h 3s", "omaha6"),
    (["AsAhKK2,AsAd332@30", "AsKsQsJhTh,AcAd2s3s4h,KcKdQcQd2h@40"], "5s", "courchevel-hilo"),
    (["AAKK,AA23@50", "AKQJ$ds,A234$ds"], "Qs 8h 4h 5c", "omaha-hilo", "Js 7d 2d 6c"),
    (["AsAhKK,AsKsQQ@10", "random"], "Qc 9h 4h 3c 2s", "omaha"),
]


def spot_of(hands, board, game, second_board=None):
    return read_spot(hands, board, "", game, second_board)


def shares(tally):
    return pots_won(tally) / pots_won(tally).sum()


@pytest.mark.parametrize("given", SPOTS, ids=lambda given: f"{given[2]}-{given[0][0]}")
def test_ranges_are_sampled_without_bias_and_with_honest_errors(given):
    spot = spot_of(*given)
    assert spot.omaha_ranges
    expected = shares(every_deal.run(spot, Settings()).tally)
    runs = [sampling.run(spot, Settings(1, None, 0.01, seed)) for seed in range(RUNS)]
    misses = np.array([(shares(run.tally) - expected) / run.errors for run in runs])
    assert abs(misses.mean(axis=0)).max() < 3.5 / RUNS**0.5
    assert 0.65 < (misses**2).mean() ** 0.5 < 1.35


@pytest.mark.parametrize("given", [SPOTS[0], SPOTS[1], SPOTS[5], SPOTS[6]])
def test_the_total_is_the_weight_of_the_ways_to_deal_the_ranges(given):
    spot = spot_of(*given)
    used, weights = np.zeros(1, np.int64), np.ones(1)
    for masks, own in map(spot.holdings, spot.omaha_ranges):
        fits = used[:, None] & masks == 0
        used, weights = (used[:, None] | masks)[fits], np.outer(weights, own)[fits]
    tally = sampling.run(spot, Settings(precision=1e-3, seed=1)).tally
    assert pots_won(tally).sum() == pytest.approx(weights.sum(), rel=0.02)


def test_a_pool_of_many_blocks_is_fair():
    """A range of every hand is dealt from a pool here, and else from the deck."""
    hands = ["AA", "KK", "QQ", "JJ", "TT", "99", "88", "random"]
    spot = spot_of(hands, "2s 3h 7h", "omaha")
    every_hand = Range("*", game="omaha").weighted.without(spot.board)
    pooled = spot._replace(unknown=[0] * 8, omaha_ranges={**spot.omaha_ranges, 7: every_hand})
    assert make_strata(pooled).turns["blocks"][-1] > 2
    one, other = (sampling.run(s, Settings(precision=1e-3, seed=2)) for s in (spot, pooled))
    misses = (shares(one.tally) - shares(other.tally)) / np.hypot(one.errors, other.errors)
    assert abs(misses).max() < 3.5


def test_a_seed_repeats_on_any_number_of_threads():
    def sampled(seed, threads):
        options = {"game": "omaha5", "exact": False, "precision": 5e-4}
        return equity(["AA", "KK,JT9@50", "random"], seed=seed, threads=threads, **options).players

    assert sampled(1, 1) == sampled(1, 2) != sampled(2, 1)


@pytest.mark.parametrize(
    ("hands", "game"),
    [
        (["AA", "AA", "KK", "KK"], "omaha"),
        (["AA", "AA", "KK", "KK"], "omaha6"),
        (["AAKK$ds", "QQ,JJ"], "omaha6"),
        (["As*", "As*,7s7h6s6h@0.1%"], "omaha"),
        (["AA", "AA", "AA,7766@0.1%"], "omaha5"),
        (["A,KK"] * 5 + ["$ds"] * 5, "omaha"),
    ],
)
def test_narrow_and_crowded_ranges_reach_the_precision(hands, game, monkeypatch):
    if game != "omaha":
        monkeypatch.delattr(HandSet, "masks")  # hands of five or six cards are never listed
    done = []
    result = equity(hands, game=game, exact=False, precision=2e-3, seed=1, progress=done.append)
    assert max(player.stderr for player in result.players) <= 2e-3
    assert done == sorted(done) and done[-1] == 1 and len(done) < 100


def test_ranges_that_no_search_can_refuse_are_given_up(monkeypatch):
    monkeypatch.setattr(sampling, "_MOST_WASTED_ROUNDS", 100_000)
    with pytest.raises(LimitError, match="block each other in too many deals"):
        equity(["ss"] * 7, game="omaha")


@pytest.mark.parametrize(
    ("game", "hands", "boards"),
    [
        ("omaha-hilo", ["As 2d Kh Kc", "3s 4d 9h 9c", "Qs Qd Jh Jc"], ["5s 8h Td"]),
        ("omaha5-hilo", ["As 2d Kh Kc 7d", "3s 4d 9h 9c 5c"], ["5s 8h Td Js", "2s 6h Qd Qs"]),
        ("stud-hilo", ["As 2d 4h 7c Kh Kc", "3s 4d 5h 9c 9d Td", "2s 3d 5d 6c 8h Qs Qd"], []),
    ],
)
def test_how_often_a_player_makes_a_low(game, hands, boards):
    live = [card for card in CARD_NAMES if card not in " ".join(hands + boards)]

    def chance(hand, board):
        if not board:
            deals = [
                (" ".join([hand, *more]), "") for more in combinations(live, 7 - len(hand.split()))
            ]
        else:
            deals = [
                (hand, " ".join([board, *more]))
                for more in combinations(live, 5 - len(board.split()))
            ]
        return np.mean([best_hand(*deal, game=game).low is not None for deal in deals])

    expected = [np.mean([chance(hand, board) for board in boards or [""]]) for hand in hands]
    options = dict(zip(("board", "second_board"), boards, strict=False))
    result = equity(hands, game=game, exact=False, precision=1e-3, seed=1, **options)
    assert [player.makes_low for player in result.players] == pytest.approx(expected, abs=0.01)
    assert any(0.1 < chance < 0.9 for chance in expected)
