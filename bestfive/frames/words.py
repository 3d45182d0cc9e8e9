"""The columns beyond a hand's score: which games have each, and their words."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

from ..errors import PokerError
from ..games import HOLDEM, Game
from ..hands.classes import Draw, Extra, Made
from ..hands.holding import Draws, Extras, scorer_with_classes

# By a field of a holding: the words for its number in `holding_many`.
WORDS: dict[str, Callable[[int], str]] = {
    "made": cache(lambda made: str(Made(made))),
    "draws": cache(lambda bits: ", ".join(Draws(one for one in Draw if one & bits).names())),
    "extras": cache(lambda bits: ", ".join(Extras(one for one in Extra if one & bits).names())),
}


def holding_fields(game: Game) -> tuple[str, ...]:
    try:
        scorer_with_classes(game)
    except PokerError:
        return ()
    return tuple(WORDS) if game.must_play else ("made", "draws")


def check_equity(game: Game) -> None:
    if game != HOLDEM:
        which = "other rules" if game.name == HOLDEM.name else game.name
        raise PokerError(
            f"a column of equity is for Hold'em by the standard rules, not {which}; "
            "equity takes the hands of any game one at a time"
        )
