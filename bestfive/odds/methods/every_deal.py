"""The plain count over every deal. It serves any game, and is the slowest exact method.

Take AhKh against QQ and JJ, on a turn. For each river card, the six combos of each range are
scored once. A depth-first search then gives out one hand a player in every way, at most 1 x 6 x 6,
and awards each pot. Rivers that differ only in the names of their suits are counted once, with
the weight of all their copies.
"""

from collections.abc import Sequence
from math import ceil, comb, inf, prod
from typing import NamedTuple

import numpy as np

from ...native.intrinsics import signed, unsigned
from ...native.jit import helper, kernel, subroutine
from ...native.pots import award, contest, note_lows
from ...native.scoring import score_hand
from ...native.types import Array, Record
from ..isomorphism import count_swaps, symmetry_of
from ..spot import Holdings, Spot
from ..subsets import card_sets
from .method import CHUNK_SECONDS, Answer, Settings, add_up, empty_tally

_SECONDS_A_DEAL = 3.5e-9
_MOST_HOLDINGS = 9_000_000  # 16 bytes each

# The pots, in the order that `award` takes them. In one that a game lacks, every score is 0.
_HIGH, _LOW, _SECOND_HIGH, _SECOND_LOW = range(4)
_POTS = 4
_SCORED_HAND = np.dtype([("cards", "i8"), ("weight", "f8"), ("scores", "i4", _POTS)])
# The search has a seat for each player.
_SEAT = np.dtype(
    [
        # The player's scored hands run from `start` to `end`, and `next` is the one to try.
        ("start", "i8"),
        ("end", "i8"),
        ("next", "i8"),
        # How the deal stands after the earlier players.
        ("used", "i8"),
        ("weight", "f8"),
        ("best", "i4", _POTS),
        ("winners", "i4", _POTS),
    ]
)


class _RunOuts(NamedTuple):
    """The ways to finish the boards. With one board, `second` is a single set of no cards."""

    known: Array  # the mask of each board so far
    first: Array  # the cards to come on the first board, up to suit isomorphism
    copies: Array  # how many sets each of those stands for
    second: Array


class _Players(NamedTuple):
    """All the players' holdings, end to end. Player p's are from `starts[p]` to `starts[p + 1]`."""

    masks: Array
    weights: Array
    starts: Array


def applies(spot: Spot) -> bool:
    return True


