"""Exact equity of two or three ranges, beside any known hands.

On each board the combos are swept from the weakest up, keeping the weight passed so far, in all
and by card. The weight that a combo beats is then the total less what its own two cards block.
"""

import numpy as np

from ...cards.masks import SUIT_MASK
from ...native.bits import flush_suit
from ...native.intrinsics import count_bits, highest_bit, lowest_bit, signed
from ...native.jit import helper, kernel
from ...native.pots import PART, SHARED, WHOLE
from ...native.scoring import shape_of
from ...native.types import Array, Record
from .pairs import PAIR_FIELDS, list_pairs, unsuited_contest
from .shapes import flush_contest

_COMBOS = 1326
_ALL = 52  # beside the 52 cards, the place of the total
_BEATEN, _REACHED = 0, 1  # combos below a level, and those up to it
SWEEP_WORK = np.dtype(
    [
        *PAIR_FIELDS,
        ("by_score", "u4", (2, _COMBOS)),
        ("counts", "u2", (2, 128)),
        # The combos, weakest first. A level is a run of equal scores.
        ("number", "u2", _COMBOS),
        ("cards", "i8", _COMBOS),
        ("ids", "u1", (_COMBOS, 2)),
        ("weight", "f8", (_COMBOS, 3)),
        ("starts", "u2", _COMBOS + 1),
        ("scores", "u2", _COMBOS + 1),
        # For each range: the weight with which it tops the ranges alone, with one, with two.
        ("tops", "f8", (3, 3)),
        ("by_card", "f8", (53, 2)),  # for two ranges
        # For three, by _BEATEN or _REACHED and range: the weight by combo and by card, and the
        # product of the other two ranges' weights by card.
        ("grid", "f8", (2, 3, 52, 52)),
        ("sums", "f8", (2, 3, 53)),
        ("both", "f8", (2, 3, 53)),
    ],
    align=True,
)


@helper
def _sort(
    t: Record, work: Record, combos: Array, weights: Array, shape: int, shift: int, ranks: int
) -> int:
    """Put the combos in order for boards like this one. Returns the number of levels."""
    for digit in range(128):
        work.counts[0, digit] = work.counts[1, digit] = 0
    for number in range(len(combos)):
        combo = combos[number]
        pair = t.pair[lowest_bit(combo) & 63, highest_bit(combo) & 63]
        flush = t.suited[(combo >> shift | ranks) & SUIT_MASK]
        score = max(signed(t.with_board[shape, pair]), signed(flush))
        work.by_score[0, number] = score << 11 | number
        work.counts[0, score & 127] += 1
        work.counts[1, score >> 7 & 127] += 1
    for step in range(2):  # a radix sort
        total = 0
        for digit in range(128 >> step):
            work.counts[step, digit], total = total, total + signed(work.counts[step, digit])
        for place in range(len(combos)):
            entry = work.by_score[step, place]
            digit = entry >> 11 + 7 * step & 127
            work.by_score[1 - step, work.counts[step, digit]] = entry
            work.counts[step, digit] += 1
    levels, score = 0, -1
    for place in range(len(combos)):
        entry = signed(work.by_score[0, place])
        work.starts[levels & 2047], work.scores[levels & 2047] = place, entry >> 11
        levels, score = levels + (entry >> 11 != score), entry >> 11
        number = entry & 2047
        work.number[place], work.cards[place] = number, combos[number]
        work.ids[place, 0], work.ids[place, 1] = (
            lowest_bit(combos[number]),
            highest_bit(combos[number]),
        )
        for seat in range(3):
            work.weight[place, seat] = weights[number, seat]
    work.starts[levels] = len(combos)
    return levels


