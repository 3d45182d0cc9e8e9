"""`equity`: each player's share of the pot."""

from __future__ import annotations

import os
from collections.abc import Iterable
from itertools import islice
from operator import index

from ..cards.card import Cards
from ..errors import LimitError
from ..games import MOST_PLAYERS, Game
from ..hands.players import read_names
from ..native.threads import check_threads
from .methods.method import USUAL_PRECISION, Progress, Settings
from .plan import solve
from .reading import Player, read_spot
from .results import Equity
from .weights import refuse_weights_as_players

FINEST_PRECISION = 1e-6


def check_precision(precision: float) -> None:
    if not FINEST_PRECISION <= precision < 1:
        raise LimitError(f"precision is at least {FINEST_PRECISION:g} and below 1, not {precision}")


def pick_seed(seed: int | None) -> int:
    return int.from_bytes(os.urandom(16)) if seed is None else index(seed)


def equity(
    hands: Iterable[Player],
    board: Cards = "",
    dead: Cards = "",
    *,
    second_board: Cards | None = None,
    game: str | Game = "holdem",
    names: Iterable[str] | None = None,
    exact: bool | None = None,
    precision: float = USUAL_PRECISION,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress = None,
) -> Equity:
    """The chances of 2 to 10 players, each given as cards, a `Range`, range text or "random".

    With a `second_board`, which is "" if it has no cards yet, each board takes half the pot.

    Unless `exact` says otherwise, the answer is exact where that takes about two seconds or
    less, and else sampled until every standard error is under `precision`. Ranges that block
    each other in most deals may stop short of that, with the `stderr` that they reached. On a
    long run, `progress` is called with the share done, from 0 to 1, and may raise to stop it.
    """
    refuse_weights_as_players(hands)
    hands = list(islice(hands, MOST_PLAYERS + 1))
    if not 2 <= len(hands) <= MOST_PLAYERS:
        given = len(hands) if len(hands) < 2 else "more"
        raise LimitError(f"equity is for 2 to {MOST_PLAYERS} players, not {given}")
    check_precision(precision)
    check_threads(threads)
    named = read_names(names, len(hands))
    spot = read_spot(hands, board, dead, game, second_board)
    settings = Settings(threads, progress, precision, seed if seed is None else index(seed))
    return Equity(hands, named, spot, *solve(spot, exact, settings))
