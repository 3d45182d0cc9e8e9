import pickle
import runpy
from itertools import combinations

import numpy as np
import pytest
from running import ROOT

from bestfive import (
    COMBOS,
    PokerError,
    Range,
    deal_many,
    equity,
    equity_many,
    parse_many,
    score_many,
)
from bestfive.features import (
    potential_many,
    preflop_matrix,
    prepare_board,
    showdown_values,
    strength_many,
    unindex_many,
)

WEIGHTS = np.random.default_rng(1).random(1326) * (np.arange(1326) % 3 > 0)
SPOTS = [
    "AdQc 3h4cJh",
    "7h6h Kh8h3h",
    "2c2d 2h9s9d",
    "AsKd QsJsTs9s",
    "5c4d AhKhQh2h",
    "2c3d AhKhQhJh9h",
]


def live_combos(*cards):
    return ~np.isin(COMBOS, np.concatenate(cards)).any(axis=1)


def points_against(hole, board):
    """0, 1 or 2 against each combo, and which are live."""
    live, points = live_combos(hole, board), np.zeros(1326)
    points[live] = 1 + np.sign(
        int(score_many(hole, board)) - score_many(COMBOS[live], board).astype(int)
    )
    return points, live


def naive(hole, board, weights, bins):
    now, live = points_against(hole, board)
    moves, strengths, chances = np.zeros((3, 3)), [], []
    for more in combinations(np.setdiff1d(range(52), [*hole, *board]), 5 - len(board)):
        end, left = points_against(hole, [*board, *more])
        np.add.at(moves, (now.astype(int), end.astype(int)), weights * left)
        if chance := weights @ left:
            strengths.append(end @ weights / chance / 2)
            chances.append(chance)
    strengths, chances = np.array(strengths), np.array(chances) / sum(chances)
    behind, tied, ahead = moves.sum(axis=1)
    rises, falls = (
        moves[0, 2] + (moves[0, 1] + moves[1, 2]) / 2,
        moves[2, 0] + (moves[2, 1] + moves[1, 0]) / 2,
    )
    return (
        now @ weights / (weights @ live) / 2,
        strengths @ chances,
        strengths**2 @ chances,
        *np.bincount(np.minimum(strengths * bins + 1e-9, bins - 1).astype(int), chances, bins),
    ), (rises and rises / (behind + tied / 2), falls and falls / (ahead + tied / 2))


def figures(found, row):
    return found.now[row], found.mean[row], found.mean_square[row], *found.histogram[row]


@pytest.mark.parametrize("against", [None, WEIGHTS, Range("AA,JTs").to_array()], ids=range(3))
@pytest.mark.parametrize("spot", SPOTS)
def test_against_a_naive_count(spot, against):
    hole, board = (parse_many([part])[0] for part in spot.split())
    strength, potential = naive(hole, board, np.ones(1326) if against is None else against, 20)
    alone = strength_many([hole], board, bins=20, against=against)
    assert figures(alone, 0) == pytest.approx(strength, abs=1e-9)
    together = strength_many(
        [hole, *COMBOS[live_combos(board)][::5]], board, bins=20, against=against
    )
    assert figures(together, 0) == pytest.approx(strength, abs=1e-9)
    assert potential_many(hole, board, against=against) == pytest.approx(potential, abs=1e-9)


def test_the_published_example():
    found = strength_many("AdQc", "3h4cJh")
    assert [round(float(x), 4) for x in (found.now, found.mean, found.mean_square)] == [
        0.5851,
        0.5114,
        0.3073,
    ]
    assert np.round(potential_many("AdQc", "3h4cJh"), 4).tolist() == [0.2083, 0.2737]


@pytest.mark.parametrize("size", [0, 3, 4, 5])
def test_the_mean_is_the_equity_for_any_mix_of_rows(size):
    rows = np.vstack(
        [deal_many(60, 2 + size, seed=size), np.hstack(unindex_many(range(169), size))]
    )
    rows = np.vstack([rows, rows[:5]])[np.random.default_rng(1).permutation(234)]
    seen, options = [], {"against": "22+,A2+,76s:0.3"}
    found = strength_many(rows[:, :2], rows[:, 2:], progress=seen.append, **options)
    assert found.mean == pytest.approx(equity_many(rows[:, :2], rows[:, 2:], **options))
    assert found.histogram.shape == (234, 50) and found.histogram.sum(axis=1) == pytest.approx(1)
    assert seen == sorted(seen) and seen[-1] == 1
    assert (pickle.loads(pickle.dumps(found)).histogram == found.histogram).all()


