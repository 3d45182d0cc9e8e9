"""From range text to weights: the parts, their weights and groups, and what `!` takes out."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..cards.spellings import SPACES
from ..errors import LimitError, RangeError, quoted
from ..games import Game
from .chart import Combos, Weights
from .named_hands import RANK, SUIT, named_combos
from .ordering_files import Classes
from .overlaps import weigh
from .percentages import share_combos

Token = re.Match[str]

TEXT_LIMIT = 100_000  # characters

NUMBER = r"(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)"
_BETWEEN = SPACES + ",;{}"  # PokerStove and Power-Equilab print a range in braces
_WORD = rf"[^{_BETWEEN}:@!()\[\]–-]+"
# What follows the colon tells a heading, as in 25:AQs, from a hand with a weight, as in 22:0.5.
_HANDS_AHEAD = rf"(?![0-9]+[.%eE])(?=!|(?i:random|any)|{RANK}(?:{RANK}|{SUIT}|[xX]))"
_TOKEN = re.compile(
    rf"""(?P<gap> [{_BETWEEN}]* )(?:
        (?P<open> \[(?P<percent>{NUMBER})%?\] | (?P<factor>{NUMBER}%?)\( )
      | (?P<close> \[/(?P<closing>{NUMBER})?%?\] | \) )
      | (?P<heading> {NUMBER} ) \ *:\ * {_HANDS_AHEAD}
      | (?P<without> !\ * )?
        (?P<hands> (?P<first>{_WORD}) (?:\ *[–-]\ *(?P<last>{_WORD}))? )
        (?:\ *(?P<mark>[:@])\ *(?P<weight>[^{_BETWEEN}()\[\]]*))?
      | (?P<other> . ) | $ )""",
    re.VERBOSE | re.DOTALL,
)
SHARE = re.compile(rf"(?:({NUMBER})%?\ *[–-]\ *)?({NUMBER})%")
_FRACTION = re.compile(f"{NUMBER}(?:%|[eE][+-]?[0-9]+)?")
_PERCENTAGE = re.compile(f"{NUMBER}%?")
_WHOLE_NUMBER = re.compile(f"[0-9]+(?![^{_BETWEEN}])")
_DIGITS_AS_HAND = re.compile("[2-9]{2}")


class Reading(NamedTuple):
    weights: Weights  # those above 0
    has_share: bool  # a percentage chose some of the hands
    off_deck: bool  # hands were named, and the deck has none of them


def read_range(text: str, game: Game, ordering: Classes | None = None) -> Reading:
    if len(text) > TEXT_LIMIT:
        raise LimitError(f"range text is limited to {TEXT_LIMIT:,} characters, not {len(text):,}")
    reader = _Reader(game, ordering)
    for token in _TOKEN.finditer(text):
        try:
            reader.take(token)
        except RangeError as error:
            raise _pointing(str(error), token) from None
    return reader.finish()


class _Reader:
    """Takes the tokens of one text in turn."""

    def __init__(self, game: Game, ordering: Classes | None) -> None:
        self.game, self.deck, self.ordering = game, game.deck, ordering
        self.parts: dict[Combos, float] = {}
        self.taken_out: set[int] = set()
        self.has_share = False
        self.group: Token | None = None  # the "[50]" or "0.5(" that is open
        self.headed = False  # whether a heading such as "50:" holds
        self.weight = 1.0  # of that group or heading
        self.previous: Token | None = None

    def take(self, token: Token) -> None:
        if self.headed and "}" in token["gap"]:
            self.headed, self.weight = False, 1.0
        if token["without"]:
            self._take_out(token)
        elif token["hands"]:
            self._add(token)
        elif token["heading"]:
            self._head(token)
        elif token["open"]:
            self._open(token)
        elif token["close"]:
            self._close(token)
        elif token["other"] == "!":
            raise RangeError("! goes before each part that it takes out, as in TT+,!AA,!KK")
        elif token["other"]:
            raise RangeError(f"cannot read {quoted(token['other'])}")
        self.previous = token

    def finish(self) -> Reading:
        if self.group:
            raise _pointing(f"{quoted(self.group['open'])} is never closed", self.group)
        off_deck = () in self.parts and len(self.parts) == 1 and not self.has_share
        self.parts.pop((), None)
        weights = weigh(self.parts)
        if self.taken_out or 0 in self.parts.values():
            weights = {c: w for c, w in weights.items() if w and c not in self.taken_out}
        return Reading(weights, self.has_share, off_deck)

    def _add(self, token: Token) -> None:
        combos, weight = self._combos(token), self.weight
        if token["mark"]:
            if weight != 1:
                raise RangeError("a hand in a weighted group cannot have its own weight")
            weight = _own_weight(token)
        if self.taken_out and not self.taken_out.isdisjoint(combos):
            if not self.taken_out.issuperset(combos):
                raise RangeError(
                    f"{quoted(token['hands'])} has hands that ! took out; write it before the ! "
                    "to leave them out, or name them alone after the ! to put them back"
                )
            self.taken_out.difference_update(combos)
        self.parts.pop(combos, None)  # a part that is repeated counts where it comes last
        self.parts[combos] = weight

    def _take_out(self, token: Token) -> None:
        combos, hands = self._combos(token), token["hands"]
        if token["mark"]:
            raise RangeError(f"write !{hands} to take it out, or a weight with no ! to keep some")
        if not self.parts:
            raise RangeError(
                f"write random,!{hands} for all other hands, or !{hands} after the hands it leaves"
            )
        if self.group:
            raise RangeError(f"! takes hands out of the whole range; put !{hands} after the group")
        if not token["gap"] and self.previous and self.previous["hands"]:
            raise RangeError(f"! takes hands out of the whole range; put a comma before !{hands}")
        self.taken_out.update(combos)

    def _combos(self, token: Token) -> Combos:
        if "%" not in token["hands"]:
            return named_combos(token["first"], token["last"], self.deck)
        share = SHARE.fullmatch(token["hands"])
        if not share:
            raise RangeError("a share of hands is written as 15% or 5%-15%")
        if self.previous and self.previous["hands"]:
            _refuse_loose_percent(token)
        self.has_share = True
        start, stop = sorted((float(share[1] or 0), float(share[2])))
        return share_combos(start, stop, self.game, self.ordering)

    def _head(self, token: Token) -> None:
        """Power-Equilab's percentage, which holds until the next one or the closing brace."""
        if self.group:
            raise RangeError("a weighted group cannot be inside another")
        if not self.headed:
            _refuse_doubtful_heading(token, self.previous)
        self.headed, self.weight = True, _weight(f"{token['heading']}%", "{}")

    def _open(self, token: Token) -> None:
        if self.group or self.headed:
            raise RangeError("a weighted group cannot be inside another")
        self.group = token
        self.weight = _weight(token["factor"] or f"{token['percent']}%", "{}(...)")

    def _close(self, token: Token) -> None:
        if not self.group or not _closes(token, self.group):
            raise RangeError(f"{quoted(token['close'])} closes no group")
        self.group, self.weight = None, 1.0


