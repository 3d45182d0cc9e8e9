"""Equity in the other games, on one thread."""

from functools import partial

import numpy as np
import poker_equity
from xiapl.simulation import GameType

from bestfive import equity
from bestfive.cards.masks import ids_in
from bestfive.games import GAMES

from .holdem import xiapl_equity
from .measure import Row, deals, each

# The peer's name for each game, and how many of a player's cards are known when sampling.
PEER = {
    "holdem": ("holdem", 2),
    "omaha": ("omaha", 4),
    "omaha-hilo": ("omaha_hi_lo", 4),
    "short-deck": ("short_deck", 2),
    "stud": ("stud", 3),
    "stud-hilo": ("stud_hi_lo", 3),
    "razz": ("razz", 3),
    "five-card": ("five_card_draw", 2),
    "deuce-to-seven": ("deuce_seven", 2),
}
SAMPLES = 500_000


def spots_of(game, count):
    return deals(count, 2, PEER[game][1], deck=ids_in(GAMES[game].deck))


def exact_rows(game):
    spots = spots_of(game, 5)
    equity(*spots_of(game, 1)[0], game=game)
    ours, found = each(lambda spot: equity(*spot, game=game, threads=1).players[0].equity, spots, 1)
    peers = {
        "poker-equity": lambda spot: poker_equity.exact_from_text(PEER[game][0], *spot)["players"][
            0
        ]["equity"]
    }
    if game == "omaha":
        peers["xiapl"] = partial(xiapl_equity, game=GameType.Plo)
    for peer, call in peers.items():
        theirs, expected = each(call, spots, 1)
        assert np.allclose(found, expected, rtol=0, atol=1e-9), (peer, game)
        yield Row(
            f"exact, two hands, {game}", ours, peer, theirs, 30 if peer == "poker-equity" else 0
        )


def sampled_row(game):
    """Time goes as the inverse square of the error, so both are scaled to an error of 1e-4."""
    spots = spots_of(game, 4)
    equity(*spots[0], game=game, exact=False, precision=0.01)
    ours, _ = each(
        lambda spot: equity(*spot, game=game, exact=False, precision=2e-4, threads=1), spots, 1
    )
    theirs, expected = each(
        lambda spot: poker_equity.chunk_from_text(PEER[game][0], *spot, samples=SAMPLES, threads=1),
        spots,
        1,
    )
    variance = np.mean([result["players"][0]["std_error"] ** 2 for result in expected])
    return Row(
        f"sampled to 1e-4, two hands, {game}", ours * 4, "poker-equity", theirs * variance / 1e-8, 3
    )


def rows():
    for game in "omaha", "omaha-hilo", "short-deck":
        yield from exact_rows(game)
    yield from map(sampled_row, PEER)
