"""The samplers' ways of saving rounds, each held to an exact count."""

from itertools import permutations

import numpy as np
import pytest

from bestfive.native.jit import kernel
from bestfive.native.pots import COLUMNS, PART, SHARED, WHOLE
from bestfive.odds.methods import sampling
from bestfive.odds.methods.method import Settings
from bestfive.odds.methods.sampling import side_by_side, trades
from bestfive.odds.plan import solve
from bestfive.odds.reading import read_spot
from bestfive.odds.spot import pots_won

FINE = 5e-4
OVERLAPPING = ["TT+,AK", "JJ+:0.4,AQs,AKo", "99-QQ,AKs,AQs:0.2", "QQ+,AK,AQs"]
TEN = ["AK", "AKs", "AKs,QQ", "22", "33", "44", "5c5d", "6c6d", "7c7d", "8c8d"]


@pytest.mark.parametrize(
    ("hands", "board", "game", "with_trades"),
    [
        (OVERLAPPING, "Qh7h2c", "holdem", True),
        (OVERLAPPING, "Qh7h2h9s", "holdem", True),
        (OVERLAPPING, "Qh7h2h9sKd", "holdem", True),
        (OVERLAPPING, "Qh7h6c", "short-deck", True),
        (["QQ+,AK", "JJ+,AKs", "KK+,AK:0.5"], "", "holdem", True),
        (["70%", "random", "random"], "Qh7h2c9s", "holdem", True),
        (["AhKh", "Qs?", "random"], "Qh7h2c", "holdem", False),
        (["AA", "KK", "JTs"], "Qh7h2c", "holdem", False),
        (["AsKs", "AdKd", "AcKc"], "QhJhTh", "holdem", False),
        (TEN, "QhJhTh9h", "holdem", False),
    ],
)
def test_every_figure_is_near_the_exact_one(hands, board, game, with_trades):
    spot = read_spot(hands, board, "", game)
    assert bool(len(trades.trades_for(spot, FINE))) == with_trades
    assert side_by_side.pays(spot, FINE) == (spot.to_come in (1, 2))
    exact = solve(spot, True, Settings()).tally
    found, errors = sampling.run(spot, Settings(precision=FINE, seed=1))
    expected, shares = (tally / pots_won(tally).sum() for tally in (exact, found))
    assert (abs(pots_won(shares) - pots_won(expected)) <= 4 * errors + 1e-9).all()
    assert shares == pytest.approx(expected, abs=6 * FINE)


@pytest.mark.parametrize("hands", [["AK,QQ", "Qs?", "random", "JJ+:0.5"], OVERLAPPING])
def test_both_samplers_weigh_a_spot_alike(hands):
    spot = read_spot(hands, "Qh7h2c", "", "holdem")
    fine, coarse = (sampling.run(spot, Settings(precision=p, seed=1)).tally for p in (FINE, 1.1e-3))
    assert pots_won(fine).sum() == pytest.approx(pots_won(coarse).sum(), rel=0.01)


def test_the_error_bars_are_true_with_trades():
    spot = read_spot(OVERLAPPING, "Qh7h2c", "", "holdem")
    exact = pots_won(solve(spot, True, Settings()).tally)
    runs = [sampling.run(spot, Settings(1, precision=1e-3, seed=seed)) for seed in range(100)]
    misses = [
        (pots_won(t) / pots_won(t).sum() - exact / exact.sum()) / errors for t, errors in runs
    ]
    assert np.std(misses) == pytest.approx(1, abs=0.15)
    assert np.abs(np.mean(misses, axis=0)).max() < 0.35


def test_a_seed_repeats_on_any_number_of_threads():
    spot = read_spot(OVERLAPPING, "Qh7h2c", "", "holdem")
    one, two = (sampling.run(spot, Settings(n, precision=FINE, seed=3)).tally for n in (1, 2))
    assert (one == two).all()


def test_weights_too_light_for_a_short_float_are_not_traded():
    spot = read_spot(["QQ+,AK:1e-20", "JJ+,AK:1e-20"], "Qh7h2c", "", "holdem")
    assert not len(trades.trades_for(spot, FINE))


@kernel
def credit_one_round(works, holes, tally):
    trades.end_round(works, holes, 0.25, tally)
    trades.end_batch(works, tally)


@pytest.mark.parametrize("players", [2, 3, 6, 7])
def test_a_round_is_credited_as_listing_every_seating_would(players):
    random = np.random.default_rng(players)
    works = trades.trades_for(read_spot(OVERLAPPING, "", "", "holdem"), FINE)
    fits = random.choice([0, 0.3, 1], (players, players)) * (1 - np.eye(players)) + np.eye(players)
    won = np.zeros((players, COLUMNS))
    won[:, [WHOLE, SHARED, PART]] = random.random((players, 3))
    works["latest"][0, :players] = won
    for hand in range(players):
        works["weights"][0, 2 * hand, 2 * hand + 1, :players] = fits[:, hand]
    seatings = np.array([*permutations(range(players))])
    chances = fits[np.arange(players), seatings].prod(axis=1)
    tally = np.zeros_like(won)
    credit_one_round(works, 3 << (2 * np.arange(players)), tally)
    assert tally == pytest.approx(np.average(won[seatings], axis=0, weights=chances), rel=1e-5)
