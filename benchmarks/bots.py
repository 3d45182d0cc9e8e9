"""Arrays and features for bots, on one thread unless a row says otherwise."""

import sys
import tempfile

import numpy as np
from pokerfast import equity as ompeval

from bestfive import Range, deal_many, equity, features, score_many, showdown_many

from .measure import RANDOM, Row, best_of, deals, dealt, each, process, spell, timed_in_process

_BLOCK = 1 << 20
# A process of its own, since BLAS takes its number of threads as it loads.
MATRIX_PRODUCT = """
import timeit, numpy as np
matrix, weights = (np.random.rand(*shape).astype("f4") for shape in [(1326, 1326), (1326,)])
print(min(timeit.repeat(lambda: matrix @ weights, number=200, repeat=5)) / 200)
"""


def array_rows():
    ids = dealt(1_000_000, 17)
    sevens, holes, boards = ids[:, :7].copy(), ids[:, :2].copy(), ids[:, 12:].copy()
    a_score = best_of(lambda: score_many(sevens, threads=1), 9) / len(ids)
    ours = best_of(lambda: features.index_many(holes, boards, threads=1)) / len(ids)
    yield Row("`index_many`, river, a row", ours, "`score_many`, a row", a_score, 1 / 8)
    numbers = features.index_many(holes, boards)
    ours = best_of(lambda: features.unindex_many(numbers, 5, threads=1)) / len(ids)
    yield Row("`unindex_many`, river, a row", ours)

    table = ids[:, :12].reshape(-1, 6, 2).copy()
    seats = [table[:, seat].copy() for seat in range(6)]
    ours = best_of(lambda: showdown_many(table, boards, threads=1), 5)
    theirs = best_of(lambda: [score_many(seat, boards, threads=1) for seat in seats], 5)
    yield Row("`showdown_many`, six players, 1 M", ours, "six `score_many` calls", theirs, 1)
    ours, theirs = best_of(lambda: deal_many(len(ids), 7)), best_of(lambda: dealt(len(ids), 7))
    yield Row("`deal_many`, 1 M × 7", ours, "`Generator.permuted`", theirs, 10)


def vector_row():
    spots = [(hands[0], board, RANDOM.random(1326)) for hands, board in deals(500, 1, board=3)]
    built = [(hand, board, Range(weights)) for hand, board, weights in spots]
    ours = each(lambda spot: equity([spot[0], Range(spot[2])], spot[1], threads=1), spots)[0]
    theirs = each(lambda spot: equity([spot[0], spot[2]], spot[1], threads=1), built)[0]
    return Row("`equity`, hand v a fresh vector, flop", ours, "a prebuilt range", theirs, 1 / 1.2)


def strength_rows():
    ids = dealt(500, 5)
    texts = [(spell(row[:2]), spell(row[2:])) for row in ids.tolist()]
    theirs = best_of(lambda: ompeval.equity_vs_random_many(texts), 1) / len(ids)
    for call, floor in (features.potential_many, 2), (features.strength_many, 2):
        ours = best_of(lambda call=call: call(ids[:, :2], ids[:, 2:], threads=1), 2) / len(ids)
        yield Row(f"`{call.__name__}`, a flop row alone", ours, "OMPEval's mean", theirs, floor)
    flops = features.unindex_many(np.arange(features.class_count(3)), 3)
    ours = best_of(lambda: features.strength_many(*flops, threads=1), 1) / len(flops[0])
    yield Row("`strength_many`, every flop class, a row", ours, "OMPEval's mean", theirs, 50)

    def every_river():
        count = features.class_count(5)
        for start in range(0, count, _BLOCK):
            block = np.arange(start, min(start + _BLOCK, count))
            features.strength_many(*features.unindex_many(block, 5, threads=2), threads=2)

    yield Row(
        "every river class's strength, two threads", best_of(every_river, 1), "the limit", 60, 1
    )


def solver_rows():
    board, weights = features.prepare_board(dealt(1, 5)[0]), RANDOM.random((200, 1326))
    (theirs,) = timed_in_process(MATRIX_PRODUCT, OPENBLAS_NUM_THREADS="1")
    with tempfile.TemporaryDirectory() as empty:
        first = "import bestfive.features as f; f.preflop_matrix()"
        cold = process(sys.executable, "-c", first, times=1, NUMBA_CACHE_DIR=empty)
    ours = each(lambda own: features.showdown_values(board, own), list(weights), 5)[0]
    yield Row("`showdown_values`, a prepared board", ours, "a float32 matrix product", theirs, 10)
    yield Row(
        "the same in a batch, a vector", best_of(lambda: board.values(weights)) / len(weights)
    )
    yield Row("`preflop_matrix`, compiling and counting first, two threads", cold)


def rows():
    yield from array_rows()
    yield vector_row()
    yield from strength_rows()
    yield from solver_rows()
