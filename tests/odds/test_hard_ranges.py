"""Ranges that block each other, and weights that rounding could lose."""

from itertools import combinations, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bestfive import Category, category_odds, equity
from bestfive.errors import LimitError
from bestfive.odds import blocking, plan, rounding
from bestfive.odds.methods import every_deal, many_ranges, sampling

ACE_HUNGRY = [f"A2+,{rank * 2}:0.05" for rank in "234567"]
TINY = ["AsAh,AsKd:0.3,KK:{}", "AsAd:0.7,AsQc,QQ:{}", "AsAc:0.9,AsJc,JJ:{}"]


def shares(*arguments, **options):
    return [player.equity for player in equity(*arguments, **options).players]


def within_chunks(most):
    """A `progress` that fails a run of more chunks, each a fixed number of deals."""
    chunks = iter(range(most, -1, -1))

    def progress(done):
        assert next(chunks), "too much work"

    return progress


@pytest.mark.parametrize("weight", [1e-9, 1e-13, 1e-18, 1e-100])
@pytest.mark.parametrize("player", [0, 1])
def test_a_combo_that_meets_only_tiny_weights(weight, player):
    hands = ["AsKs,QhQd", f"AsAh,AsQs,KsKd,7c7d:{weight},8c8d:{weight}"]
    result = equity(hands[::-1] if player else hands, "2c3d9h")
    expected = shares(["AsKs", "7c7d,8c8d"], "2c3d9h")[0]
    assert round(expected, 4) == 0.2556
    assert result.combos(player)["AsKs"] == pytest.approx(expected, abs=1e-9)
    assert result.starting_hands(player)["AKs"] == pytest.approx(expected, abs=1e-9)


def test_a_tiny_chance_is_not_zero_and_no_chance_is():
    tiny = {"rel": 1e-6, "abs": 0}
    result = equity(["AsAh", "QQ:1e-18,22"], "Qc 7d 4h 3s 9c")
    assert result.players[1].equity == pytest.approx(0.5e-18, **tiny)
    assert result.players[1].tie == 0
    losing = equity(["KsKh", "AA,22:1e-18"], "Qc 7d 4h 3s 9c")
    assert losing.combos(0)["KsKh"] == pytest.approx(1e-18, **tiny)
    odds, rare = (category_odds(text, "2h7h9c") for text in ("AsAd,KhQh:1e-18", "KhQh"))
    assert odds[Category.FLUSH] == pytest.approx(1e-18 * rare[Category.FLUSH], **tiny)
    assert odds[Category.STRAIGHT_FLUSH] == rare[Category.STRAIGHT_FLUSH] == 0


@pytest.mark.parametrize("weight", [1e-9, 1e-35])
def test_ranges_that_fit_only_through_tiny_weights(weight):
    tiny, plain = ([hand.format(w) for hand in TINY] for w in (weight, 1e-4))
    result = equity(tiny, "2c7d9h")
    counted = [player.equity for player in result.players]
    assert result.exact and counted == pytest.approx(shares(plain, "2c7d9h"), abs=1e-3)
    sampled = shares(tiny, "2c7d9h", exact=False, seed=1, precision=1e-3)
    assert sampled == pytest.approx(counted, abs=4e-3)


def test_tiers_that_would_take_too_long(monkeypatch):
    tiny = [hand.format(1e-9) for hand in TINY]
    unblocked = ["AA,33:1e-9", "KK,44:1e-9", "QQ"]
    expected = [shares(hands, "2c7d9h") for hands in (tiny, unblocked)]
    monkeypatch.setattr(rounding, "_MOST_SECONDS", 0)
    for subtracts_nothing in every_deal, many_ranges:
        monkeypatch.delitem(plan.EXACT_METHODS, subtracts_nothing)
    assert shares(tiny, "2c7d9h", seed=1, precision=1e-3) == pytest.approx(expected[0], abs=4e-3)
    assert shares(unblocked, "2c7d9h", exact=True) == pytest.approx(expected[1], abs=1e-9)
    with pytest.raises(LimitError, match="tiny weights"):
        equity(tiny, "2c7d9h", exact=True)


