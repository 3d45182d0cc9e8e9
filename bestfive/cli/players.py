"""Players as they are typed on a command line: AhKd vs AsQc, Ann=AhKd, Ah Kd vs As Qc."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..cards.spellings import find_cards, find_ranks, is_cards, is_ranks, split_words
from ..errors import PokerError, quoted
from ..files.grammar import BOARD_NAMES

_VERSUS = r"(?i)\||(?<!\S)(?:vs?\.?|versus)(?!\S)"


class Players(NamedTuple):
    hands: list[str]
    names: list[str]  # "" for none
    board: str


def count_cards(text: str) -> int:
    """How many cards, with or without suits, or unknown, text is; 0 if it is anything else."""
    counts = [_cards_in_word(word) for word in split_words(text)]
    return sum(counts) if all(counts) else 0


def _cards_in_word(word: str) -> int:
    if is_ranks(word):
        return len(find_ranks(word))
    return 1 if word == "?" else len(find_cards(word)) if is_cards(word) else 0


def read_players(arguments: Sequence[str], board: str = "") -> Players:
    """An argument is a hand, unless the shell split one up. As in a file, a board may come too."""
    hands: list[str] = []
    names: list[str] = []
    sides = _sides([re.sub(r"(?<!\[)/", f" | {BOARD_NAMES[0]}= ", word) for word in arguments])
    for side in sides:
        before = None  # the last word of the hand being read
        for word in side:
            name, word = _split_name(word.strip())
            if name or before is None or not _runs_on(before, word, len(sides) > 1):
                if before and not name and (len(sides) > 1 or names[-1]):
                    _refuse_range_with_spaces(hands[-1], word)
                hands.append("")
                names.append(name)
            hands[-1], before = f"{hands[-1]} {word}".strip(), word or ("" if name else None)
    players = Players([], [], "")
    for hand, name in zip(hands, names, strict=True):
        if name and not hand:
            raise PokerError(f"{quoted(name)} has no cards")
        if name.lower() in BOARD_NAMES:
            board = f"{board} {hand}".strip()
        else:
            players.hands.append(hand)
            players.names.append(name)
    return players._replace(board=board)


def _sides(arguments: Sequence[str]) -> list[list[str]]:
    """The words between one "vs" and the next."""
    sides: list[list[str]] = [[]]
    for argument in arguments:
        first, *others = re.split(_VERSUS, argument)
        sides[-1] += [first] if first.strip() or not others else []
        sides += [[word] if word.strip() else [] for word in others]
    if len(sides) > 1 and not all(sides):
        raise PokerError("vs goes between two hands")
    return sides


def _refuse_range_with_spaces(hand: str, word: str) -> None:
    """Where vs or names mark the players, `QQ+ AKs` is as likely one of them as two."""
    if not is_cards(hand) and hand.lower() != "random":
        raise PokerError(f"write {hand},{word} for one range, or {hand} vs {word} for two players")


def _runs_on(before: str, word: str, has_versus: bool) -> bool:
    """Whether a word goes on with the hand: after a name, card by card, or after a comma."""
    if count_cards(before) == 1:
        return count_cards(word) == 1
    return not before or (has_versus and before.endswith(","))


def _split_name(word: str) -> tuple[str, str]:
    if "=" in word:
        name, _, hand = word.rpartition("=")
        return name.strip(), hand.strip()
    # A colon may also come between cards, or before a weight, which is no hand.
    if found := re.fullmatch(r"([^:]+):(\s.*)?", word, re.DOTALL):
        name, hand = found[1].strip(), (found[2] or "").strip()
        is_weight = re.match(r"[0-9.]+%?($|[\s,;])", hand)
        if not is_cards(name) and not is_weight:
            return name, hand
    name, _, hand = word.partition(":")
    if len(name) > 2 and name.isalpha() and not count_cards(name) and hand and is_cards(hand):
        return name, hand
    return "", word
