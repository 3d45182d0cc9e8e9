"""Reading a board, or two."""

from __future__ import annotations

from ..cards.card import Cards
from ..cards.masks import ids_in
from ..cards.reading import card_ids, card_mask
from ..cards.spellings import CARD_NAMES
from ..errors import RepeatedCardError
from ..games import Game


def count_boards(second_board: object) -> int:
    return 1 if second_board is None else 2


def read_boards(board: Cards, second_board: Cards | None, game: Game) -> tuple[int, ...]:
    """A mask for each of the game's boards. Two may begin with the same cards, and share those."""
    if game.boards == 1:
        return (card_mask(board),)
    given = card_ids(board), [] if second_board is None else card_ids(second_board)
    first, second = map(card_mask, given)
    shared = first & second
    for ids in given:
        if late := shared & ~card_mask(ids[: shared.bit_count()]):
            raise RepeatedCardError(
                f"{CARD_NAMES[ids_in(late)[0]]} appears twice; "
                "two boards share only the cards that both begin with"
            )
    return first, second


def on_any(boards: tuple[int, ...]) -> int:
    """The mask of the cards on either board."""
    return boards[0] | boards[-1]
