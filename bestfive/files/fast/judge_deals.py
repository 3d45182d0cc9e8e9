"""From scanned deals to their keys, which `files/keys.py` explains.

    Ah Kd | As Qc / Ac 7d 2h 9s 3c

`score_deals` gives each player a score for each pot. `settle_deals` then finds that the winners
are 0b01, and the keys of "Player 1 wins", "A pair of Aces" and "the King kicker beats the Queen".
"""

from ...games import MOST_PLAYERS
from ...native.intrinsics import count_bits, highest_bit, low_product, signed, unsigned
from ...native.jit import helper, kernel
from ...native.pots import contest
from ...native.scoring import is_legal, score_hand
from ...native.types import Array, Record
from ..keys import BEST_HAND, REASON, VERDICT
from .batch import FOR_PYTHON, INVALID, TWO_BOARDS, VALID, Batch, board_of

_FIRST_HAND, _FIRST_REASON = BEST_HAND[0].place, REASON[0].place
# The keys of reasons: these two, then those for a win, and from `_SPLITS` those for a split.
_NO_LOW, _NO_OTHER_LOW, _WINS, _SPLITS = 0, 1, 2, 14_000
_GOLDEN = 0x9E3779B97F4A7C15 - (1 << 64)  # Fibonacci hashing: a product's top bits mix all others
_SLOT_SHIFT = 64 - (VERDICT.bound - 1).bit_length()
_MOST_PROBES = 32


@kernel
def score_deals(tables: Array, batch: Batch, rows: int) -> None:
    for pot in range(_most_boards(batch, rows) * len(tables)):
        on_second, t = pot >= len(tables), tables[pot % len(tables)]
        for row in range(rows):
            if _has_board(batch.statuses[row], on_second):
                _score_players(t, batch, row, board_of(batch, row, on_second), batch.scores[pot])


@helper
def _most_boards(batch: Batch, rows: int) -> int:
    boards = 1
    for row in range(rows):
        boards = 2 if batch.statuses[row] == TWO_BOARDS else boards
    return boards


@helper
def _has_board(status: int, second: bool) -> bool:
    """Whether a row is a deal that is played on the first board, or on the `second`."""
    return status == TWO_BOARDS or (status == VALID and not second)


@helper
def _score_players(t: Record, batch: Batch, row: int, board: int, scores: Array) -> None:
    if batch.players[row] < 2:
        batch.statuses[row] = INVALID
    for player in range(batch.players[row]):
        hole = batch.holes[row, player]
        if is_legal(t, hole, board):
            scores[row, player] = score_hand(t, hole, board)
        else:
            batch.statuses[row] = INVALID


@kernel
def settle_deals(tables: Array, batch: Batch, rows: int, verdicts: Array) -> None:
    """`verdicts` numbers the verdicts met so far, since the possible ones are far too many."""
    for pot in range(_most_boards(batch, rows) * len(tables)):
        on_second, t = pot >= len(tables), tables[pot % len(tables)]
        for row in range(rows):
            if _has_board(batch.statuses[row], on_second):
                board = board_of(batch, row, on_second)
                winners, best, reason = _settle(t, batch, pot, row, board)
                earlier = batch.winners[row] if pot else 0
                batch.winners[row] = earlier | (winners << (MOST_PLAYERS * pot))
                batch.keys[unsigned(_FIRST_HAND + pot), row] = t.described[unsigned(best)]
                batch.keys[unsigned(_FIRST_REASON + pot), row] = reason
    for row in range(rows):
        if batch.statuses[row] in (VALID, TWO_BOARDS):
            batch.keys[VERDICT.place, row] = slot = _intern(verdicts, _verdict(batch, row))
            if slot < 0:
                batch.statuses[row] = FOR_PYTHON


@helper
def _settle(t: Record, batch: Batch, pot: int, row: int, board: int) -> tuple[int, int, int]:
    """The winners of one pot, their score, and the key of the reason."""
    best = second = winners = 0
    for player in range(batch.players[row]):
        score = signed(batch.scores[pot, row, player])
        second = max(second, min(best, score))
        best, winners = contest(best, winners, score, player)
    if not best:
        return 0, 0, _NO_LOW
    if not second:
        return winners, best, _NO_OTHER_LOW
    if best > second:
        return winners, best, _why_it_wins(t, best, second)
    return winners, best, _why_they_split(t, best, winners, board)


@helper
def _why_it_wins(t: Record, best: int, second: int) -> int:
    """All that `descriptions.why_it_wins` looks at: the category, and the first difference.

    A-A-K-9-7 and A-A-Q-9-7 have the `digits` 0x1CCB75 and 0x1CCA75. These first differ in place 2,
    counted from the right, and there they have B and A.
    """
    ours, theirs = signed(t.digits[unsigned(best)]), signed(t.digits[unsigned(second)])
    category, place = ours >> 20, highest_bit(ours ^ theirs) >> 2
    our_digit, their_digit = (ours >> (4 * place)) & 15, (theirs >> (4 * place)) & 15
    return _WINS + ((category * 6 + place) * 16 + our_digit) * 16 + their_digit


@helper
def _why_they_split(t: Record, best: int, winners: int, board: int) -> int:
    """All that `descriptions.why_they_split` looks at: what they play, and "both" or "all"."""
    could_play = count_bits(board) == 5 and not t.must_play
    board_plays = could_play and score_hand(t, signed(0), board) == best
    return _SPLITS + 2 * (0 if board_plays else best) + (1 if count_bits(winners) > 2 else 0)


@helper
def _verdict(batch: Batch, row: int) -> int:
    """All that a verdict rests on: the names, who wins what, among how many, on how many cards."""
    shown = count_bits(board_of(batch, row))
    if batch.statuses[row] == TWO_BOARDS:
        shown += count_bits(batch.second_boards[row])
    outcome = (batch.winners[row] * 16 + signed(batch.players[row])) * 16 + shown
    return signed(outcome ^ low_product(batch.names[row], _GOLDEN))


@helper
def _intern(table: Array, value: int) -> int:
    """The place of a value other than 0 in a hash table, which gains it; -1 if it is too full."""
    place = low_product(value, _GOLDEN) >> _SLOT_SHIFT
    for probe in range(_MOST_PROBES):
        slot = (place + probe) & (VERDICT.bound - 1)
        if not table[slot]:
            table[slot] = value
        if table[slot] == value:
            return slot
    return -1
