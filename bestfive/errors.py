"""How bestfive refuses input: with a `PokerError`, which is a `ValueError`."""

from collections.abc import Iterable


class PokerError(ValueError):
    """Input that bestfive refuses."""


class CardError(PokerError):
    """Something that is not a card, or not a card of this deck."""


class DealError(PokerError):
    """Real cards that cannot be dealt this way: too many, too few, or blocked."""


class RepeatedCardError(DealError):
    """The same card in two places."""


class RangeError(PokerError):
    """Range text that cannot be read, or that tools read in different ways."""


class LimitError(PokerError):
    """A request past one of the stated limits."""


class MixedRulesError(PokerError, TypeError):
    """An attempt to order hands that were ranked under different rules."""


def quoted(value: object) -> str:
    """A user's value for a message: short, with control characters spelled out."""
    text = repr(value)
    return text if len(text) <= 40 else f"{text[:36]}...{text[-1]}"


def listed(items: Iterable[object], last_word: str = "and") -> str:
    """Items for a sentence: Ann, Bo and Cy."""
    *others, last = map(str, items)
    return f"{', '.join(others)} {last_word} {last}" if others else last
