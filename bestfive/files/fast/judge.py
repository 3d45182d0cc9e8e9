"""From scanned rows to their keys, which `files/keys.py` explains."""

from ...cards.masks import RANK_MASK, SUIT_MASK
from ...games import MOST_PLAYERS
from ...native.bits import has_bit, ranks_in
from ...native.intrinsics import count_bits, highest_bit, low_product, signed
from ...native.jit import helper, kernel
from ...native.pots import contest
from ...native.scoring import best_choice, is_legal, score_hand
from ...native.tables import BADUGI
from ...native.types import Array, Record
from ..keys import (
    BEST_FIVE,
    BEST_HAND,
    CATEGORY_AND_SIZE,
    LOW_SCORE,
    NO_CARD,
    REASON,
    SCORE,
    VERDICT,
)
from .batch import FOR_PYTHON, INVALID, NO_BOARD, PREFLOP, TWO_BOARDS, VALID, Batch

_FIRST_CARD, _FIRST_HAND, _FIRST_REASON = BEST_FIVE[0].place, BEST_HAND[0].place, REASON[0].place
# The keys of reasons: these two, then those for a win, and from `_SPLITS` those for a split.
_NO_LOW, _NO_OTHER_LOW, _WINS, _SPLITS = 0, 1, 2, 14_000
_GOLDEN = 0x9E3779B97F4A7C15 - (1 << 64)  # multiplying by it mixes a number's bits upward
_MOST_PROBES = 32


@helper
def _status_of_hand(t: Record, hole: int, board: int) -> int:
    if board == NO_BOARD:
        return VALID if is_legal(t, hole, signed(0)) else INVALID
    if t.hole_sizes and not has_bit(signed(t.hole_sizes), count_bits(hole)):
        return INVALID
    if t.hole_sizes and count_bits(board) < 3:
        fits = has_bit(signed(t.board_sizes), count_bits(board)) and not (hole | board) & ~t.deck
        return PREFLOP if fits else INVALID
    return VALID if is_legal(t, hole, board) else INVALID


@kernel
def judge_hands(tables: Array, batch: Batch, rows: int) -> None:
    t = tables[0]
    for row in range(rows):
        if batch.statuses[row] == TWO_BOARDS:
            batch.statuses[row] = INVALID
        if batch.statuses[row] != VALID:
            continue
        hole, board = batch.holes[row, 0], max(batch.boards[row], 0)
        batch.statuses[row] = status = _status_of_hand(t, hole, batch.boards[row])
        if status == VALID:
            batch.keys[SCORE.place, row] = score = score_hand(t, hole, board)
            size = count_bits(hole | board)
            batch.keys[CATEGORY_AND_SIZE.place, row] = t.category[score] * 16 + size
            if len(tables) > 1:
                batch.keys[LOW_SCORE.place, row] = score_hand(tables[1], hole, board)


@kernel
def pick_fives(tables: Array, batch: Batch, rows: int) -> None:
    """For each valid hand, the ids of `Hand.cards`."""
    t = tables[0]
    for row in range(rows):
        if batch.statuses[row] != VALID:
            continue
        score = signed(batch.keys[SCORE.place, row])
        size = signed(t.category[score]) if t.scoring == BADUGI else 5
        cards = _cards_to_pick_from(t, batch.holes[row, 0], max(batch.boards[row], 0), score, size)
        for place in range(5):
            card = NO_CARD
            if place < size:
                card = highest_bit(cards & (RANK_MASK << _rank_at(t, score, place)))
            batch.keys[_FIRST_CARD + place, row] = card
            cards ^= 1 << card


@helper
def _cards_to_pick_from(t: Record, hole: int, board: int, score: int, size: int) -> int:
    if not t.ranks_say_what_plays:
        useful = 0
        for place in range(size):
            useful |= RANK_MASK << _rank_at(t, score, place)
        return best_choice(t, hole & useful, board & useful, size)[1]
    cards = hole | board
    for suit in range(4 if t.is_flush[score] else 0):
        if count_bits(ranks_in(cards, suit)) >= 5:
            cards &= SUIT_MASK << (13 * suit)
    return cards


@helper
def _rank_at(t: Record, score: int, place: int) -> int:
    return signed((t.digits[score] >> (16 - 4 * place)) & 15)


