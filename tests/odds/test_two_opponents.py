import numpy as np
import pytest

from bestfive import COMBOS, Range, deal_many, equity, equity_many, parse_many


def exactly(hole, board, against):
    return equity([hole, against, against], board, exact=True).players[0].equity


@pytest.mark.parametrize("size", [3, 4, 5])
@pytest.mark.parametrize("against", [None, "20%", "QQ+:0.3,AK,7h6h:0.01", "AsK,AsQ,22-55:1e-12"])
def test_two_opponents_are_exact_on_any_board(size, against):
    ids = deal_many(4, 2 + size, seed=size)
    found = equity_many(ids[:, :2], ids[:, 2:], opponents=2, against=against)
    expected = [exactly(row[:2], row[2:], against or "random") for row in ids]
    assert found == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("board", ["AsKsQs", "AsKsQsJs", "AsKsQsJsTs", "AsAdAh", "2h3h4h5h"])
def test_flushes_and_ties(board):
    hole = parse_many(["7h7c"])
    found = equity_many(hole, parse_many([board]), opponents=2)
    assert found == pytest.approx([exactly(hole[0], board, "random")], abs=1e-9)


def test_rows_that_all_leave_no_pair_are_nan():
    ids = parse_many(["AsKs2c3d4h"])
    for against in np.zeros((1, len(COMBOS))), "AhK", "AsQ":
        assert np.isnan(equity_many(ids[:, :2], ids[:, 2:], opponents=2, against=against)).all()


def test_each_row_may_have_its_own_weights():
    ids, random = deal_many(150, 6, seed=1), np.random.default_rng(1)
    weights = random.random((len(ids), len(COMBOS))) * (random.random(len(COMBOS)) < 0.1)
    weights[-2] = 0
    ids[-3] = parse_many(["AsKs2c3d4h9s"])
    weights[-3] = Range("QhQd,JJ:1e-7").to_array()  # the two block each other in nearly all deals
    found = equity_many(ids[:, :2], ids[:, 2:], opponents=2, against=weights)
    assert np.isnan(found).nonzero()[0].tolist() == [len(ids) - 2]
    for row in 0, 77, -3, -1:
        expected = exactly(ids[row, :2], ids[row, 2:], Range(weights[row]))
        assert found[row] == pytest.approx(expected, abs=1e-9)
