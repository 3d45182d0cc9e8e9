import numpy as np
import pytest

from bestfive import PokerError, Range, deal_many, equity, equity_many, features, parse_many

HOLES, FLOPS = parse_many(["AhKh", "7c2d"]), parse_many(["2h7h9c", "AsKsQs"])


def test_numpy_integers_are_taken_as_numbers():
    assert (deal_many(np.uint8(2), np.uint8(7), seed=1) == deal_many(2, 7, seed=1)).all()
    small, plain = (features.strength_many(HOLES, bins=n) for n in (np.uint8(255), 255))
    assert (small.histogram == plain.histogram).all()
    small, plain = (equity_many(HOLES, FLOPS, opponents=n, seed=1) for n in (np.uint8(3), 3))
    assert (small == plain).all()
