"""Range text, read into weights and written from them. A combo is the mask of its two cards."""

from __future__ import annotations

import re
from functools import cache
from itertools import combinations, groupby, product

from .errors import LimitError, RangeError, quoted
from .notation import (
    ACE,
    CARD_NAMES,
    EMOJI_SELECTORS,
    RANK_SPELLINGS,
    RANKS,
    SPACES,
    SUIT_SPELLINGS,
    ids_in,
)

Weights = dict[int, float]
# Two ranks, the higher first, and "s", "o", "" for both, or the two suits.
Pattern = tuple[int, int, str | tuple[int, int]]

TEXT_LIMIT = 100_000  # characters

_NUMBER = r"(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)"
_RANK = "(10|[2-9TJQKAtjqka])"
_SUIT = f"([{''.join(SUIT_SPELLINGS)}])[{EMOJI_SELECTORS}]?"
_PATTERN = re.compile(f"{_RANK}{_RANK}([soSO]?)|{_RANK}{_SUIT}{_RANK}{_SUIT}")
_BETWEEN = SPACES + ",;{}"  # PokerStove prints a range in braces
_WORD = rf"[^{_BETWEEN}:()\[\]–-]+"
_TOKEN = re.compile(
    rf"""[{_BETWEEN}]*(?:
        (?P<open> \[(?P<percent>{_NUMBER})%?\] | (?P<factor>{_NUMBER}%?)\( )
      | (?P<close> \[/(?P<closing>{_NUMBER})?%?\] | \) )
      | (?P<hands> (?P<first>{_WORD}) (?:\ *[–-]\ *(?P<last>{_WORD}))? )
        (?:\ *:\ *(?P<weight>[^{_BETWEEN}()\[\]]*))?
      | (?P<other> . ) | $ )""",
    re.VERBOSE | re.DOTALL,
)


@cache
def _combos(high: int, low: int, suits: str | tuple[int, int]) -> tuple[int, ...]:
    pairs = combinations(range(4), 2) if high == low else product(range(4), repeat=2)
    if isinstance(suits, tuple):
        chosen = [suits]
    else:
        chosen = [(a, b) for a, b in pairs if not suits or (a == b) == (suits == "s")]
    return tuple(1 << 13 * a + high | 1 << 13 * b + low for a, b in chosen)


def _label(high: int, low: int, suits: str) -> str:
    return RANKS[high] + RANKS[low] + suits


# The usual chart: pairs on the diagonal, suited hands above it and offsuit hands below.
_CHART = [
    [(max(a, b), min(a, b), "" if a == b else "so"[a < b]) for b in range(ACE, -1, -1)]
    for a in range(ACE, -1, -1)
]
GRID = [[_label(*pattern) for pattern in row] for row in _CHART]
STARTING_HANDS = {_label(*pattern): _combos(*pattern) for row in _CHART for pattern in row}
_LABEL_OF = {combo: label for label, combos in STARTING_HANDS.items() for combo in combos}


def combo_cards(combo: int) -> list[int]:
    """The two ids, the higher rank first."""
    return sorted(ids_in(combo), key=lambda card: -(card % 13))


def combo_text(combo: int) -> str:
    return "".join(CARD_NAMES[card] for card in combo_cards(combo))


def parse_range(text: str) -> Weights:
    """The weight of each combo that the text gives one above 0."""
    if len(text) > TEXT_LIMIT:
        raise LimitError(f"range text is limited to {TEXT_LIMIT:,} characters, not {len(text):,}")
    weights: Weights = {}
    group: re.Match[str] | None = None
    group_weight = 1.0
    for token in _TOKEN.finditer(text):
        try:
            if token["hands"]:
                _refuse_loose_percent(token)
                weight = group_weight
                if token["weight"] is not None:
                    if group:
                        raise RangeError("a hand in a weighted group cannot have its own weight")
                    _refuse_decimal_comma(token)
                    weight = _weight(token["weight"], f"{token['hands']}:{{}}")
                weights.update(dict.fromkeys(_hands(token["first"], token["last"]), weight))
            elif token["open"]:
                if group:
                    raise RangeError("a weighted group cannot be inside another")
                group = token
                group_weight = _weight(token["factor"] or f"{token['percent']}%", "{}(...)")
            elif token["close"]:
                if not group or not _closes(token, group):
                    raise RangeError(f"{quoted(token['close'])} closes no group")
                group, group_weight = None, 1.0
            elif token["other"]:
                raise RangeError(f"cannot read {quoted(token['other'])}")
        except RangeError as error:
            raise _pointing(str(error), token) from None
    if group:
        raise _pointing(f"{quoted(group['open'])} is never closed", group)
    return {combo: weight for combo, weight in weights.items() if weight}


def _pointing(message: str, token: re.Match[str]) -> RangeError:
    place = token.end() - len(token[0].lstrip(_BETWEEN))
    start = max(place - 40, 0)
    shown = "".join(c if c.isprintable() else " " for c in token.string[start : place + 30])
    return RangeError(
        f"{message}, at character {place + 1}\n    {shown}\n    {' ' * (place - start)}^"
    )


def _closes(token: re.Match[str], group: re.Match[str]) -> bool:
    if token["close"] == ")" or group["factor"]:
        return token["close"] == ")" and bool(group["factor"])
    return token["closing"] is None or float(token["closing"]) == float(group["percent"])


