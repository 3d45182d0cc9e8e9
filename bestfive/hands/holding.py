"""`holding`: what hole cards make with a board, and what they draw to.

`native/holdings.py` is the same for arrays, and `test_every_combo_against_a_naive_twin` holds the
two equal.
"""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple, TypeVar

from ..cards.card import Cards
from ..cards.masks import ACE, SUIT_MASK, ids_in, ranks_of, suits_of
from ..cards.reading import card_mask
from ..errors import DealError, PokerError
from ..games import Game
from ..rules import Category, Ranking, Rules
from .classes import IMPLIES, MADE_OF, Draw, Extra, Made, no_extras
from .game_scorer import GameScorer, game_scorer
from .memo import KEPT, Memo
from .omaha_holding import high_draws, high_extras, lows
from .straights import straights_of

Class = TypeVar("Class", Draw, Extra)
_PLACES = {one: place for place, one in enumerate([*Extra, *Draw])}


class Classes(frozenset[Class]):
    def names(self) -> list[str]:
        """In the order in which they are said."""
        return [str(one) for one in sorted(self, key=_PLACES.__getitem__)]

    def __repr__(self) -> str:
        return f"{{{', '.join(map(repr, self.names()))}}}"


class Draws(Classes[Draw]):
    pass


class Extras(Classes[Extra]):
    pass


class Holding(NamedTuple):
    made: Made
    draws: Draws

    @property
    def extras(self) -> Extras:
        raise no_extras()

    def __str__(self) -> str:
        """As a player says it: "top pair, nut flush draw"."""
        return _finest_words([str(self.made), *self.draws.names()])

    def __repr__(self) -> str:
        return f"<Holding {self}>"

    def to_dict(self) -> dict[str, object]:
        return {"made": str(self.made), "draws": self.draws.names()}


class OmahaHolding(NamedTuple):
    made: Made
    draws: Draws
    extras: Extras

    def __str__(self) -> str:
        """As a player says it: "top set, wrap, nut low draw"."""
        return _finest_words([str(self.made), *self.extras.names(), *self.draws.names()])

    def __repr__(self) -> str:
        return f"<Holding {self}>"

    def to_dict(self) -> dict[str, object]:
        return Holding(self.made, self.draws).to_dict() | {"extras": self.extras.names()}


_IMPLIED_NAMES = {str(finer): str(plain) for finer, plain in IMPLIES.items()}


def _finest_words(names: list[str]) -> str:
    implied = {*map(_IMPLIED_NAMES.get, names)}
    return ", ".join([name for name in names if name not in implied])


def holding(hole: Cards, board: Cards, *, game: str | Game = "holdem") -> Holding | OmahaHolding:
    """The made hand and the draws of hole cards on a flop, turn or river; in Omaha, extras too."""
    scorer = scorer_with_classes(game)
    shared = read_street(board, scorer)
    own = card_mask(hole, shared)
    scorer.check(own, shared)
    if scorer.game.must_play:
        return _omaha_holding(own, shared, scorer)
    ranking = scorer.scorers[0].rank(own | shared)
    if shared.bit_count() == 5:
        plays_the_board = scorer.scorers[0].rank(shared) == ranking
        return Holding(Made.NOTHING if plays_the_board else _made(own, shared, ranking), Draws())
    made = _made(own, shared, ranking)
    return Holding(made, Draws(_draws(own, shared, made, ranking, rules_of(scorer.game))))


def _omaha_holding(hole: int, board: int, scorer: GameScorer) -> OmahaHolding:
    """The made hand is that of the two hole cards in the best five."""
    rank, rules = scorer.scorers[0].rank, rules_of(scorer.game)
    five = max(scorer.ways_to_play(hole, board), key=rank)
    pair, ranking = five & hole, rank(five)
    made = _made(pair, board, ranking)
    extras, draws = lows(hole, board, scorer.game)
    extras += high_extras(pair, board, made, ranking, rules)
    if board.bit_count() < 5:
        draws += high_draws(hole, board, made, ranking, rules)
    return OmahaHolding(made, Draws(draws), Extras(extras))


@lru_cache(KEPT)
def scorer_with_classes(game: str | Game) -> GameScorer:
    """The scorer of a game that has these classes of hands."""
    scorer = game_scorer(game)
    found, high = scorer.game, scorer.game.high
    is_high = isinstance(high, Rules) and high.straights_and_flushes and not high.lowest_wins
    if found.hole_cards == (2,):
        fits = found.must_play is None and not found.low
    else:
        fits = found.has_ranges and (not found.low or found.qualifier is not None)
    if not (is_high and fits and (found.board_cards, found.boards) == (5, 1)):
        raise PokerError(
            f"made hands and draws are for Hold'em, short deck and the Omahas, not {found.name}"
        )
    return scorer


def holding_scorer(game: str | Game) -> GameScorer:
    """Likewise, for work that takes only two hole cards."""
    scorer = scorer_with_classes(game)
    if scorer.game.must_play:
        raise PokerError(f"this is for Hold'em and short deck, not {scorer.game.name}")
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
    straights = straights_of(rules)
    return Memo(
        lambda ranks: max([0] + [top for five, top in straights.items() if five & ranks == five])
    )
