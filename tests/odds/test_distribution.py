"""Equity by combo at any table, and what is made from it."""

import pickle

import numpy as np
import pytest

from bestfive import PokerError, Range, equity

A, B, C = "AK,QQ:0.5,JTs,8h7h:0.2", "AK:0.7,KQs,99,JTs", "AKs,JTs:0.3,77,AhQh"
SPOTS = [
    ([A, B], "Qs9h2h", {}),
    ([A, "AsKd", "AcKc"], "Qs9h2h", {}),  # ties with two known hands
    ([A, B, "AsKd"], "Qs9h2h", {}),
    ([A, B, C], "Qs9h2h", {}),
    ([A, B, C], "AhKhQhJhTh", {}),  # all tie
    ([A, B, "AdKd", C], "2c3c9s4d", {}),
    ([A, B, C, "AK,55"], "Qs9h2h4c", {}),  # only the plain count serves four ranges
    (["Ah?", B, C], "Qs9h2h4c", {}),
    (["AK,QQ", "AKs,99", "AKo"], "2c2d2h", {}),  # some suits are interchangeable
    ([A, B, C], "Qs9h6h", {"game": "short-deck", "dead": "Ac"}),
    ([A, B], "Qs9h2h4c", {"second_board": "Qs9h2h4c"}),
]


@pytest.mark.parametrize(("hands", "board", "options"), SPOTS)
def test_each_combo_has_the_equity_that_it_has_as_a_known_hand(hands, board, options):
    result = equity(hands, board, exact=True, **options)
    for player, own in enumerate(result.players):
        found = result.combos(player)
        for combo, figure in found.items():
            alone = equity([*hands[:player], combo, *hands[player + 1 :]], board, **options)
            assert figure == pytest.approx(alone.players[player].equity, abs=1e-9)
        mean = sum(figure * found.chances[combo] for combo, figure in found.items())
        assert mean == pytest.approx(own.equity, abs=1e-9)
        assert set(found.stderr.values()) == {0}


def test_three_ranges_before_the_flop():
    hands = ["AA,KQs", "AKs", "JJ"]
    found = equity(hands, exact=True).combos()
    alone = equity(["KhQh", *hands[1:]], exact=True).players[0].equity
    assert found["KhQh"] == pytest.approx(alone, abs=1e-9)


@pytest.mark.parametrize("hands", [["25%,72o:1e-6", "AK,TT+", "AA,9h8h:0.3"], ["random", "AhKh"]])
def test_sampled_combos_are_unbiased_and_their_errors_honest(hands):
    true = equity(hands, "Qs9c2h").combos()
    found = equity(hands, "Qs9c2h", exact=False, precision=5e-4, seed=1).combos()
    assert list(found) == list(true)
    misses = np.array([(found[combo] - true[combo]) / found.stderr[combo] for combo in true])
    assert abs(misses.mean()) < 0.3 and 0.6 < misses.std() < 1.25 and abs(misses).max() < 5
    assert max(found.stderr.values()) < 0.05
    assert list(found.chances.values()) == pytest.approx(list(true.chances.values()), rel=0.3)


def test_a_seed_repeats_the_combos_on_any_number_of_threads():
    def sampled(threads):
        result = equity(["10%"] * 5, precision=2e-3, seed=3)
        return result.combos(4, threads=threads).records()

    assert sampled(1) == sampled(2)


def test_a_combo_that_cannot_be_dealt_is_left_out():
    for exact in True, False:
        result = equity(["AA,KK", "AsAh,AsAd", "AcKc,AcQc"], "2c7d9h", exact=exact, precision=0.01)
        assert [combo for combo in result.combos() if combo[0] == "A"] == []


@pytest.fixture(scope="module")
def result():
    return equity(["20%,76s:0.5", "TT+,AQ+"], "Kh8h3c", names=["BTN", ""])


def test_the_curve_falls_and_its_area_is_the_equity(result):
    curve = result.distribution()
    assert (np.diff(curve.equities) < 1e-9).all() and (np.diff(curve.shares) > 0).all()
    area = np.diff([0, *curve.shares]) @ curve.equities
    assert area == pytest.approx(result.players[0].equity)
    assert (curve.at(0), curve.at(1)) == (curve.equities[0], curve.equities[-1])
    assert curve.above(curve.at(0.3)) >= 0.3 > curve.above(curve.at(0.3) + 1e-6)
    assert [one.name for one in result.curves()] == ["BTN", "Player 2"]


def test_narrowing_keeps_the_best_combos_with_their_weights(result):
    by_combo, kept = result.combos(), result.narrow(at_least=0.4)
    assert {row["combo"] for row in kept.records()} == {c for c in by_combo if by_combo[c] >= 0.4}
    assert kept.weight("7h6h") == 0.5 and "7s6s" not in kept
    top = result.narrow(top=0.25)
    share = sum(by_combo.chances[combo] for combo in top)
    assert 0.25 <= share < 0.28
    assert min(by_combo[c] for c in top) > max(by_combo[c] for c in by_combo if c not in top)
    assert result.narrow(top=1) == Range("20%,76s:0.5").without("Kh8h3c")
    assert not result.narrow(top=0) and not result.narrow(at_least=1)


def test_any_player_can_be_narrowed():
    result = equity(["AhKh", "random", "Qs?"], "2c7d9hJs3s")
    assert result.narrow(0, top=1) == Range("AhKh")
    assert "T8" in result.narrow(1, top=0.01) and "65" not in result.narrow(1, top=0.3)
    assert "QsQd" in result.narrow(2, top=0.2)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({}, "either at_least= or top="),
        ({"top": 0.5, "at_least": 0.5}, "either at_least= or top="),
        ({"top": 25}, "for 25%, write 0.25"),
        ({"at_least": float("nan")}, "from 0 to 1"),
        ({"player": 2, "top": 1}, "the players are 0 to 1"),
    ],
)
def test_a_bad_narrowing_is_refused(result, options, words):
    with pytest.raises(PokerError, match=words):
        result.narrow(**options)


def test_results_can_be_pickled():
    result = equity(["AK", "QQ"], "2c7d9h", progress=lambda done: None)
    for value in result, result.combos(), result.distribution(), result.curves():
        assert pickle.loads(pickle.dumps(value)).to_dict() == value.to_dict()
