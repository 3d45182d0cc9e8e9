"""Filters, such as "top pair+, flush draw & overcards".

What a combo holds on a board is its *traits*: a number with a bit for its made hand, for each of
its draws, and for a few things more. A filter is a test of those bits, on one number or an array.

    filter = all {"," all}
    all    = one {"&" one | "!" one}
    one    = "!" one | "(" filter ")" | name ["+"]
"""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from ..errors import LimitError, RangeError, quoted
from ..hands.classes import (
    DRAWS_SHIFT,
    NUTS,
    PAIRS,
    POCKET_PAIR,
    TOP_KICKER,
    Draw,
    Made,
    best_first,
)
from ..rules import AnyRules
from .lookup import AnySpelling

Filter = Callable[[Any], Any]

TEXT_LIMIT = 1000  # characters
_MOST_NESTED = 20


def bit_of(trait: Made | Draw) -> int:
    return trait << DRAWS_SHIFT if isinstance(trait, Draw) else 1 << trait


_CLASSES: dict[str, Made | Draw] = {str(made): made for made in Made} | {str(d): d for d in Draw}
_NAMES = {name: bit_of(trait) for name, trait in _CLASSES.items()} | {
    "pair": sum(map(bit_of, PAIRS)),
    "straight draw": bit_of(Draw.OPEN_ENDED) | bit_of(Draw.GUTSHOT),
    "pocket pair": POCKET_PAIR,
    "top kicker": TOP_KICKER,
    "nuts": NUTS,
}
_ALSO_CALLED = {
    "two pairs": "two pair",
    "four of a kind": "quads",
    "middle pair": "second pair",
    "oesd": "open-ended",
}
_BETTER_DRAWS = {
    "gutshot": "open-ended",
    "backdoor flush draw": "flush draw",
    "flush draw": "nut flush draw",
}


def read_filter(text: str, rules: AnyRules) -> Filter:
    if not isinstance(text, str):
        raise RangeError(f'a filter is text, such as "top pair+, flush draw", not {quoted(text)}')
    if len(text) > TEXT_LIMIT:
        raise LimitError(f"a filter is limited to {TEXT_LIMIT:,} characters, not {len(text):,}")
    return _Reader(text, rules).read()


class _Reader:
    def __init__(self, text: str, rules: AnyRules) -> None:
        self._rules = rules
        tokens = (token.strip() for token in re.findall(r"[,&!()]|[^,&!()]+", text))
        self._tokens = [token for token in tokens if token][::-1]  # the next one is last

    def read(self) -> Filter:
        test = self._any(0)
        if self._tokens:
            raise RangeError(f"join the names of a filter by , & or !, unlike {self._next()}")
        return test

    def _take(self, mark: str) -> bool:
        return self._tokens[-1:] == [mark] and bool(self._tokens.pop())

    def _next(self) -> str:
        return quoted(self._tokens[-1]) if self._tokens else "the end"

    def _any(self, depth: int) -> Filter:
        tests = [self._all(depth)]
        while self._take(","):
            tests.append(self._all(depth))
        return lambda traits: sum(test(traits) for test in tests) > 0

    def _all(self, depth: int) -> Filter:
        tests = [self._one(depth)]
        while self._take("&") or self._tokens[-1:] == ["!"]:
            tests.append(self._one(depth))
        return lambda traits: sum(test(traits) for test in tests) == len(tests)

    def _one(self, depth: int) -> Filter:
        if depth > _MOST_NESTED:
            raise LimitError(f"a filter is limited to {_MOST_NESTED} levels of ( and !")
        if self._take("!"):
            opposite = self._one(depth + 1)
            return lambda traits: opposite(traits) == 0
        if self._take("("):
            inside = self._any(depth + 1)
            if not self._take(")"):
                raise RangeError(f"a filter needs a ) before {self._next()}")
            return inside
        if not self._tokens or self._tokens[-1] in ",&)":
            raise RangeError(f'a filter needs a name, such as "top pair", before {self._next()}')
        bits = self._bits(self._tokens.pop())
        return lambda traits: traits & bits != 0

    def _bits(self, word: str) -> int:
        name = usual_name(word.removesuffix("+"))
        bits = _NAMES[name]
        if not word.endswith("+"):
            return bits
        if name in _BETTER_DRAWS:
            return bits | _NAMES[_BETTER_DRAWS[name]]
        order = [bit_of(made) for made in best_first(self._rules)]
        places = [place for place, bit in enumerate(order) if bit & bits]
        if not places:
            raise RangeError(f"nothing is better than {quoted(name)}; leave out the +")
        return sum(order[: places[-1] + 1])


def _letters(name: str) -> str:
    return re.sub(r"[\s_-]", "", name.lower()).removesuffix("s")


_BY_LETTERS = {_letters(name): name for name in _NAMES} | {
    _letters(other): name for other, name in _ALSO_CALLED.items()
}


def usual_name(word: str) -> str:
    """A name as the manual spells it, whatever its case and spacing, and plural or not."""
    if _letters(word) in _BY_LETTERS:
        return _BY_LETTERS[_letters(word)]
    from difflib import get_close_matches

    close = get_close_matches(word.lower().strip(), _NAMES, n=1)
    hint = f"did you mean {quoted(close[0])}?" if close else f"choose from {', '.join(_NAMES)}"
    raise RangeError(f"no made hand or draw is named {quoted(word.strip())}; {hint}")


class ByClass(AnySpelling[Any, float]):
    """Keyed by made hands and draws, or by pairs of them. Their names find them too."""

    def _usual(self, key: Any) -> Any:
        if isinstance(key, tuple):
            return tuple(map(self._usual, key))
        return _CLASSES.get(usual_name(key), key) if isinstance(key, str) else key
