"""From Omaha range text to weighted hands.

    range   = part {"," part}
    part    = all ["@" percentage]
    all     = ["!"] one {":" one | "!" one | macro}
    one     = "(" all {"," all} ")" | macro | share | clause | word

The grammar is so small that a parser library would take more words than it saves.
"""

from __future__ import annotations

import re
from collections import Counter
from functools import partial
from itertools import accumulate, combinations, repeat
from typing import NamedTuple

from ...cards.masks import DECK_MASK
from ...cards.spellings import SUITS
from ...errors import LimitError, PokerError, RangeError, quoted
from ...games import NUMBERS, Game
from ...native.types import Array
from ..ordering_files import Classes
from ..reading import NUMBER, SHARE, percentage_weight, pointing_at
from .clauses import read_clause
from .hand_set import HandSet
from .limits import LIMITS
from .matching import add_term
from .overlaps import Part, weigh
from .percentages import share_hands
from .terms import Term, read_word, with_suitedness
from .weighted import Named, WeightedHands, grouped, joined, part_text

MOST_JUDGED = 100_000_000  # hands, by all the clauses of a text
MACROS = {
    "$s": "xx",
    "$o": "xy",
    "$ds": "xxyy",
    "$ss": "xxyz",
    "$np": "!RR",
    "$nt": "!RRR",
    "$op": "RRON",
    "$tp": "RROO",
    "$0g": "AKQJ-",
    "$1g": "(AKQT-,AKJT-,AQJT-)",
}
_SUIT_THEN_SPACE = r"(?<=[2-9TJQKA0][cdhs♣♦♥♠])[ \t]+(?=(?:10|[2-9TJQKA])[cdhs♣♦♥♠])"
_TOKEN = re.compile(
    rf"""(?P<gap> \s* )(?:
        (?P<share> (?:{NUMBER}%?\ *[–-]\ *)?{NUMBER}% )
      | (?P<clause> \{{ [^{{}}]* \}}? )
      | (?P<macro> \$\w* )
      | @\ *(?P<weight> [^\s,;()]* )
      | (?P<mark> [,;:!()] )
      | (?P<word> (?: \[[^]]*\] | \ +[–-]\ + | {_SUIT_THEN_SPACE} | [^\s,;:!()$@{{] )+ )
      | $ )""",
    re.VERBOSE | re.IGNORECASE,
)
_AS_IN_HOLDEM = re.compile(r"[01]?\.[0-9]+|[01]")  # a weight after a colon


def read_omaha_range(text: str, game: Game, ordering: Classes | None = None) -> WeightedHands:
    size = game.hole_cards[0]
    if len(text) > (most := LIMITS[size].characters):
        raise LimitError(
            f"range text for {NUMBERS[size]} cards is limited to {most:,} characters, "
            f"not {len(text):,}"
        )
    return _Reader(text, game, ordering).read().without(DECK_MASK ^ game.deck)


