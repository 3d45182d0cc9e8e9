"""Ranges. This class holds those of two cards, and `omaha/range.py` those of more."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import compress
from math import ceil, comb, log10
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, cast

from ..cards.card import CARDS, Card, Cards
from ..cards.masks import DECK_MASK
from ..cards.reading import card_mask
from ..cards.spellings import is_cards
from ..errors import RangeError, quoted
from ..games import GAMES, HOLDEM, Game, find_game
from ..loading import loading
from ..pictures.drawn import Drawn
from .chart import (
    COMBO_MASKS,
    PLACE_OF,
    STARTING_HANDS,
    Weights,
    chart_order,
    combo_cards,
    combo_text,
)
from .listed import combo_mask, in_deck, is_vector, read_entries, read_vector
from .ordering_files import Classes, Ordering, read_ordering
from .percentages import ordering_for
from .reading import Reading, read_range
from .writing import format_range

if TYPE_CHECKING:
    from ..native.types import Array
    from ..pictures.figures import Page


def range_game(text: object, game: str | Game | None) -> Game:
    """Text is for Hold'em, and another range keeps its game, unless `game` says otherwise."""
    if game is None:
        return text.game if isinstance(text, Range) else HOLDEM
    return _game_with_ranges(game)


@lru_cache(maxsize=32)
def _game_with_ranges(game: str | Game) -> Game:
    found = find_game(game)
    if not found.has_ranges:
        raise RangeError(f"ranges are for Hold'em, short deck and the Omahas, not {found.name}")
    return found


