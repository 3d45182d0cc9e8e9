"""Who wins each part of a pot, why, and how the whole is then split."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..games import Game, Pot
from .best_hand import Hand, hand_for
from .descriptions import why_it_wins, why_they_split
from .game_scorer import GameScorer


class PotResult(NamedTuple):
    """The contest for one part of a pot, or for all of it."""

    winners: tuple[int, ...]  # empty where no low qualifies
    hands: tuple[Hand | None, ...]  # None for a player with no low
    reason: str
    title: str  # such as "low" or "second board"; empty if the pot is not divided

    @property
    def best(self) -> Hand | None:
        return self.hands[self.winners[0]] if self.winners else None

    def to_dict(self) -> dict[str, object]:
        return {
            "title": self.title,
            "winners": list(self.winners),
            "description": self.best and self.best.description,
            "reason": self.reason,
        }


def title_of(pot: Pot, game: Game) -> str:
    board = ("first board", "second board")[pot.board] if game.boards == 2 else ""
    half = ("high", "low")[pot.half] if len(game.halves) == 2 else ""
    return f"{board}'s {half}" if board and half else board or half


def split_pot(
    pots: Sequence[Pot], winners: Sequence[tuple[int, ...]], players: int
) -> tuple[float, ...]:
    """Each player's share. `native/pots.py` has the same rule for the kernels."""
    shares = [0.0] * players
    boards = {pot.board for pot in pots}
    for board in boards:
        won = [w for pot, w in zip(pots, winners, strict=True) if w and pot.board == board]
        for sharing in won:
            for player in sharing:
                shares[player] += 1 / (len(boards) * len(won) * len(sharing))
    return tuple(shares)


def explain(
    game: GameScorer, pot: Pot, holes: list[int], board: int, winners: tuple[int, ...]
) -> PotResult:
    hands = tuple([hand_for(game, hole, (board,), pot.half) for hole in holes])
    rankings = sorted([hand.ranking for hand in hands if hand], reverse=True)
    if not winners:
        reason = "no low qualifies"
    elif len(rankings) == 1:
        reason = "no other low qualifies"
    elif len(winners) == 1:
        reason = why_it_wins(rankings[0], rankings[1], pot.rules)
    else:
        board_plays = board.bit_count() == 5 and game.rank(0, board, pot.half) == rankings[0]
        reason = why_they_split(rankings[0], len(winners), board_plays)
    return PotResult(winners, hands, reason, title_of(pot, game.game))