def _refuse_loose_percent(token: re.Match[str]) -> None:
    before = token.string[token.start() : token.start("hands")]
    if token["hands"].endswith("%") and token.start() and before and not before.strip(" \t"):
        share = token["hands"]
        raise RangeError(f"write :{share} for a weight, or a comma before {share} for top hands")


def _refuse_decimal_comma(token: re.Match[str]) -> None:
    if token["weight"] == "0":
        digits = re.compile(r",([0-9]+)(?![^\s,;])").match(token.string, token.end())
        if digits:
            raise RangeError(f"write a weight as 0.{digits[1]}, or put a space after the comma")


def _weight(text: str, spelled: str) -> float:
    if not re.fullmatch(f"{_NUMBER}(?:%|[eE][+-]?[0-9]+)?", text):
        raise RangeError(f"{quoted(text)} is not a weight")
    weight = float(text.replace("%", "e-2"))
    if 2 <= weight <= 100 and "%" not in text:
        choices = spelled.format(f"{weight / 100:g}"), spelled.format(f"{weight:g}%")
        raise RangeError("tools disagree on a weight above 1; write {} or {}".format(*choices))
    if weight > 1:
        raise RangeError(f"a weight runs from 0 to 1, or to 100%, unlike {quoted(text)}")
    return weight


def _pattern(text: str) -> Pattern:
    found = _PATTERN.fullmatch(text)
    if found and found[1]:
        low, high = sorted(RANK_SPELLINGS[rank] for rank in found.group(1, 2))
        if high != low or not found[3]:
            return high, low, found[3].lower()
    elif found:
        cards = {(RANK_SPELLINGS[found[at]], SUIT_SPELLINGS[found[at + 1]]) for at in (4, 6)}
        if len(cards) == 2:
            (low, second), (high, first) = sorted(cards)
            return high, low, (first, second)
        raise RangeError(f"{found[4]}{found[5]} appears twice")
    raise RangeError(f"cannot read {quoted(text)}")


def _hands(first: str, last: str | None) -> list[int]:
    if last is None and first.lower() in ("random", "any"):
        return list(_LABEL_OF)
    if last is None and re.fullmatch(f"{_NUMBER}%", first):
        return _top(float(first[:-1]))
    if "%" in first + (last or ""):
        raise RangeError("a share of hands stands alone, as in 15%")
    if last is not None:
        (high, low, suits), (top, kicker, others) = sorted(
            map(_pattern, (first, last)), key=lambda p: p[:2]
        )
        if (
            suits != others
            or (high == low) != (top == kicker)
            or top - high not in (0, kicker - low)
        ):
            raise RangeError(
                "the ends of a run must share their top card or their gap, and their suits"
            )
    else:
        high, low, suits = top, kicker, _ = _pattern(first.removesuffix("+") or first)
        if first.endswith("+"):
            if high - low == 1 and high != ACE:
                hand = first[:-1]
                climbed = (
                    f"AK{suits}"
                    if isinstance(suits, str)
                    else combo_text(_combos(ACE, ACE - 1, suits)[0])
                )
                raise RangeError(
                    f"tools disagree on {first}; write {hand} for it alone, or {climbed}-{hand}"
                )
            top, kicker = (ACE, ACE) if high == low else (high, high - 1)
    steps = range(kicker - low + 1)
    return [c for step in steps for c in _combos(high + step * (top > high), low + step, suits)]


def _top(percent: float) -> list[int]:
    """The strongest starting hands, whole, that come nearest to a share of all combos."""
    if percent > 100:
        raise RangeError("a range cannot be more than 100% of hands")
    from .engine.combos import strongest_first

    chosen: list[int] = []
    for label in dict.fromkeys(_LABEL_OF[combo] for combo in strongest_first()):
        combos = STARTING_HANDS[label]
        if not percent or (
            chosen and len(chosen) + len(combos) / 2 > percent / 100 * len(_LABEL_OF)
        ):
            break
        chosen += combos
    return chosen


def format_range(weights: Weights) -> str:
    """The short canonical text: by falling weight, and in each, pairs, other hands, then combos."""
    words = []
    for weight, group in groupby(sorted(weights, key=lambda c: -weights[c]), weights.get):
        suffix = "" if weight == 1 else f":{weight!r}"
        words += [word + suffix for word in _words(set(group))]
    return ",".join(words)


def _words(combos: set[int]) -> list[str]:
    if len(combos) == len(_LABEL_OF):
        return ["random"]
    whole = {
        label
        for label in {_LABEL_OF[c] for c in combos}
        if combos.issuperset(STARTING_HANDS[label])
    }
    words = _runs([rank * 2 for rank in reversed(RANKS)], whole)
    for high in range(ACE, 0, -1):
        suited, offsuit = (
            _runs([_label(high, low, s) for low in reversed(range(high))], whole) for s in "so"
        )
        words += [
            run.replace("s", "") if run.replace("s", "o") in offsuit else run for run in suited
        ]
        words += [run for run in offsuit if run.replace("o", "s") not in suited]
    loose = [combo for combo in combos if _LABEL_OF[combo] not in whole]
    return words + [combo_text(combo) for combo in sorted(loose, key=chart_order)]


def _runs(labels: list[str], present: set[str]) -> list[str]:
    words = []
    for there, group in groupby(labels, present.__contains__):
        top, *rest = group
        if there and rest:
            words.append(f"{rest[-1]}+" if top == labels[0] else f"{top}-{rest[-1]}")
        elif there:
            words.append(top)
    return words


def chart_order(combo: int) -> tuple[int, int, int]:
    high, low = combo_cards(combo)
    return -(high % 13), -(low % 13), -combo
