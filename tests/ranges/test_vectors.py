import pickle

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

from bestfive import COMBOS, Card, PokerError, Range, deal_many, equity, equity_many

HELD = Range("QQ+,AKs:0.5,7h6h:0.25")
VECTOR = HELD.to_array()


def test_the_order_of_the_combos():
    assert COMBOS.tolist() == [[low, high] for high in range(52) for low in range(high)]
    assert [HELD.weight(combo) for combo in COMBOS] == VECTOR.tolist()
    assert not COMBOS.flags.writeable


@pytest.mark.parametrize(
    "given",
    [
        VECTOR,
        VECTOR.astype(np.float32),
        VECTOR.tolist(),
        np.repeat(VECTOR, 2)[::2],
        pd.Series(VECTOR),
        pl.Series(VECTOR),
        pa.array(VECTOR),
        {"QQ+": 1, "AKs": 0.5, ("6h", Card("7h")): 0.25, "22": 0},
        {"AKs": 0.5, "QQ+,AKs": 1, "7h6h:0.5": 0.5},
        pd.Series({"QQ+": 1, "AKs": 0.5, "7h 6h": 0.25}),
        HELD.records(),
        pd.DataFrame(HELD.records()),
        pl.DataFrame(HELD.records()),
        pa.Table.from_pylist(HELD.records()),
    ],
    ids=lambda given: type(given).__name__,
)
def test_a_range_is_made_from(given):
    assert Range(given) == HELD and str(Range(given)) == str(HELD)


def test_combos_alone_have_a_weight_of_one():
    aces = Range("AA")
    for given in list(aces), iter(aces), ["AA"], COMBOS[aces.to_array() > 0], aces.to_array() > 0:
        assert Range(given) == aces
    assert not Range([]) and not Range({}) and not Range(np.zeros(1326))


def test_a_range_from_a_vector_is_pickled_small():
    saved = pickle.dumps(Range(VECTOR))
    assert (pickle.loads(saved).to_array() == VECTOR).all() and len(saved) < 2000


def test_a_range_keeps_its_own_copy():
    vector = VECTOR.copy()
    held = Range(vector)
    vector[:], held.to_array()[:] = 1, 1
    assert held == HELD


def test_other_games():
    assert Range(np.ones(1326), "short-deck") == Range("random", "short-deck")
    omaha = Range("AAKK,QQJJds@50", "omaha")
    assert (
        Range(omaha.records(), "omaha") == omaha == Range(str(Range(omaha.records(), "plo")), "plo")
    )
    assert Range(iter(omaha), "omaha") == Range("AAKK,QQJJds", "omaha")


def with_last(weight):
    return np.r_[VECTOR[:-1], weight]


@pytest.mark.parametrize(
    ("given", "words"),
    [
        (with_last(1.5), "the weight of AsKs is 1.5"),
        (with_last(-1e-9), "AsKs is -1e-09"),
        (with_last(np.nan), "AsKs is nan"),
        (np.ma.masked_equal(with_last(0.75), 0.75), "AsKs is nan"),
        (VECTOR[:169], r"1,326 numbers .* \(169,\)"),
        ({"AKs": 50}, "the weight of 'AKs' is 50"),
        ({"AKs": "0.5"}, "the weight of 'AKs' is '0.5'"),
        ([{"hand": "AA"}], 'a record has a "combo"'),
        (["AsKsQs"], "two cards, not 3"),
        (0.5, "a range is made from"),
    ],
    ids=range(10),
)
def test_bad_weights_are_refused_by_name(given, words):
    with pytest.raises(PokerError, match=words):
        Range(given)


@pytest.mark.parametrize("size", [0, 3, 4, 5])
def test_equity_many_against_one_range_or_one_for_each_row(size):
    rows = deal_many(12, 2 + size, seed=size)
    holes, boards = rows[:, :2], rows[:, 2:]
    each = np.random.default_rng(1).random((12, 1326)) ** 8

    def one_by_one(weights):
        spots = zip(holes, boards, weights, strict=True)
        return [equity([hole, own], board).players[0].equity for hole, board, own in spots]

    assert equity_many(holes, boards, against=each) == pytest.approx(one_by_one(each))
    for against in HELD, "22+,AK", VECTOR:
        expected = one_by_one([Range(against)] * 12)
        assert equity_many(holes, boards, against=against) == pytest.approx(expected)


def test_several_opponents_each_have_the_range():
    found = equity_many(["Ah", "Kh"], "2h7h9c", against="22+,AQ", opponents=2, seed=1)
    assert found == pytest.approx(
        equity(["AhKh", *["22+,AQ"] * 2], "2h7h9c").players[0].equity, abs=4e-3
    )


@pytest.mark.parametrize(
    ("board", "opponents"), [(None, 1), ("2h7h9c", 1), ("2h7h9c", 2), (None, 2)]
)
def test_a_row_that_leaves_the_range_nothing_is_nan(board, opponents):
    found = equity_many([[51, 38], [0, 1]], board, against="AsK,AhK", opponents=opponents)
    assert np.isnan(found).tolist() == [True, False]


def test_rows_of_weights_must_pair_up_and_be_sound():
    with pytest.raises(PokerError, match="do not pair up"):
        equity_many(COMBOS[:3], against=[VECTOR, VECTOR])
    with pytest.raises(PokerError, match="row 1: the weight of AsKs is 2"):
        equity_many(COMBOS[:2], against=[VECTOR, with_last(2)])
