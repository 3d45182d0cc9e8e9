"""The two things to do with a file: classify its hands, or settle its deals."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from ..cards.reading import card_mask
from ..cards.spellings import CARD_NAMES
from ..hands.best_hand import Hand
from ..hands.referee import Referee
from ..hands.showdown import Half, Showdown, showdown
from . import keys
from .formats import INVALID, NO_CATEGORY, Column, Say, Tally
from .grammar import read_deal, read_hand
from .lines import Lines
from .rows import Shown, Status


class Job(NamedTuple):
    referee: Referee
    lines: Lines  # how a plain file is read
    judge: Callable[[Shown], Any]  # a row's result, or None for hole cards with no board yet
    text: list[str | Say]
    columns: list[Column]
    tally: Tally


def classify_job(referee: Referee) -> Job:
    game = referee.game

    def judge(shown: Shown) -> Hand | None:
        hole = card_mask(shown.hands[0])
        board = card_mask(shown.board, hole) if shown.board else 0
        if shown.board is not None and game.board_cards:
            game.check_hole(hole.bit_count())
            if not board:
                referee.scorers[0].check_deck(hole)
                return None
        referee.check(hole, board)
        # Where any five may play, the same cards give the same five however they are split.
        return Hand(referee, hole, board) if game.must_play else Hand(referee, hole | board, 0)

    def card(place: int) -> Say:
        space = " " if place else ""
        return Say(keys.BEST_FIVE[place], lambda hand: space + CARD_NAMES[hand.cards[place].id])

    category = Say(keys.SCORE, lambda hand: hand.category.label)
    description = Say(keys.SCORE, lambda hand: hand.description)
    columns = [
        Column("category", [category], instead={Status.INVALID: INVALID}),
        Column("score", [Say(keys.SCORE, lambda hand: str(hand.score))], "number"),
        Column("best_five", [card(place) for place in range(5)]),
        Column("description", [description], instead={Status.PREFLOP: NO_CATEGORY}),
    ]
    text: list[str | Say] = [" ", category._replace(key=keys.CATEGORY_AND_SIZE)]
    if len(game.halves) == 2:
        low = Say(keys.LOW_SCORE, lambda hand: str(hand.low or "no low"))
        text += ["; ", low]
        columns.append(Column("low", [low]))
    tally = Tally(keys.CATEGORY_AND_SIZE, lambda hand: (hand.category, hand.size))
    return Job(referee, Lines("hand", read_hand), judge, text, columns, tally)


class Outcome(NamedTuple):
    """What a summary counts of a deal."""

    names: tuple[str, ...]
    scoop: int | None
    finished: bool


def showdown_job(referee: Referee) -> Job:
    def judge(shown: Shown) -> Showdown:
        return showdown(
            shown.hands, shown.board or "", game=referee.game, names=shown.names or None
        )

    def numbers(players: tuple[int, ...]) -> str:
        return ", ".join(map(str, players))

    def about(half: int) -> tuple[Say, Say, Say]:
        def say(key: keys.Key, words: Callable[[Half], str]) -> Say:
            return Say(key, lambda result: words(result.low if half else result.high))

        return (
            say(keys.VERDICT, lambda half: numbers(half.winners)),
            say(keys.BEST_HAND[half], lambda half: str(half.best or "no low")),
            say(keys.REASON[half], lambda half: half.reason),
        )

    verdict = Say(keys.VERDICT, lambda result: result.verdict)
    high_winners, high, high_reason = about(0)
    text: list[str | Say] = [" ", verdict, " (", high, "): ", high_reason]
    columns = [
        Column("winners", [Say(keys.VERDICT, lambda result: numbers(result.winners))], "list"),
        Column("description", [high], instead={Status.INVALID: INVALID}),
        Column("reason", [high_reason]),
    ]
    if len(referee.scorers) == 2:
        low_winners, low, low_reason = about(1)
        text = [
            " ",
            verdict,
            " (",
            high,
            "; ",
            low,
            "): high: ",
            high_reason,
            "; low: ",
            low_reason,
        ]
        columns += [
            Column("high_winners", [high_winners], "list"),
            Column("low_winners", [low_winners], "list"),
            Column("low", [low]),
            Column("low_reason", [low_reason]),
        ]
    columns += [
        Column("verdict", [verdict]),
        Column("to_come", [Say(keys.VERDICT, lambda result: str(result.to_come))], "number"),
    ]
    tally = Tally(
        keys.VERDICT, lambda result: Outcome(result.names, result.scoop, not result.to_come)
    )
    return Job(referee, Lines("deal", read_deal), judge, text, columns, tally)
