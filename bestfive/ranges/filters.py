"""Filters, such as "top pair+, flush draw & overcards".

What a combo holds on a board is its *traits*: a number with a bit for its made hand, for each of
its draws, and for a few things more. A filter is a test of those bits, on one number or an array.

    filter = all {"," all}
    all    = one {"&" one | "!" one}
    one    = "!" one | "(" filter ")" | name ["+" | "-"]
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import lru_cache, reduce
from typing import Any

from ..errors import LimitError, RangeError, quoted
from ..games import Game
from ..hands.classes import (
    IMPLIES,
    NUTS,
    OF_HI_LO,
    PAIRS,
    POCKET_PAIR,
    TOP_KICKER,
    Draw,
    Extra,
    Made,
    best_first,
    bit_of,
    foreign_to,
)

Filter = Callable[[Any], Any]

TEXT_LIMIT = 1000  # characters
_MOST_NESTED = 20


_CLASSES: list[Made | Draw | Extra] = [*Made, *Draw, *Extra]
_NAMES = {str(trait): bit_of(trait) for trait in _CLASSES} | {
    "pair": sum(map(bit_of, PAIRS)),
    "straight draw": bit_of(Draw.WRAP) | bit_of(Draw.OPEN_ENDED) | bit_of(Draw.GUTSHOT),
    "pocket pair": POCKET_PAIR,
    "top kicker": TOP_KICKER,
    "nuts": NUTS,
}
_ALSO_CALLED = {
    "two pairs": "two pair",
    "four of a kind": "quads",
    "one pair": "pair",
    "air": "nothing",
    "middle pair": "second pair",
    "oesd": "open-ended",
}
# Names that players use in more ways than one, and what may be meant.
_HINTS = {
    "three of a kind": "set, trips",
    "bottom pair": "weak pair & !pocket pair",
    "underpair": "pocket pair & (second pair, weak pair)",
    "no pair": "ace high-",
    "top pair top kicker": "top pair & top kicker",
}
# Words that may stand for marks. None is part of a name.
_IN_WORDS = {r"\s+or better": "+", r"\s+or worse": "-", "or": ",", "and": "&", "not": "!"}
_OTHERS_BEST_FIRST = (
    ("wrap", "open-ended", "gutshot"),
    ("nut low", "low"),
    ("nut low draw", "low draw"),
    ("nut flush draw", "flush draw", "backdoor flush draw"),
)


def read_filter(text: str | Made | Draw | Extra, game: Game) -> Filter:
    text = str(text) if isinstance(text, Made | Draw | Extra) else text
    if not isinstance(text, str):
        raise RangeError(f'a filter is text, such as "top pair+, flush draw", not {quoted(text)}')
    if len(text) > TEXT_LIMIT:
        raise LimitError(f"a filter is limited to {TEXT_LIMIT:,} characters, not {len(text):,}")
    return _read(text, game)


@lru_cache(512)
def _read(text: str, game: Game) -> Filter:
    return _Reader(text, game).read()


class _Reader:
    def __init__(self, text: str, game: Game) -> None:
        self._game = game
        for words, mark in _IN_WORDS.items():
            text = re.sub(rf"\b{words}\b", mark, text, flags=re.IGNORECASE)
        tokens = map(str.strip, re.findall(r"[,&!()]|[^,&!()]+", text.replace("|", ",")))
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
        return reduce(_either, tests)

    def _all(self, depth: int) -> Filter:
        tests = [self._one(depth)]
        while self._take("&") or self._tokens[-1:] == ["!"]:
            tests.append(self._one(depth))
        return reduce(_both, tests)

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
        """A + adds the better made hands, or draws of a kind, and a - adds the worse."""
        mark = word[-1] if word[-1] in "+-" else ""
        name = usual_name(word.removesuffix(mark), self._game)
        if not mark:
            return _NAMES[name]
        for ladder in _made_best_first(self._game), *_OTHERS_BEST_FIRST:
            order = [_NAMES[step] for step in (ladder if mark == "+" else ladder[::-1])]
            if places := [place for place, bit in enumerate(order) if bit & _NAMES[name]]:
                return sum(order[: places[-1] + 1])
        raise RangeError(f"{quoted(name)} has no better or worse; leave out the {mark}")


def _made_best_first(game: Game) -> tuple[str, ...]:
    """With top set above set, and so on."""
    finer = {plain: [one] for one, plain in IMPLIES.items()}
    order = best_first(game.halves[0])
    return tuple(str(one) for made in order for one in [*finer.get(made, []), made])


def _either(one: Filter, other: Filter) -> Filter:
    return lambda traits: one(traits) | other(traits)


def _both(one: Filter, other: Filter) -> Filter:
    return lambda traits: one(traits) & other(traits)


def _letters(name: str) -> str:
    return re.sub(r"[\s_-]", "", name.lower()).removesuffix("s")


_BY_LETTERS = {_letters(name): name for name in _NAMES} | {
    _letters(other): name for other, name in _ALSO_CALLED.items()
}


def usual_name(word: str, game: Game) -> str:
    """A name as the manual spells it, whatever its case and spacing, and plural or not."""
    name, foreign = _BY_LETTERS.get(_letters(word)), {*foreign_to(game)}
    if name in foreign:
        games = "hi-lo Omaha, such as omaha-hilo" if name in OF_HI_LO else "the Omahas"
        raise RangeError(f"{name!r} is a word of {games}, not of {game.name}")
    if name:
        return name
    from difflib import get_close_matches

    typed, names = " ".join(word.lower().split()), [n for n in _NAMES if n not in foreign]
    close = [_HINTS[typed]] if typed in _HINTS else get_close_matches(typed, names, 1, 0.75)
    hint = f"did you mean {close[0]!r}?" if close else f"choose from {', '.join(names)}"
    raise RangeError(f"no made hand or draw is named {quoted(word.strip())}; {hint}")


class ByClass(dict[Any, float]):
    """Figures by the names of classes. Any other filter, or a tuple of some, is worked out."""

    def __init__(self, keys: Iterable[Any], figure: Callable[[str], float]) -> None:
        self._figure = figure
        super().__init__((key, self.__missing__(key)) for key in keys)

    def __missing__(self, key: Any) -> float:
        return self._figure(" & ".join(map(str, key)) if isinstance(key, tuple) else key)