@helper
def _why_it_wins(t: Record, best: int, second: int) -> int:
    """All that `descriptions.why_it_wins` looks at: the category, and the first difference."""
    ours, theirs = signed(t.digits[best]), signed(t.digits[second])
    category, place = ours >> 20, highest_bit(ours ^ theirs) >> 2
    our_digit, their_digit = (ours >> (4 * place)) & 15, (theirs >> (4 * place)) & 15
    return _WINS + ((category * 6 + place) * 16 + our_digit) * 16 + their_digit


@helper
def _is_on(board: int, status: int) -> bool:
    """Whether a row is a deal that has the first board, or the second."""
    return status == TWO_BOARDS or (status == VALID and not board)


@helper
def _score_players(t: Record, batch: Batch, rows: int, board: int) -> None:
    for row in range(rows):
        if not _is_on(board, batch.statuses[row]):
            continue
        shown = batch.second_boards[row] if board else max(batch.boards[row], 0)
        legal = batch.players[row] >= 2
        for player in range(batch.players[row]):
            legal = legal and is_legal(t, batch.holes[row, player], shown)
            if legal:
                batch.scores[row, player] = score_hand(t, batch.holes[row, player], shown)
        if not legal:
            batch.statuses[row] = INVALID


@helper
def _settle(t: Record, batch: Batch, row: int, shown: int) -> tuple[int, int, int]:
    """The winners of one pot, their score, and the key of the reason."""
    best = second = winners = 0
    for player in range(batch.players[row]):
        score = signed(batch.scores[row, player])
        second = max(second, min(best, score))
        best, winners = contest(best, winners, score, player)
    if not best:
        return 0, 0, _NO_LOW
    if not second:
        return winners, best, _NO_OTHER_LOW
    if best > second:
        return winners, best, _why_it_wins(t, best, second)
    could_play = count_bits(shown) == 5 and not t.must_play
    played = 0 if could_play and score_hand(t, signed(0), shown) == best else best
    return winners, best, _SPLITS + 2 * played + (1 if count_bits(winners) > 2 else 0)


@helper
def _intern(table: Array, value: int) -> int:
    """The place of a value other than 0 in a hash table, which gains it; -1 if it is too full."""
    place = low_product(value, _GOLDEN) >> 47  # the top bits, which all of the value has mixed into
    for probe in range(_MOST_PROBES):
        slot = (place + probe) & (VERDICT.bound - 1)
        if not table[slot]:
            table[slot] = value
        if table[slot] == value:
            return slot
    return -1


@kernel
def judge_deals(tables: Array, batch: Batch, rows: int, verdicts: Array) -> None:
    """`verdicts` numbers the verdicts met so far, since the possible ones are far too many."""
    boards = 1
    for row in range(rows):
        batch.winners[row] = 0
        boards = 2 if batch.statuses[row] == TWO_BOARDS else boards
    for pot in range(boards * len(tables)):
        board, t = pot // len(tables), tables[pot % len(tables)]
        _score_players(t, batch, rows, board)  # all first, so that nothing waits for a score
        for row in range(rows):
            if _is_on(board, batch.statuses[row]):
                shown = batch.second_boards[row] if board else max(batch.boards[row], 0)
                winners, best, reason = _settle(t, batch, row, shown)
                batch.winners[row] |= winners << (MOST_PLAYERS * pot)
                batch.keys[_FIRST_HAND + pot, row] = t.described[best]
                batch.keys[_FIRST_REASON + pot, row] = reason
    for row in range(rows):
        if _is_on(signed(0), batch.statuses[row]):
            batch.keys[VERDICT.place, row] = slot = _intern(verdicts, _verdict(batch, row))
            if slot < 0:
                batch.statuses[row] = FOR_PYTHON


@helper
def _verdict(batch: Batch, row: int) -> int:
    """All that a verdict rests on: who wins what, among how many, on how many board cards."""
    shown = count_bits(max(batch.boards[row], 0))
    if batch.statuses[row] == TWO_BOARDS:
        shown += count_bits(batch.second_boards[row])
    outcome = (batch.winners[row] * 16 + signed(batch.players[row])) * 16 + shown
    return signed(outcome ^ low_product(batch.names[row], _GOLDEN))
