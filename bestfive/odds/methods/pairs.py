"""Known hands as their rank pairs, listed once for the many boards that they are scored on."""

from ...games import MOST_PLAYERS
from ...native.intrinsics import lowest_bit, signed
from ...native.jit import helper
from ...native.pots import contest
from ...native.types import Record

MOST_PAIRS = 21  # of seven hole cards
# For a kernel's working record: each player's hole rank pairs.
PAIR_FIELDS = [("pairs", "u1", (MOST_PLAYERS, MOST_PAIRS)), ("pair_count", "i8", MOST_PLAYERS)]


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
