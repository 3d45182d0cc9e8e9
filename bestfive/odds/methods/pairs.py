"""Known hands as their rank pairs, listed once for the many boards that they are scored on.

Ah Kh Kd 7c has the rank pairs AK, AK, A7, KK, K7 and K7. Flushes aside, its score beside a board is
the best of theirs, each of which is one look-up by the board's shape.
"""

from ...games import MOST_PLAYERS
from ...native.bits import flush_suit, ranks_in, without_lowest
from ...native.intrinsics import highest_bit, lowest_bit, signed, unsigned
from ...native.jit import helper
from ...native.pots import contest
from ...native.scoring import score_flush, shape_of
from ...native.types import Array, Record

MOST_PAIRS = 21  # of seven hole cards
# For a kernel's working record: each player's hole rank pairs.
PAIR_FIELDS = [("pairs", "u1", (MOST_PLAYERS, MOST_PAIRS)), ("pair_count", "i8", MOST_PLAYERS)]


@helper
def list_pairs(t: Record, work: Record, player: int, hole: int) -> None:
    count = 0
    while hole:
        first = lowest_bit(hole)
        hole = others = without_lowest(hole)
        while others:
            work.pairs[player, count] = t.pair[first, lowest_bit(others)]
            count += 1
            others = without_lowest(others)
    work.pair_count[player] = count


@helper
def score_pairs(t: Record, work: Record, player: int, shape: int) -> int:
    """A player's score beside a board of this shape, as if there were no flushes."""
    best = signed(t.with_board[shape, work.pairs[player, 0]])
    if t.must_play:  # else there are two hole cards, and so one pair
        pair = work.pair_count[player]
        while pair > 1:
            pair -= 1
            best = max(best, signed(t.with_board[shape, work.pairs[player, pair]]))
    return best


@helper
def unsuited_contest(t: Record, work: Record, players: int, shape: int) -> tuple[int, int]:
    """`contest` among all the players, as if there were no flushes. A score of 0 wins nothing."""
    best = winners = 0
    for player in range(players):
        best, winners = contest(best, winners, score_pairs(t, work, player, shape), player)
    return best, winners if best else 0


@helper
def low_contest(t: Record, work: Record, players: int, shape: int) -> tuple[int, int]:
    """The players who have the best low, and those who have any."""
    best = winners = with_low = 0
    for player in range(players):
        score = score_pairs(t, work, player, shape)
        best, winners = contest(best, winners, score, player)
        with_low |= 1 << player if score else 0
    return winners & with_low, with_low


@helper
def flush_contest(t: Record, holes: Array, suit: int, ranks: int) -> tuple[int, int]:
    """`contest` among the flushes, when the board has these ranks in the suit. 0 is no flush."""
    best = winners = 0
    for player in range(len(holes)):
        score = score_flush(t, ranks_in(holes[player], suit), ranks)
        best, winners = contest(best, winners, score, player)
    return best, winners


@helper
def better_of(unsuited: tuple[int, int], flush: tuple[int, int]) -> tuple[int, int]:
    """The true best score and its winners, from the two contests."""
    return flush if flush[0] > unsuited[0] else unsuited


@helper
def score_two_cards(t: Record, pairs: Array, board: int, scores: Array) -> None:
    """Score masks of two cards on a full board. An Omaha hand has the best score of its pairs."""
    unsuited, suit = t.with_board[shape_of(t, board)], flush_suit(board)
    for place in range(len(pairs)):
        cards = pairs[place]
        ranks = t.pair[unsigned(lowest_bit(cards)), unsigned(highest_bit(cards))]
        flush = score_flush(t, ranks_in(cards, suit), ranks_in(board, suit))
        scores[place] = max(signed(unsuited[ranks]), flush)
