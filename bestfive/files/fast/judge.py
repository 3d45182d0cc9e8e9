"""From scanned rows to their keys, which `files/keys.py` explains."""

from ...cards.masks import RANK_MASK, SUIT_MASK
from ...games import MOST_PLAYERS
from ...native.intrinsics import count_bits, highest_bit, low_product, signed
from ...native.jit import helper, kernel
from ...native.pots import contest
from ...native.scoring import best_five, is_legal, score_cards, score_hand
from ...native.tables import Array, Record
from ..keys import BEST_FIVE, BEST_HAND, CATEGORY_AND_SIZE, LOW_SCORE, REASON, SCORE, VERDICT
from .batch import FOR_PYTHON, INVALID, NO_BOARD, PREFLOP, VALID, Batch

_FIRST_CARD = BEST_FIVE[0].place
_SPLITS = 14_000  # reasons for a split come after those for a win
_GOLDEN = 0x9E3779B97F4A7C15 - (1 << 64)  # multiplying by it mixes a number's bits upward
_MOST_PROBES = 32


@helper
def _status_of_hand(t: Record, hole: int, board: int) -> int:
    hole_sizes = t.sizes[5]  # none in a game with no board
    if board == NO_BOARD or not hole_sizes:
        return VALID if board <= 0 and is_legal(t, hole, signed(0)) else INVALID
    if board:
        return VALID if is_legal(t, hole, board) else INVALID
    fits = hole_sizes >> count_bits(hole) & 1 and not hole & ~t.deck
    return PREFLOP if fits else INVALID


@kernel
def judge_hands(tables: Array, batch: Batch, rows: int) -> None:
    t = tables[0]
    for row in range(rows):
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
        hole, board = batch.holes[row, 0], max(batch.boards[row], 0)
        cards, score = hole | board, batch.keys[SCORE.place, row]
        if t.must_play or t.flushes_hurt:  # here the ranks alone do not say which cards play
            useful = 0
            for place in range(5):
                useful |= RANK_MASK << _rank_at(t, score, place)
            cards = best_five(t, hole & useful, board & useful)[1]
        elif t.is_flush[score]:
            for shift in range(0, 52, 13):
                if count_bits(cards >> shift & SUIT_MASK) >= 5:
                    cards &= SUIT_MASK << shift
        for place in range(5):
            card = highest_bit(cards & (RANK_MASK << _rank_at(t, score, place)))
            batch.keys[_FIRST_CARD + place, row] = card
            cards ^= 1 << card


@helper
def _rank_at(t: Record, score: int, place: int) -> int:
    return signed(t.digits[score] >> (16 - 4 * place) & 15)


@helper
def _why_it_wins(t: Record, best: int, second: int) -> int:
    """All that `words.why_it_wins` looks at, as a number from 2 to `_SPLITS`."""
    ours, theirs = signed(t.digits[best]), signed(t.digits[second])
    place = highest_bit(ours ^ theirs) >> 2
    differing = (ours >> 4 * place & 15) << 4 | theirs >> 4 * place & 15
    return 2 + (((ours >> 20) * 6 + place) << 8 | differing)


@helper
def _score_players(t: Record, batch: Batch, rows: int) -> None:
    for row in range(rows):
        if batch.statuses[row] != VALID:
            continue
        board = batch.boards[row] = max(batch.boards[row], 0)
        legal = batch.players[row] >= 2
        for player in range(batch.players[row]):
            legal = legal and is_legal(t, batch.holes[row, player], board)
            if legal:
                batch.scores[row, player] = score_hand(t, batch.holes[row, player], board)
        if not legal:
            batch.statuses[row] = INVALID


@helper
def _settle(t: Record, batch: Batch, row: int) -> tuple[int, int, int]:
    """A bit for each winner of one half, their score, and the key of the reason."""
    best = second = winners = 0
    for player in range(batch.players[row]):
        score = signed(batch.scores[row, player])
        second = max(second, min(best, score))
        best, winners = contest(best, winners, score, player)
    if not best:  # no low qualifies
        return 0, 0, 0
    if not second:  # no other does
        return winners, best, 1
    if best > second:
        return winners, best, _why_it_wins(t, best, second)
    could_play = count_bits(batch.boards[row]) == 5 and not t.must_play
    played = 0 if could_play and score_cards(t, batch.boards[row]) == best else best
    return winners, best, _SPLITS + 2 * played + (1 if count_bits(winners) > 2 else 0)


@helper
def _intern(table: Array, value: int) -> int:
    """The place of a value other than 0 in a hash table, which gains it; -1 if it is too full."""
    place = low_product(value, _GOLDEN) >> 32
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
    keys = batch.keys
    keys[VERDICT.place, :rows] = 0
    for half in range(len(tables)):
        t = tables[half]
        _score_players(t, batch, rows)  # all of them first, so that nothing waits for a score
        for row in range(rows):
            if batch.statuses[row] == VALID:
                winners, best, reason = _settle(t, batch, row)
                keys[VERDICT.place, row] |= winners << (MOST_PLAYERS * half)
                keys[BEST_HAND[half].place, row] = t.described[best]
                keys[REASON[half].place, row] = reason
    for row in range(rows):
        if batch.statuses[row] == VALID:
            table = signed(batch.players[row]) << 3 | count_bits(batch.boards[row])
            outcome = signed(keys[VERDICT.place, row]) << 7 | table
            verdict = outcome ^ low_product(batch.names[row], _GOLDEN)
            keys[VERDICT.place, row] = slot = _intern(verdicts, verdict)
            if slot < 0:
                batch.statuses[row] = FOR_PYTHON