class _Reader:
    def __init__(self, text: str, game: Game, ordering: Classes | None) -> None:
        self.game, self.size, self.ordering = game, game.hole_cards[0], ordering
        self.limits = LIMITS[self.size]
        self.tokens = list(_TOKEN.finditer(text))[::-1]  # the next is last, and the end is first
        self.named_suits = self.judged = 0
        self.last_word = ""
        self._check_size()

    def _check_size(self) -> None:
        """Before any work, so that the refusal is quick."""
        marks = [token["mark"] for token in reversed(self.tokens)]
        nesting = max(accumulate(map({"(": 1, ")": -1}.get, marks, repeat(0))))
        steps = sum(
            bool(t["share"] or t["macro"] or t["clause"] or t["mark"] in (":", "!", "("))
            for t in self.tokens
        )
        weights = len({token["weight"] for token in self.tokens} - {None})
        words = Counter(token["word"] for token in self.tokens if token["word"])
        terms = sum(times * _count_terms(word, self.size) for word, times in words.items())
        for found, most, what in [
            (terms, self.limits.terms, "terms, where TT+ is five"),
            (nesting, self.limits.nesting, "levels of parentheses"),
            (
                steps,
                self.limits.steps,
                "clauses, percentages, macros and operators other than commas",
            ),
            (weights, self.limits.weights, "different weights"),
        ]:
            if found > most:
                cards = NUMBERS[self.size]
                raise LimitError(f"range text for {cards} cards is limited to {most:,} {what}")

    @property
    def _next(self) -> re.Match[str]:
        return self.tokens[-1]

    @property
    def _at_end(self) -> bool:
        return not self._next[0].strip()

    def _take(self, marks: str) -> str:
        return self.tokens.pop()["mark"] if (self._next["mark"] or "?") in marks else ""

    def _fault(
        self, message: str, token: re.Match[str] | None = None, offset: int = 0
    ) -> RangeError:
        token = token or self._next
        return pointing_at(message, token.string, token.end("gap") + offset)

    def read(self) -> WeightedHands:
        tokens, parts, texts = self.tokens.copy(), [], []
        by_weight: dict[float, _Union] = {}
        while not self._at_end:
            if self._take(",;"):
                continue
            start, part, weight = len(self.tokens), self._all(), self._weight()
            parts.append((weight, start))
            texts.append(part.text)
            if weight not in by_weight:
                by_weight[weight] = _Union(self.size)
            by_weight[weight].add(part)
            self._expect_comma()
        layers = {weight: by_weight.pop(weight).named() for weight in [*by_weight]}
        if not any(a.hands.meets(b.hands) for a, b in combinations(layers.values(), 2)):
            return WeightedHands(self.size, layers.items(), self.named_suits)
        layers.clear()
        return self._weighed([Part(w, partial(self._again, tokens, at)) for w, at in parts], texts)

    def _weighed(self, parts: list[Part], texts: list[str]) -> WeightedHands:
        if len(parts) > self.limits.parts:
            raise LimitError(
                f"range text for {NUMBERS[self.size]} cards that gives a hand two weights is "
                f"limited to {self.limits.parts:,} parts; group them, as in (AA,KK)@50"
            )
        layers = weigh(parts, self.size, DECK_MASK ^ self.game.deck)
        made = WeightedHands(self.size, layers.items(), self.named_suits)
        made.written = ",".join(map(part_text, map(grouped, texts), (p.weight for p in parts)))
        return made

    def _again(self, tokens: list[re.Match[str]], start: int) -> Named:
        self.tokens, self.judged = tokens[:start], 0
        return self._all().named()

    def _weight(self) -> float:
        if self._next["weight"] is None:
            return 1.0
        token = self.tokens.pop()
        try:
            return percentage_weight("", token["weight"])
        except RangeError as error:
            raise self._fault(str(error), token) from None

    def _expect_comma(self) -> None:
        """A new line will do for one."""
        token = self._next
        if token["mark"] == ")":
            raise self._fault("this ) closes nothing")
        if not (self._at_end or token["mark"] in (",", ";") or "\n" in token["gap"]):
            if meant := with_suitedness(self.last_word, token["word"] or "", self.size):
                raise self._fault(f"write {meant}, with no space")
            raise self._fault("put , for either, or : for both, between two parts")

    def _all(self) -> _Part:
        found = self._word("*") if self._next["mark"] == "!" else self._one()
        while operator := self._take(":!") or (self._next["macro"] and ":"):
            if _AS_IN_HOLDEM.fullmatch(self._next["word"] or ""):
                raise self._fault("in Omaha a weight is a percentage after @, as in KK@50")
            if self._next["clause"]:  # it need judge only the hands that are found so far
                found = _Done(found.named())
                found = self._combine(found, operator, self._clause(found.named().hands))
            else:
                found = self._combine(found, operator, self._one())
        return found

    def _combine(self, left: _Part, operator: str, right: _Part) -> _Part:
        one, other = left.named(), right.named()
        hands = one.hands & other.hands if operator == ":" else one.hands - other.hands
        return _Done(Named(hands, joined(one.text, operator, other.text).replace(":*!", "!")))

    def _one(self) -> _Part:
        token = self._next
        if self._take("("):
            return self._group(token)
        if token["clause"]:
            return self._clause(HandSet.every(self.size))
        if not (token["word"] or token["share"] or token["macro"]):
            raise self._fault("hands are missing here")
        self.last_word = self.tokens.pop()[0].strip()
        try:
            if token["share"]:
                return self._share(token["share"])
            return self._macro(token["macro"]) if token["macro"] else self._word(token["word"])
        except RangeError as error:
            raise self._fault(str(error), token, getattr(error, "offset", 0)) from None

    def _group(self, opening: re.Match[str]) -> _Part:
        union = _Union(self.size)
        union.add(self._all())
        while self._take(",;"):
            union.add(self._all())
        if self._next["weight"] is not None:
            raise self._fault("a weight goes outside all parentheses, as in (AA,KK)@50")
        if not self._take(")"):
            if self._at_end:
                raise self._fault("this ( is never closed", opening)
            self._expect_comma()
            raise self._fault("inside parentheses, a new line needs a comma too")
        return _Done(union.named())

    def _clause(self, among: HandSet) -> _Part:
        token = self.tokens.pop()
        try:
            clause = read_clause(token["clause"], self.game)
        except LimitError:
            raise
        except PokerError as error:
            raise self._fault(str(error), token) from None
        self.judged += len(among)
        if self.judged > MOST_JUDGED:
            raise LimitError(
                f"the clauses of range text are limited to judging {MOST_JUDGED:,} hands in all; "
                "join their filters, or put fewer hands before each, as in AA:{set on Kh8h3c}"
            )
        self.named_suits |= clause.named_suits
        return _Done(Named(clause.among(among), clause.text))

    def _share(self, text: str) -> _Part:
        share = SHARE.fullmatch(text)
        assert share
        start, stop = sorted((float(share[1] or 0), float(share[2])))
        return _Done(share_hands(start, stop, self.game, self.ordering))

    def _macro(self, name: str) -> _Part:
        if name.lower() not in MACROS:
            raise RangeError(f"no macro is named {quoted(name)}; choose from {' '.join(MACROS)}")
        return _Reader(MACROS[name.lower()], self.game, None)._all()

    def _word(self, text: str) -> _Part:
        word = read_word(text, self.size)
        for suit in {card.suit for term in word.terms for card in term} & set(SUITS):
            self.named_suits |= 1 << SUITS.index(suit)
        found = _Terms(self.size, word.terms, word.text)
        if not word.suitedness:
            return found
        return self._combine(found, ":", _Reader(word.suitedness[1:], self.game, None)._all())


def _count_terms(word: str, size: int) -> int:
    try:
        return len(read_word(word, size).terms)
    except RangeError:  # it is reported in its turn
        return 1


class _Done(NamedTuple):
    """A part of the text whose hands have been found."""

    found: Named

    @property
    def text(self) -> str:
        return self.found.text

    def add_to(self, bits: Array) -> None:
        bits |= self.found.hands.bits

    def named(self) -> Named:
        return self.found


class _Terms(NamedTuple):
    """A word. In a long list, it adds its few hands to the rest and needs no grid of its own."""

    size: int
    terms: list[Term]
    text: str

    def add_to(self, bits: Array) -> None:
        for term in self.terms:
            add_term(term, self.size, bits)

    def named(self) -> Named:
        hands = HandSet.none(self.size)
        self.add_to(hands.bits)
        return Named(hands, self.text)


_Part = _Done | _Terms


class _Union:
    def __init__(self, size: int) -> None:
        self._hands, self._texts = HandSet.none(size), list[str]()

    def add(self, part: _Part) -> None:
        part.add_to(self._hands.bits)
        self._texts.append(part.text)

    def named(self) -> Named:
        return Named(self._hands, ",".join(self._texts))