def test_strength_now_before_the_flop_is_that_of_two_cards():
    found = strength_many(parse_many(["AsAh", "3c2d"]), against="KK+,AK")
    assert found.now.tolist() == pytest.approx([14.5 / 15, 0])


def test_a_row_that_leaves_the_range_nothing_is_nan():
    holes, board = parse_many(["AsKd", "QsQd"]), "AhAd2c"
    assert np.isnan(strength_many(holes, board, against="AA").mean).tolist() == [True, False]
    assert np.isnan(potential_many(holes, board, against="AA").positive).tolist() == [True, False]
    assert np.isnan(strength_many(holes, f"{board}3c4c", against="AA").histogram[0]).all()


def test_progress_can_stop_the_work():
    def stop(done):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        strength_many(*unindex_many(range(1_286_792), 3), bins=1, progress=stop)


@pytest.mark.parametrize("board", ["2c7d9hJs3s", "AhKhQh2h2d", "AsKsQsJsTs"])
def test_showdown_values_against_a_matrix(board):
    live = live_combos(parse_many([board])[0])
    scores = np.zeros(1326)
    scores[live] = score_many(COMBOS[live], board)
    apart = np.array([live_combos(combo) for combo in COMBOS]) & live & live[:, None]
    matrix, batch = (
        np.sign(scores[:, None] - scores) * apart,
        np.array([WEIGHTS, 7 * WEIGHTS[::-1]]),
    )
    assert showdown_values(board, WEIGHTS) == pytest.approx(matrix @ WEIGHTS, abs=1e-9)
    prepared = pickle.loads(pickle.dumps(prepare_board(board)))
    assert showdown_values(prepared, batch) == pytest.approx(batch @ matrix.T, abs=1e-9)
    assert prepared.values("QQ+") == pytest.approx(matrix @ Range("QQ+").to_array(), abs=1e-9)
    assert batch.flags.writeable


def test_the_preflop_matrix():
    matrix = preflop_matrix()
    assert (np.isnan(matrix) == [~live_combos(combo) for combo in COMBOS]).all()
    assert np.nanmax(abs(matrix + matrix.T - 1)) < 1e-12
    for one, other in deal_many(60, 4, seed=1).reshape(-1, 2, 2):
        row, column = ((np.sort(hand) == COMBOS).all(axis=1).argmax() for hand in (one, other))
        assert matrix[row, column] == pytest.approx(equity([one, other]).players[0].equity)
    by_hand = preflop_matrix(169)
    assert by_hand[0, 14].round(4) == 0.8195 and by_hand.diagonal() == pytest.approx(0.5)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: strength_many("AhKh", "2c7d9h", bins=0), "1 to 2,000 bins"),
        (lambda: strength_many("AhKh", "Ah7d9h"), "Ah appears twice"),
        (lambda: strength_many("AhKh", "2c7d9h", against=""), "range is empty"),
        (lambda: potential_many("AhKh", None), "needs a board"),
        (lambda: showdown_values("2c7d9h", WEIGHTS), "5 cards, not 3"),
        (lambda: showdown_values("2c7d9hJs3s", WEIGHTS[:-1]), "1,326 numbers"),
        (lambda: showdown_values("2c7d9hJs3s", [WEIGHTS, -WEIGHTS]), "row 1: the weight of 4c2c"),
        (lambda: showdown_values("2c7d9hJs3s", WEIGHTS + np.inf), "3c2c is inf"),
        (lambda: preflop_matrix(13), "1326 combos or 169"),
    ],
)
def test_refusals(call, words):
    with pytest.raises(PokerError, match=words):
        call()


def test_the_parquet_example_on_a_real_cluster(tmp_path):
    import pandas as pd
    from dask.distributed import Client

    example = runpy.run_path(ROOT / "examples" / "dask_flop_features.py")
    with example["local_cluster"]() as cluster, Client(cluster):
        example["write_features"](tmp_path, classes=2500, rows_a_file=1000)
    table = pd.read_parquet(tmp_path)
    expected = strength_many(*unindex_many(range(2500), 3))
    assert table["index"].tolist() == list(range(2500))
    assert table["mean"].tolist() == pytest.approx(expected.mean)
    assert np.stack(table["histogram"]) == pytest.approx(expected.histogram, abs=1e-6)
