"""What a hand contains, even when it is also something better."""

from ..cards.card import Cards
from ..cards.masks import subsets
from ..cards.reading import card_mask
from ..errors import PokerError
from ..games import HOLDEM
from ..rules import Category, Rules
from .game_scorer import game_scorer


class PokerHandEvaluator:
    """Whether some five of five to seven cards contain each pattern."""

    def __init__(self, cards: Cards, *, rules: str | Rules = "standard") -> None:
        mask, holdem = card_mask(cards), game_scorer(HOLDEM.name, rules)
        if not isinstance(holdem.game.high, Rules):
            raise PokerError("patterns are of five cards, and these rules have no such hands")
        holdem.check(mask, 0)
        self._made = {holdem.scorers[0].rank(five).category for five in subsets(mask, 5)}

    def _makes(self, *categories: Category) -> bool:
        return not self._made.isdisjoint(categories)

    def has_pair(self) -> bool:
        return self._makes(Category.PAIR) or self.has_two_pair() or self.has_three_of_a_kind()

    def has_two_pair(self) -> bool:
        """Pairs of two different ranks: four of a kind alone is not two pair."""
        return self._makes(Category.TWO_PAIRS, Category.FULL_HOUSE)

    def has_three_of_a_kind(self) -> bool:
        return self._makes(Category.THREE_OF_A_KIND, Category.FULL_HOUSE, Category.FOUR_OF_A_KIND)

    def has_straight(self) -> bool:
        return self._makes(Category.STRAIGHT, Category.STRAIGHT_FLUSH)

    def has_flush(self) -> bool:
        return self._makes(Category.FLUSH, Category.STRAIGHT_FLUSH)

    def has_full_house(self) -> bool:
        return self._makes(Category.FULL_HOUSE)

    def has_four_of_a_kind(self) -> bool:
        return self._makes(Category.FOUR_OF_A_KIND)

    def has_straight_flush(self) -> bool:
        return self._makes(Category.STRAIGHT_FLUSH)
