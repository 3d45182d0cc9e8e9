"""Equity in every game, in users' own shapes, on two boards and with a common card."""

import json
from itertools import combinations

import naive
import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from running import run

from bestfive import Game, PokerError, equity, showdown
from bestfive.games import GAMES
from bestfive.odds.methods import every_deal
from bestfive.rules import ACE_TO_FIVE, BADUGI, DEUCE_TO_SEVEN

OWN_GAMES = [
    Game("hi-lo", (2,), low=ACE_TO_FIVE, qualifier=6),
    Game("pineapple", (3,)),
    Game("greek", (2,), must_play=2),
    Game("one-plays", (2,), must_play=1),
    Game("three-play", (4,), must_play=3, low=ACE_TO_FIVE, qualifier=6),
    Game("flop-only", (2,), board_cards=3),
    Game("omaha-to-the-turn", (4,), board_cards=4, must_play=2),
    Game("lowball", (2,), high=None, low=DEUCE_TO_SEVEN),
    Game("razz-with-a-board", (2,), high=None, low=ACE_TO_FIVE),
    Game("omaha-deuce", (4,), must_play=2, low=DEUCE_TO_SEVEN),
    Game("badeucey", (5,), board_cards=0, high=DEUCE_TO_SEVEN, low=BADUGI),
    Game("badugi-with-a-board", (2,), board_cards=3, high=None, low=BADUGI),
]
ALL_GAMES = [*GAMES.values(), *OWN_GAMES]
FLOP = "2h7h9c"


def text(cards):
    return "".join(naive.NAMES[card] for card in cards)


def figures(result):
    return np.array([player[:3] for player in result.players])


def shuffled_deck(rng, game, size):
    """So many of the game's cards, and the rest. Few suits and low ranks make flushes and lows."""
    cards = [card for card in range(52) if game.deck >> card & 1]
    cards.sort(key=lambda card: rng.random() + 0.4 * (card > 25) + 0.3 * (7 <= card % 13 < 12))
    return rng.sample(cards[:size], size), cards[size:]


def some_player(rng, game, hole, deck):
    """A hand that is known, lacks a card, or is in a range: as text, and as weights by hand."""
    form = rng.choice(
        ["known", "short", "range"] if game.hole_cards == (2,) else ["known", "short"]
    )
    if form == "known":
        return text(hole), {hole: 1}
    deck.append(hole[0])
    if form == "short":
        return text(hole[1:]) + "?", {(card, *hole[1:]): 1 for card in range(52)}
    deck.append(hole[1])
    held = {hole: 1, tuple(rng.sample(deck[:-1], 2)): 0.25}
    return ",".join(f"{text(combo)}:{weight}" for combo, weight in held.items()), held


def check_against_showdowns(game, hands, players, boards, deck, dead, size):
    def shares(holes, board, second=None):
        return showdown(holes, board, game=game, second_board=second).shares

    board, second = (*boards, None)[:2]
    expected = np.array(naive.equity(players, board, deck, shares, size, second))
    spot = {"hands": hands, "board": board, "second_board": second, "dead": dead, "game": game}
    counted = equity(**spot)
    assert counted.exact and figures(counted) == pytest.approx(expected, abs=1e-9)
    sampled = equity(**spot, exact=False, seed=0, precision=3e-3)
    assert figures(sampled) == pytest.approx(expected, abs=0.02)
    for one, other in zip(sampled.players, counted.players, strict=True):
        assert abs(one.equity - other.equity) <= 5 * one.stderr
        assert one.low == pytest.approx(other.low, abs=0.02)


def check_small_spot(rng, game, boards, seats):
    """`boards` has the known size of each, and two boards may begin with the same cards."""
    sizes = [rng.choice(game.hole_cards) if game.board_cards else game.hole_cards[0] for _ in seats]
    shared = rng.randint(0, min(boards)) if len(boards) == 2 else 0
    to_come = sum(game.board_cards - size for size in boards)
    spare = 3 if to_come < 4 else 1 if len(boards) == 1 else 0
    deck, dead = shuffled_deck(rng, game, sum(sizes) + sum(boards) - shared + to_come + spare)
    both = [deck.pop() for _ in range(shared)]
    known = [(*both, *(deck.pop() for _ in range(size - shared))) for size in boards]
    holes = [tuple(deck.pop() for _ in range(size)) for size in sizes]
    dealt = [(text(hole), {hole: 1}) for hole in holes]
    for seat in range(2 if to_come < 4 else 1):
        dealt[seat] = some_player(rng, game, holes[seat], deck)
    hands, players = zip(*dealt, strict=True)
    cards = {*deck, *(card for hole in holes for card in hole)}
    check_against_showdowns(game, hands, players, known, cards, dead, game.board_cards)


@pytest.mark.parametrize("game", ALL_GAMES, ids=lambda game: game.name)
@settings(max_examples=12)
@given(rng=st.randoms(use_true_random=True), seats=st.integers(2, 3))
def test_every_game_against_a_count_of_showdowns(game, rng, seats):
    sizes = (0, *game.board_sizes) if game.board_cards else (0,)
    check_small_spot(rng, game, [rng.choice(sizes)], range(seats))


@pytest.mark.parametrize("game", [g for g in ALL_GAMES if g.board_cards], ids=lambda g: g.name)
@settings(max_examples=8)
@given(rng=st.randoms(use_true_random=True), seats=st.integers(2, 3))
def test_two_boards_against_a_count_of_showdowns(game, rng, seats):
    boards = [rng.choice((0, *game.board_sizes)), rng.choice(game.board_sizes[-3:])]
    check_small_spot(rng, game, rng.sample(boards, 2), range(seats))


