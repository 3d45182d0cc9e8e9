"""Crediting each hand's winnings to all the players who might have held it.

Say that "QQ+,AK" is dealt Ah Kh and "JJ+" is dealt Qs Qd, beside a third range that gets Ks Kd.
The queens and the kings could as well have gone the other way round, to the same showdown. So each
of those two players is credited with half of what both hands won. That leaves every expectation as
it was (it is Rao-Blackwellization), and takes out most of the luck of who got which hand. With six
ranges that overlap, a third to a fifth as many rounds are needed.

A *seating* gives each player one of the hands, and weighs the product of their weights. There are
720 for six players, but they are summed over the 64 sets of hands that the first players may have
taken, as a permanent is. Rounds wait until there is one for each lane.
"""

import numpy as np

from ....games import MOST_PLAYERS
from ....native.bits import without_lowest
from ....native.intrinsics import count_bits, highest_bit, lowest_bit, unsigned
from ....native.jit import helper, subroutine
from ....native.lanes import LANES, every_float_lane, load, store
from ....native.pots import COLUMNS, LOW
from ....native.types import Array, Record
from ...spot import Spot
from ..scoreboard import ids_of
from .sampler import FINE_PRECISION

_FEWEST_PARTNERS = 0.35  # with whom each player can trade in an average round, for trades to pay
_LIGHTEST_DEAL = 1e-30  # that a 32-bit float holds with digits to spare
_BY_PLAYER_AND_HAND = (MOST_PLAYERS, MOST_PLAYERS, LANES)
_BY_HANDS_TAKEN = (1 << MOST_PLAYERS, LANES)
_TRADES = np.dtype(
    [
        # The last axis of these is the round. A hand is numbered by the player who was dealt it.
        ("fits", "f4", _BY_PLAYER_AND_HAND),  # the hand's weight in the player's range
        ("holds", "f4", _BY_PLAYER_AND_HAND),  # the weight of the seatings in which it is theirs
        ("won", "f4", (MOST_PLAYERS, LOW, LANES)),  # by hand: its tally, for a round of weight 1
        # The weight of the ways for the first players to take some hands, and the others the rest:
        ("before", "f4", _BY_HANDS_TAKEN),
        ("after", "f4", _BY_HANDS_TAKEN),
        ("credit", "f4", LANES),
        ("round_weights", "f8", LANES),
        ("waiting", "i8"),  # how many rounds
        ("latest", "f8", (MOST_PLAYERS, COLUMNS)),  # the tally of the round that is being settled
        ("weights", "f4", (52, 52, MOST_PLAYERS)),  # by lower and higher id, and player
    ],
    align=True,
)
_NO_TRADES = np.zeros(0, _TRADES)


def trades_for(spot: Spot, precision: float) -> Array:
    """A working record for each chunk to copy, in an array that is empty if trades would not pay.

    A run lasts until its worst error is small enough, so every player must have something to gain.
    """
    if precision > FINE_PRECISION or any(spot.holes) or not (spot.ranges and spot.is_like_holdem):
        return _NO_TRADES
    players, trades = range(len(spot.holes)), np.zeros(1, _TRADES)
    for player in players:
        masks, weights = spot.holdings(player)
        trades["weights"][(0, *ids_of(masks), player)] = weights
    weights = trades["weights"].reshape(-1, MOST_PLAYERS).T[: len(players)]
    chances = weights / weights.sum(axis=1, keepdims=True)
    overlaps = np.minimum(chances[:, None], chances).sum(axis=2)
    firsts = np.array([spot.first_alike(player) for player in players])
    overlaps[firsts[:, None] == firsts] = 0  # those who are dealt alike pool their results anyway
    pays = overlaps.sum(axis=1).min() >= _FEWEST_PARTNERS
    return trades if pays and spot.lightest_deal(players) >= _LIGHTEST_DEAL else _NO_TRADES


@helper
def end_round(trades: Array, holes: Array, weight: float, tally: Array) -> None:
    """With trades, the round's pots are in `latest`, and reach the tally later."""
    if len(trades):
        _wait(trades[0], holes, weight, len(tally))
        if trades[0].waiting == LANES:
            _credit_waiting(trades[0], tally)


@helper
def end_batch(trades: Array, tally: Array) -> None:
    if len(trades):
        _credit_waiting(trades[0], tally)


@helper
def _wait(work: Record, holes: Array, weight: float, players: int) -> None:
    lane, unweighted = unsigned(work.waiting), 1 / weight
    for hand in range(players):
        weights = work.weights[
            unsigned(lowest_bit(holes[hand])), unsigned(highest_bit(holes[hand]))
        ]
        for player in range(players):
            work.fits[player, hand, lane] = weights[player]
        for column in range(LOW):
            work.won[hand, column, lane] = work.latest[hand, column] * unweighted
            work.latest[hand, column] = 0
    work.round_weights[lane] = weight
    work.waiting += 1


@subroutine
def _credit_waiting(work: Record, tally: Array) -> None:
    players = len(tally)
    _seat_first_players(work, players)
    _seat_last_players(work, players)
    for lane in range(work.waiting):
        work.round_weights[lane] /= work.after[0, lane]  # the weight of all seatings
    for player in range(players):
        for column in range(LOW):
            credit = every_float_lane(0)
            for hand in range(players):
                credit = credit + load(work.holds[player, hand]) * load(work.won[hand, column])
            store(work.credit, credit)
            in_all = 0.0
            for lane in range(work.waiting):
                in_all += work.round_weights[lane] * work.credit[lane]
            tally[player, column] += in_all
    work.waiting = 0


@helper
def _seat_first_players(work: Record, players: int) -> None:
    """Fill in `before`."""
    store(work.before[0], every_float_lane(1))
    for taken in range(1, 1 << players):
        player, ways, hands = unsigned(count_bits(taken) - 1), every_float_lane(0), taken
        while hands:
            hand, hands = lowest_bit(hands), without_lowest(hands)
            earlier = load(work.before[unsigned(taken ^ (1 << hand))])
            ways = ways + earlier * load(work.fits[player, unsigned(hand)])
        store(work.before[unsigned(taken)], ways)


@helper
def _seat_last_players(work: Record, players: int) -> None:
    """Fill in `after`, and with it `holds`."""
    all_hands = (1 << players) - 1
    store(work.after[all_hands], every_float_lane(1))
    for player in range(players):
        for hand in range(players):
            store(work.holds[player, hand], every_float_lane(0))
    for taken in range(all_hands - 1, -1, -1):
        player, ways, hands = unsigned(count_bits(taken)), every_float_lane(0), all_hands ^ taken
        while hands:
            hand, hands = lowest_bit(hands), without_lowest(hands)
            holds = work.holds[player, unsigned(hand)]
            later = load(work.after[unsigned(taken | (1 << hand))])
            with_hand = later * load(work.fits[player, unsigned(hand)])
            store(holds, load(holds) + load(work.before[unsigned(taken)]) * with_hand)
            ways = ways + with_hand
        store(work.after[unsigned(taken)], ways)
