"""The plain count over every deal."""

from math import comb, inf, prod

import numpy as np

from ...games import MOST_PLAYERS
from ...native.intrinsics import signed
from ...native.jit import kernel
from ...native.pots import award, contest
from ...native.scoring import score_hand
from ...native.types import Array
from ..isomorphism import count_swaps, symmetry_of
from ..spot import Spot
from ..subsets import card_sets
from .method import CHUNK_SECONDS, Answer, Settings, add_up

_DEAL, _SCORE = 3.5e-9, 8e-9
_MOST_HOLDINGS = 9_000_000  # 16 bytes each


def applies(spot: Spot) -> bool:
    return True


def seconds(spot: Spot) -> float:
    boards = max(1, comb(spot.live.bit_count(), spot.to_come) // count_swaps(symmetry_of(spot)))
    choices = [spot.choices(player) for player in range(len(spot.holes))]
    return boards * seconds_a_board(spot, choices) if max(choices) <= _MOST_HOLDINGS else inf


def seconds_a_board(spot: Spot, choices: list[int]) -> float:
    scoring = _SCORE * len(spot.game.halves) * (2 if spot.game.must_play else 1)
    return sum(choices) * scoring + prod(map(float, choices)) * _DEAL


def run(spot: Spot, settings: Settings) -> Answer:
    twins, threads, progress = symmetry_of(spot), settings.threads, settings.progress
    players = sorted(range(len(spot.holes)), key=spot.choices)  # the longest loop goes innermost
    held = [spot.holdings(player) for player in players]
    to_come, copies = card_sets(spot.live, spot.to_come, twins)
    to_come |= spot.board
    # A chunk is some of the boards and, if one is too much, some of each player's holdings.
    lengths = [len(masks) for masks, _ in held]
    sizes = lengths.copy()
    while seconds_a_board(spot, sizes) > CHUNK_SECONDS:
        sizes[sizes.index(max(sizes))] = -(-max(sizes) // 2)
    sizes.append(int(CHUNK_SECONDS / seconds_a_board(spot, sizes)))
    cuts = [
        -(-length // size) for length, size in zip([*lengths, len(to_come)], sizes, strict=True)
    ]

    def count_chunk(number: int) -> tuple[Array]:
        places = np.unravel_index(number, cuts)
        *own, shared = (
            slice(p * size, (p + 1) * size) for p, size in zip(places, sizes, strict=True)
        )
        masks = [holdings.masks[part] for holdings, part in zip(held, own, strict=True)]
        weights = np.concatenate([h.weights[part] for h, part in zip(held, own, strict=True)])
        starts = np.cumsum([0, *map(len, masks)])
        live, work = np.empty(len(weights), HOLDING), np.zeros(1, DEALS_WORK)
        tally = np.zeros((len(players), 4))
        _count_deals(
            spot.tables,
            to_come[shared],
            copies[shared],
            np.concatenate(masks),
            weights,
            starts,
            live,
            work,
            tally,
        )
        return (tally,)

    return Answer(add_up(count_chunk, range(prod(cuts)), threads, progress)[0][np.argsort(players)])


# By depth in the search: the holding being tried, and what the players before it hold and score.
DEALS_WORK = np.dtype(
    [
        (name, "i8", MOST_PLAYERS + 1)
        for name in ("starts", "at", "used", "best", "high", "best_low", "low")
    ]
    + [("weight", "f8", MOST_PLAYERS + 1)]
)
HOLDING = np.dtype([("cards", "i8"), ("weight", "f8"), ("score", "i4"), ("low", "i4")])


@kernel
def _count_deals(
    tables: Array,
    boards: Array,
    copies: Array,
    holdings: Array,
    weights: Array,
    starts: Array,
    live: Array,
    works: Array,
    tally: Array,
) -> None:
    """Tally every way to give each player one holding, of those from `starts[player]` on."""
    work, last = works[0], len(starts) - 2
    for number in range(len(boards)):
        board, count = boards[number], 0
        for player in range(last + 1):
            for place in range(starts[player], starts[player + 1]):
                if not holdings[place] & board:
                    hand = live[count]
                    hand.cards, hand.weight, hand.low = holdings[place], weights[place], 0
                    for half in range(len(tables) - 1, -1, -1):
                        hand.score = score_hand(tables[half], hand.cards, board)
                        hand.low = hand.score if half else hand.low
                    count += 1
            work.starts[player + 1] = count

        player, work.at[0], work.weight[0] = 0, 0, copies[number]
        while player >= 0:
            used, weight = work.used[player], work.weight[player]
            before, low_before = (
                (work.best[player], work.high[player]),
                (work.best_low[player], work.low[player]),
            )
            for place in range(work.at[player] & 0xFFFFFFFF, work.starts[player + 1]):
                hand = live[place]
                if hand.cards & used:
                    continue
                best, high = contest(before[0], before[1], signed(hand.score), player)
                best_low, low = contest(low_before[0], low_before[1], signed(hand.low), player)
                if player == last:
                    award(tally, weight * hand.weight, high, low if best_low else 0)
                    continue
                work.at[player] = place + 1
                player += 1
                work.at[player], work.used[player] = work.starts[player], used | hand.cards
                work.best[player], work.high[player] = best, high
                work.best_low[player], work.low[player] = best_low, low
                work.weight[player] = weight * hand.weight
                break
            else:
                player -= 1
