"""Hold'em equity, on one thread unless a row says otherwise."""

from functools import partial

import numpy as np
import xiapl.range
from pokerfast import equity as ompeval
from xiapl import simulation
from xiapl.card import Card
from xiapl.utils import cards_to_mask

from bestfive import equity, equity_many

from .measure import (
    BESTFIVE,
    Row,
    best_of,
    deals,
    dealt,
    each,
    peak_megabytes,
    process,
    some_range,
    spell,
)


def xiapl_mask(text):
    return cards_to_mask([Card.from_string(text[at : at + 2]) for at in range(0, len(text), 2)])


def xiapl_equity(spot, game=simulation.GameType.Holdem):
    hands, board = spot
    options = simulation.SimulationOptions.exact()
    options.threads = 1
    if not any("," in hand or hand == "random" for hand in hands):
        masks = list(map(xiapl_mask, hands))
        return (
            simulation.calculate_equity(masks, xiapl_mask(board), options, game=game)
            .players[0]
            .equity
        )
    ranges = [
        xiapl.range.Range.all() if h == "random" else xiapl.range.Range.from_string(h)
        for h in hands
    ]
    mode = simulation.RangeEquityMode.AggregateOnly
    return simulation.calculate_range_equity(
        *ranges, xiapl_mask(board), options, mode
    ).hero_aggregate_equity


def versus(job, spots, floor=0, exact=True, with_xiapl=False):
    """Each spot is timed once, so that no side can gain from having seen it."""
    equity(*spots[0], exact=exact, precision=0.01)
    ours, found = each(
        lambda spot: equity(*spot, exact=exact, threads=1).players[0].equity, spots, 1
    )
    peers = {"OMPEval": lambda spot: ompeval.equity(*spot, exact=exact, stdev=1e-4)[0]}
    for peer, call in (peers | {"xiapl": xiapl_equity} if with_xiapl else peers).items():
        theirs, expected = each(call, spots, 1)
        assert np.allclose(found, expected, rtol=0, atol=1e-6 if exact else 1e-3), (peer, job)
        yield Row(job, ours, peer, theirs, floor if peer == "OMPEval" else min(floor, 2))


def with_ranges(count, ranges, board=0):
    return [
        ([some_range() for _ in range(ranges)], shared)
        for _, shared in deals(count, 0, board=board)
    ]


def with_random(count, opponents, board=0):
    return [
        (hands + ["random"] * opponents, shared) for hands, shared in deals(count, 1, board=board)
    ]


def rows():
    ompeval.available()
    yield from versus("exact, two hands, preflop", deals(100, 2), 5, with_xiapl=True)
    yield from versus("exact, six hands, preflop", deals(50, 6), 3, with_xiapl=True)
    yield from versus("exact, two hands, flop", deals(5000, 2, board=3), 2, with_xiapl=True)
    yield from versus("exact, hand v `random`, flop", with_random(100, 1, 3), 2, with_xiapl=True)
    yield from versus("exact, hand v `random`, preflop", with_random(4, 1), 1000)
    yield from versus("exact, two ranges, flop", with_ranges(50, 2, 3), 8, with_xiapl=True)
    yield from versus("exact, two ranges, preflop", with_ranges(5, 2), 1000)  # xiapl refuses
    yield from versus("exact, three ranges, flop", with_ranges(3, 3, 3), 30)
    narrow = [(["QQ+", "AK", "JJ,TT,99", "AQs,KQs"], board) for _, board in deals(40, 0, board=3)]
    yield from versus("exact, four ranges of 8–18 combos, flop", narrow, 2)
    yield from versus("sampled to 1e-4, hand v five `random`", with_random(12, 5), 3, exact=False)
    yield from versus("sampled to 1e-4, six ranges", with_ranges(12, 6), 3, exact=False)
    yield from versus("sampled to 1e-4, six ranges, flop", with_ranges(8, 6, 3), 3, exact=False)

    three = with_ranges(1, 3)[0]
    yield Row(
        "exact, three ranges, preflop", best_of(lambda: equity(*three, exact=True, threads=1), 1)
    )
    command = BESTFIVE, "equity", "22+,AT+,KJ+,3d2c", "55+,A2s+,KT+,QT+,7h6s", "--dead", "2d"
    command += ("--exact",)
    job = f"`equity --exact`, ranges with suits, a dead card ({peak_megabytes(*command)} MB)"
    yield Row(job, process(*command, times=1))
    for job, spot, floor in [
        ("two ranges, preflop, a dead card", (*with_ranges(1, 2)[0], "2c"), 1.7),
        ("six ranges, sampled", with_ranges(1, 6)[0], 1.7),
        ("two ranges, flop", with_ranges(1, 2, 3)[0], 0),
    ]:
        one, two = (
            best_of(lambda n=n, spot=spot: equity(*spot, seed=1, threads=n), 5) for n in (1, 2)
        )
        yield Row(f"two threads: {job}", two, "one thread", one, floor)

    for street, size, count, floor in (
        ("preflop", 0, 4, 0),
        ("flop", 3, 500, 4),
        ("turn", 4, 2000, 0),
        ("river", 5, 5000, 0),
    ):
        ids = dealt(count, 2 + size)
        texts = [(spell(row[:2]), spell(row[2:])) for row in ids.tolist()]
        ours = best_of(lambda ids=ids: equity_many(ids[:, :2], ids[:, 2:], threads=1), 2)
        theirs = best_of(lambda texts=texts: ompeval.equity_vs_random_many(texts), 1)
        yield Row(f"`equity_many`, {street}, a row", ours / count, "OMPEval", theirs / count, floor)
    yield two_opponents_row()


def two_opponents_row():
    """The exact count, beside a sample to `equity_many`'s own precision."""
    ids = dealt(200, 5)
    ours = best_of(partial(equity_many, ids[:, :2], ids[:, 2:], opponents=2, threads=1), 2)
    spots = [([spell(row[:2]), "random", "random"], spell(row[2:])) for row in ids.tolist()]
    theirs = each(lambda spot: equity(*spot, exact=False, precision=1e-3, threads=1), spots, 2)[0]
    job = "`equity_many`, exact, two opponents, flop, a row"
    return Row(job, ours / len(ids), "sampling to 1e-3", theirs, 1)