@pytest.mark.parametrize("name", ["stud", "stud-hilo", "razz"])
@settings(max_examples=10)
@given(rng=st.randoms(use_true_random=True), seats=st.integers(2, 8), shown=st.booleans())
def test_a_common_card_against_a_count_of_showdowns(name, rng, seats, shown):
    assume(shown or seats > 2)  # two players never lack a card that a common one would make up
    spare = 3 if shown else min(seats - 1, 3)
    deck, dead = shuffled_deck(rng, GAMES[name], 6 * seats + spare)
    board = (deck.pop(),) if shown else ()
    holes = [tuple(deck[6 * seat : 6 * seat + 6]) for seat in range(seats)]
    players = [{hole: 1} for hole in holes]
    players[0] = {holes[0][2:] + rest: 1 for rest in combinations(deck, 2)}
    hands = [text(holes[0][2:]), *map(text, holes[1:])]
    check_against_showdowns(name, hands, players, [board], deck, dead, 1)


def test_eight_play_stud_and_seven_get_their_own_last_cards():
    result = equity(["AsAdAh", *["random"] * 7], game="stud", seed=1, precision=3e-3)
    assert result.labels[0].count("?") == 3 and result.players[0].equity > 0.4
    assert equity(["AsAdAh", *["random"] * 6], game="stud", precision=0.1).labels[0].count("?") == 4


@pytest.mark.parametrize(
    ("hands", "options", "message"),
    [
        (["AsKsQsJsTs9s8s", "random"], {"game": "stud", "board": "2c"}, "has 6, not 7"),
        (["AsKsQsJsTs9s8s", *["random"] * 7], {"game": "stud"}, "they need 56 cards"),
        (["random"] * 8, {"game": "razz", "dead": "2c3c4c5c"}, "49 cards besides the 4 dead"),
        (["random"] * 2, {"game": "stud", "board": FLOP}, "but for one common card"),
        (["random"] * 2, {"game": "badugi", "second_board": ""}, "no second one"),
        (["random"] * 2, {"second_board": "2c"}, "3, 4 or 5 cards, not 1"),
        (["random"] * 2, {"board": FLOP, "second_board": "3c4c2h"}, "2h appears twice"),
        (["2hAs", "random"], {"second_board": FLOP}, "2h appears twice"),
        (["random"] * 2, {"second_board": FLOP, "dead": "2h"}, "2h appears twice"),
        (["random"] * 9, {"game": "omaha5", "second_board": ""}, "they need 55 cards"),
        (["AsKs", "QhQd"], {"second_board": "", "exact": True}, r"1\.6e\+12 deals"),
    ],
)
def test_refusals(hands, options, message):
    with pytest.raises(PokerError, match=message):
        equity(hands, **options)


@pytest.mark.parametrize(
    ("hands", "board", "game"),
    [
        (["AhKh", "QQ,JJ:0.3"], "", "holdem"),
        (["AhKh", "QsQd"], FLOP, "holdem"),
        (["Ah2hKcKd", "As3s9d8c"], "", "omaha-hilo"),
        (["Ah2hKcKd5s", "As3s9d8c7c"], "4d", "courchevel"),
    ],
)
def test_running_it_twice_keeps_the_equity_and_has_honest_errors(hands, board, game):
    truth = equity(hands, board, game=game).players[0].equity
    options = {"second_board": board, "game": game, "exact": False, "precision": 3e-3}
    runs = np.array([equity(hands, board, seed=seed, **options).players[0] for seed in range(150)])
    misses = (runs[:, 0] - truth) / runs[:, 3]
    assert abs(misses.mean()) < 4 / 150**0.5 and 0.8 < misses.std() < 1.2


def test_two_boards_with_suits_that_can_swap_and_in_small_chunks(monkeypatch):
    deck = [13 * suit + rank for suit in range(4) for rank in (8, 9, 10, 11, 12)]
    holes, boards = [(12, 11), (10, 23)], [(8, 9, 21), (8, 9, 21, 22)]
    dead = sorted(set(range(52)) - set(deck))
    deck = set(deck) - set(boards[1])
    monkeypatch.setattr(every_deal, "CHUNK_SECONDS", 2e-7)
    players = [{hole: 1} for hole in holes]
    check_against_showdowns("holdem", list(map(text, holes)), players, boards, deck, dead, 5)


def test_the_notes_of_two_boards():
    result = equity(["AhKh", "QsQd"], FLOP, second_board=FLOP)
    assert "half the pot" in str(result) and "both are won alone" in str(result)
    assert "half the pot" not in str(equity(["AhKh", "QsQd"], FLOP))


def test_players_who_are_all_alike_get_wins_and_ties_to_the_precision():
    spot = ["QQ+,AK"] * 2, FLOP
    truth = figures(equity(*spot))[0]
    runs = [equity(*spot, exact=False, precision=3e-4, seed=seed) for seed in range(20)]
    misses = np.array([figures(result)[0] - truth for result in runs])
    assert (np.sqrt((misses**2).mean(axis=0)) < [1e-12, 3e-4, 4.5e-4]).all()


def test_results_as_plain_values():
    hands, board = ["Ah2hKcKd", "As2s9d9c"], "3d4h8cQhKs"
    result = equity(hands, board, game="omaha-hilo")
    done = run("equity", *hands, "--board", board, "--game", "omaha-hilo", "--format", "json")
    assert result.to_dict() == json.loads(done.out)
    expected = {"equity": 0.75, "win": 0, "tie": 1, "high": 0.5, "low": 0.25, "scoop": 0}
    assert result.players[0].to_dict() == expected | {"makes_low": 1, "quartered": 0, "stderr": 0}
