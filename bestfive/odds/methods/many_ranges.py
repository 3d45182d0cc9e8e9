"""Exact equity of three or more narrow ranges, with many run-outs side by side.

Every combo is scored once on every run-out (`scoreboard.py`). All players but the last are then
given hands in every way. Each such *start* has its leaders on each run-out, and the last player's
free combos are counted against them: how many are behind, how many level, and how many ahead.

Take AA, KK, QQ and AK, on 2c 7d 9h 3s. After the start As Ah, Ks Kh, Qs Qh, four combos of AK are
free. On the Qd all four are behind the queens. On the Ad two are blocked, and two behind the aces.
"""

from math import ceil, comb, prod
from typing import NamedTuple

import numpy as np

from ...games import MOST_PLAYERS
from ...native.intrinsics import unsigned
from ...native.jit import helper, kernel
from ...native.lanes import LANES, Lanes, below, equal, every_lane, greater_of, load, store
from ...native.pots import award
from ...native.types import Array, Record
from ...ranges.vectors import MASKS
from ..isomorphism import count_swaps, symmetry_of
from ..spot import Spot
from ..subsets import card_sets
from .method import CHUNK_SECONDS, Answer, Settings, add_up, empty_tally
from .scoreboard import BLOCKED, Rows, rows_for, scoreboards_for

# Rough seconds for one lane: of a combo of the last player's, and of paying for a group of those.
_A_COMBO, _A_GROUP = 0.08e-9, 1.6e-9
_SETUP_SECONDS, _SECONDS_TO_SCORE = 3e-4, 2e-7  # the second is for each run-out
_MOST_RUN_OUTS = 40 * LANES  # in a chunk; those of a flop fit
_HAND = np.dtype([("cards", "i8"), ("weight", "f8"), ("row", "u2")], align=True)
_WORK = np.dtype(
    [
        ("won", "f8", 1 << MOST_PLAYERS),  # by a mask of winners: the weight of their pots
        ("start", "u2", MOST_PLAYERS),  # the row of each player but the last
        ("free", "u2", len(MASKS)),  # the rows of a group of the last player's combos
        # By lane: who leads, and how many of that group are behind them, level and ahead.
        *[(name, "i2", LANES) for name in ("leaders", "behind", "level", "ahead")],
    ],
    align=True,
)


class _Players(NamedTuple):
    """All the players' combos, end to end. Player p's are from `firsts[p]` to `firsts[p + 1]`."""

    hands: Array
    firsts: Array
    groups: Array  # the same for the last player's combos of each weight


class _RunOuts(NamedTuple):
    scoreboards: Array
    copies: Array  # by scoreboard and lane: how many isomorphic run-outs it stands for


def applies(spot: Spot) -> bool:
    return len(spot.open_players) >= 3 and spot.is_like_holdem


def seconds(spot: Spot) -> float:
    run_outs = comb(spot.live.bit_count(), spot.to_come) / count_swaps(symmetry_of(spot))
    *others, last = _seating(spot)
    starts = prod(float(spot.choices(player)) for player in others)
    a_lane = _SECONDS_TO_SCORE + starts * _seconds_a_lane(spot, last)
    return _SETUP_SECONDS + ceil(run_outs / LANES) * LANES * a_lane


def _seconds_a_lane(spot: Spot, last: int) -> float:
    groups = len(np.unique(spot.ranges[last].weights)) if last in spot.ranges else 1
    return spot.choices(last) * _A_COMBO + groups * _A_GROUP


def _seating(spot: Spot) -> list[int]:
    """The players, with the one last whose combos cost the least there."""
    players = range(len(spot.holes))
    return sorted(players, key=lambda player: spot.choices(player) / _seconds_a_lane(spot, player))


def run(spot: Spot, settings: Settings) -> Answer:
    order = _seating(spot)
    rows, players = _seat(spot, order)
    run_outs, copies = card_sets(spot.live, spot.to_come, symmetry_of(spot))
    starts = prod(map(spot.choices, order[:-1]))
    lanes = ceil(min(len(run_outs), _MOST_RUN_OUTS) / LANES) * LANES
    starts_a_chunk = ceil(CHUNK_SECONDS / (lanes * _seconds_a_lane(spot, order[-1])))
    parts = ceil(starts / starts_a_chunk)

    def count_chunk(number: int) -> tuple[Array]:
        block, part = divmod(number, parts)
        some = slice(block * lanes, (block + 1) * lanes)
        scoreboards = scoreboards_for(spot.tables, rows, run_outs[some] | spot.board)
        weights = np.zeros(len(scoreboards) * LANES)
        weights[: len(copies[some])] = copies[some]
        scored, tally = _RunOuts(scoreboards, weights.reshape(-1, LANES)), empty_tally(len(order))
        first, end = part * starts_a_chunk, min((part + 1) * starts_a_chunk, starts)
        _count(players, scored, first, end, np.zeros(1, _WORK), tally)
        return (tally,)

    chunks = range(ceil(len(run_outs) / lanes) * parts)
    (tally,) = add_up(count_chunk, chunks, settings.threads, settings.progress)
    return Answer(tally[np.argsort(order)])


