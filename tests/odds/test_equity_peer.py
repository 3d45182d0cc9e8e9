"""Equity against poker-equity, which shares no code or tables with ours."""

import naive
import poker_equity
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bestfive import equity
from bestfive.games import GAMES

# Its name for each game, and a spot small enough for it to count: the size of hand and board.
SPOTS = [
    ("holdem", "holdem", 2, 3),
    ("short-deck", "short_deck", 2, 3),
    ("omaha", "omaha", 4, 3),
    ("omaha-hilo", "omaha_hi_lo", 4, 3),
    ("omaha5", "omaha_five", 5, 3),
    ("omaha5-hilo", "omaha_five_hi_lo", 5, 3),
    ("omaha6", "omaha_six", 6, 3),
    ("courchevel", "courchevel", 5, 1),
    ("courchevel-hilo", "courchevel_hi_lo", 5, 1),
    ("stud", "stud", 6, 0),
    ("stud-hilo", "stud_hi_lo", 6, 0),
    ("razz", "razz", 6, 0),
    ("five-card", "five_card_draw", 4, 0),
    ("deuce-to-seven", "deuce_seven", 4, 0),
    ("badugi", "badugi", 3, 0),
]


@pytest.mark.parametrize(("game", "their_name", "hole", "shown"), SPOTS)
@settings(max_examples=4)
@given(rng=st.randoms(use_true_random=True), seats=st.integers(2, 3))
def test_the_peer_agrees(game, their_name, hole, shown, rng, seats):
    deck = [name for card, name in enumerate(naive.NAMES) if GAMES[game].deck >> card & 1]
    rng.shuffle(deck)
    *hands, board = ("".join(deck.pop() for _ in range(n)) for n in [hole] * seats + [shown])
    theirs = poker_equity.exact_from_text(their_name, hands, board)["players"]
    expected = [player["equity"] for player in theirs]
    counted = equity(hands, board, game=game, exact=True)
    assert [player.equity for player in counted.players] == pytest.approx(expected, abs=1e-9)
    sampled = equity(hands, board, game=game, exact=False, seed=0, precision=2e-3)
    for player, share in zip(sampled.players, expected, strict=True):
        assert abs(player.equity - share) <= 5 * player.stderr


def test_ace_to_five_agrees_with_the_peers_razz():
    """It lacks the game. But in razz, five different ranks beside two kings play as they are."""
    hands, kings = ["Ah2c3d7s", "4c5d6s8h"], ["KcKd", "KhKs"]
    dead = "Ac2d3h4d5h6c7c8cAd2h3s4h5s6d7d8dAs2s3c4s5c6h7h8s"  # so that no draw makes a pair
    theirs = poker_equity.exact_from_text("razz", [*map(str.__add__, hands, kings)], "", dead)
    ours = equity(hands, dead=dead + "".join(kings), game="ace-to-five").players[0].equity
    assert 0 < ours < 1 and ours == pytest.approx(theirs["players"][0]["equity"], abs=1e-9)
