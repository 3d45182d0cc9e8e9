"""Which call of the library answers each question."""

from collections.abc import Callable
from operator import methodcaller
from typing import Any, NamedTuple

from ..games import find_game
from ..hands.deal import STREETS
from ..hands.players import find_seat
from ..hands.showdown import showdown
from ..holdem import deal_rounds
from ..odds import typed
from ..odds.combos import check_has_combos
from ..odds.distribution import ComboEquities, Distributions
from ..odds.equity import equity
from ..odds.results import Equity
from ..ranges.range import Range
from ..study.blockers import blockers
from ..study.breakdown import breakdown
from ..study.flop_report import flop_report
from ..study.hotness import hotness
from . import questions as ask


class Answer(NamedTuple):
    summary: str
    question: type[ask.Question]
    work: Callable[[Any], Any]
    has_picture: bool = False
    plain: Callable[[Any], object] = methodcaller("to_dict")


def _equity(q: ask.EquityQuestion) -> Equity:
    return equity(q.hands, q.board, second_board=q.second_board, **q.options)


def _combos(q: ask.CombosQuestion) -> ComboEquities:
    check_has_combos(find_game(q.game))  # before the equity, which can take seconds
    seat = find_seat(q.player, (), len(q.players))
    return _equity(q).combos(seat)


def _curves(q: ask.EquityQuestion) -> Distributions:
    check_has_combos(find_game(q.game))
    return _equity(q).curves()


ANSWERS = {
    "cards": Answer(
        "Read some cards",
        ask.CardsQuestion,
        lambda q: typed.read_cards(q.text, q.game),
        plain=lambda cards: {"cards": cards},
    ),
    "hand": Answer(
        "Read a player's cards or range",
        ask.HandQuestion,
        lambda q: typed.read_player(q.text, q.game),
    ),
    "weights": Answer(
        "A range, from the weights of its combos",
        ask.WeightsQuestion,
        lambda q: Range(q.weights, q.game),
        plain=typed.range_to_dict,
    ),
    "range": Answer(
        "A range, narrowed by any filters",
        ask.RangeQuestion,
        lambda q: q.range,
        has_picture=True,
        plain=typed.range_to_dict,
    ),
    "equity": Answer("Each player's equity", ask.EquityQuestion, _equity),
    "combos": Answer("One player's equity by combo", ask.CombosQuestion, _combos, has_picture=True),
    "curves": Answer("Every player's equity curve", ask.EquityQuestion, _curves, has_picture=True),
    "hotness": Answer(
        "The equities after each next card",
        ask.Sampled,
        lambda q: hotness(q.hands, q.board, **q.options),
        has_picture=True,
    ),
    "breakdown": Answer(
        "A range's made hands and draws",
        ask.BoardQuestion,
        lambda q: breakdown(q.range, q.board, q.dead),
        has_picture=True,
    ),
    "blockers": Answer(
        "How much of a part of a range each card removes",
        ask.BlockersQuestion,
        lambda q: blockers(q.range, q.filter, q.board, q.dead),
        has_picture=True,
    ),
    "flops": Answer(
        "Equity on every flop",
        ask.FlopsQuestion,
        lambda q: flop_report(q.hands, dead=q.dead, **q.options),
        has_picture=True,
    ),
    "showdown": Answer(
        "Who wins, and why",
        ask.ShowdownQuestion,
        lambda q: showdown(q.hands, q.board, second_board=q.second_board, **q.options),
    ),
    "deal": Answer(
        "Deal a hand of Hold'em against the computer",
        ask.DealQuestion,
        lambda q: next(deal_rounds(1, q.seed)),
        plain=lambda deal: deal.to_dict() | {"streets": STREETS},
    ),
}
