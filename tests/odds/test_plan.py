from math import inf

import pytest

from bestfive import equity
from bestfive.errors import LimitError
from bestfive.games import HOLDEM
from bestfive.odds import isomorphism, plan, rounding
from bestfive.odds.methods import (
    dead_cards,
    every_deal,
    hand_by_hand,
    known_hands,
    many_ranges,
    match_ups,
    one_range,
    sweep,
)
from bestfive.odds.methods.method import Settings
from bestfive.odds.reading import read_spot
from bestfive.odds.spot import pots_won


@pytest.mark.parametrize(
    ("hands", "board", "game", "by_default", "on_demand"),
    [
        (["AhKh", "QsQd"], "", "holdem", known_hands, known_hands),
        (["AhKh2c3c", "QsQd4h5h"], "", "omaha-hilo", known_hands, known_hands),
        (["AhKh", "random"], "", "holdem", match_ups, match_ups),
        (["random", "22+,A2+"], "", "holdem", match_ups, match_ups),
        (["random", "66+,A6+"], "", "short-deck", match_ups, match_ups),
        (["AhKh", "QsQd", "random"], "", "holdem", one_range, one_range),
        (["AA", "QsQd", "random"], "", "holdem", hand_by_hand, hand_by_hand),
        (["22+,A2+,K2+", "random"], "2c7d9h", "holdem", sweep, sweep),
        (["AA", "KK", "QQ", "JJ"], "2c7d9h", "holdem", many_ranges, many_ranges),
        (["AA", "KK", "QQ", "JJ"], "2c7d9h3s4s", "holdem", every_deal, every_deal),
        (["AA", "KK", "QQ"], "2c7d9h", "holdem", many_ranges, many_ranges),
        (["15%", "20%", "25%"], "2c7d9h", "holdem", sweep, sweep),
        (["22+,A2+,AcKd:0.5", "22+,Qh2s", "random"], "", "holdem", None, sweep),
        (["AA", "KK", "QQ", "AK"], "", "holdem", many_ranges, many_ranges),
        (["22+", "AK", "AQ", "KQ"], "", "holdem", None, many_ranges),
        (["random"] * 4, "", "holdem", None, None),
    ],
)
def test_the_cheapest_method_is_chosen(hands, board, game, by_default, on_demand):
    spot = read_spot(hands, board, "", game)
    assert plan.cheapest_exact_method(spot, plan.QUICK_SECONDS) is by_default
    assert plan.cheapest_exact_method(spot, inf) is on_demand


@pytest.mark.parametrize("game", ["holdem", "short-deck"])
@pytest.mark.parametrize("hands", [["AK,QQ:0.3,7h6h", "AK:0.5,JJ+"], ["Ah?", "AK,66"]])
def test_the_table_of_match_ups_gives_what_counting_does(hands, game):
    spot = read_spot(hands, "", "", game)
    counted = hand_by_hand.run(spot, Settings()).tally
    assert match_ups.run(spot, Settings()).tally == pytest.approx(counted)
    assert not match_ups.applies(read_spot(hands, "", "8c", game))


@pytest.mark.parametrize(
    ("hands", "dead"),
    [
        (["AK,QQ:0.3,7h6h", "AK:0.5,JJ+"], "Qc"),
        (["AhKh", "random"], "6h9h"),
        (["KK", "AcAd"], "KhKs6c7d"),
    ],
)
@pytest.mark.parametrize("game", ["holdem", "short-deck"])
def test_boards_with_dead_cards_are_taken_off_the_table(hands, dead, game):
    spot = read_spot(hands, "", dead, game)
    method = hand_by_hand if hand_by_hand.applies(spot) else one_range
    counted, done = method.run(spot, Settings()).tally, []
    assert dead_cards.run(spot, Settings(progress=done.append)).tally == pytest.approx(counted)
    assert done == sorted(done) and done[-1] == 1


def test_dead_cards_by_combo_and_in_the_plan():
    for combo, found in equity(["AKs,QQ", "JJ+:0.5,AQs"], dead="Qc2h").combos().items():
        alone = one_range.run(read_spot([combo, "JJ+:0.5,AQs"], "", "Qc2h", "holdem"), Settings())
        won = pots_won(alone.tally)
        assert found == pytest.approx(won[0] / won.sum())
    assert (
        plan.cheapest_exact_method(read_spot(["15%", "20%"], "", "2c", "holdem"), 2) is dead_cards
    )
    assert not dead_cards.applies(read_spot(["Ah?", "20%"], "", "2c", "holdem"))


@pytest.mark.parametrize("hands", [["AhKh", "QsQd"], ["AhKh", "QQ"], ["AK", "QQ"]])
def test_only_the_plain_count_takes_two_boards(hands):
    spot = read_spot(hands, "", "", "holdem")
    spot = spot._replace(game=HOLDEM._replace(boards=2), boards=(0, 0))
    assert [method for method in plan.EXACT_METHODS if method.applies(spot)] == [every_deal]


@pytest.mark.parametrize(
    ("hands", "times"), [(["AhKh", "QsQd"], 0), (["AhKh", "random"], 0), (["22+,A2+", "K2+"], 1)]
)
def test_the_symmetry_is_worked_out_at_most_once(hands, times, monkeypatch):
    asked = []
    monkeypatch.setattr(isomorphism, "_can_swap", lambda spot, *suits: asked.append(suits))
    equity(hands, "2c7d9h")
    assert asked.count((0, 1)) == times


def test_a_count_lost_to_cancellation_is_sampled_unless_it_must_be_exact(monkeypatch):
    hands = ["AsAh,AsKd:0.3,KK:1e-9", "AsAd:0.7,AsQc,QQ:1e-9", "AsAc:0.9,AsJc,JJ:1e-9"]
    monkeypatch.setattr(plan, "EXACT_METHODS", {sweep: inf})
    expected = equity(hands, "2c7d9h")
    monkeypatch.setattr(rounding, "_MOST_SECONDS", 0)
    found = equity(hands, "2c7d9h", seed=1, precision=1e-3)
    assert expected.exact and not found.exact
    assert found.players[0].equity == pytest.approx(expected.players[0].equity, abs=4e-3)
    with pytest.raises(LimitError, match="tiny weights"):
        equity(hands, "2c7d9h", exact=True)
