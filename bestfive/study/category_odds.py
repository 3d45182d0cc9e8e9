"""The chance of ending with each category."""

from ..cards.card import Cards
from ..errors import PokerError
from ..games import Game
from ..odds.methods.method import Settings
from ..odds.methods.one_range import count_categories
from ..odds.question import game_of
from ..odds.reading import Player, read_spot
from ..odds.rounding import count_accurately
from ..rules import Category


class CategoryOdds(dict[Category, float]):
    """The chance of each category, best first."""

    def to_dict(self) -> dict[str, float]:
        """Plain values, as `bestfive odds --format json` prints them."""
        return {category.label: chance for category, chance in self.items()}


def category_odds(
    hand_or_range: Player, board: Cards = "", dead: Cards = "", *, game: str | Game | None = None
) -> CategoryOdds:
    """The exact chance that a hand or a range has each category by the river, best first."""
    spot = read_spot([hand_or_range], board, dead, game or game_of([hand_or_range]))
    if not spot.is_like_holdem:
        raise PokerError(f"category odds are for Hold'em and short deck, not {spot.game.name}")
    counts = count_accurately(count_categories, spot, Settings(), [0])
    best_first = spot.game.halves[0].best_first
    return CategoryOdds((Category(c), float(counts[c] / counts.sum())) for c in best_first)
