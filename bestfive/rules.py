"""What beats what. Every table is worked out from `Rules.rank_five` or `BadugiRules.rank`."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from .cards.masks import ACE, DECK_MASK, RANK_MASK
from .cards.spellings import RANKS
from .errors import PokerError, quoted


class _Labelled(IntEnum):
    """A better one is greater, and `str` gives its label."""

    def __init__(self, value: int) -> None:
        self.label = self._name_.replace("_", " ").capitalize()

    def __str__(self) -> str:
        return self.label

    def __format__(self, spec: str) -> str:
        return format(self.label, spec)


class Category(_Labelled):
    """The nine kinds of five-card hand, best first."""

    STRAIGHT_FLUSH = 8
    FOUR_OF_A_KIND = 7
    FULL_HOUSE = 6
    FLUSH = 5
    STRAIGHT = 4
    THREE_OF_A_KIND = 3
    TWO_PAIRS = 2
    PAIR = 1
    HIGH_CARD = 0


class BadugiCategory(_Labelled):
    """How many cards of a badugi hand play."""

    FOUR_CARDS = 4
    THREE_CARDS = 3
    TWO_CARDS = 2
    ONE_CARD = 1


AnyCategory = Category | BadugiCategory


def categorize(straight: bool, flush: bool, four: bool, three: bool, pairs: int) -> Category:
    """The category of five cards, from what they hold."""
    if straight and flush:
        return Category.STRAIGHT_FLUSH
    if four:
        return Category.FOUR_OF_A_KIND
    if three and pairs:
        return Category.FULL_HOUSE
    if flush:
        return Category.FLUSH
    if straight:
        return Category.STRAIGHT
    if three:
        return Category.THREE_OF_A_KIND
    if pairs:
        return Category.TWO_PAIRS if pairs == 2 else Category.PAIR
    return Category.HIGH_CARD


class Ranking(NamedTuple):
    """Where a hand stands. The greater strength wins, in lowball too."""

    strength: int
    category: AnyCategory
    ranks: tuple[int, ...]  # in reading order: K K 9 9 A, or 5 4 3 2 A

    @property
    def suited(self) -> bool:
        return self.category in (Category.FLUSH, Category.STRAIGHT_FLUSH)


class Rules(NamedTuple):
    """A way of ranking five cards."""

    name: str
    lowest_rank: int = 0  # of the deck: 0 is the two
    wheel: bool = True  # the ace may also begin the lowest straight
    order: tuple[Category, ...] = tuple(Category)  # highest first
    lowest_wins: bool = False
    aces_low: bool = False
    straights_and_flushes: bool = True

    def rank_five(self, ranks: Sequence[int], suited: bool) -> Ranking:
        """Rank five cards, given their ranks and whether they share a suit."""
        ace_is_low = self.aces_low or self._is_wheel(ranks)
        heights = [-1 if ace_is_low and rank == ACE else rank for rank in ranks]
        # Bigger groups are read first, then higher ranks.
        groups = sorted([(heights.count(height), height) for height in heights], reverse=True)
        sizes = [size for size, _ in groups]
        category = categorize(
            straight=self.is_straight(ranks),
            flush=suited and self.straights_and_flushes,
            four=4 in sizes,
            three=3 in sizes,
            pairs=sizes.count(2) // 2,
        )
        # The category decides first, then each card in turn, like the digits of a number.
        strength = -self.order.index(category)
        for _, height in groups:
            strength = strength * 14 + height
        in_reading_order = tuple([height % 13 for _, height in groups])
        return Ranking(-strength if self.lowest_wins else strength, category, in_reading_order)

    def is_straight(self, ranks: Sequence[int]) -> bool:
        """Whether five ranks run in sequence. No straight wraps around the ace."""
        in_sequence = max(ranks) - min(ranks) == 4 and len(set(ranks)) == 5
        return (self.straights_and_flushes and in_sequence) or self._is_wheel(ranks)

    def _is_wheel(self, ranks: Sequence[int]) -> bool:
        """Whether the ace begins a straight. Where straights do not count, it never does."""
        if not (self.wheel and self.straights_and_flushes and ACE in ranks):
            return False
        low = self.lowest_rank
        return set(ranks) == {ACE, low, low + 1, low + 2, low + 3}

    @property
    def unnamed(self) -> "Rules":
        """All that decides a ranking. Rules that differ only in name share their tables."""
        return self._replace(name="")

    @property
    def hand_size(self) -> int:
        return 5

    @property
    def deck(self) -> int:
        """The mask of the cards in play."""
        return RANK_MASK * ((1 << 13) - (1 << int(self.lowest_rank)))

    @property
    def best_first(self) -> tuple[Category, ...]:
        return self.order[::-1] if self.lowest_wins else self.order

    @property
    def flushes_hurt(self) -> bool:
        return self.lowest_wins and self.straights_and_flushes

    def swap(self, first: Category, second: Category) -> "Rules":
        """These rules, with two categories changing places."""
        places = {first: second, second: first}
        order = tuple(places.get(category, category) for category in self.order)
        return self._replace(name=f"{self.name} ({first} and {second} swapped)", order=order)


class BadugiRules(NamedTuple):
    """Cards play only if they differ in rank and suit. More beat fewer, then the lowest win."""

    name: str

    def rank(self, ranks: Sequence[int]) -> Ranking:
        """Rank one to four cards that differ in rank and in suit. Aces are low."""
        heights = sorted([(rank + 1) % 13 for rank in ranks], reverse=True)
        strength = len(ranks) * 13**4 - sum(h * 13**place for place, h in enumerate(heights[::-1]))
        in_reading_order = tuple([(height - 1) % 13 for height in heights])
        return Ranking(strength, BadugiCategory(len(ranks)), in_reading_order)

    @property
    def unnamed(self) -> "BadugiRules":
        return self._replace(name="")

    @property
    def hand_size(self) -> int:
        return 4

    @property
    def deck(self) -> int:
        return DECK_MASK

    @property
    def best_first(self) -> tuple[BadugiCategory, ...]:
        return tuple(BadugiCategory)


AnyRules = Rules | BadugiRules

STANDARD = Rules("standard")
ACES_HIGH = Rules("aces-high", wheel=False)
SHORT_DECK = STANDARD.swap(Category.FLUSH, Category.FULL_HOUSE)._replace(
    name="short-deck", lowest_rank=RANKS.index("6")
)
ACE_TO_FIVE = Rules("ace-to-five", lowest_wins=True, aces_low=True, straights_and_flushes=False)
DEUCE_TO_SEVEN = Rules("deuce-to-seven", wheel=False, lowest_wins=True)
BADUGI = BadugiRules("badugi")

_BUILT_IN: tuple[AnyRules, ...] = (
    STANDARD,
    ACES_HIGH,
    SHORT_DECK,
    ACE_TO_FIVE,
    DEUCE_TO_SEVEN,
    BADUGI,
)
RULES = {rules.name: rules for rules in _BUILT_IN}


def find_rules(rules: str | AnyRules) -> AnyRules:
    """The rules of that name, or a user's own once they are checked."""
    if isinstance(rules, BadugiRules):
        return rules
    if not isinstance(rules, Rules):
        if rules not in RULES:
            raise PokerError(f"no rules are named {quoted(rules)}; choose from {', '.join(RULES)}")
        return RULES[rules]
    if sorted(rules.order) != sorted(Category):
        raise PokerError("the order of the categories must name each of the nine once")
    place = rules.order.index
    # Scoring takes it that sharing a suit never makes five cards lower.
    if place(Category.FLUSH) > place(Category.HIGH_CARD) or (
        place(Category.STRAIGHT_FLUSH) > place(Category.STRAIGHT)
    ):
        raise PokerError("a flush must be above a high card, and a straight flush above a straight")
    lowest = rules.lowest_rank
    if not hasattr(lowest, "__index__") or not 0 <= lowest <= RANKS.index("9"):
        raise PokerError("the deck's lowest rank must be from 0 (the two) to 7 (the nine)")
    if rules.aces_low and rules.straights_and_flushes:
        raise PokerError("aces can be low only where straights and flushes do not count")
    # Compiled code takes only Python's own numbers and truth values, and not NumPy's.
    return rules._replace(
        lowest_rank=int(lowest),
        wheel=bool(rules.wheel),
        lowest_wins=bool(rules.lowest_wins),
        aces_low=bool(rules.aces_low),
        straights_and_flushes=bool(rules.straights_and_flushes),
    )
