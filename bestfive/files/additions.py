"""More columns for a file of hands: those that `annotate` gives a frame."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from ..cards.card import Cards
from ..cards.reading import card_ids
from ..errors import DealError, PokerError, listed, quoted
from ..frames.words import WORDS, check_equity
from ..games import Game
from ..hands.holding import Holding, OmahaHolding, holding, scorer_with_classes
from ..loading import loading
from . import keys
from .formats import Column, Piece, Say
from .job import Job
from .rows import Shown, Status

ADDITIONS = *WORDS, "equity"
MILLION = 1_000_000


class _Spot:
    """A valid row. Each fact is worked out only if some words need it."""

    def __init__(self, hand: Any, hole: Cards, board: Cards, game: Game) -> None:
        self.hand, self._hole, self._board, self._game = hand, hole, board, game

    @cached_property
    def holding(self) -> Holding | OmahaHolding:
        return holding(self._hole, self._board, game=self._game)

    @cached_property
    def equity(self) -> str:
        with loading("numpy"):
            import numpy as np

            from ..odds.batch import equity_many

        hole, board = (np.array([card_ids(part)], np.uint8) for part in (self._hole, self._board))
        return f"{round(equity_many(hole, board)[0] * MILLION) / MILLION:.6f}"


def with_additions(job: Job, wanted: str) -> Job:
    """A job of `classify_job`, with the columns in text such as "made,draws"."""
    added = _parse(wanted, job.game)

    def judge(shown: Shown) -> tuple[Status, _Spot]:
        status, hand = job.judge(shown)
        if not shown.boards:
            raise DealError(
                "--add needs the hole cards apart from the board; "
                "put a / between them, or name both in --columns"
            )
        return status, _Spot(hand, shown.hands[0], shown.boards[0], job.game)

    text = _of_the_hand(job.text)
    columns = [column._replace(pieces=_of_the_hand(column.pieces)) for column in job.columns]
    for field in filter(WORDS.__contains__, added):
        text[Status.VALID].append(_say(field, "; "))
        columns.append(Column(field, {Status.VALID: [_say(field)]}))
    if "equity" in added:
        first, last = keys.EQUITY
        digits = Say(first, lambda spot: spot.equity[:-3]), Say(last, lambda spot: spot.equity[-3:])
        for status in Status.VALID, Status.PREFLOP:
            text[status] += ["; equity ", *digits]
        columns.append(Column("equity", {Status.VALID: digits, Status.PREFLOP: digits}, "number"))
    return job._replace(judge=judge, text=text, columns=columns, added=added)


def _parse(wanted: str, game: Game) -> tuple[str, ...]:
    names = [name.strip().lower() for name in wanted.split(",")]
    for name in names:
        if name not in ADDITIONS:
            raise PokerError(f"--add takes {listed(ADDITIONS)}, not {quoted(name)}")
        if name == "equity":
            check_equity(game)
        elif not scorer_with_classes(game).game.must_play and name == "extras":
            raise PokerError(f"extras are for the Omahas, not {game.name}")
    return tuple(name for name in ADDITIONS if name in names)


def _of_the_hand(pieces: Mapping[Status, Sequence[Piece]]) -> dict[Status, list[Piece]]:
    """Pieces about a hand, as pieces about the spot that has it."""

    def of_spot(say: Say) -> Say:
        return Say(say.key, lambda spot: say.words(spot.hand))

    return {
        status: [of_spot(piece) if isinstance(piece, Say) else piece for piece in own]
        for status, own in pieces.items()
    }


def _say(field: str, before: str = "") -> Say:
    """The words for a field of the holding, with some text `before` them if there are any."""

    def words(spot: _Spot) -> str:
        value = getattr(spot.holding, field)
        said = WORDS[field](value if field == "made" else sum(value))
        return said and before + said

    return Say(keys.HOLDING[field], words)