class Range(Drawn):
    """Weights from 0 to 1 over a game's combos: `Range("TT+, AKs, A5s-A2s:0.5")`.

    It is also made from 1,326 weights, a mapping of weights, combos, or its own `records()`.
    Text is read for Hold'em, and another range keeps its game, unless `game` says otherwise.
    Percentages go by the `ordering` in a file, if one is given.
    `|` keeps the greater weight of each combo, `&` the lesser, and `-` what is left over.
    """

    __slots__ = ("_by_mask", "_game", "_has_share", "vector")
    _game: Game
    _has_share: bool  # a percentage chose some of the hands, so they suit this game alone
    vector: array[float]  # the weights in the order of `COMBOS`, as the engine reads them
    _by_mask: Weights | None  # those above 0, once they have been asked for

    def __new__(cls, text: object = "", game: str | Game | None = None, **options: object) -> Range:
        if cls is Range and range_game(text, game).hole_cards != (2,):
            with loading("numpy"):
                from .omaha.range import OmahaRange

            return super().__new__(OmahaRange)
        return super().__new__(cls)

    def __init__(
        self,
        text: str | Range | Iterable[Any] = "",
        game: str | Game | None = None,
        *,
        ordering: Ordering | None = None,
    ) -> None:
        self._game = range_game(text, game)
        if isinstance(text, Range) and text._game == self._game:
            self.vector, self._by_mask, self._has_share = (
                text.vector,
                text._by_mask,
                text._has_share,
            )
            return
        if not isinstance(text, str | Range) and is_vector(text):
            self.vector, self._by_mask, self._has_share = read_vector(text), None, False
            if self._game.deck != DECK_MASK:
                self._keep(in_deck(self._weights, self._game.deck))
            return
        classes = None if ordering is None else read_ordering(ordering, 2)
        weights, self._has_share, off_deck = _read(text, self._game, classes)
        self._keep(weights)
        if off_deck:
            deck = f"the {self._game.deck.bit_count()}-card deck of {self._game.name}"
            raise RangeError(f"the range {quoted(str(text))} has no combo in {deck}")

    def _keep(self, weights: Weights) -> None:
        self.vector, self._by_mask = array("d", bytes(8 * len(COMBO_MASKS))), weights
        for combo, weight in weights.items():
            self.vector[PLACE_OF[combo]] = weight

    @property
    def _weights(self) -> Weights:
        if self._by_mask is None:
            self._by_mask = dict(compress(zip(COMBO_MASKS, self.vector, strict=True), self.vector))
        return self._by_mask

    def to_array(self) -> Array:
        """A new array of the 1,326 weights, in the order of `COMBOS`."""
        with loading("numpy"):
            import numpy as np

        return np.array(self.vector)

    @property
    def game(self) -> Game:
        """The game whose deck the combos come from, and whose best hands a percentage names."""
        return self._game

    @property
    def by_mask(self) -> Mapping[int, float]:
        """The weights, by the mask of each combo's two ids."""
        return MappingProxyType(self._weights)

    @property
    def total(self) -> float:
        """The sum of the weights."""
        return sum(self._weights.values())

    def weight(self, combo: Cards) -> float:
        """The weight of two cards; 0 if they are not in the range."""
        return self.vector[PLACE_OF[combo_mask(combo)]]

    def without(self, cards: Cards) -> Range:
        """The combos that hold none of these cards."""
        gone = card_mask(cards)
        return self._with({c: weight for c, weight in self._weights.items() if not c & gone})

    def only(self, masks: Iterable[int]) -> Range:
        """These combos of the range, given as the keys of `by_mask`."""
        return self._with({combo: self._weights[combo] for combo in masks})

    def where(self, filter: str, board: Cards, dead: Cards = "") -> Range:
        """The live combos that match a filter, such as "top pair+, flush draw", on a board."""
        with loading("numpy"):
            from .on_board import on_board

        return self._with(on_board(self._weights, self._game, board, dead).where(filter))

    def _with(self, weights: Weights) -> Range:
        """A range like this one, with other weights."""
        made = Range(self)
        made._keep(weights)
        return made

    def starting_hands(self) -> dict[str, float]:
        """The mean weight of each starting hand, such as "AKs", that has any."""
        means = {
            label: sum(self._weights.get(combo, 0) for combo in combos) / len(combos)
            for label, combos in STARTING_HANDS.items()
        }
        return {label: mean for label, mean in means.items() if mean}

    def records(self) -> list[dict[str, object]]:
        """A row of plain values for each combo, for JSON or a data frame."""
        combos = sorted(self._weights, key=chart_order)
        return [{"combo": combo_text(combo), "weight": self._weights[combo]} for combo in combos]

    def to_dict(self) -> dict[str, object]:
        """Plain values, as `bestfive range --format json` prints them."""
        return {"range": str(self), "combos": len(self), "weights": self.starting_hands()}

    @property
    def summary(self) -> str:
        """The size in words: "34 combos, 2.6% of hands"."""
        weighted, hands = self.total, comb(self._game.deck.bit_count(), self._game.hole_cards[0])
        by_weight = "" if weighted == len(self) else f" ({weighted:,.1f} by weight)"
        combos = f"{len(self):,} combo{'s' * (len(self) != 1)}"
        decimals = min(ceil(log10(hands / weighted)), 8) if 0 < weighted < hands / 2000 else 1
        return f"{combos}{by_weight}, {weighted / hands:.{decimals}%} of hands"

    def __len__(self) -> int:
        return len(self._weights)

    def __iter__(self) -> Iterator[tuple[Card, ...]]:
        for combo in sorted(self._weights, key=chart_order):
            high, low = combo_cards(combo)
            yield CARDS[high], CARDS[low]

    def __contains__(self, hand: Cards | Range) -> bool:
        """Whether two cards, or all the combos of a range or its text, are in this one."""
        if isinstance(hand, Range):
            return hand._game.hole_cards == (2,) and self._has_all(hand._weights)
        if isinstance(hand, str):
            try:
                return self._has_all(read_range(hand, self._game).weights)
            except RangeError:
                if not is_cards(hand):
                    raise
        return self.weight(hand) > 0

    def _has_all(self, weights: Weights) -> bool:
        return bool(weights) and weights.keys() <= self._weights.keys()

    def __or__(self, other: Range | str) -> Range:
        return self._combined(other, max)

    def __and__(self, other: Range | str) -> Range:
        return self._combined(other, min)

    def __sub__(self, other: Range | str) -> Range:
        return self._combined(other, _left_over)

    def _combined(self, other: Range | str, combine: Callable[[float, float], float]) -> Range:
        """A range of this game, with each combo's two weights made into one."""
        if isinstance(other, Range) and other._game.deck != self._game.deck:
            raise RangeError(
                f"ranges of {self._game.name} and {other._game.name} have different decks; "
                "make both with the same game="
            )
        mine, (theirs, has_share, _) = self._weights, _read(other, self._game)
        weights = {c: combine(mine.get(c, 0.0), theirs.get(c, 0.0)) for c in mine | theirs}
        made = self._with({combo: weight for combo, weight in weights.items() if weight > 0})
        made._has_share |= has_share
        return made

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Range):
            return NotImplemented
        mine, theirs = ((one._game.deck, one._game.hole_cards) for one in (self, other))
        return mine == theirs and self._weights == other._weights

    def __getstate__(self) -> tuple[Any, dict[str, Any]]:
        """Less the vector, which for most ranges is mostly zeros."""
        attributes, slots = cast("tuple[Any, dict[str, Any]]", super().__getstate__())
        if slots.pop("vector", None):
            slots["_by_mask"] = self._weights
        return attributes, slots

    def __setstate__(self, state: tuple[Any, dict[str, Any]]) -> None:
        for name, value in ((state[0] or {}) | state[1]).items():
            setattr(self, name, value)
        if "_by_mask" in state[1]:
            self._keep(self._weights)

    def __hash__(self) -> int:
        return hash(frozenset(self._weights.items()))

    def __str__(self) -> str:
        return format_range(self._weights, self._game.deck)

    def text_beside(self, cards: Cards) -> str:
        """The shortest text for this range where these cards are gone: "AK" for 12 combos of it."""
        gone, weights = card_mask(cards), dict(self._weights)
        for combos in STARTING_HANDS.values():
            live = {weights.get(combo, 0.0) for combo in combos if not combo & gone}
            if len(live) == 1 and (weight := live.pop()):
                weights |= dict.fromkeys(combos, weight)
        return min(str(self), format_range(weights, self._game.deck), key=len)

    def __repr__(self) -> str:
        game = self._game
        if game == HOLDEM:
            return f"Range({str(self)!r})"
        return f"Range({str(self)!r}, game={game.name if game in GAMES.values() else game!r})"

    def page(self) -> Page:
        with loading():
            from ..pictures.figures import Page, Section
            from .figures import weight_chart

        chart = weight_chart("", self._weights, self._game.deck, self._game.deck)
        return Page([str(self), self.summary], [Section([chart])])


def _left_over(mine: float, theirs: float) -> float:
    return round(mine - theirs, 12) if theirs else mine


def _read(given: object, game: Game, ordering: Classes | None = None) -> Reading:
    """What text, or a range of any game, holds in this game."""
    if isinstance(given, str):
        return read_range(given, game, ordering)
    if not isinstance(given, Range):
        return read_entries(given, game, ordering)
    if given._game.hole_cards != game.hole_cards:
        raise RangeError(f"a range of {given._game.name} has no hand of {game.name}")
    if given._game == game:
        return Reading(given._weights, given._has_share, off_deck=False)
    if given._has_share and ordering_for(given._game) != ordering_for(game):
        raise RangeError(
            f"this range has a percentage of the hands of {given._game.name}, not {game.name}; "
            "make it with game=, or pass str() of it to keep the same hands"
        )
    weights = in_deck(given._weights, game.deck)
    return Reading(weights, given._has_share, off_deck=bool(given) and not weights)