def _pointing(message: str, token: Token) -> RangeError:
    return pointing_at(message, token.string, token.end("gap"))


def pointing_at(message: str, text: str, place: int) -> RangeError:
    start = max(place - 40, 0)
    shown = "".join(c if c.isprintable() else " " for c in text[start : place + 30])
    return RangeError(
        f"{message}, at character {place + 1}\n    {shown}\n    {' ' * (place - start)}^"
    )


def _closes(token: Token, group: Token) -> bool:
    if token["close"] == ")" or group["factor"]:
        return token["close"] == ")" and bool(group["factor"])
    return token["closing"] is None or float(token["closing"]) == float(group["percent"])


def _own_weight(token: Token) -> float:
    """The fraction in AKs:0.5, or the percentage in AKs@50."""
    hands, text = token["hands"], token["weight"]
    _refuse_decimal_comma(token)
    if token["mark"] == ":":
        return _weight(text, f"{hands}:{{}}")
    return percentage_weight(hands, text)


def percentage_weight(hands: str, text: str) -> float:
    """What follows the @ of these hands."""
    if not _PERCENTAGE.fullmatch(text):
        raise RangeError(f"{quoted(text)} is not a weight")
    if "%" not in text and 0 < float(text) <= 1:
        raise RangeError(
            f"tools disagree on a weight of 1 or less after @; "
            f"write {hands}@{float(text) * 100:g}% or {hands}@{float(text):g}%"
        )
    return _weight(text.removesuffix("%") + "%", "{}")


def _weight(text: str, spelled: str) -> float:
    """A fraction, or a percentage with its sign. `spelled` shows how to write another there."""
    if not _FRACTION.fullmatch(text):
        raise RangeError(f"{quoted(text)} is not a weight")
    weight = float(text.replace("%", "e-2"))
    if 2 <= weight <= 100 and "%" not in text:
        choices = spelled.format(f"{weight / 100:g}"), spelled.format(f"{weight:g}%")
        raise RangeError("tools disagree on a weight above 1; write {} or {}".format(*choices))
    if weight > 1:
        raise RangeError(f"a weight runs from 0 to 1, or to 100%, unlike {quoted(text)}")
    return weight


def _refuse_loose_percent(token: Token) -> None:
    """In "AKs 50%", the percentage may be a weight or the top hands."""
    gap, share = token["gap"], token["hands"]
    if gap and not gap.strip(" \t") and not (token["last"] or token["without"]):
        raise RangeError(f"write :{share} for a weight, or a comma before {share} for top hands")


def _refuse_decimal_comma(token: Token) -> None:
    """In "AA:0,55", the 55 may be decimals or a pair."""
    if token["weight"] == "0" and token.string.startswith(",", token.end()):
        digits = _WHOLE_NUMBER.match(token.string, token.end() + 1)
        if digits:
            raise RangeError(f"write a weight as 0.{digits[0]}, or put a space after the comma")


def _refuse_doubtful_heading(token: Token, previous: Token | None) -> None:
    """The first heading has to show that the text has headings, and that they are percentages."""
    number = token["heading"]
    if token["gap"] == "," and previous and previous[0].lstrip(_BETWEEN).isdigit():
        raise RangeError(
            f"write a weight as {previous['hands']}.{number}, or put a space after the comma"
        )
    if 0 < float(number) <= 1:
        raise RangeError(
            f"{quoted(number)} may be a fraction or a percentage; "
            f"write {float(number):g}(...) or {float(number):g}%(...)"
        )
    if not _DIGITS_AS_HAND.fullmatch(number):
        return
    opens_an_export = "{" in token["gap"]
    after = _WHOLE_NUMBER.match(token.string, token.end())
    if after and _DIGITS_AS_HAND.fullmatch(after[0]):
        if not (opens_an_export and _is_pair(after[0])):  # {75:99} is how 99:75% is exported
            raise RangeError(
                f"either number may be the hand; write {number}:{after[0]}% or {after[0]}:{number}%"
            )
    elif _is_pair(number) and not opens_an_export:
        raise RangeError(
            f"write a comma after {number} for the pair, or {number}%(...) for a weight"
        )


def _is_pair(digits: str) -> bool:
    return digits[0] == digits[1]
