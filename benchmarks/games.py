"""Equity in the other games, on one thread."""

from functools import partial
from typing import NamedTuple

import numpy as np
import poker_equity
from xiapl.simulation import GameType

from bestfive import equity
from bestfive.cards.masks import ids_in
from bestfive.games import GAMES

from .holdem import xiapl_equity
from .measure import Row, deals, each


class Peer(NamedTuple):
    """A game as poker-equity names it, and the spots in which it is timed."""

    name: str
    hole: int  # how many of a player's cards are known
    board: int = 0
    floor: float = 3  # when sampling


PEER = {
    "holdem": Peer("holdem", 2),
    "omaha": Peer("omaha", 4),
    "omaha-hilo": Peer("omaha_hi_lo", 4),
    "omaha5": Peer("omaha_five", 5),
    "omaha5-hilo": Peer("omaha_five_hi_lo", 5),
    "omaha6": Peer("omaha_six", 6),
    "courchevel": Peer("courchevel", 5, board=1, floor=5),
    "courchevel-hilo": Peer("courchevel_hi_lo", 5, board=1, floor=5),
    "short-deck": Peer("short_deck", 2),
    "stud": Peer("stud", 3),
    "stud-hilo": Peer("stud_hi_lo", 3),
    "razz": Peer("razz", 3),
    "five-card": Peer("five_card_draw", 2),
    "deuce-to-seven": Peer("deuce_seven", 2),
    "badugi": Peer("badugi", 2, floor=5),
}
SAMPLES = 500_000


def spots_of(game, count):
    return deals(count, 2, PEER[game].hole, PEER[game].board, ids_in(GAMES[game].deck))


def exact_rows(game):
    spots = spots_of(game, 5)
    equity(*spots_of(game, 1)[0], game=game)
    ours, found = each(lambda spot: equity(*spot, game=game, threads=1).players[0].equity, spots, 1)
    peers = {
        "poker-equity": lambda spot: poker_equity.exact_from_text(PEER[game].name, *spot)[
            "players"
        ][0]["equity"]
    }
    if game == "omaha":
        peers["xiapl"] = partial(xiapl_equity, game=GameType.Plo)
    for peer, call in peers.items():
        theirs, expected = each(call, spots, 1)
        assert np.allclose(found, expected, rtol=0, atol=1e-9), (peer, game)
        yield Row(
            f"exact, two hands, {game}", ours, peer, theirs, 30 if peer == "poker-equity" else 0
        )


def sampled_seconds(spots, **options):
    """Time goes as the inverse square of the error, so it is scaled to an error of 1e-4."""
    sample = partial(equity, exact=False, threads=1, **options)
    sample(*spots[0], precision=0.01)
    return 4 * each(lambda spot: sample(*spot, precision=2e-4), spots, 1)[0]


def sampled_row(game):
    peer, spots = PEER[game], spots_of(game, 4)
    ours = sampled_seconds(spots, game=game)
    theirs, expected = each(
        lambda spot: poker_equity.chunk_from_text(peer.name, *spot, samples=SAMPLES, threads=1),
        spots,
        1,
    )
    variance = np.mean([result["players"][0]["std_error"] ** 2 for result in expected])
    job = f"sampled to 1e-4, two hands, {game}"
    return Row(job, ours, "poker-equity", theirs * variance / 1e-8, peer.floor)


def two_boards_row(game):
    """No peer deals two boards, so the same hands on one board stand in for a peer."""
    spots = spots_of(game, 4)
    two, one = (sampled_seconds(spots, game=game, second_board=second) for second in ("", None))
    return Row(f"sampled to 1e-4, two hands, {game}, two boards", two, "one board", one)


def rows():
    for game in "omaha", "omaha-hilo", "short-deck":
        yield from exact_rows(game)
    for game in PEER:
        yield sampled_row(game)
        if game == "omaha":
            yield two_boards_row(game)
    ours = sampled_seconds(deals(4, 2, 2), game="ace-to-five")  # poker-equity lacks this game
    yield Row("sampled to 1e-4, two hands, ace-to-five", ours)