@pytest.mark.parametrize("mode", [None, True, False])
def test_weights_whose_product_would_underflow_are_refused(mode):
    with pytest.raises(LimitError, match="too tiny"):
        equity([hand.format(1e-200) for hand in TINY], "2c7d9h", exact=mode)


@pytest.mark.parametrize(
    "hands", [ACE_HUNGRY, [f"A2+,{rank * 2}:1e-9" for rank in "23456789"]], ids=["six", "eight"]
)
def test_ranges_that_all_want_an_ace_are_sampled_to_the_usual_precision(hands):
    result = equity(hands, seed=1, progress=within_chunks(3000))
    assert all(0 < player.stderr < 1e-4 for player in result.players)


def test_every_seat_is_as_likely_to_go_without_an_ace():
    """On this river any ace-king beats the pairs, and the four that hold one split the pot."""
    hands = [f"AK,{rank * 2}:1e-9" for rank in "23456789"]
    for player in equity(hands, "Qc Qd Jh Js Tc", seed=1, precision=1e-3).players:
        assert player.equity == pytest.approx(1 / 8, abs=4e-3)


def test_wasted_work_ends_in_a_coarser_answer_with_its_true_error(monkeypatch):
    spot = [f"AA,AK,{rank * 2}:0.001" for rank in "23456"], "7c9dJhQs"
    truth = shares(*spot, exact=True)
    monkeypatch.setattr(sampling, "_MOST_WASTED_ROUNDS", 200_000)
    runs = np.array([equity(*spot, exact=False, seed=seed).players for seed in range(40)])
    assert (runs[:, :, 3].max(axis=1) > 2e-4).all()
    assert 0.7 < np.sqrt((((runs[:, :, 0] - truth) / runs[:, :, 3]) ** 2).mean()) < 1.3
    assert (np.array(equity(*spot, exact=False, seed=0, threads=1).players) == runs[0]).all()
    monkeypatch.setattr(sampling, "_MOST_WASTED_ROUNDS", 1)
    with pytest.raises(LimitError, match="too many deals"):
        equity(*spot, exact=False, seed=0)


def test_a_finer_precision_is_allowed_more_waste():
    allowance = sampling._MOST_WASTED_ROUNDS
    assert sampling._patience_used(4 * allowance, 2 * allowance, 1e-4) > 1
    assert sampling._patience_used(4 * allowance, 2 * allowance, 1e-5) < 1
    assert sampling._patience_used(4 * allowance, 1000, 1e-5) > 1


COMBOS = [1 << a | 1 << b for a, b in combinations([0, 5, 12, 13, 25, 30, 38, 44, 50, 51], 2)]
RANGES = st.lists(st.sampled_from(COMBOS), min_size=1, max_size=6, unique=True)


@given(st.lists(RANGES, min_size=2, max_size=5))
def test_the_algebra_agrees_with_trying_every_deal(ranges):
    exists = any(sum(deal).bit_count() == 2 * len(ranges) for deal in product(*ranges))
    assert bool(blocking._sum_over_deals(ranges, 0)) == exists


def test_a_deal_that_the_search_misses_is_not_called_impossible():
    hands = ["A2+,KK"] * 4 + ["A2+,AA,KK"] * 2
    assert shares(hands, seed=1, precision=0.01)[0] == pytest.approx(1 / 6, abs=0.1)
    masks = [[1 << 12 + 13 * (c % 4) | 1 << c for c in range(52) if c % 13 < 12]] * 4
    crowded = [[*masks[0], 0b11], [*masks[0], 0b1100], *masks]
    assert not blocking._finds_a_deal(crowded) and blocking._sum_over_deals(crowded, 0)


def test_an_ordinary_spot_needs_no_algebra(monkeypatch):
    monkeypatch.delattr(blocking, "_sum_over_deals")
    for hands in ["QQ+,AK"] * 5, ["22+,AT+"] * 10, ["AA", "AA,KK", "AK"]:
        assert sum(shares(hands, exact=False, precision=0.01)) == pytest.approx(1)
