"""Who wins a pot, and the tally from which every share is derived."""

from ..games import MOST_PLAYERS
from .intrinsics import count_bits, lowest_bit, signed
from .jit import helper
from .tables import Array, Record

MOST_PAIRS = 15  # of six hole cards
# A tally has a row for each player: the weight of the pots won whole, that of the pots shared,
# the player's part of those shared, and what came from low halves.
WHOLE, SHARED, PART, LOW = range(4)
# For a kernel's working record: each player's hole rank pairs.
PAIR_FIELDS = [("pairs", "u1", (MOST_PLAYERS, MOST_PAIRS)), ("pair_count", "i8", MOST_PLAYERS)]


@helper
def contest(best: int, winners: int, score: int, player: int) -> tuple[int, int]:
    """The best score and a bit for each player who has it, after one more player shows."""
    return max(best, score), (winners if score <= best else 0) | signed(score >= best) << player


@helper
def award(tally: Array, high: int, low: int, weight: float) -> None:
    """Give pots of this weight to the high winners, and half to any low winners."""
    paid = high | low
    if not paid & paid - 1:
        tally[lowest_bit(paid) & 15, WHOLE] += weight
        if low:
            tally[lowest_bit(paid) & 15, LOW] += weight / 2
        return
    for_low = weight / 2 / count_bits(low) if low else 0.0
    for_high = (weight / 2 if low else weight) / count_bits(high)
    while paid:
        player = lowest_bit(paid) & 15
        tally[player, SHARED] += weight
        tally[player, PART] += for_high * (high >> player & 1) + for_low * (low >> player & 1)
        tally[player, LOW] += for_low * (low >> player & 1)
        paid &= paid - 1


@helper
def list_pairs(t: Record, work: Record, player: int, hole: int) -> None:
    count = 0
    while hole:
        first = lowest_bit(hole)
        hole = others = hole & hole - 1
        while others:
            work.pairs[player, count] = t.pair[first, lowest_bit(others)]
            count += 1
            others &= others - 1
    work.pair_count[player] = count


@helper
def score_pairs(t: Record, work: Record, player: int, shape: int) -> int:
    """A player's score beside a board of this shape, as if there were no flushes."""
    best = signed(t.with_board[shape, work.pairs[player, 0]])
    if t.must_play:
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
