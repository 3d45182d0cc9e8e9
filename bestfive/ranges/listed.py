"""Ranges that are given combo by combo: a vector, a mapping, some combos, or records."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from numbers import Real
from typing import Any

from ..cards.card import Card, Cards
from ..cards.reading import card_mask
from ..cards.spellings import CARD_SPELLINGS, is_cards
from ..cards.values import is_many, is_table, items_of
from ..errors import DealError, RangeError, quoted
from ..games import Game
from ..loading import loading
from .chart import COMBO_MASKS, Weights
from .ordering_files import Classes
from .overlaps import weigh
from .reading import Reading, read_range

SOURCES = "text, a mapping of weights, an iterable of combos, records, or 1,326 weights"


def is_vector(given: Any) -> bool:
    """Whether this is numbers alone, and not a Series that has hands for its index."""
    if not (hasattr(given, "__len__") and is_many(given)) or is_table(given) or _is_labelled(given):
        return False
    first = next(iter(given), "")
    first = first.as_py() if hasattr(first, "as_py") else first
    return not (isinstance(first, str | Mapping | Card) or is_many(first))


def _is_labelled(given: Any) -> bool:
    return hasattr(given, "keys") and not isinstance(next(iter(given.keys()), 0), Real)


def entries(given: Any) -> Iterator[tuple[Any, float]]:
    """Each combo, or piece of range text, and its checked weight."""
    for hands, weight in _pairs(given):
        if not (isinstance(weight, Real) and 0 <= float(weight) <= 1):
            raise RangeError(
                f"the weight of {quoted(hands)} is {quoted(weight)}; a weight runs from 0 to 1"
            )
        yield hands, float(weight)


def _pairs(given: Any) -> Iterable[tuple[Any, Any]]:
    if is_table(given) and "combo" in _column_names(given):
        combos = items_of(given["combo"])
        if "weight" not in _column_names(given):
            return [(combo, 1.0) for combo in combos]
        return zip(combos, items_of(given["weight"]), strict=True)
    if isinstance(given, Mapping) or (not is_table(given) and _is_labelled(given)):
        return list(given.items())
    if not is_many(given):
        raise RangeError(f"a range is made from {SOURCES}, not {quoted(given)}")
    return map(_pair, items_of(given))


def _column_names(table: Any) -> Any:
    return getattr(table, "column_names", table.columns)


def _is_hand_and_weight(item: Any) -> bool:
    """As ("AsKs", 0.5) is, and two cards are not."""
    if not (isinstance(item, list | tuple) and len(item) == 2 and isinstance(item[1], Real)):
        return False
    return item[0] not in CARD_SPELLINGS if isinstance(item[0], str) else is_many(item[0])


def _pair(item: Any) -> tuple[Any, Any]:
    if is_many(item) and hasattr(item, "__len__") and len(item) == len(COMBO_MASKS):
        raise RangeError("a range is one vector of 1,326 weights, not rows of them; give one row")
    if _is_hand_and_weight(item):
        raise RangeError(f"{quoted(item)} is not a combo; for weights, give dict() of such pairs")
    if not isinstance(item, Mapping):
        return item, 1.0
    if "combo" not in item:
        raise RangeError(f'a record has a "combo" and a "weight", unlike {quoted(item)}')
    return item["combo"], item.get("weight", 1.0)


def is_range_text(entry: object) -> bool:
    return isinstance(entry, str) and not (is_cards(entry) and "," not in entry)


def in_deck(weights: Weights, deck: int) -> Weights:
    return {combo: weight for combo, weight in weights.items() if combo & deck == combo}


def read_vector(given: object) -> array[float]:
    with loading("numpy"):
        from .vectors import as_weights

    return array("d", as_weights(given).tobytes())


def read_entries(given: object, game: Game, ordering: Classes | None) -> Reading:
    """Where entries overlap, they are weighed as the parts of text are."""
    parts, has_share = [], False
    for hands, weight in entries(given):
        if is_range_text(hands):
            found = read_range(hands, game, ordering)
            has_share |= found.has_share
            weight_of = found.weights.__getitem__
            for own, combos in groupby(sorted(found.weights, key=weight_of), weight_of):
                parts.append((tuple(sorted(combos)), own * weight))
        else:
            parts.append(((combo_mask(hands),), weight))
    weights = {combo: weight for combo, weight in weigh(dict(parts)).items() if weight}
    kept = in_deck(weights, game.deck)
    return Reading(kept, has_share, off_deck=bool(weights) and not kept)


def combo_mask(combo: Cards) -> int:
    mask = card_mask(combo)
    if mask.bit_count() != 2:
        raise DealError(f"a combo is two cards, not {mask.bit_count()}")
    return mask
