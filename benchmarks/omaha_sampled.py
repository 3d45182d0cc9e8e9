"""Omaha ranges, sampled on one thread. Every time is scaled to a standard error of 1e-4."""

import sys

import numpy as np
import xiapl.range
from xiapl import simulation

from bestfive import equity

from .holdem import xiapl_mask
from .measure import RANDOM, Row, deals, each, peak_megabytes

SPOTS = 4
TRIALS = 500_000
PRECISION = 1.5e-4
# About 2.5% of all hands for a pair, and 7% for two ranks. xiapl reads them with "**" added.
TERMS = ["AA", "KK", "QQ", "JJ", "TT", "AK", "AQ", "KQ", "QJ", "JT", "T9", "98"]
SIX = ["10%", "12%", "15%", "18%", "20%", "25%"]  # equal ranges would have equal shares, unsampled


def two_ranges(board):
    return [
        ([",".join(RANDOM.choice(TERMS, 4, replace=False)) for _ in range(2)], shared)
        for _, shared in deals(SPOTS, 0, board=board)
    ]


def sampled(spots, game="omaha"):
    """Seconds for each spot, and the first players' equities."""

    def sample(spot, precision=PRECISION):
        return equity(*spot, game=game, exact=False, precision=precision, threads=1).players

    sample(spots[0], 0.01)
    seconds, results = each(sample, spots, 1)
    variance = np.mean([max(player.stderr for player in players) ** 2 for players in results])
    return seconds * variance / 1e-8, [players[0].equity for players in results]


def for_xiapl(spot):
    hands, board = spot
    ranges = [
        xiapl.range.Range.from_string(f"{hand.replace(',', '**,')}**", simulation.GameType.Plo)
        for hand in hands
    ]
    options = simulation.SimulationOptions.mc_random(TRIALS)
    options.threads = 1
    return ranges, xiapl_mask(board), options


def beside_xiapl(job, spots):
    """xiapl is not charged for reading its ranges, since its run is shorter than the one scaled."""
    ours, found = sampled(spots)
    mode = simulation.RangeEquityMode.AggregateOnly
    theirs, results = each(
        lambda read: simulation.calculate_range_equity(*read[0], *read[1:], mode),
        list(map(for_xiapl, spots)),
        1,
    )
    assert np.allclose(found, [result.hero_aggregate_equity for result in results], 0, 4e-3), job
    variance = np.mean([result.aggregate_std_error**2 for result in results])
    return Row(job, ours, "xiapl", theirs * variance / 1e-8, 20)


def rows():
    for street, size in ("preflop", 0), ("flop", 3):
        spots = two_ranges(size)
        two = beside_xiapl(f"sampled to 1e-4, two Omaha ranges, {street}", spots)
        yield two
        six = sampled([(SIX, board) for _, board in spots])[0]
        yield Row(f"sampled to 1e-4, six Omaha ranges, {street}", six, "two ranges", two.ours, 0.2)
    spots = two_ranges(0)
    for game in "omaha-hilo", "omaha5", "omaha6":
        yield Row(f"sampled to 1e-4, two ranges, {game}", sampled(spots, game)[0])
    wide = ["A,K@50", "$ds", "RR", "Q,J@50", "ss", "9,8"]
    call = f"import bestfive; bestfive.equity({wide}, game='omaha6', precision=1e-3)"
    seconds = sampled([(wide, "")], "omaha6")[0]
    peak = peak_megabytes(sys.executable, "-c", call)
    yield Row(f"sampled to 1e-4, six wide ranges, omaha6 (peak {peak} MB)", seconds)
