"""Ranges on boards, on one thread unless a row says otherwise."""

import numpy as np
from pokerfast import equity as ompeval

from bestfive import (
    Range,
    blockers,
    breakdown,
    category_odds,
    equity,
    flop_report,
    holding,
    holding_many,
    hotness,
)

from .holdem import with_ranges
from .measure import Row, best_of, deals, dealt, each

_FLOPS_TIMED = 40  # of OMPEval's 1,755, whose time is scaled from them


def board_rows():
    spots = [([*map(Range, hands)], board) for hands, board in with_ranges(40, 2, 3)]

    def timed(call):
        return each(lambda spot: call(*spot), spots, 3)[0]

    exact = timed(lambda hands, board: equity(hands, board, threads=1))
    calls = {
        "`breakdown`, flop": (lambda hands, board: breakdown(hands[0], board).made, 1),
        "`where`, flop": (lambda hands, board: hands[0].where("top pair+, flush draw", board), 1),
        "`hotness`, flop": (lambda hands, board: hotness(hands, board, threads=1), 0.5),
        "equity and its curve": (lambda *spot: equity(*spot, threads=1).distribution(), 0),
    }
    for job, (call, floor) in calls.items():
        yield Row(job, timed(call), "the ranges' exact equity", exact, floor)
    yield Row("`breakdown`, the average flop", best_of(lambda: breakdown(spots[0][0][0])))


def time_flop_report(hands):
    """Our seconds for all the rows, and OMPEval's."""
    ours, (rows,) = each(lambda hands: flop_report(hands, threads=1).records(), [hands], 1)
    some = rows[:: len(rows) // _FLOPS_TIMED]
    theirs, expected = each(
        lambda row: ompeval.equity(hands, row["flop"].replace(" ", ""), exact=True)[0], some, 1
    )
    assert np.allclose([row["equity"] for row in some], expected, rtol=0, atol=1e-6)
    return ours, theirs * len(rows)


def flop_report_row():
    flop_report(["AA", "KK"])
    ours, theirs = np.mean([time_flop_report(hands) for hands, _ in with_ranges(5, 2)], axis=0)
    return Row("`flop_report`, two ranges", ours, "a loop over OMPEval", theirs, 100)


def omaha_rows():
    flop = "Kh 8h 3c"
    four, six = Range("*", "omaha-hilo"), Range("*", "omaha6")
    calls = {
        "`breakdown`, every hand of Omaha hi-lo, flop": lambda: breakdown(four, flop).made,
        "`breakdown`, every hand of six cards, flop": lambda: breakdown(six, flop).made,
        "`breakdown`, AA in Omaha, the average flop": lambda: breakdown("AA", game="omaha"),
        "`where`, every hand of Omaha hi-lo, flop": lambda: four.where("set, low draw", flop),
        "`blockers`, every hand of Omaha hi-lo, flop": lambda: blockers(four, "flush draw", flop),
        "`category_odds`, an Omaha hand, no board": lambda: category_odds("AhKhQdJd", game="omaha"),
        "`category_odds`, every Omaha hand, flop": lambda: category_odds(four, flop),
    }
    for job, call in calls.items():
        yield Row(f"{job}, all cores", best_of(call))
    ids = dealt(200_000, 7)
    some = [(row[:4], row[4:]) for row in ids[:2000].tolist()]
    yield Row("`holding`, Omaha", each(lambda deal: holding(*deal, game="omaha"), some)[0])
    seconds = best_of(lambda: holding_many(ids[:, :4], ids[:, 4:], game="omaha", threads=1))
    yield Row("`holding_many`, Omaha, a row", seconds / len(ids))


def rows():
    yield from board_rows()
    yield flop_report_row()
    yield Row("`holding`", each(lambda d: holding(d[0][0], d[1]), deals(5000, 1, board=3))[0])
    ids = dealt(1_000_000, 5)
    seconds = best_of(lambda: holding_many(ids[:, :2], ids[:, 2:], threads=1))
    yield Row("`holding_many`, a row", seconds / len(ids))
    yield from omaha_rows()
