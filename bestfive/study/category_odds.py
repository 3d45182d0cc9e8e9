"""The chance of ending with each category."""

from ..cards.card import Cards
from ..errors import PokerError
from ..games import Game
from ..native.tables import has_pair_tables
from ..odds.methods.method import Settings
from ..odds.methods.one_range import count_categories
from ..odds.question import game_of
from ..odds.reading import Player, read_spot
from ..odds.rounding import count_accurately
from ..rules import Category
from .omaha_categories import count_omaha_categories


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
    game = spot.game
    if spot.is_like_holdem:
        counts = count_accurately(count_categories, spot, Settings(), [0])
    elif game.must_play and game.has_ranges and has_pair_tables(game) and game.boards == 1:
        counts = count_omaha_categories(spot)
    else:
        raise PokerError(
            f"category odds are for Hold'em, short deck and the Omahas, not {game.name}"
        )
    best_first = game.halves[0].best_first
    return CategoryOdds((Category(c), float(counts[c] / counts.sum())) for c in best_first)
