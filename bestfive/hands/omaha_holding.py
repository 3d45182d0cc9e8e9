"""The draws and the extras of a hand in which exactly two hole cards must play.

`native/omaha_holdings.py` is the same for arrays, and `test_omaha_holdings_against_a_naive_twin`
holds the two equal.
"""

from functools import lru_cache

from ..cards.masks import ACE, RANK_MASK, SUIT_MASK, bits_in, ranks_of, subsets, suits_of
from ..games import Game
from ..rules import Category, Ranking, Rules
from .classes import WRAP_OUTS, Draw, Extra, Made
from .straights import straights_of


def high_extras(pair: int, board: int, made: Made, ranking: Ranking, rules: Rules) -> list[Extra]:
    """From the two hole cards that play."""
    if made is Made.SET and ranks_of(pair).bit_length() == ranks_of(board).bit_length():
        return [Extra.TOP_SET]
    if made is Made.STRAIGHT:
        straights = straights_of(rules).items()
        best = next(top for five, top in straights if (five & ranks_of(board)).bit_count() >= 3)
        return [Extra.NUT_STRAIGHT] if ranking.ranks[0] == best else []
    if made is Made.FLUSH and any(map(_has_best_of_suit, suits_of(pair), suits_of(board))):
        return [Extra.NUT_FLUSH]
    return []


def _has_best_of_suit(own: int, shared: int) -> bool:
    return own.bit_length() == (SUIT_MASK ^ shared).bit_length()


def high_draws(hole: int, board: int, made: Made, ranking: Ranking, rules: Rules) -> list[Draw]:
    """On a flop or a turn. Any two of the hole cards may draw."""

    def is_below(category: Category) -> bool:
        return rules.order.index(Category(ranking.category)) > rules.order.index(category)

    draws = []
    for own, shared in zip(suits_of(hole), suits_of(board), strict=True):
        on_board = shared.bit_count() if own.bit_count() >= 2 else 0
        if on_board == 2 and is_below(Category.FLUSH):
            draws.append(Draw.FLUSH_DRAW)
            if _has_best_of_suit(own, shared):
                draws.append(Draw.NUT_FLUSH_DRAW)
        elif on_board == 1 and board.bit_count() == 3:
            draws.append(Draw.BACKDOOR_FLUSH_DRAW)
    if is_below(Category.STRAIGHT) and (outs := _straight_outs(hole, board, rules)):
        if outs.bit_count() >= WRAP_OUTS:
            draws.append(Draw.WRAP)
        else:
            draws.append(Draw.OPEN_ENDED if ranks_of(outs).bit_count() > 1 else Draw.GUTSHOT)
    above = ranks_of(hole) >> ranks_of(board).bit_length()
    if made <= Made.ACE_HIGH and above.bit_count() >= 2:
        draws.append(Draw.OVERCARDS)
    return draws


def _straight_outs(hole: int, board: int, rules: Rules) -> int:
    """The mask of the cards, less those in hand, that would give a straight."""
    ours, theirs = ranks_of(hole), ranks_of(board)
    lacking = {
        five & ~(pair | theirs) for five in straights_of(rules) for pair in subsets(five & ours, 2)
    }
    return sum(RANK_MASK * ranks for ranks in lacking if ranks.bit_count() == 1) & ~hole


# A low is a mask of five *heights*, in which the ace is bit 0. The lesser mask is the better low.


def low_heights(game: Game) -> int:
    """The heights that a low may have; none in a game for high only."""
    return 0 if game.qualifier is None else (4 << game.qualifier) - 1


def lows(hole: int, board: int, game: Game) -> tuple[list[Extra], list[Draw]]:
    """The low that a hand has, or else its draws to one."""
    every = low_heights(game)
    ours, theirs = (_heights(cards) & every for cards in (hole, board))
    if low := best_low(ours, theirs):
        return [Extra.LOW] + [Extra.NUT_LOW] * (low == best_low(every, theirs)), []
    boards = [theirs | height for height in bits_in(every)] if board.bit_count() < 5 else []
    is_nut = [low == best_low(every, after) for after in boards if (low := best_low(ours, after))]
    return [], [Draw.LOW_DRAW] * bool(is_nut) + [Draw.NUT_LOW_DRAW] * any(is_nut)


def _heights(cards: int) -> int:
    ranks = ranks_of(cards)
    return (ranks << 1 | ranks >> ACE) & SUIT_MASK


@lru_cache(1 << 16)
def best_low(ours: int, theirs: int) -> int:
    """The best of two of our heights and three others of the board's, or 0."""
    fives = (pair | sum(bits_in(theirs & ~pair)[-3:]) for pair in subsets(ours, 2))
    return min((five for five in fives if five.bit_count() == 5), default=0)
