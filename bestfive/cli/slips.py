"""Hands on a command line that may not mean what they seem to: a quote or an option left out."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ..cards.spellings import SPACES, find_cards, is_cards, split_words
from ..errors import PokerError, quoted
from ..games import GAMES, MOST_PLAYERS
from ..loading import loading

# White space with nothing on either side that would tie two parts of a range together.
_BARE_SPACE = re.compile(f"(?<![,;:{SPACES}–-])[{SPACES}]+(?![,;:{SPACES}–-])")


def refuse_players_in_one(hand: str, game: str) -> None:
    """A lone "AK QQ" is two players, or else one range against a random hand."""
    parts = _BARE_SPACE.split(hand.strip(SPACES))
    if not 2 <= len(parts) <= MOST_PLAYERS or not all(_is_a_player(p, game) for p in parts):
        return
    apart = f"for {len(parts)} players, write {' '.join(map(_argument, parts))}"
    kind, joined = (
        ("range", ",".join(parts)) if GAMES[game].board_cards else ("hand", "".join(parts))
    )
    if not _is_a_player(joined, game):
        raise PokerError(f"{quoted(hand)} is more than one hand: {apart}")
    raise PokerError(
        f"{quoted(hand)} is ambiguous: {apart}; "
        f"for one {kind} against a random hand, write {_argument(joined)}"
    )


def refuse_range_in_pieces(hands: Sequence[str]) -> None:
    """The shell cuts an unquoted QQ+, AKs in two.

    Whoever puts a space after one comma puts it after all, so the only comma of such a piece is
    at the cut. "AA,KK," is a whole range, as some tools export it.
    """
    for before, after in pairwise(hands):
        if _ends_at_its_comma(before) or _ends_at_its_comma(after[::-1]):
            raise PokerError(
                f"a comma stands between {quoted(before.strip(','))} and {quoted(after.strip(','))}"
                ': put a range with spaces in quotes, as in "QQ+, AKs", '
                "and no comma between players"
            )


def refuse_board_as_hand(hands: Sequence[str], board: str, game: str) -> None:
    """Cards that are no hand, but would make the board that is missing."""
    rules = GAMES[game]
    if board or not rules.board_cards:
        return
    short_hand = (4,) if rules.must_play else ()  # four cards are an Omaha hand, not a board
    strays = [
        find_cards(hand)
        for hand in hands
        if is_cards(hand)
        and len(find_cards(hand)) not in (0, *rules.hole_cards, *short_hand)
        and not _is_range(hand)
    ]
    cards = [card for stray in strays for card in stray]
    if 3 <= len(cards) <= rules.board_cards and len(strays) < len(hands):
        fault = rules.wrong_hole_cards(len(strays[0]))
        raise PokerError(f"{fault} (for a board, write --board {''.join(cards)})")


def _ends_at_its_comma(text: str) -> bool:
    return re.fullmatch(r"[^,\s]*,", text) is not None


def _is_range(cards: str) -> bool:
    """Such as "AhKh,QsQd"."""
    words = split_words(cards)
    return len(words) > 1 and all(len(find_cards(word)) == 2 for word in words)


def _is_a_player(text: str, game: str) -> bool:
    with loading("numpy"):
        from ..odds.reading import read_spot

    if is_cards(text) and len(find_cards(text)) < 2:
        return False  # a stud player may show one card, but "Ah Kh" is always one hand
    try:
        read_spot([text], "", "", game)
    except PokerError:
        return False
    return True


def _argument(text: str) -> str:
    """Text as any shell takes it for one argument."""
    return text if text.replace("+", "").isalnum() else f'"{text}"'