def _seat(spot: Spot, order: list[int]) -> tuple[Rows, _Players]:
    held = [spot.holdings(player) for player in order]
    firsts = np.cumsum([0, *[len(masks) for masks, _ in held]])
    hands = np.zeros(firsts[-1], _HAND)
    hands["cards"], hands["weight"] = map(np.concatenate, zip(*held, strict=True))
    rows = rows_for(hands["cards"])
    hands["row"] = rows.of(hands["cards"])
    last = hands[firsts[-2] :]
    last[:] = last[last["weight"].argsort(kind="stable")]
    groups = np.append(np.unique(last["weight"], return_index=True)[1], len(last)) + firsts[-2]
    return rows, _Players(hands, firsts, groups)


@kernel
def _count(
    players: _Players, run_outs: _RunOuts, first: int, end: int, works: Array, tally: Array
) -> None:
    """Add the deals that complete the starts of these numbers. `works` begins as zeros."""
    work, last = works[0], len(tally) - 1
    for number in range(first, end):
        used, weight = _give_hands(players, number, work)
        for group in range(len(players.groups) - 1 if weight else 0):
            hands = players.hands[players.groups[group] : players.groups[group + 1]]
            free = _list_free(hands, used, work)
            for at in range(len(run_outs.scoreboards) if free else 0):
                best = _find_leaders(run_outs.scoreboards[at], last, work)
                _count_against(run_outs.scoreboards[at], best, free, work)
                _pay(run_outs.copies[at], weight * hands[0].weight, last, work)
    for winners in range(1, 2 << last):
        award(tally, work.won[winners], winners)


@helper
def _give_hands(players: _Players, number: int, work: Record) -> tuple[int, float]:
    """A start's number has a digit for each player. Returns its cards, and its weight or else 0."""
    used, weight = 0, 1.0
    for player in range(len(players.firsts) - 2):
        number, digit = divmod(number, players.firsts[player + 1] - players.firsts[player])
        hand = players.hands[players.firsts[player] + digit]
        if hand.cards & used:
            return used, 0.0
        work.start[player] = hand.row
        used, weight = used | hand.cards, weight * hand.weight
    return used, weight


@helper
def _list_free(hands: Array, used: int, work: Record) -> int:
    count = 0
    for place in range(len(hands)):
        if not hands[place].cards & used:
            work.free[unsigned(count)] = hands[place].row
            count += 1
    return count


@helper
def _find_leaders(scores: Array, players: int, work: Record) -> Lanes:
    """Note who leads in each lane. Returns their score."""
    best = leaders = every_lane(0)
    for player in range(players):
        best = greater_of(best, load(scores[work.start[player]]))
    for player in range(players):
        leaders = leaders | (
            equal(load(scores[work.start[player]]), best) & every_lane(1 << player)
        )
    store(work.leaders, leaders)
    return best


@helper
def _count_against(scores: Array, best: Lanes, free: int, work: Record) -> None:
    behind = level = live = every_lane(0)
    blocked = every_lane(BLOCKED)
    for place in range(free):
        own = load(scores[work.free[place]])
        behind, level, live = (
            behind - below(own, best),
            level - equal(own, best),
            live - below(own, blocked),
        )
    can_come = below(best, blocked)
    store(work.behind, behind & can_come)
    store(work.level, level & can_come)
    store(work.ahead, (live - behind - level) & can_come)


@helper
def _pay(copies: Array, weight: float, last: int, work: Record) -> None:
    ahead = 0.0
    for lane in range(LANES):
        leaders, each = unsigned(work.leaders[lane]), weight * copies[lane]
        work.won[leaders] += each * work.behind[lane]
        work.won[leaders | unsigned(1 << last)] += each * work.level[lane]
        ahead += each * work.ahead[lane]
    work.won[1 << last] += ahead