def seconds(spot: Spot) -> float:
    choices = [spot.choices(player) for player in range(len(spot.holes))]
    if max(choices) > _MOST_HOLDINGS:
        return inf
    first, *second = (comb(spot.live.bit_count(), count) for count in spot.to_come_by_board)
    run_outs = max(1, first // count_swaps(symmetry_of(spot))) * prod(second)
    return run_outs * _seconds_a_run_out(choices, spot.seconds_to_score)


def _seconds_a_run_out(choices: Sequence[int], to_score: float) -> float:
    return sum(choices) * to_score + prod(map(float, choices)) * _SECONDS_A_DEAL


def run(spot: Spot, settings: Settings) -> Answer:
    order = sorted(range(len(spot.holes)), key=spot.choices)  # the longest loop goes innermost
    held = [spot.holdings(player) for player in order]
    known = np.array(spot.boards)
    first, copies = card_sets(spot.live, spot.to_come, symmetry_of(spot))
    second = card_sets(spot.live, sum(spot.to_come_by_board[1:]))[0]
    cuts = _cut_into_chunks(spot, [len(masks) for masks, _ in held], len(second), len(first))
    shape = [len(slices) for slices in cuts]

    def count_chunk(number: int) -> tuple[Array]:
        places = np.unravel_index(number, shape)
        *of_players, of_second, of_first = (cut[at] for cut, at in zip(cuts, places, strict=True))
        run_outs = _RunOuts(known, first[of_first], copies[of_first], second[of_second])
        players = _end_to_end(held, of_players)
        hands, seats = np.zeros(len(players.masks), _SCORED_HAND), np.zeros(len(held), _SEAT)
        tally = empty_tally(len(held))
        _count_deals(spot.tables, run_outs, players, hands, seats, tally)
        return (tally,)

    (tally,) = add_up(count_chunk, range(prod(shape)), settings.threads, settings.progress)
    return Answer(tally[np.argsort(order)])


def _cut_into_chunks(spot: Spot, choices: list[int], second: int, first: int) -> list[list[slice]]:
    """Slices of each player's holdings, then of the second boards, then of the first.

    A chunk takes one slice of each. Holdings are cut only if a single run-out is too much work.
    """
    sizes, to_score = choices.copy(), spot.seconds_to_score
    while _seconds_a_run_out(sizes, to_score) > CHUNK_SECONDS:
        sizes[sizes.index(max(sizes))] = ceil(max(sizes) / 2)
    run_outs = int(CHUNK_SECONDS / _seconds_a_run_out(sizes, to_score))
    sizes += [run_outs, max(1, run_outs // second)]
    return [
        [slice(start, start + size) for start in range(0, length, size)]
        for length, size in zip([*choices, second, first], sizes, strict=True)
    ]


def _end_to_end(held: list[Holdings], parts: list[slice]) -> _Players:
    masks = [holdings.masks[part] for holdings, part in zip(held, parts, strict=True)]
    weights = [holdings.weights[part] for holdings, part in zip(held, parts, strict=True)]
    starts = np.cumsum([0, *map(len, masks)])
    return _Players(np.concatenate(masks), np.concatenate(weights), starts)


@kernel
def _count_deals(
    tables: Array, run_outs: _RunOuts, players: _Players, hands: Array, seats: Array, tally: Array
) -> None:
    """Add every deal to the tally. `hands` and `seats` are room to work in, and start as zeros."""
    two_boards = len(run_outs.known) == 2
    for number in range(len(run_outs.first)):
        first = run_outs.first[number]
        for second in run_outs.second:
            if first & second:
                continue
            count = _list_hands(players, first | second, hands, seats)
            _score_hands(tables, hands, count, run_outs.known[0] | first, signed(_HIGH))
            if two_boards:
                _score_hands(tables, hands, count, run_outs.known[1] | second, signed(_SECOND_HIGH))
            seats[0].weight = run_outs.copies[number]
            _search(hands, seats, two_boards, len(tables) > 1, tally)


@helper
def _list_hands(players: _Players, on_boards: int, hands: Array, seats: Array) -> int:
    """List the holdings that the boards leave possible, seat by seat, and return their number."""
    count = 0
    for player in range(len(seats)):
        seats[player].start = count
        for place in range(players.starts[player], players.starts[player + 1]):
            cards = players.masks[unsigned(place)]
            if not cards & on_boards:
                hand = hands[unsigned(count)]
                hand.cards, hand.weight = cards, players.weights[unsigned(place)]
                count += 1
        seats[player].end = count
    return count


@helper
def _score_hands(tables: Array, hands: Array, count: int, board: int, first_pot: int) -> None:
    for half in range(len(tables)):
        for place in range(count):
            hand = hands[place]
            hand.scores[unsigned(first_pot + half)] = score_hand(tables[half], hand.cards, board)


@helper
def _search(hands: Array, seats: Array, two_boards: bool, hi_lo: bool, tally: Array) -> None:
    """Give out one hand a seat in every way: on to the next seat with each, back when none is left.

    It is a loop because Numba cannot load a recursive function from its cache.
    """
    player, last = 0, len(seats) - 1
    seats[0].next = seats[0].start
    while player >= 0:
        if player == last:
            _settle_last_seat(hands, seats[unsigned(last)], last, two_boards, tally)
            if hi_lo:
                _note_lows(hands, seats, two_boards, tally)
            player -= 1
        elif _give_next_hand(hands, seats, player):
            player += 1
        else:
            player -= 1


@helper
def _give_next_hand(hands: Array, seats: Array, player: int) -> bool:
    """Whether the player has another hand to try. If so, the following seat starts over with it."""
    seat, following = seats[unsigned(player)], seats[unsigned(player + 1)]
    for place in range(seat.next, seat.end):
        hand = hands[unsigned(place)]
        if hand.cards & seat.used:
            continue
        seat.next, following.next = place + 1, following.start
        following.used, following.weight = seat.used | hand.cards, seat.weight * hand.weight
        for pot in range(_POTS):
            following.best[pot], following.winners[pot] = _show(seat, hand, player, pot)
        return True
    return False


@helper
def _settle_last_seat(
    hands: Array, seat: Record, player: int, two_boards: bool, tally: Array
) -> None:
    """Each hand of the last player's that is still free completes a deal."""
    for place in range(seat.start, seat.end):
        hand = hands[unsigned(place)]
        if hand.cards & seat.used:
            continue
        high, low = _winners(seat, hand, player, _HIGH), _winners(seat, hand, player, _LOW)
        if two_boards:
            second_high = _winners(seat, hand, player, _SECOND_HIGH)
            second_low = _winners(seat, hand, player, _SECOND_LOW)
            award(tally, seat.weight * hand.weight, high, low, second_high, second_low)
        else:
            award(tally, seat.weight * hand.weight, high, low)


@subroutine
def _note_lows(hands: Array, seats: Array, two_boards: bool, tally: Array) -> None:
    """Note who has a low in the deals that the last seat completes. Each board counts alike."""
    last = len(seats) - 1
    seat, a_board = seats[last], seats[last].weight / (2 if two_boards else 1)
    for pot in range(_LOW, _POTS if two_boards else _SECOND_HIGH, 2):
        deals = with_low = 0.0
        for place in range(seat.start, seat.end):
            hand = hands[unsigned(place)]
            weight = 0.0 if hand.cards & seat.used else hand.weight
            deals += weight
            with_low += weight if hand.scores[pot] else 0.0
        note_lows(tally, a_board * with_low, 1 << last)
        for player in range(last):
            if hands[seats[player].next - 1].scores[pot]:
                note_lows(tally, a_board * deals, 1 << player)


@helper
def _show(seat: Record, hand: Record, player: int, pot: int) -> tuple[int, int]:
    """A pot's best score and those who have it, once this player has shown this hand."""
    return contest(
        signed(seat.best[pot]), signed(seat.winners[pot]), signed(hand.scores[pot]), player
    )


@helper
def _winners(seat: Record, hand: Record, player: int, pot: int) -> int:
    best, winners = _show(seat, hand, player, signed(pot))
    return winners if best else 0
