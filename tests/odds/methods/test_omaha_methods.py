"""The exact methods for Omaha ranges, and the columns of a hi-lo tally."""

from itertools import combinations, product
from math import prod

import naive
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bestfive import Game, equity, showdown
from bestfive.cards.masks import ids_in
from bestfive.native.pots import COLUMNS, HAS_LOW, LOW, PART, QUARTERED, SHARED, WHOLE
from bestfive.odds.methods import every_deal, known_hands, omaha_range, omaha_sweep
from bestfive.odds.methods.method import Settings
from bestfive.odds.plan import EXACT_METHODS, QUICK_SECONDS, cheapest_exact_method
from bestfive.odds.reading import read_spot
from bestfive.rules import ACE_TO_FIVE

WIDE = "[9+][9+][9+][9+],AA,KK,QQ,AxTxyy"
ANY_LOW = Game("any-low", (4,), must_play=2, low=ACE_TO_FIVE)


def spell(cards):
    return "".join(naive.NAMES[card] for card in cards)


def low_of(hole, board):
    """The best eight-or-better low, as ranks from the highest down, or None."""
    fives = (own + rest for own in combinations(hole, 2) for rest in combinations(board, 3))
    lows = (sorted({(card + 1) % 13 for card in five}, reverse=True) for five in fives)
    return min((low for low in lows if len(low) == 5 and low[0] < 8), default=None)


def one_deal(holes, boards, game):
    tally = np.zeros((len(holes), COLUMNS))
    for board in boards:
        shares = np.array(showdown(holes, board, game=game).shares, float)
        tally[:, PART] += shares / len(boards)
        lows = [low_of(hole, board) if "hilo" in game else None for hole in holes]
        if any(lows):
            wins = np.array([low == min(filter(None, lows)) for low in lows])
            tally[:, LOW] += wins / wins.sum() / 2 / len(boards)
            tally[:, HAS_LOW] += np.array(list(map(bool, lows))) / len(boards)
            # A quarter may also be two eighths, but not with fewer than four players.
            tally[:, QUARTERED] += (shares == 0.25) / len(boards)
    tally[:, WHOLE] = tally[:, PART] == 1
    tally[:, PART] -= tally[:, WHOLE]
    tally[:, SHARED] = tally[:, PART] > 0
    return tally


def brute_force(players, boards, deck, game):
    """A player is a dict from cards to weight, and `deck` has the cards that the boards may get."""
    tally = 0
    for holes in product(*players):
        used = [card for hole in holes for card in hole]
        if len(set(used)) == len(used):
            weight = prod(player[hole] for player, hole in zip(players, holes, strict=True))
            for full in naive.run_outs(boards, 5, sorted(set(deck) - set(used))):
                tally = tally + weight * one_deal(holes, full, game)
    return tally


def as_text(player):
    if len(player) == 1:
        return spell(*player)
    return ",".join(f"{spell(hand)}@{100 * weight:.20f}%" for hand, weight in player.items())


@st.composite
def small_spots(draw, known, ranges, size, to_come):
    """From the low cards and two high ranks, so that ties and lows are common."""
    cards = [card for card in range(52) if card % 13 in (0, 1, 2, 3, 5, 6, 11, 12)]
    deck = draw(st.permutations(cards))[: size * (known + ranges) + 8]
    dead = sorted(set(range(52)) - set(deck))
    board = tuple(deck.pop() for _ in range(5 - to_come))
    players = [{tuple(deck.pop() for _ in range(size)): 1} for _ in range(known)]
    hands = st.permutations(deck).map(lambda cards: tuple(sorted(cards[:size])))
    weights = st.sampled_from([1, 0.5, 0.3, 0.002, 1e-18])
    twin = draw(hands)
    for place in range(ranges):
        held = draw(st.dictionaries(hands, weights, min_size=2, max_size=5))
        sure_to_be_dealt = tuple(sorted(deck[size * place : size * (place + 1)]))
        players.append(held | {twin: draw(weights), sure_to_be_dealt: 1})
    return draw(st.permutations(players)), board, deck, dead


@pytest.mark.parametrize("to_come", range(3))
@pytest.mark.parametrize(
    ("method", "known", "ranges", "size", "game"),
    [
        (omaha_sweep, 0, 2, 4, "omaha"),
        (omaha_sweep, 0, 2, 4, "omaha-hilo"),
        (omaha_range, 1, 1, 6, "omaha6"),
        (omaha_range, 2, 1, 4, "omaha-hilo"),
        (omaha_range, 1, 1, 5, "courchevel-hilo"),
        (known_hands, 3, 0, 4, "omaha-hilo"),
    ],
)
@settings(max_examples=10)
@given(data=st.data())
def test_every_column_against_brute_force(method, known, ranges, size, game, to_come, data):
    players, board, deck, dead = data.draw(small_spots(known, ranges, size, to_come))
    spot = read_spot(list(map(as_text, players)), board, dead, game)
    expected = brute_force(players, [board], deck, game)
    assert {m for m in EXACT_METHODS if m.applies(spot)} == {method, every_deal}
    for each in method, every_deal:
        assert each.run(spot, Settings()).tally == pytest.approx(expected, rel=1e-9, abs=0)


