"""The combos that a percentage names: 15%, 5%-15%."""

from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate, pairwise

from ..errors import RangeError
from ..games import GAMES, Game
from ..rules import Rules
from .chart import LABEL_OF, STARTING_HANDS, Combos, count_combos
from .ordering_files import Classes
from .orderings import ORDERINGS

_ORDERING_OF_DECK = {GAMES[name].deck: name for name in ORDERINGS}


def ordering_for(game: Game) -> str | None:
    """The name of the ordering that a game goes by, if there is one."""
    if not isinstance(game.high, Rules) or game.high.lowest_wins:
        return None
    return _ORDERING_OF_DECK.get(game.deck)


def share_combos(start: float, stop: float, game: Game, own: Classes | None = None) -> Combos:
    """The combos, in order, among the top `stop` percent of hands but not the top `start`."""
    if stop > 100:
        raise RangeError("a range cannot be more than 100% of hands")
    ordering = own or ordering_for(game)
    if ordering is None:
        raise RangeError(
            f"percentages are for high hands from the deck of {' or '.join(ORDERINGS)}; "
            f"for {game.name}, name the hands, as in TT+,AQ+, or give an ordering"
        )
    return _band(ordering, game.deck, start, stop)


@lru_cache(maxsize=256)
def _band(ordering: str | Classes, deck: int, start: float, stop: float) -> Combos:
    hands, totals = _best_first(ordering, deck)
    if stop > totals[-1]:
        raise RangeError(f"the ordering has only {totals[-1]:.2f}% of the hands")
    # A starting hand is taken whole from the percentage at which it is half in.
    thresholds = [(before + after) / 2 for before, after in pairwise(totals)]
    first, end = (max(bisect_right(thresholds, at), 1) if at else 0 for at in (start, stop))
    return tuple(sorted([combo for hand in hands[first:end] for combo in hand]))


@lru_cache(maxsize=8)
def _best_first(ordering: str | Classes, deck: int) -> tuple[list[Combos], list[float]]:
    """The deck's starting hands, and the percentage of its combos before each, and in all."""
    if isinstance(ordering, str):
        labels = ORDERINGS[ordering].split()
    else:
        labels = [LABEL_OF[hand] for hand in ordering if hand & deck == hand]
    hands = [STARTING_HANDS[label] for label in labels]
    counts = accumulate(map(len, hands), initial=0)
    return hands, [100 * count / count_combos(deck) for count in counts]
