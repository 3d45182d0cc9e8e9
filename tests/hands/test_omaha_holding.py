import pickle
import random
import sys

import naive_omaha_holdings as twin
import numpy as np
import pytest
from running import run

from bestfive import Draw, Extra, Made, PokerError, holding, holding_many


@pytest.mark.parametrize(
    ("hole", "board", "words"),
    [
        ("AhKcQd9s", "2h7h8hJh3c", "ace high"),  # one heart is no flush
        ("AhQc9d5s", "KsKd7c", "ace high"),
        ("2h2c9d8s", "KsKd4c4h", "weak pair"),
        ("Kh7d3c2s", "KsKc7c", "full house"),
        ("7h9d4c2s", "KsKcKd7c", "nothing"),
        ("KhKdQc2s", "Ks8c3d", "top set"),
        ("8h8dAc2s", "Ks8c3d", "set, nut low draw"),
        ("QhJdTc9d", "9s8s2h", "top pair, wrap"),
        ("JhTdKcKd", "9s8s2h", "overpair, open-ended"),
        ("QhJdTcTd", "Ks9s2h", "second pair, open-ended"),  # three ranks, but eight cards
        ("QhJd2c2d", "Ts9s8h", "nut straight"),
        ("Jh7d2c2d", "Ts9s8h", "straight"),
        ("Kh2h9c9d", "AhJh8h", "nut flush"),
        ("Ah2hKcKd", "3h4c8d", "overpair, nut low, gutshot, backdoor flush draw"),
        ("Ah3cKcKd", "7h6s8d", "overpair, low"),
        ("Ah3cKcKd", "7hQs8d", "overpair, nut low draw"),
        ("4h3cKcKd", "7hQs8d", "overpair, low draw"),
        ("9c9d9h9sJcTd", "8h7sKd", "second pair, wrap, backdoor flush draw"),
        ("2c2d2h2s3cAd", "4h5sKh", "weak pair, wrap, nut low draw"),
    ],
)
def test_what_omaha_players_call_a_hand(hole, board, words):
    assert str(holding(hole, board, game="omaha-hilo")) == words


def test_a_finer_word_comes_with_the_plain_one():
    found = holding("AhAd2h3c", "As8h7h", game="omaha-hilo")
    assert found.made is Made.SET and found.extras == {"top set", Extra.LOW, "nut low"}
    assert found.to_dict() == {
        "made": "set",
        "draws": ["nut flush draw", "flush draw"],
        "extras": ["top set", "nut low", "low"],
    }
    assert pickle.loads(pickle.dumps(found)) == found
    assert str(holding("AhAd2h3c", "As8h7h", game="omaha")) == "top set, nut flush draw"


def deals(rng, hole, board):
    """Plain ones, and those near to a pair, a flush, a straight, a straight flush and a low."""
    low = rng.randrange(-1, 9)
    for is_far in (
        lambda card: False,
        lambda card: card % 13 not in (low % 13, (low + 1) % 13, (low + 3) % 13),
        lambda card: card // 13 != low % 4,
        lambda card: (card - low) % 13 > 5,
        lambda card: (card - low) % 13 > 5 or card // 13 != low % 4,
        lambda card: (card + 1) % 13 > 7,
    ):
        pull = rng.choice([0.5, 0.9])
        cards = sorted(range(52), key=lambda card: rng.random() + pull * is_far(card))
        cards = rng.sample(cards[: hole + board + 2], hole + board)
        yield tuple(cards[:hole]), tuple(cards[hole:])


@pytest.mark.parametrize("street", [3, 4, 5])
@pytest.mark.parametrize(
    ("game", "size"),
    [("omaha", 4), ("omaha-hilo", 4), ("courchevel-hilo", 5), ("omaha6", 6), ("omaha-hilo", 6)],
)
def test_omaha_holdings_against_a_naive_twin(game, size, street):
    rng, hi_lo, seen = random.Random(f"{game}{size}{street}"), "hilo" in game, set()
    dealt = [deal for _ in range(150) for deal in deals(rng, size, street)]
    many = holding_many(*map(np.array, zip(*dealt, strict=True)), game=game)
    for (hole, board), *row in zip(dealt, *(part.tolist() for part in many), strict=True):
        one = holding(hole, board, game=game)
        assert one.made == twin.made(hole, board), (hole, board)
        assert one.draws == twin.draws(hole, board, hi_lo), (hole, board)
        assert one.extras == twin.extras(hole, board, hi_lo), (hole, board)
        assert row == [one.made, sum(one.draws), sum(one.extras)], (hole, board)
        seen |= {one.made, *one.draws, *one.extras}
    if (size, street, hi_lo) == (4, 3, True):
        assert seen == {*Made, *Draw, *Extra}


@pytest.mark.parametrize("find", [holding, holding_many])
def test_omaha_refusals(find):
    with pytest.raises(PokerError, match="4, 5 or 6 hole cards, not 2"):
        find("AhKh", "2c3c4c", game="omaha")
    with pytest.raises(PokerError, match="board of 3, 4 or 5 cards, not 1"):
        find("AhKhQhJhTh", "2c", game="courchevel")
    with pytest.raises(PokerError, match="2c appears twice"):
        find("AhKhQh2c", "2c3c4c", game="omaha")
    with pytest.raises(PokerError, match="extras are for the Omahas"):
        _ = find("KhKd", "Ks8c3d").extras


def test_one_omaha_holding_needs_no_numpy():
    code = "import bestfive; print(bestfive.holding('KhKdQc2s', 'Ks8c3d', game='omaha'))"
    assert run("-S", "-c", code, program=[sys.executable]).out == "top set\n"
