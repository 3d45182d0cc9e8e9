"""Who wins a pot, and how it is split. Winners are a mask with a bit for each player.

`award` follows `hands.pots.split_pot`, and `test_pots_are_split_alike` holds the two equal.
"""

from .bits import without_lowest
from .intrinsics import count_bits, lowest_bit, signed, unsigned
from .jit import helper
from .types import Array

# A tally has a row for each player: the weight of the pots won whole, that of the pots shared, the
# player's part of those shared, and what came from low halves. Then, in hi-lo, the weight of the
# deals in which the player has a low, and of those in which the player is quartered.
WHOLE, SHARED, PART, LOW, HAS_LOW, QUARTERED = range(6)
COLUMNS = 6


@helper
def contest(best: int, winners: int, score: int, player: int) -> tuple[int, int]:
    """The best score and those who have it, after one more player shows.

    Who wins is as good as random, so a branch here would often be guessed wrong.
    """
    still_best = winners if score <= best else 0
    return max(best, score), still_best | (signed(score >= best) << player)


@helper
def award(
    tally: Array, weight: float, high: int, low: int = 0, second_high: int = 0, second_low: int = 0
) -> None:
    """Split pots of this weight among the winners of each half of each board.

    A half that does not exist, or that no low qualifies for, has no winners.
    """
    paid = high | low | second_high | second_low
    a_board = weight / 2 if second_high else weight
    if not without_lowest(paid):
        winner = unsigned(lowest_bit(paid))
        tally[winner, WHOLE] += weight
        if low:
            tally[winner, LOW] += a_board / 2
        if second_low:
            tally[winner, LOW] += a_board / 2
        return
    _add(tally, SHARED, signed(paid), weight)
    _split_board(tally, a_board, signed(high), signed(low))
    if second_high:
        _split_board(tally, a_board, signed(second_high), signed(second_low))


@helper
def _split_board(tally: Array, weight: float, high: int, low: int) -> None:
    if low:
        weight /= 2
        _add(tally, PART, low, weight / count_bits(low))
        _add(tally, LOW, low, weight / count_bits(low))
        _add(tally, QUARTERED, _with_half_of(low, high) | _with_half_of(high, low), 2 * weight)
    _add(tally, PART, high, weight / count_bits(high))


@helper
def _with_half_of(winners: int, other_winners: int) -> int:
    """Those who split one half of a pot in two, and have nothing of the other."""
    return winners & ~other_winners if count_bits(winners) == 2 else 0


@helper
def note_lows(tally: Array, weight: float, players: int) -> None:
    """Count deals in which these players have a low, whether or not it wins."""
    _add(tally, HAS_LOW, players, weight)


@helper
def _add(tally: Array, column: int, players: int, amount: float) -> None:
    while players:
        tally[unsigned(lowest_bit(players)), column] += amount
        players = without_lowest(players)
