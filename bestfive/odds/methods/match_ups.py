"""Exact equity of two players before the flop, from a table of every match-up.

Hold'em has 47,008 match-ups of two hands, up to suits, and short deck has fewer. `known_hands`
counts each once for a machine, and the compile cache keeps the result. Two ranges are then a
weighted sum over their combos.
"""

import logging
from math import comb

import numpy as np

from ...games import GAMES, HOLDEM, Game
from ...native.cache import remember
from ...native.intrinsics import signed
from ...native.jit import kernel
from ...native.pots import PART, SHARED, WHOLE
from ...native.threads import run_chunks
from ...native.types import Array
from ...ranges.vectors import MASKS
from ..isomorphism import FULL_SYMMETRY, canonical
from ..spot import Spot
from ..subsets import place_of
from . import known_hands
from .method import Answer, Settings, empty_tally

# A table takes seconds to make, so a user's own game, which may be used only once, gets none.
_GAMES = HOLDEM, GAMES["short-deck"]
_SECONDS_A_PAIR = 2e-9
_MATCH_UPS_A_CHUNK = 64
_PLACE_BITS = 11
_kept: dict[Game, Array] = {}


def applies(spot: Spot) -> bool:
    return is_heads_up(spot) and spot.live | sum(spot.holes) == spot.game.deck  # no card is dead


def is_heads_up(spot: Spot) -> bool:
    """Whether two meet before the flop in a game that has a table, with some cards not known."""
    two_before_the_flop = len(spot.holes) == 2 and not spot.board
    return two_before_the_flop and bool(spot.open_players) and spot.game in _GAMES


def seconds(spot: Spot) -> float:
    """Making the table is not counted: it is paid once, and no plan may depend on a cache."""
    return spot.choices(0) * spot.choices(1) * _SECONDS_A_PAIR


def run(spot: Spot, settings: Settings) -> Answer:
    wins, losses, deals = spot.holdings(0).weights @ _by_combo(spot, 0, settings)
    tally = empty_tally(2)
    tally[:, WHOLE], tally[:, SHARED] = (wins, losses), deals - wins - losses
    tally[:, PART] = tally[:, SHARED] / 2
    return Answer(tally)


def pots_by_combo(spot: Spot, player: int, settings: Settings) -> Array:
    """The pots that each of a player's combos wins, whatever its weight."""
    wins, losses, deals = _by_combo(spot, player, settings).T
    return np.asarray((deals + wins - losses) / 2)


def _by_combo(spot: Spot, player: int, settings: Settings) -> Array:
    own, (masks, weights) = spot.holdings(player).masks, spot.holdings(1 - player)
    sums = np.zeros((3, len(own)))
    places = MASKS.searchsorted(own), MASKS.searchsorted(masks)
    _add_match_ups(boards_won(spot.game, settings), MASKS, *places, weights, sums)
    sums[2] *= _boards_a_match_up(spot.game)
    return sums.T


@kernel
def _add_match_ups(
    won: Array, masks: Array, own: Array, opposing: Array, weights: Array, sums: Array
) -> None:
    """The weight of each own combo's wins, losses and opponents. Each pass reads along rows."""
    for one in range(len(own)):
        wins = met = 0.0
        for other in range(len(opposing)):
            wins += weights[other] * won[own[one], opposing[other]]
            met += 0.0 if masks[own[one]] & masks[opposing[other]] else weights[other]
        sums[0, one], sums[2, one] = wins, met
    for other in range(len(opposing)):
        for one in range(len(own)):
            sums[1, one] += weights[other] * won[opposing[other], own[one]]


def _boards_a_match_up(game: Game) -> float:
    return float(comb(game.deck.bit_count() - 4, 5))


def boards_won(game: Game, settings: Settings) -> Array:
    """By the places of two combos: on how many boards the first wins. 0 if they cannot meet."""
    if game not in _kept:
        table = remember(f"match-ups {game!r}", lambda: _count_all(game, settings).tobytes())
        _kept[game] = np.frombuffer(table, np.int32).reshape(len(MASKS), -1)
    return _kept[game]


def pots_and_deals(won: Array, holes: Array) -> tuple[Array, Array]:
    """From Hold'em's table, for each hole against each combo: the pots won, and boards dealt."""
    places = MASKS.searchsorted(holes)
    deals = (holes[:, None] & MASKS == 0) * _boards_a_match_up(HOLDEM)
    return (deals + won[places] - won[:, places].T) / 2, deals


def _count_all(game: Game, settings: Settings) -> Array:
    logging.getLogger("bestfive").info("counting every match-up once; later runs start fast")
    keys = np.empty((len(MASKS), len(MASKS)), np.int64)
    _fill_keys(MASKS, game.deck, keys)
    # A match-up and its mirror image are one count.
    counted, number_of = np.unique(np.minimum(keys, keys.T), return_inverse=True)
    pairs = MASKS[np.stack(np.divmod(counted[1:], 1 << _PLACE_BITS), axis=1)]

    def count_chunk(start: int) -> Array:
        return known_hands.count_each(game, pairs[start : start + _MATCH_UPS_A_CHUNK])

    tallies, starts = [empty_tally(2)[None]], range(0, len(pairs), _MATCH_UPS_A_CHUNK)
    run_chunks(count_chunk, starts, settings.threads, settings.progress, tallies.append)
    wins = np.concatenate(tallies)[:, :, WHOLE].astype(np.int32)
    is_mirrored = (keys > keys.T).astype(np.intp)
    return np.asarray(wins[number_of.reshape(keys.shape), is_mirrored])


@kernel
def _fill_keys(masks: Array, deck: int, keys: Array) -> None:
    """The places of the two combos of each match-up's canonical form; 0 if they cannot meet."""
    for one in range(len(masks)):
        for other in range(len(masks)):
            first, second = canonical(masks[one], masks[other], FULL_SYMMETRY)
            key = (signed(place_of(first)) << _PLACE_BITS) | signed(place_of(second))
            keys[one, other] = 0 if first & second or (first | second) & ~deck else key
