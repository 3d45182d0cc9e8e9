"""`equity`: each player's share of the pot."""

from __future__ import annotations

from collections.abc import Iterable

from ..cards.card import Cards
from ..games import Game
from ..hands.players import read_names
from ..ranges.ordering_files import Ordering
from .methods.method import USUAL_PRECISION, Progress
from .plan import solve
from .question import Question, list_players, read_settings
from .reading import Player, read_spot
from .results import Equity


def equity(
    hands: Iterable[Player],
    board: Cards = "",
    dead: Cards = "",
    *,
    second_board: Cards | None = None,
    game: str | Game | None = None,
    names: Iterable[str] | None = None,
    ordering: Ordering | None = None,
    exact: bool | None = None,
    precision: float = USUAL_PRECISION,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress = None,
) -> Equity:
    """The chances of 2 to 10 players, each given as cards, a `Range`, range text or "random".

    The `game` is Hold'em, unless a `Range` among the players was made for another.

    With a `second_board`, which is "" if it has no cards yet, each board takes half the pot.

    Unless `exact` says otherwise, the answer is exact where that takes about two seconds or
    less, and else sampled until every standard error is under `precision`. Ranges that block
    each other in most deals may stop short of that, with the `stderr` that they reached. On a
    long run, `progress` is called with the share done, from 0 to 1, and may raise to stop it.
    """
    hands, game = list_players(hands, game, ordering)
    settings = read_settings(threads, None, precision, seed)
    named = read_names(names, len(hands))
    spot = read_spot(hands, board, dead, game, second_board)
    answer = solve(spot, exact, settings._replace(progress=progress) if progress else settings)
    return Equity(Question(hands, named, spot, settings), *answer)
