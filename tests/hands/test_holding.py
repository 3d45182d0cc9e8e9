import pickle
import random
import sys
from itertools import combinations

import naive_holdings
import numpy as np
import pytest
from running import run

from bestfive import Draw, Made, PokerError, holding, holding_many, parse_many


@pytest.mark.parametrize(
    ("hole", "board", "words"),
    [
        ("Ah7d", "KsKd7c", "second pair"),
        ("QhQd", "KsKd7c", "second pair"),
        ("AhQc", "KsKd7h", "ace high"),
        ("2h2c", "KsKd4c4h", "nothing"),
        ("AhKh", "Kd8h3h", "top pair, nut flush draw"),
        ("Kh2c", "Ah8h3h", "nothing, nut flush draw"),
        ("AhAc", "KsKd7c", "overpair"),
        ("7h4d", "KsKd7c4c", "second pair"),
        ("7h7d", "Ks8c7c", "set"),
        ("Kh7d", "KsKc2c", "trips"),
        ("AhAc", "KsKdKcKh2c", "ace high"),
        ("Ah2c", "AsKdQcJhTc", "nothing"),
        ("9h7d", "Jc8s5c", "nothing, open-ended"),
        ("Ah2d", "9c8s7c6h", "ace high"),
        ("Jh2d", "9c8s7c6h", "nothing, gutshot"),
        ("AhQh", "Jc3s2h", "ace high, backdoor flush draw, overcards"),
        ("Ah2d", "3c4sKc", "ace high, gutshot"),
    ],
)
def test_what_players_call_a_hand(hole, board, words):
    assert str(holding(hole, board)) == words


def test_classes_are_ordered_numbers_that_equal_their_names():
    found = holding("AhKh", "Kd8h3h")
    assert found.made == "top pair" == str(Made.TOP_PAIR) and found.made != Draw.OPEN_ENDED
    assert Made.OVERPAIR > found.made > Made.SECOND_PAIR and list(Made) == sorted(Made)[::-1]
    assert found.draws == {Draw.FLUSH_DRAW, Draw.NUT_FLUSH_DRAW} and "flush draw" in found.draws
    assert pickle.loads(pickle.dumps(found)) == found
    assert found.to_dict() == {"made": "top pair", "draws": ["nut flush draw", "flush draw"]}


def boards(rng, deck, size):
    """A plain one, a paired one, one with three of a suit, and one with four to a straight."""
    low = rng.choice([card % 13 for card in deck if card % 13 < 9] + [-1])
    for nearness in (
        lambda card: 0,
        lambda card: card % 13 not in (low % 13, (low + 3) % 13),
        lambda card: card // 13 > 0,
        lambda card: (card - low) % 13 > 4,
    ):
        board = sorted(deck, key=lambda card: rng.random() + 0.9 * nearness(card))[:size]
        yield tuple(board)


@pytest.mark.parametrize("size", [3, 4, 5])
@pytest.mark.parametrize(("game", "rounds"), [("holdem", 16), ("short-deck", 8)])
def test_every_combo_against_a_naive_twin(game, rounds, size):
    rng, short = random.Random(f"{game}{size}"), game == "short-deck"
    deck, seen = [card for card in range(52) if card % 13 >= 4 * short], set()
    for board in (board for _ in range(rounds) for board in boards(rng, deck, size)):
        holes = list(combinations(sorted(set(deck) - set(board)), 2))
        many = holding_many(holes, board, game=game)
        for hole, made, draws in zip(holes, many.made.tolist(), many.draws.tolist(), strict=True):
            one = holding(hole, board, game=game)
            assert str(one.made) == naive_holdings.made(hole, board, short), (hole, board)
            assert set(map(str, one.draws)) == naive_holdings.draws(hole, board, short)
            assert (made, draws) == (one.made, sum(one.draws))
            seen.add(one.made)
    assert seen == set(Made)


def test_arrays_keep_their_shape_and_name_a_bad_row():
    holes = parse_many(["AhKh", "7c2d"])
    made, draws = holding_many(holes[None], "Kd8h3h")
    assert made.tolist() == [[Made.TOP_PAIR, Made.NOTHING]] and made.dtype == np.uint8
    assert (draws & Draw.FLUSH_DRAW > 0).tolist() == [[True, False]]
    with pytest.raises(PokerError, match="row 1: 7c appears twice"):
        holding_many(holes, "7c8h3h")


@pytest.mark.parametrize("find", [holding, holding_many])
@pytest.mark.parametrize(
    ("hole", "board", "game", "message"),
    [
        ("AhKh", "", "holdem", "need a board of 3, 4 or 5 cards, not 0"),
        ("AhKhQh", "2c3c4c", "holdem", "2 hole cards, not 3"),
        ("AhKh", "2c7c8c", "short-deck", "2c is not in the 36-card deck"),
        ("AhKh", "2c7c8c", "razz", "for Hold'em, short deck and the Omahas"),
    ],
)
def test_refusals(find, hole, board, game, message):
    with pytest.raises(PokerError, match=message):
        find(hole, board, game=game)


def test_one_holding_needs_no_numpy():
    code = "import bestfive; print(bestfive.holding('AhKh', 'Kd8h3h'))"
    assert run("-S", "-c", code, program=[sys.executable]).out == "top pair, nut flush draw\n"
