"""`holding`: what two cards make with a board, and what they draw to.

`native/holdings.py` is the same for arrays, and `test_every_combo_against_a_naive_twin` holds the
two equal.
"""

from __future__ import annotations

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from ..cards.card import Cards
from ..cards.masks import ACE, SUIT_MASK, ids_in, ranks_of, suits_of
from ..cards.reading import card_mask
from ..errors import DealError, PokerError
from ..games import Game
from ..rules import Category, Ranking, Rules
from .classes import MADE_OF, Draw, Made
from .game_scorer import GameScorer, game_scorer
from .memo import KEPT, Memo


class Draws(frozenset[Draw]):
    def __repr__(self) -> str:
        return f"{{{', '.join(repr(str(draw)) for draw in sorted(self))}}}"


class Holding(NamedTuple):
    made: Made
    draws: Draws

    def __str__(self) -> str:
        """As a player says it: "top pair, nut flush draw"."""
        draws = sorted(self.draws)
        if Draw.NUT_FLUSH_DRAW in draws:
            draws.remove(Draw.FLUSH_DRAW)
        return ", ".join(map(str, [self.made, *draws]))

    def __repr__(self) -> str:
        return f"<Holding {self}>"

    def to_dict(self) -> dict[str, object]:
        return {"made": str(self.made), "draws": [str(draw) for draw in sorted(self.draws)]}


def holding(hole: Cards, board: Cards, *, game: str | Game = "holdem") -> Holding:
    """The made hand and the draws of two hole cards on a flop, turn or river."""
    scorer = holding_scorer(game)
    shared = read_street(board, scorer)
    own = card_mask(hole, shared)
    scorer.check(own, shared)
    ranking = scorer.scorers[0].rank(own | shared)
    if shared.bit_count() == 5:
        plays_the_board = scorer.scorers[0].rank(shared) == ranking
        return Holding(Made.NOTHING if plays_the_board else _made(own, shared, ranking), Draws())
    made = _made(own, shared, ranking)
    return Holding(made, Draws(_draws(own, shared, made, ranking, rules_of(scorer.game))))


@lru_cache(KEPT)
def holding_scorer(game: str | Game) -> GameScorer:
    """The scorer of a game that has these classes of hands."""
    scorer = game_scorer(game)
    found, high = scorer.game, scorer.game.high
    is_high = isinstance(high, Rules) and high.straights_and_flushes and not high.lowest_wins
    cards = found.hole_cards, found.board_cards, found.must_play, len(found.pots)
    if not is_high or cards != ((2,), 5, None, 1):
        raise PokerError(f"made hands and draws are for Hold'em and short deck, not {found.name}")
    return scorer


def rules_of(game: Game) -> Rules:
    assert isinstance(game.high, Rules)
    return game.high


def read_street(board: Cards, scorer: GameScorer) -> int:
    """The mask of a flop, turn or river."""
    shared = card_mask(board)
    check_street(shared.bit_count())
    scorer.check_deck(shared)
    return shared


def check_street(board: int) -> None:
    if not 3 <= board <= 5:
        raise DealError(f"made hands and draws need a board of 3, 4 or 5 cards, not {board}")


def _made(hole: int, board: int, ranking: Ranking) -> Made:
    category = Category(ranking.category)
    held, is_pocket_pair = ranks_of(hole), ranks_of(hole).bit_count() == 1
    if category in (Category.STRAIGHT_FLUSH, Category.FLUSH, Category.STRAIGHT):
        return MADE_OF[category][0]
    # Kickers do not count, nor do the board's own pairs.
    own = [rank for rank in ids_in(held) if ranking.ranks.count(rank) > 1]
    if not own:
        return Made.ACE_HIGH if held >> ACE else Made.NOTHING
    if category in (Category.FOUR_OF_A_KIND, Category.FULL_HOUSE):
        return MADE_OF[category][0]
    if category == Category.THREE_OF_A_KIND:
        return Made.SET if is_pocket_pair else Made.TRIPS
    if len(own) == 2:
        return Made.TWO_PAIR
    above = (ranks_of(board) >> (own[0] + 1)).bit_count()
    if not above:
        return Made.OVERPAIR if is_pocket_pair else Made.TOP_PAIR
    return Made.SECOND_PAIR if above == 1 else Made.WEAK_PAIR


def _draws(hole: int, board: int, made: Made, ranking: Ranking, rules: Rules) -> list[Draw]:
    def is_below(category: Category) -> bool:
        return rules.order.index(Category(ranking.category)) > rules.order.index(category)

    draws = []
    for own, shared in zip(suits_of(hole), suits_of(board), strict=True):
        suited = (own | shared).bit_count() if own else 0
        if suited == 4 and is_below(Category.FLUSH):
            draws.append(Draw.FLUSH_DRAW)
            if own.bit_length() == (SUIT_MASK ^ shared).bit_length():
                draws.append(Draw.NUT_FLUSH_DRAW)
        elif suited == 3 and board.bit_count() == 3:
            draws.append(Draw.BACKDOOR_FLUSH_DRAW)
    if is_below(Category.STRAIGHT):
        straights, ours, theirs = (
            best_straights(rules.unnamed),
            ranks_of(hole | board),
            ranks_of(board),
        )
        ranks = [1 << rank for rank in range(rules.lowest_rank, 13)]
        outs = sum(straights[ours | rank] > straights[theirs | rank] for rank in ranks)
        if outs:
            draws.append(Draw.OPEN_ENDED if outs > 1 else Draw.GUTSHOT)
    if made <= Made.ACE_HIGH and min(ids_in(ranks_of(hole))) >= ranks_of(board).bit_length():
        draws.append(Draw.OVERCARDS)
    return draws


@lru_cache(KEPT)
def best_straights(rules: Rules) -> Memo[int, int]:
    """By a mask of ranks: the top rank of the best straight in it, or 0 for none."""
    straights = {
        sum(1 << rank for rank in five): rules.rank_five(five, suited=False).ranks[0]
        for five in combinations(range(rules.lowest_rank, 13), 5)
        if rules.is_straight(five)
    }
    return Memo(
        lambda ranks: max([0] + [top for five, top in straights.items() if five & ranks == five])
    )