def test_each_of_two_boards_counts_half_toward_a_low():
    def cards(text):
        return tuple(naive.NAMES.index(name) for name in text.split())

    players = [{cards("As 2s Kd Kh"): 1}, {cards("Ad 2d 9c 9h"): 1, cards("3c 4c Qd Qh"): 0.5}]
    boards, deck = [cards("5c 6d Ks Jh"), cards("8c 3h Td Ts")], cards("7s 4h 2c Qd Js")
    used = {*deck, *boards[0], *boards[1], *(c for p in players for hand in p for c in hand)}
    dead = sorted(set(range(52)) - used)
    spot = read_spot(list(map(as_text, players)), boards[0], dead, "omaha-hilo", boards[1])
    expected = brute_force(players, boards, ids_in(spot.live), "omaha-hilo")
    assert expected[:, HAS_LOW].all()
    assert every_deal.run(spot, Settings()).tally == pytest.approx(expected)


@pytest.mark.parametrize(
    ("method", "hands", "board", "game"),
    [
        (omaha_sweep, ["AA23,KKQQ@30", "A234,JT98@70"], "4h5hKd", "omaha-hilo"),
        (omaha_sweep, ["AAKK,A234", "AAKK,AA23@40"], "5h6h7h", "omaha-hilo"),  # three suits alike
        (omaha_sweep, ["AAKK$ds", "random"], "2h7h8h9c", "omaha"),
        (omaha_sweep, ["As2s??", "Ad3d??"], "4s5d8s7c", "omaha-hilo"),
        (omaha_sweep, ["A2K", "[2-5][2-5][2-5]"], "Ah3d4c6h8h", "omaha-hilo"),
        (omaha_sweep, ["AAK,2346", "KQJJ,A23"], "5h9hQdTs", ANY_LOW),
        (omaha_sweep, ["AAKK", "AAAK,QQJJ@0.00000001%"], "2h7h8c", "omaha"),  # nearly all blocked
        (omaha_range, ["AA,KK@25", "Ah2h3cKd", "As2s4d5d"], "4h7h8c", "omaha-hilo"),
        (omaha_range, ["AhKhQd2d", "random"], "Th7h8c3s", "omaha"),
        (omaha_range, ["As2s???", "Ad2d3c9h9s"], "4s5d8s", "omaha5-hilo"),
        (omaha_range, ["AAKK$ds", "QsQdJsTd9c8c"], "2s7d9h", "omaha6"),
        (omaha_range, ["AsKs??", "QsQdJsTd9c"], "2s7d9h", "omaha"),  # of different sizes
        (omaha_range, ["AA", "Ah2h3cKd"], "4h9hQcTs", ANY_LOW),
    ],
)
def test_a_full_deck_against_the_plain_count(method, hands, board, game):
    spot = read_spot(hands, board, "", game)
    assert method.applies(spot)
    expected = every_deal.run(spot, Settings()).tally
    assert method.run(spot, Settings()).tally == pytest.approx(expected, rel=1e-9, abs=0)


@pytest.mark.parametrize("other", ["A2,KK@30,QQ@0.001%", "AhKhQd2d"])
def test_threads_change_nothing_and_progress_rises_to_one(other):
    spot = read_spot(["*,AA@30", other], "3h7h8c" + "Ks" * ("," in other), "", "omaha-hilo")
    method, seen = cheapest_exact_method(spot, np.inf), []
    alone = method.run(spot, Settings(1, seen.append)).tally
    assert (method.run(spot, Settings(2)).tally == alone).all()
    assert len(seen) > 2 and seen == sorted(seen) and seen[-1] == 1


def test_which_spots_are_exact_by_default():
    def plan(hands, board, game="omaha"):
        return cheapest_exact_method(read_spot(hands, board, "", game), QUICK_SECONDS)

    assert plan([WIDE, WIDE], "2h7d9cKs") is omaha_sweep
    assert plan([WIDE, WIDE], "2h7d8cKs", "omaha-hilo") is omaha_sweep
    assert plan([WIDE, WIDE], "2h7d9c") is omaha_sweep
    assert plan(["random", "AhKhQd2d3c"], "2h7d9c", "omaha5") is omaha_range
    assert plan(["random", "random"], "2h7d9c") is None
    assert plan([WIDE, WIDE], "") is None


def test_two_random_hands_on_a_turn_fare_alike():
    one, other = equity(["random"] * 2, "2h7h8cKs", game="omaha-hilo", exact=True).players
    assert one.equity == other.equity == 0.5
    assert (one.win, one.tie) == (other.win, other.tie)