@helper
def _sweep_two(
    work: Record, first: int, last: int, board: int, copies: float, shares: Array
) -> None:
    by_card = work.by_card
    all_a, all_b = by_card[_ALL, 0], by_card[_ALL, 1]
    a_wins = b_wins = met = 0.0
    for level in range(first & 2047, last):
        start, end = signed(work.starts[level]), signed(work.starts[level + 1])
        for place in range(start, end):
            u, v = work.ids[place, 0], work.ids[place, 1]
            live = not work.cards[place] & board
            a, b = work.weight[place, 0] * live, work.weight[place, 1] * live
            beaten = all_b - by_card[u, 1] - by_card[v, 1]
            a_wins += a * beaten
            b_wins += b * (all_a - by_card[u, 0] - by_card[v, 0])
            if len(shares):
                shares[work.number[place]] += live * copies * beaten / 2
        # Each combo now meets all that were added before it, which counts every tie once.
        for place in range(start, end):
            u, v = work.ids[place, 0], work.ids[place, 1]
            live = not work.cards[place] & board
            a, b = work.weight[place, 0] * live, work.weight[place, 1] * live
            a_u, b_u, a_v, b_v = by_card[u, 0], by_card[u, 1], by_card[v, 0], by_card[v, 1]
            met += a * (all_b - b_u - b_v) + b * (all_a - a_u - a_v)
            by_card[u, 0], by_card[u, 1] = a_u + a, b_u + b
            by_card[v, 0], by_card[v, 1] = a_v + a, b_v + b
            all_a, all_b = all_a + a, all_b + b
        for place in range(start, end if len(shares) else start):
            u, v = work.ids[place, 0], work.ids[place, 1]
            reached = all_b - by_card[u, 1] - by_card[v, 1] + work.weight[place, 1]
            shares[work.number[place]] += (not work.cards[place] & board) * copies * reached / 2
    by_card[_ALL, 0], by_card[_ALL, 1] = all_a, all_b
    work.tops[0, 0], work.tops[1, 0] = a_wins, b_wins
    work.tops[0, 1] = work.tops[1, 1] = met - a_wins - b_wins


@helper
def _pass_level(work: Record, state: int, start: int, end: int, board: int) -> None:
    for place in range(start, end):
        if work.cards[place] & board:
            continue
        u, v = work.ids[place, 0], work.ids[place, 1]
        for seat in range(3):
            weight = work.weight[place, seat]
            both = work.weight[place, (seat + 1) % 3] * work.weight[place, (seat + 2) % 3]
            work.grid[state, seat, u, v] = work.grid[state, seat, v, u] = weight
            for card in signed(u), signed(v), signed(_ALL):
                work.sums[state, seat, card] += weight
                work.both[state, seat, card] += both


@helper
def _unblocked(work: Record, state: int, seat: int, u: int, v: int, card: int) -> float:
    """A range's weight on combos with `card` and neither u nor v."""
    blocked = work.grid[state, seat, u, card] + work.grid[state, seat, v, card]
    return float(work.sums[state, seat, card] - blocked)


@helper
def _meet(work: Record, seat: int, place: int) -> None:
    """Add the pairs of the other two ranges' combos that this one beats or ties.

    They are all the pairs that avoid its cards, less those that share a card; a combo paired
    with itself shares two, and is given back once.
    """
    u, v = signed(work.ids[place, 0]), signed(work.ids[place, 1])
    a, b = (seat + 1) % 3 & 3, (seat + 2) % 3 & 3
    neither = either = both = 0.0
    for card in range(52):
        a0, a1 = _unblocked(work, 0, a, u, v, card), _unblocked(work, 1, a, u, v, card)
        b0, b1 = _unblocked(work, 0, b, u, v, card), _unblocked(work, 1, b, u, v, card)
        neither, either, both = neither - a0 * b0, either - a0 * b1 - a1 * b0, both - a1 * b1
    for card in u, v:  # the loop above should have left these out
        a0, a1 = _unblocked(work, 0, a, u, v, card), _unblocked(work, 1, a, u, v, card)
        b0, b1 = _unblocked(work, 0, b, u, v, card), _unblocked(work, 1, b, u, v, card)
        neither, either, both = neither + a0 * b0, either + a0 * b1 + a1 * b0, both + a1 * b1
    own_a, own_b = work.weight[place, a], work.weight[place, b]
    a0, a1 = _avoiding(work.sums, 0, a, u, v), _avoiding(work.sums, 1, a, u, v) + own_a
    b0, b1 = _avoiding(work.sums, 0, b, u, v), _avoiding(work.sums, 1, b, u, v) + own_b
    same = _avoiding(work.both, 0, seat, u, v)
    neither += a0 * b0 + same
    either += a0 * b1 + a1 * b0 + 2 * same
    both += a1 * b1 + _avoiding(work.both, 1, seat, u, v) + own_a * own_b
    weight = work.weight[place, seat]
    work.tops[seat, 0] += weight * neither
    work.tops[seat, 1] += weight * (either - 2 * neither)
    work.tops[seat, 2] += weight * (both - either + neither)


