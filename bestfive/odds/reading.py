"""From the hands that a user gives to a checked `Spot`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, cast

import numpy as np

from ..cards.card import Cards, card_text, cards_in, each_card
from ..cards.masks import DECK_MASK
from ..cards.reading import card_mask
from ..cards.spellings import CARD_SPELLINGS, SUIT_SPELLINGS, is_cards, split_cards, split_words
from ..errors import CardError, DealError, LimitError, RangeError, quoted
from ..games import Game
from ..hands.boards import count_boards, on_any, read_boards
from ..hands.game_scorer import game_scorer
from ..ranges.range import Range
from ..ranges.vectors import MASKS
from .blocking import can_be_dealt
from .spot import Holdings, Spot
from .weights import refuse_weights

if TYPE_CHECKING:
    from ..ranges.omaha.range import OmahaRange

Player = Cards | Range
BLOCKED = "the ranges block each other: no deal exists that gives every player a hand"
LIGHTEST_DEAL = 1e-120  # sampling squares a deal's weight, and floats end near 1e-308


def read_spot(
    hands: Sequence[Player],
    board: Cards,
    dead: Cards,
    game: str | Game,
    second_board: Cards | None = None,
) -> Spot:
    scorer = game_scorer(game, None, count_boards(second_board))
    game = scorer.game
    boards = read_boards(board, second_board, game)
    to_come = 0
    for cards in boards:
        if cards.bit_count() not in scorer.board_sizes:
            game.check_board(cards.bit_count())
        to_come += game.board_cards - cards.bit_count()
    shared = on_any(boards)
    gone = card_mask(dead, shared) if type(dead) is not str or dead else 0
    taken = shared | gone
    holes, marks, is_dealt = [], [], True  # whether every hand is whole and known
    given: dict[int, Range | str] = {}
    for player, hand in enumerate(hands):
        found = read_hand(hand, taken, game)
        if not isinstance(found, tuple):
            given[player], found = found, (0, None)
        hole, mark = found
        holes.append(hole)
        marks.append(mark)
        taken |= hole
        is_dealt = is_dealt and mark == 0 and hole.bit_count() == game.hole_cards[0]
    scorer.check_deck(taken)
    unknown = [0] * len(holes) if is_dealt else _count_unknown(holes, marks, game)
    ranges = _read_ranges(given, unknown, game) if given else {}
    live = scorer.deck & ~taken
    board_size = game.board_cards
    if game.common_card and (shared or (sum(unknown) > live.bit_count() and all(unknown))):
        unknown = _unknown_beside_common_card(holes, unknown, game)
        board_size, to_come = 1, 1 - shared.bit_count()
    to_deal = sum(unknown) + to_come
    if to_deal > live.bit_count():
        needed = (taken ^ gone).bit_count() + to_deal
        raise game.too_many_players(len(holes), needed, gone.bit_count())
    spot = Spot(game, boards, board_size, live, holes, unknown, {})
    return _with_ranges(spot, ranges) if ranges else spot


def are_known(hands: Sequence[Player], game: str | Game) -> bool:
    """Whether every player is given as cards, with no range and none unknown."""
    found = (read_hand(hand, 0, game_scorer(game).game) for hand in hands)
    return all(isinstance(hand, tuple) and hand[1] == 0 for hand in found)


def read_hand(hand: Player, taken: int, game: Game) -> tuple[int, int | None] | Range | str:
    """A range or its text; or else the known cards and the number of "?", None if all are."""
    if not isinstance(hand, str):
        if isinstance(hand, Range):
            return hand
        shape = (len(hand),) if isinstance(hand, list | tuple) else getattr(hand, "shape", None)
        if shape == MASKS.shape:
            return Range(hand)
        refuse_weights(hand)
        cards = list(each_card(hand))
        known = [card for card in cards if not (isinstance(card, str) and card == "?")]
        return card_mask(known, taken), len(cards) - len(known)
    first, rest = hand[:2], hand[2:]
    if first in CARD_SPELLINGS and rest in CARD_SPELLINGS:  # a tenth of the quickest calls
        return card_mask([first, rest], taken), 0
    tokens = split_cards(hand.replace("?", " "))
    if len(tokens) == 1 and tokens[0].lower() == "random" and "?" not in hand:
        return 0, None
    if not tokens and "?" not in hand:
        raise DealError('a hand is empty; "random" stands for an unknown one')
    if tokens and tokens[0][0] in SUIT_SPELLINGS and is_cards(hand.replace("?", " ")):
        return card_mask(hand.replace("?", " "), taken), hand.count("?")
    if "?" not in hand and _is_range(hand, tokens, game):
        return hand
    if "?" not in hand and not is_cards(hand) and not _is_one_hand(hand, tokens):
        if tokens[0] not in CARD_SPELLINGS:
            with suppress(RangeError):  # it is refused either way, but for the right reason
                return Range(hand)
        raise CardError(f"{quoted(hand)} is not cards; give each a suit, and ? for an unknown one")
    return card_mask(tokens, taken), hand.count("?")


def read_range(held: Range | str, size: int, game: Game) -> Range:
    """For hands of this size, in a game that may deal several."""
    if not game.has_ranges:
        raise CardError(f"ranges are for Hold'em, short deck and the Omahas, not {game.name}")
    if isinstance(held, Range) and held.game.hole_cards[0] in game.hole_cards:
        size = max(size, held.game.hole_cards[0])
    return Range(held, game if size == game.hole_cards[0] else game._replace(hole_cards=(size,)))


def _read_ranges(given: dict[int, Range | str], sizes: list[int], game: Game) -> dict[int, Range]:
    """Equal ranges of more than two cards become one object, since their layers are big."""
    if game.hole_cards == (2,) or not game.has_ranges:
        return {player: read_range(held, sizes[player], game) for player, held in given.items()}
    ranges, by_text, shared = {}, dict[object, Range](), dict[Range, Range]()
    for player, held in given.items():
        key = (held, sizes[player]) if isinstance(held, str) else player
        if key not in by_text:
            own = read_range(held, sizes[player], game)
            by_text[key] = shared.setdefault(own, own)
        ranges[player] = by_text[key]
        _check_layers(shared)
    return ranges


def _check_layers(ranges: Iterable[Range]) -> None:
    from ..ranges.omaha.limits import check_layers

    weighted = [cast("OmahaRange", held).weighted for held in ranges]
    check_layers(sum(len(own.layers) for own in weighted), max(own.size for own in weighted))


def _is_range(text: str, tokens: list[str], game: Game) -> bool:
    if game.hole_cards == (2,):
        return not _is_one_hand(text, tokens)
    if not game.has_ranges:
        return False
    words = split_words(text)
    if not is_cards(text):
        return len(words) == 1 or words[0] not in CARD_SPELLINGS or bool(set(text) & set(",:!"))
    # Cards alone are one hand, even if too few, unless commas make a list of them.
    if len(words) == 1 or "," not in text or words[0] in CARD_SPELLINGS:
        return False
    if len(tokens) in game.hole_cards:
        raise RangeError(
            f"{quoted(text)} may be a hand or a range; "
            f"write {''.join(words)} or {'*,'.join(words)}*"
        )
    return True


def _is_one_hand(text: str, tokens: list[str]) -> bool:
    """Whether text is meant as one hand. "AhKh,QsQd" is a range, and "Ah Kx" a mistyped hand."""
    if len(tokens) <= 2 and tokens[0] in CARD_SPELLINGS and tokens[-1] in CARD_SPELLINGS:
        return True
    words = split_words(text)
    if len(words) == 1:
        return is_cards(text)
    return words[0] in CARD_SPELLINGS


def _count_unknown(holes: list[int], marks: list[int | None], game: Game) -> list[int]:
    """How many cards each player has still to get."""
    usual = game.hole_cards[0]
    for player, mark in enumerate(marks):
        size = usual if mark is None else holes[player].bit_count() + mark
        usual = max(usual, size)
        # Only in a game with no board do a player's cards come in stages.
        if size not in game.hole_cards and (game.board_cards or size > max(game.hole_cards)):
            raise _wrong_hole_cards(holes[player], size, game)
    return [
        usual - holes[player].bit_count() if mark is None or not game.board_cards else mark
        for player, mark in enumerate(marks)
    ]


def _wrong_hole_cards(hole: int, size: int, game: Game) -> DealError:
    fault, missing = game.wrong_hole_cards(size), game.hole_cards[0] - hole.bit_count()
    if not (game.must_play and missing > 0):
        return fault
    with_any = card_text(cards_in(hole)).replace(" ", "") + "?" * missing
    return DealError(f"{fault} (with any other cards, it is {with_any})")


def _unknown_beside_common_card(holes: list[int], unknown: list[int], game: Game) -> list[int]:
    """The common card is every player's last, so each has one fewer to get."""
    if all(unknown):
        return [count - 1 for count in unknown]
    # A hand is full already. That is right only if the game may also deal one card more.
    game.check_hand(max(hole.bit_count() for hole in holes), 1)
    return unknown


