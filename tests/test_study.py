import pickle
import runpy
from collections import Counter
from itertools import combinations
from xml.etree import ElementTree

import naive
import numpy as np
import pandas as pd
import polars as pl
import pytest
from running import ROOT

from bestfive import (
    Card,
    Category,
    PokerError,
    Range,
    best_hand,
    category_odds,
    equity,
    equity_many,
    outs,
    showdown,
)
from bestfive.cards import card_text
from bestfive.frequencies import category_counts
from bestfive.pictures import grid_svg, shade, table_html

DEALT = np.random.default_rng(2).random((300, 52)).argsort()


def test_outs():
    draw, queens = found = outs(["AhKh", "QsQd"], "2h 7h 9c")
    assert (len(draw.wins), len(queens.wins), draw.ties) == (15, 30, ())
    assert {c: len(made.wins) for c, made in found.by_category(0).items()} == {
        Category.FLUSH: 9,
        Category.PAIR: 6,
    }
    assert np.mean(list(found.equities().values())) == pytest.approx(
        equity(["AhKh", "QsQd"], "2h7h9c").players[0].equity
    )
    weaker = outs(["As3d", "AcKd"], "Ah 9c 9d Qs", dead="Qc").players[0]
    assert (weaker.wins, card_text(weaker.ties)) == ((), "Ad 9s 9h")
    assert pickle.loads(pickle.dumps(found)).records() == found.records()
    for board in "", "2h 7h 9c 3d 4d":
        with pytest.raises(PokerError, match="3 or 4"):
            outs(["AhKh", "QsQd"], board)


def test_category_odds_against_the_naive_count():
    board, weights = (31, 26, 7), {(38, 37): 1, (32, 33): 0.5, (5, 18): 0.25}
    counts = Counter()
    for hole, weight in weights.items():
        for rest in combinations(set(range(51)) - {*hole, *board}, 2):
            counts[naive.best(hole + board + rest)[0]] += weight
    odds = category_odds("AhKh,8h9h:0.5,7c7d:0.25,AsKs", board, dead="As")
    assert odds == pytest.approx(
        {category: counts[category] / counts.total() for category in Category}
    )


@pytest.mark.parametrize(("game", "rules"), [("holdem", "standard"), ("short-deck", "short-deck")])
def test_a_random_hand_has_the_odds_of_seven_cards(game, rules):
    counts = category_counts(7, rules)
    assert category_odds("random", game=game) == pytest.approx(
        {c: counts[c] / counts.total() for c in Category}
    )


@pytest.mark.parametrize(
    ("hands", "board"),
    [
        (["QQ+,AKs:0.5", "KK,AQ"], ""),
        (["77+,AJs+", "AhKh"], "2h7h9c"),
        (["77+,AJ+", "55+:0.5,KQs"], "2h7h9c"),
    ],
)
@pytest.mark.parametrize("player", [0, 1])
def test_equity_by_combo(hands, board, player):
    combos = equity(hands, board).combos(player)
    assert len(combos) == sum(
        not {
            Card(c)
            for c in ("2h", "7h", "9c", "Ah", "Kh")[
                : len(board) // 2 + 2 * (hands[1 - player] == "AhKh")
            ]
        }
        & set(combo)
        for combo in Range(hands[player])
    )
    for combo, found in list(combos.items())[::3]:
        assert found == pytest.approx(equity([combo, hands[1 - player]], board).players[0].equity)


def test_equity_by_starting_hand():
    found = equity(["AA,AKs", "KK,AQo"], "Ah7h2c").starting_hands()
    assert found == pytest.approx(
        {hand: equity([hand, "KK,AQo"], "Ah7h2c").players[0].equity for hand in ("AA", "AKs")}
    )
    with pytest.raises(PokerError, match="heads-up"):
        equity(["AA", "KK", "QQ"], "Ah7h2c").combos()


@pytest.mark.parametrize(("size", "rows"), [(0, 3), (0, 20), (3, 100), (4, 300), (5, 300)])
def test_equity_many_is_exact_for_one_opponent(size, rows):
    holes, boards = DEALT[:rows, :2], DEALT[:rows, 2 : 2 + size]
    expected = [
        equity([h, "random"], b).players[0].equity for h, b in zip(holes, boards, strict=True)
    ]
    assert equity_many(holes, boards).tolist() == expected


def test_equity_many_samples_each_row_on_its_own():
    holes, boards = DEALT[:20, :2], DEALT[:20, 2:6]
    found = equity_many(holes, boards, opponents=2, seed=1, precision=2e-3)
    expected = [
        equity([h, "random", "random"], b).players[0].equity
        for h, b in zip(holes, boards, strict=True)
    ]
    assert found == pytest.approx(expected, abs=8e-3)
    other_suits = [(part[7:, ::-1] + 13) % 52 for part in (holes, boards)]
    assert (
        equity_many(*other_suits, opponents=2, seed=1, precision=2e-3, threads=1) == found[7:]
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


RESULTS = [
    lambda: showdown(["AhKd", "AsQc"], "Ac 7d 2h 9s 4c"),
    lambda: showdown(["Ah2hKcKd", "AsTs9d9c"], "3d 4h 8c Qh Ks", game="omaha-hilo"),
    lambda: equity(["AhKh", "QQ+"], "2c7d9h"),
    lambda: outs(["AhKh", "QsQd"], "2h 7h 9c"),
    lambda: Range("QQ+,AKs:0.5"),
]


@pytest.mark.parametrize("make", RESULTS)
def test_records_go_straight_into_data_frames(make):
    records = make().records()
    assert pl.DataFrame(records).to_dicts() == records
    assert pd.DataFrame(records).shape == (len(records), len(records[0]))


@pytest.mark.parametrize(
    "make", [*RESULTS, lambda: Card("Td"), lambda: best_hand("As Ks Qs Js Ts")]
)
def test_notebook_pictures_are_well_formed(make):
    value = make()
    markup = (getattr(value, "_repr_svg_", None) or value._repr_html_)()
    assert "".join(ElementTree.fromstring(markup).itertext())


def test_text_stays_text_in_pictures():
    attack = '<script>"&'
    for markup in (
        grid_svg([[attack]], {}, [attack], attack),
        table_html([attack], [[attack]], attack),
    ):
        assert "".join(ElementTree.fromstring(markup).itertext()).count(attack) == 3


def test_the_colour_scale_only_gets_lighter():
    fills = [bytes.fromhex(shade(step / 20)[0][1:]) for step in range(21)]
    lightness = [0.21 * red + 0.72 * green + 0.07 * blue for red, green, blue in fills]
    assert lightness == sorted(lightness)
