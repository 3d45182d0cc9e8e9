"""The strength and the potential of one hand on a board, without meeting every opposing combo.

An opposing combo has a *standing*: the hand is ahead of it now, level with it, or behind it.
Flushes aside, combos with the same two ranks end alike. So on each run-out, the 91 rank pairs are
compared with the hand, each with its weight by standing. Then two things are put right: the combos
that hold a card of the run-out are taken off, by their other card's rank, and each combo that makes
a flush is moved to its true outcome.

Ad Qc is behind all six combos of 55 on 3h 4c Jh. The run-out Qh 5h takes off the three with the 5h,
and the other three still win with a set.
"""

import numpy as np

from ..cards.masks import DECK_MASK, SUIT_MASK
from ..native.bits import flush_suit, ranks_in, without_lowest
from ..native.intrinsics import count_bits, highest_bit, lowest_bit, signed, unsigned
from ..native.jit import helper, kernel, subroutine
from ..native.scoring import score_cards, shape_of
from ..native.shapes import RANK_PAIRS
from ..native.types import Array, Record
from ..odds.methods.sweep.levels import clear
from ..odds.rows import PLACE_BITS, PLACE_MASK
from ..odds.subsets import first_set, next_set
from .by_board import Batch, Opponent
from .sums import NEGATIVE, NOW, POSITIVE, ROUNDING_ERROR, add_run_out, finish

_BEHIND, _LEVEL, _AHEAD = range(3)  # each is also the points that it gives
WORK = np.dtype(
    [
        # Of each live opposing combo, by its two cards in either order:
        ("weight", "f8", (52, 52)),
        ("standing", "u1", (52, 52)),
        # Their weights, by standing and more:
        ("at_first", "f8", 3),
        ("with_card", "f8", (52, 3)),
        ("by_pair", "f8", (3, RANK_PAIRS)),
        ("by_card_and_rank", "f8", (52, 3, 13)),
        ("outcomes", "f8", RANK_PAIRS),  # the points against each rank pair, on one run-out
        # By standing: the weight that one run-out leaves, and the points won from it.
        ("live", "f8", 3),
        ("points", "f8", 3),
        ("level_wins", "f8"),  # the weight that is level now and ends beaten
        # The same three, over all run-outs.
        ("all_live", "f8", 3),
        ("all_points", "f8", 3),
        ("all_level_wins", "f8"),
    ],
    align=True,
)


@kernel
def count_hands(
    tables: Array, opponent: Opponent, batch: Batch, groups: Array, works: Array, sums: Array
) -> None:
    """Each group is the start and the end of some equal rows."""
    t, work, own = tables[0], works[0], sums[0]
    for group in range(len(groups)):
        key = batch.keys[groups[group, 0]]
        hole, board = opponent.combos.combos[key & PLACE_MASK], key >> PLACE_BITS
        _meet_now(t, work, opponent, hole, board)
        _add_run_outs(t, work, hole, board, own)
        for place in range(groups[group, 0], groups[group, 1]):
            figures = batch.figures[batch.rows[place]]
            finish(own, figures, batch.histograms[batch.rows[place]])
            _finish_potential(work, figures)


@helper
def _points(score: int, opposing: int) -> int:
    return signed(score > opposing) + signed(score >= opposing)


@subroutine
def _meet_now(t: Record, work: Record, opponent: Opponent, hole: int, board: int) -> None:
    for standing in range(3):
        work.at_first[standing] = work.all_live[standing] = work.all_points[standing] = 0
        clear(work.by_pair[standing])
        for card in range(52):
            work.with_card[card, standing] = 0
            clear(work.by_card_and_rank[card, standing])
    work.all_level_wins = 0
    score = score_cards(t, hole | board)
    for number, combo in enumerate(opponent.combos.combos):
        low, high = unsigned(lowest_bit(combo)), unsigned(highest_bit(combo))
        is_live = not combo & (hole | board)
        weight = opponent.weights[number] if is_live else 0.0
        standing = unsigned(_points(score, score_cards(t, combo | board)) if is_live else 0)
        work.at_first[standing] += weight
        work.by_pair[standing, t.pair[low, high]] += weight
        for card, other in (low, high), (high, low):
            work.weight[card, other], work.standing[card, other] = weight, standing
            work.with_card[card, standing] += weight
            work.by_card_and_rank[card, standing, t.pair[0, other]] += weight


