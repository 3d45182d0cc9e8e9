"""Players as they are typed on a command line: AhKd vs AsQc, Ann=AhKd, Ah Kd vs As Qc."""

import re
from collections.abc import Sequence

from ..cards.spellings import SEPARATORS, find_cards, find_ranks, is_cards, is_ranks
from ..errors import PokerError, quoted

_VERSUS = r"(?i)\||(?<!\S)(?:vs?\.?|versus)(?!\S)"


def is_one_card(word: str) -> bool:
    """With or without its suit, or unknown."""
    word = word.strip(SEPARATORS)
    if is_ranks(word):
        return len(find_ranks(word)) == 1
    return word == "?" or (is_cards(word) and len(find_cards(word)) == 1)


def read_players(arguments: Sequence[str]) -> tuple[list[str], list[str]]:
    """The hands, and their names or "". An argument is a hand, unless the shell split one up."""
    sides: list[list[str]] = [[]]  # the words between one "vs" and the next
    for argument in arguments:
        first, *others = re.split(_VERSUS, argument)
        sides[-1] += [first] if first.strip() or not others else []
        sides += [[word] if word.strip() else [] for word in others]
    if len(sides) > 1 and not all(sides):
        raise PokerError("vs goes between two hands")
    hands: list[str] = []
    names: list[str] = []
    for side in sides:
        before = None  # the last word of the hand being read
        for word in side:
            name, word = _split_name(word.strip())
            if name or before is None or not _runs_on(before, word, len(sides) > 1):
                hands.append("")
                names.append(name)
            hands[-1], before = f"{hands[-1]} {word}".strip(), word or ("" if name else None)
    for hand, name in zip(hands, names, strict=True):
        if name and not hand:
            raise PokerError(f"{quoted(name)} has no cards")
    return hands, names


def _runs_on(before: str, word: str, has_versus: bool) -> bool:
    """Whether a word goes on with the hand: after a name, card by card, or after a comma."""
    if is_one_card(before):
        return is_one_card(word)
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
    return "", word
