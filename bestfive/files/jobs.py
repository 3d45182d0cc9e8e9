"""The two things to do with a file: classify its hands, or settle its deals."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from ..cards import Cards, card_ids, card_mask
from ..errors import DealError
from ..hands import Hand
from ..notation import CARD_NAMES, SEPARATORS
from ..referee import Referee
from ..winners import Half, Showdown, showdown
from .formats import INVALID, Column, Piece, Say, Tally


class Job(NamedTuple):
    name: str  # for a row's own text: "hand" or "deal"
    referee: Referee
    judge: Callable[[Cards], Any]
    text: list[Piece]
    columns: list[Column]
    tally: Tally


def classify_job(referee: Referee) -> Job:
    def judge(cards: Cards) -> Hand:
        mask = card_mask(cards)
        referee.check(mask, 0)
        return Hand(referee, mask, 0)

    def card(place: int) -> Say:
        space = " " if place else ""
        return Say(f"card{place}", lambda hand: space + CARD_NAMES[hand.cards[place].id])

    columns = [
        Column("category", [Say("score", lambda hand: hand.category.label)], when_invalid=INVALID),
        Column("score", [Say("score", lambda hand: str(hand.score))], "number"),
        Column("best_five", [card(place) for place in range(5)]),
        Column("description", [Say("score", lambda hand: hand.description)]),
    ]
    text: list[Piece] = [Say("kind", lambda hand: f" {hand.category.label}\n")]
    tally = Tally("kind", lambda hand: (hand.category, hand.size))
    return Job("hand", referee, judge, text, columns, tally)


def split_deal(text: str) -> tuple[list[Cards], str]:
    """The hands and the board of a line such as "As Kd | Qh Qc / 2c 7d 9h"."""
    players, slash, board = text.partition("/")
    if "/" in board or "|" in board:
        raise DealError("the board comes last, after a single /")
    hands = players.split("|")
    if len(hands) > 1 or slash:
        if not all(hand.strip(SEPARATORS) for hand in hands):
            raise DealError("a hand is empty")
        return [*hands], board
    cards = card_ids(text)
    if len(cards) != 10:
        raise DealError(f"a deal has | between its hands, or else ten cards, not {len(cards)}")
    return [cards[:5], cards[5:]], ""


def showdown_job(referee: Referee) -> Job:
    def judge(line: Cards) -> Showdown:
        return showdown(*split_deal(str(line)), game=referee.game)

    def numbers(players: tuple[int, ...]) -> str:
        return ", ".join(map(str, players))

    def about(name: str) -> tuple[Say, Say, Say]:
        def say(key: str, words: Callable[[Half], str]) -> Say:
            return Say(key, lambda result: words(getattr(result, name)))

        return (
            say("winners", lambda half: numbers(half.winners)),
            say(f"{name}_hand", lambda half: str(half.best or "no low")),
            say(f"{name}_reason", lambda half: half.reason),
        )

    verdict = Say("winners", lambda result: f" {result.verdict} (")
    winners = Say("winners", lambda result: numbers(result.winners))
    high_winners, high, high_reason = about("high")
    text: list[Piece] = [verdict, high, "): ", high_reason, "\n"]
    columns = [
        Column("winners", [winners], "list"),
        Column("description", [high], when_invalid=INVALID),
        Column("reason", [high_reason]),
    ]
    if len(referee.scorers) == 2:
        low_winners, low, low_reason = about("low")
        text = [verdict, high, "; ", low, "): high: ", high_reason, "; low: ", low_reason, "\n"]
        columns += [
            Column("high_winners", [high_winners], "list"),
            Column("low_winners", [low_winners], "list"),
            Column("low", [low]),
            Column("low_reason", [low_reason]),
        ]
    tally = Tally("outcome", lambda result: (len(result.shares), result.scoop))
    return Job("deal", referee, judge, text, columns, tally)