@helper
def _add_run_outs(t: Record, work: Record, hole: int, board: int, sums: Array) -> None:
    clear(sums)
    deck, to_come = DECK_MASK ^ board ^ hole, 5 - count_bits(board)
    run_out, last = first_set(deck, to_come), deck ^ first_set(deck, count_bits(deck) - to_come)
    least = ROUNDING_ERROR * _sum(work.at_first)
    while True:
        river = board | run_out
        score, shape = score_cards(t, hole | river), unsigned(shape_of(t, river))
        _meet_by_ranks(t, work, shape, score)
        _take_off(t, work, run_out)
        if count_bits(ranks_in(river, flush_suit(river))) >= 3:
            _move_flushes(t, work, river, deck ^ run_out, score)
        if _sum(work.live) > least:
            add_run_out(sums, _sum(work.points), _sum(work.live), 1.0)
            work.all_level_wins += work.level_wins
            for standing in range(3):
                work.all_live[standing] += work.live[standing]
                work.all_points[standing] += work.points[standing]
        if run_out == last:
            return
        run_out = next_set(run_out, deck)


@helper
def _sum(by_standing: Array) -> float:
    return float(by_standing[_BEHIND] + by_standing[_LEVEL] + by_standing[_AHEAD])


@helper
def _meet_by_ranks(t: Record, work: Record, shape: int, score: int) -> None:
    behind = level = ahead = level_wins = 0.0
    for pair in range(RANK_PAIRS):
        work.outcomes[pair] = points = float(_points(score, signed(t.with_board[shape, pair])))
        behind += points * work.by_pair[_BEHIND, pair]
        level += points * work.by_pair[_LEVEL, pair]
        ahead += points * work.by_pair[_AHEAD, pair]
        level_wins += work.by_pair[_LEVEL, pair] if points == _AHEAD else 0.0
    work.points[_BEHIND], work.points[_LEVEL], work.points[_AHEAD] = behind, level, ahead
    work.level_wins = level_wins
    for standing in range(3):
        work.live[standing] = work.at_first[standing]


@helper
def _count(work: Record, standing: int, weight: float, points: float) -> None:
    """Add the outcome against some combos, or with a negative weight, take it back."""
    work.points[standing] += weight * points
    work.level_wins += weight if standing == _LEVEL and points == _AHEAD else 0.0


@helper
def _take_off(t: Record, work: Record, run_out: int) -> None:
    """The combos that hold a card of the run-out. One that holds both is then put back once."""
    cards = run_out
    while cards:
        card, cards = unsigned(lowest_bit(cards)), without_lowest(cards)
        for rank in range(13):
            points = work.outcomes[t.pair[card, rank]]
            for standing in range(3):
                _count(work, standing, -work.by_card_and_rank[card, standing, rank], points)
        for standing in range(3):
            work.live[standing] -= work.with_card[card, standing]
    if count_bits(run_out) == 2:
        both = unsigned(lowest_bit(run_out)), unsigned(highest_bit(run_out))
        work.live[work.standing[both]] += work.weight[both]
        _count(work, signed(work.standing[both]), work.weight[both], work.outcomes[t.pair[both]])


@subroutine
def _move_flushes(t: Record, work: Record, river: int, live: int, score: int) -> None:
    suit = flush_suit(river)
    shown, suited = ranks_in(river, suit), live & (SUIT_MASK << (13 * suit))
    # Beside three of the suit both cards must be suited; beside four, one; beside five, none.
    firsts = live if count_bits(shown) == 5 else suited
    others = suited if count_bits(shown) == 3 else live
    while firsts:
        first, firsts = lowest_bit(firsts), without_lowest(firsts)
        others &= ~(1 << first)
        seconds = others
        while seconds:
            second, seconds = lowest_bit(seconds), without_lowest(seconds)
            ranks = shown | ranks_in((1 << first) | (1 << second), suit)
            at = unsigned(first), unsigned(second)
            by_ranks = work.outcomes[t.pair[at]]
            with_flush = float(_points(score, signed(t.suited[unsigned(ranks)])))
            if with_flush < by_ranks:
                _count(work, signed(work.standing[at]), -work.weight[at], by_ranks)
                _count(work, signed(work.standing[at]), work.weight[at], with_flush)


@helper
def _finish_potential(work: Record, figures: Array) -> None:
    """A change to or from a tie counts half. With no weight on a side, its potential is 0."""
    now, live, points = work.at_first, work.all_live, work.all_points
    figures[NOW] = (now[_AHEAD] + now[_LEVEL] / 2) / _sum(now)
    from_level_won = work.all_level_wins
    from_level_lost = live[_LEVEL] - points[_LEVEL] + from_level_won
    gained, lost = (
        points[_BEHIND] + from_level_won,
        2 * live[_AHEAD] - points[_AHEAD] + from_level_lost,
    )
    figures[POSITIVE] = _share(gained, 2 * live[_BEHIND] + live[_LEVEL], _sum(live))
    figures[NEGATIVE] = _share(lost, 2 * live[_AHEAD] + live[_LEVEL], _sum(live))


@helper
def _share(part: float, side: float, whole: float) -> float:
    if not whole:
        return np.nan
    return min(max(part / side, 0.0), 1.0) if side > ROUNDING_ERROR * whole else 0.0
