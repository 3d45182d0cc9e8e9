import numpy as np
import polars as pl
import pytest

from bestfive import PokerError, Range, deal_many, equity, equity_many, features, parse_many

HOLES, FLOPS = parse_many(["AhKh", "7c2d"]), parse_many(["2h7h9c", "AsKsQs"])


def test_numpy_integers_are_taken_as_numbers():
    assert (deal_many(np.uint8(2), np.uint8(7), seed=1) == deal_many(2, 7, seed=1)).all()
    small, plain = (features.strength_many(HOLES, bins=n) for n in (np.uint8(255), 255))
    assert (small.histogram == plain.histogram).all()
    small, plain = (equity_many(HOLES, FLOPS, opponents=n, seed=1) for n in (np.uint8(3), 3))
    assert (small == plain).all()


def test_a_range_for_each_row():
    found = equity_many(HOLES, FLOPS, against=[Range("AA"), Range("KK")])
    alone = [equity_many(HOLES, FLOPS, against=text)[row] for row, text in enumerate(["AA", "KK"])]
    assert found == pytest.approx(alone)


def test_other_forms_of_a_range_and_a_board():
    weights = Range("KK").to_array()
    assert (
        equity(["AsQs", weights.tolist()], "2c7d9h").players
        == equity(["AsQs", "KK"], "2c7d9h").players
    )
    assert Range(pl.DataFrame({"combo": ["AsKs", "QdQc"]})) == Range("AsKs,QdQc")
    river = "2c7d9hJs3s"
    assert (
        features.PreparedBoard(river).values(weights) == features.showdown_values(river, "KK")
    ).all()


def test_a_strength_shows_its_figures():
    found = features.strength_many(parse_many(["AsKs"]), "QsJsTs2c2d", bins=4)
    assert (
        repr(found)
        == "Strength(now=array([1.]), mean=array([1.]), mean_square=array([1.]), bins=4)"
    )
    assert found.histogram.tolist() == [[0, 0, 0, 1]]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: equity_many(HOLES, against=["AA", "KK"]), "one range or one for each row"),
        (lambda: equity_many(HOLES, against=pl.Series(["AA", "KK"])), "one for each row"),
        (lambda: features.strength_many(HOLES, FLOPS, against=np.ones((2, 1326))), "one range"),
        (lambda: features.potential_many(HOLES, FLOPS, against=[Range("AA")] * 2), "one range"),
        (lambda: Range(np.ones((1, 1326))), "give one row"),
        (lambda: Range([("AsKs", 0.5)]), "give dict"),
        (lambda: Range(np.full(1326, 1 + 2**-52)), "is 1.0000000000000002;"),
        (lambda: deal_many(1, 2, seed=-1), "a seed is a whole number from 0"),
        (lambda: features.unindex_many([2**70], 3), "row 0: an index is from 0"),
    ],
)
def test_refusals_name_the_cause(call, words):
    with pytest.raises(PokerError, match=words):
        call()