def _with_ranges(spot: Spot, given: dict[int, Range]) -> Spot:
    if spot.game.hole_cards == (2,):
        _add_two_card_ranges(spot, given)
    else:
        spot = _with_omaha_ranges(spot, given)
    if not can_be_dealt(spot):
        raise DealError(BLOCKED)
    if spot.lightest_deal(given) < LIGHTEST_DEAL:
        raise LimitError(
            f"the ranges' least weights multiply to less than {LIGHTEST_DEAL:g}, which is too "
            "tiny to compute with; raise them, or leave those combos out"
        )
    return spot


def _no_combo(player: int, held: Range) -> DealError:
    why = "has no combo among the cards that are left" if held else "is empty"
    return DealError(f"player {player + 1}'s range {quoted(str(held))} {why}")


def _with_omaha_ranges(spot: Spot, given: dict[int, Range]) -> Spot:
    ranges, gone = {}, DECK_MASK ^ spot.live
    left = {held: cast("OmahaRange", held).weighted.without(gone) for held in {*given.values()}}
    for player, held in given.items():
        live = left[held]
        if not live:
            raise _no_combo(player, held)
        spot.unknown[player] = live.size
        if len(live.layers) > 1 or len(live) < spot.choices(player):  # else it is any cards
            most = max(live.layers)
            ranges[player] = live.with_layers((w / most, own) for w, own in live.layers.items())
            spot.unknown[player] = 0
    spot = spot._replace(omaha_ranges=ranges)
    if (short := sum(spot.to_come_by_board) - spot.spare) > 0:
        raise spot.game.too_many_players(len(spot.holes), spot.game.deck.bit_count() + short, 0)
    return spot


def _add_two_card_ranges(spot: Spot, given: dict[int, Range]) -> None:
    for player, held in given.items():
        weights = np.frombuffer(held.vector)
        order = np.flatnonzero((weights > 0) & (MASKS & ~spot.live == 0))
        if not len(order):
            raise _no_combo(player, held)
        if len(order) == spot.choices(player) and not np.ptp(weights[order]):
            continue  # any two cards, which are faster to deal from the deck
        spot.unknown[player] = 0
        spot.ranges[player] = Holdings(MASKS[order], weights[order] / weights[order].max())
