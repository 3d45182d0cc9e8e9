import runpy

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from running import ROOT

from bestfive import PokerError, equity, equity_many

DEALT = np.random.default_rng(2).random((300, 52)).argsort()


@pytest.mark.parametrize(("size", "rows"), [(0, 3), (0, 20), (3, 100), (4, 300), (5, 300)])
def test_equity_many_is_exact_for_one_opponent(size, rows):
    holes, boards = DEALT[:rows, :2], DEALT[:rows, 2 : 2 + size]
    expected = [
        equity([h, "random"], b).players[0].equity for h, b in zip(holes, boards, strict=True)
    ]
    assert equity_many(holes, boards).tolist() == expected


def test_equity_many_samples_each_row_on_its_own():
    holes, boards = DEALT[:20, :2], DEALT[:20, 2:6]
    found = equity_many(holes, boards, opponents=3, seed=1, precision=2e-3)
    expected = [
        equity([h, *["random"] * 3], b, precision=5e-4, seed=1).players[0].equity
        for h, b in zip(holes, boards, strict=True)
    ]
    assert found == pytest.approx(expected, abs=8e-3)
    other_suits = [(part[7:, ::-1] + 13) % 52 for part in (holes, boards)]
    assert (
        equity_many(*other_suits, opponents=3, seed=1, precision=2e-3, threads=1) == found[7:]
    ).all()


def test_equity_many_checks():
    assert equity_many(DEALT[:0, :2], DEALT[:0, :3]).shape == (0,)
    for holes, boards, options, message in [
        ([[0, 1], [2, 3]], [[4, 5, 6], [3, 5, 6]], {}, "row 1: 5c appears twice"),
        ([[0, 300]], [[4, 5, 6]], {}, "row 0: 300 is not a card"),
        ([[0, 1]], [[4, 5]], {}, "3, 4 or 5"),
        ([[0, 1, 2]], [[4, 5, 6]], {}, "2 hole cards"),
        (DEALT[:3, :2], DEALT[:2, 2:5], {}, "pair up"),
        ([[0, 1]], None, {"opponents": 10}, "1 to 9"),
    ]:
        with pytest.raises(PokerError, match=message):
            equity_many(holes, boards, **options)


def test_the_dask_example_on_a_real_cluster():
    from dask.distributed import Client

    example = runpy.run_path(ROOT / "examples" / "dask_equity.py")
    expected = equity_many(DEALT[:, :2], DEALT[:, 2:5])
    with example["local_cluster"]() as cluster, Client(cluster):
        assert (example["flop_equities"](DEALT[:, :5], 100) == expected).all()


@given(st.permutations(range(52)), st.permutations(range(4)), st.sampled_from([0, 3, 4, 5]))
@settings(max_examples=30)
def test_a_seeded_row_does_not_depend_on_its_suits_or_its_place(deck, suits, size):
    row = np.array(deck[: 2 + size])
    rows = np.array([DEALT[0, : 2 + size], 13 * np.array(suits)[row // 13] + row % 13])
    options = {"opponents": 3, "seed": 1, "precision": 0.02}
    alone = equity_many(row[None, :2], row[None, 2:], **options)
    assert equity_many(rows[:, :2], rows[:, 2:], **options)[1] == alone[0]
