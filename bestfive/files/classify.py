"""Classifying a file: a hand on each row."""

from __future__ import annotations

from collections.abc import Callable

from ..cards.reading import card_mask
from ..cards.spellings import CARD_NAMES
from ..errors import DealError
from ..hands.best_hand import Hand, high_hand
from ..hands.game_scorer import GameScorer
from . import keys
from .formats import INVALID, NO_CATEGORY, Column, Piece, Say, Tally
from .grammar import read_hand
from .job import Job
from .lines import Lines
from .rows import Shown, Status


def classify_job(scorer: GameScorer) -> Job:
    game = scorer.game

    def judge(shown: Shown) -> tuple[Status, Hand | None]:
        if len(shown.boards) > 1:
            raise DealError("a hand is classified on one board")
        hole = card_mask(shown.hands[0])
        board = card_mask(shown.boards[0], hole) if shown.boards else 0
        if shown.boards and game.board_cards:
            game.check_hole(hole.bit_count())
            if board.bit_count() in (0, game.early_cards):
                scorer.check_deck(hole | board)
                return Status.PREFLOP, None
        scorer.check(hole, board)
        if game.must_play is None:  # the same cards then give the same five, however they are split
            hole, board = hole | board, 0
        return Status.VALID, high_hand(scorer, hole, board)

    category = Say(keys.SCORE, lambda hand: hand.category.label)
    description = Say(keys.SCORE, lambda hand: hand.description)
    best_five = [Say(key, _card_at(place)) for place, key in enumerate(keys.BEST_FIVE)]
    columns = [
        Column("category", {Status.VALID: [category], Status.INVALID: [INVALID]}),
        Column("score", {Status.VALID: [Say(keys.SCORE, lambda hand: str(hand.score))]}, "number"),
        Column("best_five", {Status.VALID: best_five}),
        Column("description", {Status.VALID: [description], Status.PREFLOP: [NO_CATEGORY]}),
    ]
    label: list[Piece] = [category._replace(key=keys.CATEGORY_AND_SIZE)]
    if len(game.halves) == 2:
        low = Say(keys.LOW_SCORE, lambda hand: str(hand.low or "no low"))
        label += ["; ", low]
        columns.append(Column("low", {Status.VALID: [low]}))
    text: dict[Status, list[Piece]] = {
        Status.VALID: label,
        Status.PREFLOP: [NO_CATEGORY],
        Status.INVALID: [INVALID],
    }
    tally = Tally(keys.CATEGORY_AND_SIZE, lambda hand: (hand.category, hand.size))
    return Job(game, Lines("hand", read_hand), judge, text, columns, tally)


def _card_at(place: int) -> Callable[[Hand], str]:
    space = " " if place else ""
    return lambda hand: space + CARD_NAMES[hand.cards[place].id] if hand.cards[place:] else ""
