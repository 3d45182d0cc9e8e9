"""Exact equity of Omaha ranges, on one thread. Each side's time includes reading the text."""

from functools import partial

import numpy as np
from xiapl import simulation
from xiapl.range import Range

from bestfive import equity

from .holdem import xiapl_mask
from .measure import Row, deals, each

# Two ranges, each in our syntax and then in xiapl's.
PAIRS = "AA,KK,QQ", "AA**,KK**,QQ**"
BROADWAY = "AKQ,AKJ,AQJ,KQJ,QJT", "AKQ*,AKJ*,AQJ*,KQJ*,QJT*"


def exact_equity(spot, game="omaha"):
    return equity(*spot, game=game, exact=True, threads=1).players[0].equity


def xiapl_equity(spot):
    hands, board = spot
    options = simulation.SimulationOptions.exact()
    options.threads = 1
    ranges = [Range.from_string(hand, simulation.GameType.Plo) for hand in hands]
    mode = simulation.RangeEquityMode.AggregateOnly
    found = simulation.calculate_range_equity(*ranges, xiapl_mask(board), options, mode)
    return found.hero_aggregate_equity


def timed(spots, game="omaha"):
    """Each spot is timed once, after a first call that loads the kernels."""
    exact_equity(spots[0], game)
    return each(partial(exact_equity, game=game), spots, 1)


def versus(job, spots, their_spots, floor=0):
    ours, found = timed(spots)
    theirs, expected = each(xiapl_equity, their_spots, 1)
    assert np.allclose(found, expected, rtol=0, atol=1e-9), job
    return Row(job, ours, "xiapl", theirs, floor)


def on_boards(hands, count, size):
    return [(hands, board) for _, board in deals(count, 0, board=size)]


def rows():
    ours, theirs = zip(PAIRS, BROADWAY, strict=True)
    turns = on_boards(ours, 2, 4)
    yield versus("exact, two Omaha ranges, turn", turns, [(theirs, b) for _, b in turns], 50)
    for game in "omaha", "omaha-hilo":
        for street, size, count in ("turn", 4, 10), ("flop", 3, 3):
            spots = on_boards(["15%", "15%"], count, size)
            yield Row(f"exact, 15% v 15%, {game}, {street}", timed(spots, game)[0])
        # A flop's suits change the time severalfold, so this one is fixed. It has no symmetry.
        spots = [(["random", "random"], "Kh8d3c")]
        yield Row(f"exact, `random` v `random`, {game}, rainbow flop", timed(spots, game)[0])

    flops = deals(3, 1, 4, 3)
    ours, theirs = ([([hand, text], board) for (hand,), board in flops] for text in PAIRS)
    yield versus("exact, hand v Omaha range, flop", ours, theirs)
    for game, size in ("omaha", 4), ("omaha-hilo", 4), ("omaha5", 5), ("omaha6", 6):
        spots = [([hand, "random"], board) for (hand,), board in deals(2, 1, size, 3)]
        yield Row(f"exact, hand v `random`, {game}, flop", timed(spots, game)[0])
