"""`showdown_many`: who gets how much of the pot, for arrays of deals."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..errors import DealError
from ..games import Game
from ..hands.boards import count_boards, read_boards
from ..hands.game_scorer import GameScorer, game_scorer
from ..hands.showdown import read_holes
from ..native.bits import has_bit
from ..native.intrinsics import count_bits, unsigned, wrapping_sum
from ..native.jit import helper, kernel
from ..native.pots import COLUMNS, PART, WHOLE, award, contest
from ..native.scoring import mask_of, score_cards, score_hand, score_unsuited
from ..native.tables import AT_ONCE, FIVE_OF_A_SUIT, SUITS_AT_THREE, tables_for
from ..native.threads import check_threads, run_chunks
from ..native.types import Array, Record
from .rows import as_bytes, check_two_boards, id_array, raise_for, rows_of

_CHUNK = 1 << 15  # rows
_MOST_PLAYERS = 26


def showdown_many(
    holes: ArrayLike,
    boards: ArrayLike | None = None,
    *,
    game: str | Game = "holdem",
    second_board: ArrayLike | None = None,
    threads: int | None = None,
) -> NDArray[np.float64]:
    """Each player's share of the pot, of shape (..., players), from ids (..., players, cards).

    The `boards` have the shape (..., cards), or are one board for all.
    """
    check_threads(threads)
    scorer, ids = game_scorer(game, None, count_boards(second_board)), id_array(holes)
    if ids.ndim < 2 or not 2 <= ids.shape[-2] <= _MOST_PLAYERS:
        raise DealError(f"hands have the shape (deals, 2 to 26 players, cards), not {ids.shape}")
    if scorer.game.boards == 2 and (boards is None or second_board is None):
        raise DealError("with two boards, give both: boards and second_board")
    *outer, players, size = ids.shape
    shape, (own, *shared) = rows_of(ids.reshape(*outer, players * size), boards, second_board)
    for cards in shared:
        scorer.game.check_hand(size, cards.shape[1])
    if scorer.game.board_cards:
        scorer.game.check_hole(size)
    tables, shares = tables_for(scorer.game), np.empty((len(own), players))
    is_plain = len(scorer.pots) == 1 and tables["scoring"][0] == AT_ONCE and size == 2

    def settle_chunk(start: int) -> None:
        rows = slice(start, start + _CHUNK)
        hands, first = as_bytes(own[rows]), as_bytes(shared[0][rows])
        if is_plain:
            bad = _settle_two_cards(tables, hands, first, shares[rows])
        else:
            second = as_bytes(shared[1][rows]) if len(shared) == 2 else first[:, :0].copy()
            work = np.empty(players, np.int64), np.empty((players, COLUMNS))
            bad = _settle(tables, hands, (first, as_bytes(second)), *work, shares[rows])
        if bad >= 0:
            deal = own[start + bad].reshape(players, size), [cards[start + bad] for cards in shared]
            raise_for(start + bad, shape, lambda: _read_deal(scorer, *deal))

    run_chunks(settle_chunk, range(0, len(own), _CHUNK), threads)
    if len(shared) == 2:
        check_two_boards(shape, shared[0], shared[1], scorer.game)
    return shares.reshape(*shape, players)


def _read_deal(scorer: GameScorer, holes: Array, boards: list[Any]) -> None:
    second = boards[1].tolist() if len(boards) == 2 else None
    masks = read_boards(boards[0].tolist(), second, scorer.game)
    scorer.check_deck(masks[0] | masks[-1])
    read_holes(holes.tolist(), masks, scorer)


@kernel
def _settle(
    tables: Array,
    holes: Array,
    boards: tuple[Array, Array],
    hands: Array,
    tally: Array,
    shares: Array,
) -> int:
    """Any game. With one board, the second has no columns. Returns a bad row, or -1."""
    t, size = tables[0], holes.shape[1] // len(hands)
    for row in range(len(holes)):
        first, second = mask_of(t, boards[0], row), mask_of(t, boards[1], row)
        held = 0
        for player in range(len(hands)):
            hands[player] = mask_of(t, holes[:, player * size : (player + 1) * size], row)
            held |= hands[player]
            for column in range(COLUMNS):
                tally[player, column] = 0
        if count_bits(held | first) != holes.shape[1] + boards[0].shape[1]:
            return row
        if count_bits(held | second) != holes.shape[1] + boards[1].shape[1]:
            return row
        high, low = _winners(tables, hands, first)
        second_high, second_low = _winners(tables, hands, second) if second else (0, 0)
        award(tally, 1.0, high, low, second_high, second_low)
        for player in range(len(hands)):
            shares[row, player] = tally[player, WHOLE] + tally[player, PART]
    return -1


@helper
def _winners(tables: Array, hands: Array, board: int) -> tuple[int, int]:
    high = _winners_of_half(tables[0], hands, board)
    return high, _winners_of_half(tables[1], hands, board) if len(tables) == 2 else 0


@helper
def _winners_of_half(t: Record, hands: Array, board: int) -> int:
    best = winners = 0
    for player, hand in enumerate(hands):
        best, winners = contest(best, winners, score_hand(t, hand, board), player)
    return winners if best else 0


@kernel
def _settle_two_cards(tables: Array, holes: Array, boards: Array, shares: Array) -> int:
    """`_settle` for one pot, where two cards play freely. The board's keys are added up once."""
    t, players = tables[0], shares.shape[1]
    for row in range(len(holes)):
        board, board_key = 0, SUITS_AT_THREE
        for place in range(boards.shape[1]):
            board |= t.card_bits[boards[row, place]]
            board_key = wrapping_sum(board_key, t.card_keys[boards[row, place]])
        seen, best, winners = board, 0, 0
        for player in range(players):
            one, other = holes[row, unsigned(2 * player)], holes[row, unsigned(2 * player + 1)]
            hole = t.card_bits[one] | t.card_bits[other]
            key = wrapping_sum(board_key, wrapping_sum(t.card_keys[one], t.card_keys[other]))
            score = score_cards(t, hole | board) if key & FIVE_OF_A_SUIT else score_unsuited(t, key)
            best, winners = contest(best, winners, score, player)
            seen |= hole
        if count_bits(seen) != holes.shape[1] + boards.shape[1]:
            return row
        share = 1 / count_bits(winners)
        for player in range(players):
            shares[row, player] = share if has_bit(winners, player) else 0.0
    return -1