@helper
def _avoiding(sums: Array, state: int, seat: int, u: int, v: int) -> float:
    return float(sums[state, seat, _ALL] - sums[state, seat, u] - sums[state, seat, v])


@helper
def _sweep_three(work: Record, first: int, last: int, board: int) -> None:
    for level in range(first, last):
        start, end = signed(work.starts[level]), signed(work.starts[level + 1])
        _pass_level(work, signed(_REACHED), start, end, board)
        for place in range(start, end):
            for seat in range(3):
                if work.weight[place, seat] and not work.cards[place] & board:
                    _meet(work, seat, place)
        _pass_level(work, signed(_BEATEN), start, end, board)


@helper
def _clear(work: Record, seats: int, combos: int) -> None:
    for card in range(53):
        work.by_card[card, 0] = work.by_card[card, 1] = 0
    for state in range(2 if seats == 3 else 0):
        for seat in range(3):
            for card in range(53):
                work.sums[state, seat, card] = work.both[state, seat, card] = 0
            for place in range(combos):
                u, v = work.ids[place, 0], work.ids[place, 1]
                work.grid[state, seat, u, v] = work.grid[state, seat, v, u] = 0


@helper
def _pay(work: Record, seats: int, standing: int, known: int, copies: float, tally: Array) -> None:
    """Tally `tops`, which are below (0), level with (1) or above (2) the best known hands."""
    knowns = count_bits(known) if standing < 2 else 0
    for seat in range(seats):
        for others in range(seats):
            weight, work.tops[seat, others] = copies * work.tops[seat, others], 0
            winners = knowns + (others + 1 if standing else 0)
            paid = (known if knowns else 0) | (1 << len(tally) - seats + seat if standing else 0)
            while paid and weight:
                player = lowest_bit(paid)
                # Every range in a tie reports the deal, so a known hand takes a part from each.
                part = weight / (others + 1) if known >> player & 1 else weight
                tally[player, WHOLE if winners == 1 else SHARED] += part
                tally[player, PART] += part / winners if winners > 1 else 0.0
                paid &= paid - 1


@kernel
def sweep_ranges(
    tables: Array,
    holes: Array,
    boards: Array,
    copies: Array,
    keys: Array,
    combos: Array,
    weights: Array,
    works: Array,
    tally: Array,
    shares: Array,
) -> None:
    """Tally the known hands, then the ranges, whose weights are the columns of `weights`.

    Boards with equal `keys` share one sort. With two ranges, `shares`, unless empty, gains the
    pots that each combo wins from the second.
    """
    t, work = tables[0], works[0]
    seats = len(tally) - len(holes)
    for player in range(len(holes)):
        list_pairs(t, work, player, holes[player])
    levels = below = up_to = known = 0
    for number in range(len(boards)):
        board, times = boards[number], float(copies[number])
        if not number or keys[number] != keys[number - 1]:
            shape, shift = shape_of(t, board), 13 * flush_suit(board)
            ranks = board >> shift & SUIT_MASK
            levels = _sort(t, work, combos, weights, shape, shift, ranks)
            best, known = unsuited_contest(t, work, len(holes), shape)
            flush, flushers = flush_contest(t, holes, shift, ranks)
            if flush > best:
                best, known = flush, flushers
            below = up_to = 0
            while known and up_to < levels and work.scores[up_to] <= best:
                below, up_to = below + (work.scores[up_to] < best), up_to + 1
        _clear(work, seats, len(combos))
        cuts = 0, below, up_to, levels
        for standing in range(0 if known else 2, 3):
            if seats == 2:
                _sweep_two(work, cuts[standing], cuts[standing + 1], board, times, shares)
            else:
                _sweep_three(work, cuts[standing], cuts[standing + 1], board)
            _pay(work, seats, standing, known, times, tally)
