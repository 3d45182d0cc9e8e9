"""Each exact method by itself, whichever the planner would choose."""

from itertools import combinations

import naive
import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from bestfive import Game, category_odds, equity
from bestfive.errors import DealError
from bestfive.native.pots import PART, SHARED, WHOLE
from bestfive.odds.methods import (
    every_deal,
    hand_by_hand,
    known_hands,
    many_ranges,
    one_range,
    sweep,
)
from bestfive.odds.methods.method import Settings
from bestfive.odds.plan import EXACT_METHODS
from bestfive.odds.reading import read_spot
from bestfive.odds.spot import pots_won

METHODS_BY_RANGES = [
    {known_hands},
    {one_range},
    {hand_by_hand, sweep},
    {sweep, many_ranges},
    {many_ranges},
]


def holdem_with(board_size):
    return Game("early", (2,), early_cards=board_size if board_size < 3 else 0)


def tallies(spot):
    return {m: m.run(spot, Settings()).tally for m in EXACT_METHODS if m.applies(spot)}


@pytest.mark.parametrize(
    ("hands", "board", "game"),
    [
        (["QQ+,AKs:0.5", "AK,77"], "", "holdem"),
        (["AhKh", "AK,77", "22+:0.3"], "2h7h9c", "holdem"),
        (["Ah?", "Ks?"], "2h7h9c", "holdem"),
        (["Ah?", "KsKd"], "2h7h9c", "holdem"),
        (["AA", "KK", "AK"], "2h7h9c9d", "holdem"),
        (["AK,QJs", "AK,QQ:0.3", "AsKd", "AQ+,JJ"], "Th7h9c", "holdem"),
        (["AK,77", "JTs,AQ:0.5"], "6h7h9c", "short-deck"),
        (["QQ+", "AK", "JJ,TT:0.5,9h8h:0.1", "AQs,KQs"], "Qh7h2c", "holdem"),
        (["QQ+", "AK", "Ah?", "AQs,KQs", "3c3d"], "Qh7h2h9s", "holdem"),
        (["AKs", "AKs", "AKs,QQ", "JTs", "76s"], "6h7h9c", "short-deck"),
        (
            ["AKs", "AKs", "AKs", "AKs", "22", "33", "44", "5c5d", "6c6d", "7c7d"],
            "QhJh",
            holdem_with(2),
        ),
        (["AhKh", "QQ,JTs"], "2h", holdem_with(1)),
        (["AKs", "QQ,JTs:0.5"], "2h", holdem_with(1)),
        (["AK", "QQ", "JTs"], "2h9h", holdem_with(2)),
        (["AhKh2c3d9s", "QsQd4h5hAc"], "7h", "courchevel"),
        (["AhKh2c3d9s", "QsQd4h5hAc", "AsAd2s3s8c"], "7h", "courchevel-hilo"),
    ],
)
def test_the_exact_methods_agree_on_a_full_deck(hands, board, game):
    found = tallies(read_spot(hands, board, "", game))
    expected = found.pop(every_deal)
    assert found
    for method, tally in found.items():
        assert tally == pytest.approx(expected, rel=1e-9), method.__name__


@st.composite
def small_spots(draw, known, ranges, to_come):
    """A deck so short that the naive count is quick: of whole ranks, or else of few suits."""
    size = 2 * (known + ranges) + 5 + draw(st.integers(1, 3))
    if whole_ranks := size <= 12 and draw(st.booleans()):
        ranks = draw(st.permutations(range(13)))[:3]
        deck = [13 * suit + rank for rank in ranks for suit in range(4)]
    else:
        deck = draw(st.permutations(range(52 - draw(st.sampled_from([18, 26, 52])), 52)))[:size]
    dead = sorted(set(range(52)) - set(deck))
    board = tuple(deck.pop() for _ in range(5 - to_come))
    players = [{(deck.pop(), deck.pop()): 1} for _ in range(known)]
    combos, weights = list(combinations(deck, 2)), st.sampled_from([1, 0.5, 0.01, 1e-18])
    for _ in range(ranges):
        held = draw(st.dictionaries(st.sampled_from(combos), weights, min_size=2, max_size=5))
        if whole_ranks:
            a, b = (card % 13 for card in next(iter(held)))
            held = {c: 1 for c in combos if {card % 13 for card in c} == {a, b}}
            assume(len(held) > 1)
        players.append(held)
    cards = deck + [card for player in players[:known] for card in next(iter(player))]
    return draw(st.permutations(players)), board, cards, dead


def as_text(player):
    texts = {"".join(naive.NAMES[card] for card in combo): w for combo, w in player.items()}
    return ",".join(f"{text}:{w}" if len(texts) > 1 else text for text, w in texts.items())


@pytest.mark.parametrize("to_come", range(6))
@pytest.mark.parametrize(
    ("known", "ranges"), [(3, 0), (2, 1), (0, 2), (1, 2), (0, 3), (1, 3), (0, 4)]
)
@settings(max_examples=12)
@given(data=st.data())
def test_each_method_against_the_naive_count(known, ranges, to_come, data):
    players, board, deck, dead = data.draw(small_spots(known, ranges, to_come))
    expected = naive.equity(players, board, deck, naive.holdem_shares)
    given = list(map(as_text, players)), board, dead, holdem_with(len(board))
    if expected is None:
        with pytest.raises(DealError):
            read_spot(*given)
        return
    found = tallies(read_spot(*given))
    assert set(found) == METHODS_BY_RANGES[ranges] | {every_deal}
    for method, tally in found.items():
        figures = np.c_[tally[:, WHOLE] + tally[:, PART], tally[:, WHOLE], tally[:, SHARED]]
        figures /= pots_won(tally).sum()
        assert figures == pytest.approx(np.array(expected), rel=1e-6, abs=0), method.__name__


@pytest.mark.parametrize("board", ["2h", "2h9h"])
def test_combos_and_categories_on_an_early_board(board):
    game = holdem_with(len(board) // 2)
    for opponent in "QsQd", "QQ,JTs":
        for combo, found in equity(["AKs", opponent], board, game=game).combos().items():
            alone = equity([combo, opponent], board, game=game)
            assert found == pytest.approx(alone.players[0].equity)
    dead = [card for card in range(52) if card % 13 in range(1, 7) or card < 13]
    cards = [naive.NAMES.index(name) for name in ("Ah", "Kh", "2h", "9h")][: 2 + len(board) // 2]
    run_outs = combinations(set(range(52)) - {*dead, *cards}, 7 - len(cards))
    made = [naive.best((*cards, *run_out))[0] for run_out in run_outs]
    odds = category_odds("AhKh", board, dead, game=game)
    assert odds == pytest.approx({category: made.count(category) / len(made) for category in odds})


def test_the_worked_examples():
    for hands, won in (["AsKs", "QhQd"], [15, 29]), (["AK", "QhQd"], [105, 16 * 44 - 105]):
        for tally in tallies(read_spot(hands, "Js7s2c3d", "", "holdem")).values():
            assert pots_won(tally).tolist() == won
