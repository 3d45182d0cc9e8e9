"""The combos that a percentage names: 15%, 5%-15%."""

from bisect import bisect_right
from functools import cache, lru_cache
from itertools import accumulate, pairwise

from ..errors import RangeError
from ..games import GAMES, Game
from ..rules import Rules
from .chart import STARTING_HANDS, Combos
from .orderings import ORDERINGS

_ORDERING_OF_DECK = {GAMES[name].deck: name for name in ORDERINGS}


def ordering_for(game: Game) -> str | None:
    """The name of the ordering that a game goes by, if there is one."""
    if not isinstance(game.high, Rules) or game.high.lowest_wins:
        return None
    return _ORDERING_OF_DECK.get(game.deck)


def share_combos(start: float, stop: float, game: Game) -> Combos:
    """The combos, in order, among the top `stop` percent of hands but not the top `start`."""
    if stop > 100:
        raise RangeError("a range cannot be more than 100% of hands")
    ordering = ordering_for(game)
    if ordering is None:
        raise RangeError(
            f"percentages are for high hands from the deck of {' or '.join(ORDERINGS)}; "
            f"for {game.name}, name the hands, as in TT+,AQ+"
        )
    return _band(ordering, _count_top(ordering, start), _count_top(ordering, stop))


@cache
def _best_first(ordering: str) -> list[Combos]:
    return [STARTING_HANDS[label] for label in ORDERINGS[ordering].split()]


@cache
def _thresholds(ordering: str) -> list[float]:
    """The percentage at which each starting hand is half in, and from which it is taken whole."""
    totals = list(accumulate(map(len, _best_first(ordering)), initial=0))
    return [100 * (before + after) / 2 / totals[-1] for before, after in pairwise(totals)]


def _count_top(ordering: str, percent: float) -> int:
    """How many starting hands come nearest to a share of all combos. Only 0% has none."""
    return max(bisect_right(_thresholds(ordering), percent), 1) if percent else 0


@lru_cache(maxsize=256)
def _band(ordering: str, start: int, stop: int) -> Combos:
    return tuple(sorted([combo for hand in _best_first(ordering)[start:stop] for combo in hand]))
