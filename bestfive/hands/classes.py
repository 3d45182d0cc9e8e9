"""The names that players give to made hands and draws."""

from __future__ import annotations

from enum import IntEnum

from ..errors import PokerError
from ..games import Game
from ..rules import AnyRules, Category


class _Named(IntEnum):
    """A number, so that arrays can hold it. `str` gives its name, which it stands for in sets."""

    def __str__(self) -> str:
        return self._name_.lower().replace("open_", "open-").replace("_", " ")

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, str | _Named):  # a draw is no made hand, whatever their numbers
            return str(self) == str(other)
        return int.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        equal = self.__eq__(other)
        return equal if equal is NotImplemented else not equal

    def __hash__(self) -> int:
        return hash(str(self))

    @classmethod
    def _missing_(cls, value: object) -> object:
        return next((member for member in cls if str(member) == value), None)


class Made(_Named):
    """What a player's own cards make with the board. In Hold'em, a better one is greater."""

    STRAIGHT_FLUSH = 13
    QUADS = 12
    FULL_HOUSE = 11
    FLUSH = 10
    STRAIGHT = 9
    SET = 8
    TRIPS = 7
    TWO_PAIR = 6
    OVERPAIR = 5
    TOP_PAIR = 4
    SECOND_PAIR = 3
    WEAK_PAIR = 2
    ACE_HIGH = 1
    NOTHING = 0


class Draw(_Named):
    """What a hand may yet become. Each is a bit, so that one number can hold several."""

    NUT_FLUSH_DRAW = 1
    FLUSH_DRAW = 2
    WRAP = 64
    OPEN_ENDED = 4
    GUTSHOT = 8
    BACKDOOR_FLUSH_DRAW = 16
    OVERCARDS = 32
    NUT_LOW_DRAW = 128
    LOW_DRAW = 256


class Extra(_Named):
    """What Omaha players say of a hand besides its `Made`. Each is a bit."""

    TOP_SET = 1
    NUT_STRAIGHT = 2
    NUT_FLUSH = 4
    NUT_LOW = 8
    LOW = 16


WRAP_OUTS = 9  # or more
OF_HI_LO = Extra.NUT_LOW, Extra.LOW, Draw.NUT_LOW_DRAW, Draw.LOW_DRAW
OF_OMAHA = *Extra, Draw.WRAP, Draw.NUT_LOW_DRAW, Draw.LOW_DRAW
# A hand of one of these classes is also of the other, which then goes without saying.
IMPLIES: dict[Draw | Extra, Made | Draw | Extra] = {
    Extra.TOP_SET: Made.SET,
    Extra.NUT_STRAIGHT: Made.STRAIGHT,
    Extra.NUT_FLUSH: Made.FLUSH,
    Extra.NUT_LOW: Extra.LOW,
    Draw.NUT_FLUSH_DRAW: Draw.FLUSH_DRAW,
    Draw.NUT_LOW_DRAW: Draw.LOW_DRAW,
}


def foreign_to(game: Game) -> tuple[Draw | Extra, ...]:
    """The classes that a game does not have."""
    if not game.must_play:
        return OF_OMAHA
    return () if game.low else OF_HI_LO


def no_extras() -> PokerError:
    return PokerError('extras are for the Omahas; with two hole cards, try the filter "nuts"')


PAIRS = Made.OVERPAIR, Made.TOP_PAIR, Made.SECOND_PAIR, Made.WEAK_PAIR
MADE_OF = {
    Category.STRAIGHT_FLUSH: (Made.STRAIGHT_FLUSH,),
    Category.FOUR_OF_A_KIND: (Made.QUADS,),
    Category.FULL_HOUSE: (Made.FULL_HOUSE,),
    Category.FLUSH: (Made.FLUSH,),
    Category.STRAIGHT: (Made.STRAIGHT,),
    Category.THREE_OF_A_KIND: (Made.SET, Made.TRIPS),
    Category.TWO_PAIRS: (Made.TWO_PAIR,),
    Category.PAIR: PAIRS,
    Category.HIGH_CARD: (Made.ACE_HIGH, Made.NOTHING),
}


def best_first(rules: AnyRules) -> list[Made]:
    """The made hands in the order of some rules: in short deck, a flush is above a full house."""
    return [made for category in rules.best_first for made in MADE_OF[Category(category)]]


def or_better(made: Made, rules: AnyRules) -> int:
    """A bit for this made hand and for each above it."""
    order = best_first(rules)
    return sum(1 << one for one in order[: order.index(made) + 1])


# A combo's traits have a bit for each made hand, then these three, the draws and the extras.
MADE_BITS = len(Made)
POCKET_PAIR, TOP_KICKER, NUTS = (1 << (MADE_BITS + place) for place in range(3))
DRAWS_SHIFT = NUTS.bit_length()
EXTRAS_SHIFT = DRAWS_SHIFT + len(Draw)
TWO_CARD_DRAWS = tuple(draw for draw in Draw if draw not in OF_OMAHA)
TWO_CARD_BITS = DRAWS_SHIFT + len(TWO_CARD_DRAWS)


def bit_of(trait: Made | Draw | Extra) -> int:
    if isinstance(trait, Made):
        return 1 << trait
    return trait << (DRAWS_SHIFT if isinstance(trait, Draw) else EXTRAS_SHIFT)
