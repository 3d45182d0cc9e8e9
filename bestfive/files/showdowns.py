"""Settling a file: a deal on each row."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ..errors import DealError
from ..games import Game
from ..hands.pots import title_of
from ..hands.showdown import showdown
from ..hands.showdown_result import Showdown
from . import keys
from .formats import INVALID, Column, Piece, Say, Tally
from .grammar import read_deal
from .job import Job
from .lines import Lines
from .rows import Shown, Status

Pieces = dict[Status, list[Piece]]


class Outcome(NamedTuple):
    """What a summary counts of a deal."""

    names: tuple[str, ...]
    scoop: int | None
    finished: bool


def showdown_job(game: Game) -> Job:
    def judge(shown: Shown) -> tuple[Status, Showdown]:
        board, second, *_ = *(shown.boards or [""]), None
        try:
            result = showdown(
                shown.hands, board, game=game, names=shown.names or None, second_board=second
            )
        except DealError as error:
            if game.board_cards and not shown.boards and type(error) is DealError:
                raise DealError(f"{error} (a board goes last, after a /)") from None
            raise
        return Status.VALID if second is None else Status.TWO_BOARDS, result

    games = {Status.VALID: game, Status.TWO_BOARDS: game._replace(boards=2)}

    def always(words: Callable[[Showdown], object]) -> Pieces:
        return {status: [Say(keys.VERDICT, lambda result: str(words(result)))] for status in games}

    def on_each_board(say: Callable[[int], Piece], half: int) -> Pieces:
        return {
            status: _joined([say(n)] for n, pot in enumerate(own.pots) if pot.half == half)
            for status, own in games.items()
        }

    def half_winners(half: int) -> Pieces:
        halves = len(game.halves)
        return always(lambda result: _numbers(*(p.winners for p in result.pots[half::halves])))

    verdict = always(lambda result: result.verdict)
    columns = [
        Column("winners", always(lambda result: _numbers(result.winners)), "list"),
        Column("description", on_each_board(_best_hand, 0) | {Status.INVALID: [INVALID]}),
        Column("reason", on_each_board(_reason, 0)),
    ]
    if len(game.halves) == 2:
        columns += [
            Column("high_winners", half_winners(0), "list"),
            Column("low_winners", half_winners(1), "list"),
            Column("low", on_each_board(_best_hand, 1)),
            Column("low_reason", on_each_board(_reason, 1)),
        ]
    columns += [
        Column("verdict", verdict),
        Column("to_come", always(lambda result: result.to_come), "number"),
    ]
    text: Pieces = {status: verdict[status] + _explanation(own) for status, own in games.items()}
    tally = Tally(keys.VERDICT, lambda r: Outcome(r.names, r.scoop, finished=not r.to_come))
    lines = Lines("deal", read_deal)
    return Job(game, lines, judge, text | {Status.INVALID: [INVALID]}, columns, tally)


def _numbers(*groups: tuple[int, ...]) -> str:
    return ", ".join(map(str, sorted({player for group in groups for player in group})))


def _best_hand(pot: int) -> Say:
    return Say(keys.BEST_HAND[pot], lambda result: str(result.pots[pot].best or "no low"))


def _reason(pot: int) -> Say:
    return Say(keys.REASON[pot], lambda result: result.pots[pot].reason)


def _explanation(game: Game) -> list[Piece]:
    """What follows the verdict in text: the best hand of each pot, and why it is."""
    titles = [title_of(pot, game) for pot in game.pots]
    hands = _joined([_best_hand(pot)] for pot in range(len(titles)))
    reasons = _joined([title and f"{title}: ", _reason(n)] for n, title in enumerate(titles))
    return [" (", *hands, "): ", *reasons]


def _joined(parts: Iterable[list[Piece]]) -> list[Piece]:
    return [piece for part in parts for piece in ["; ", *part]][1:]
