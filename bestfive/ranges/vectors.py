"""Ranges as NumPy arrays: a weight for each of the 1,326 `COMBOS`."""

from typing import Any

import numpy as np

from ..cards.masks import ids_in
from ..errors import RangeError
from ..native.types import Array
from .chart import COMBO_MASKS, combo_text

MASKS = np.array(COMBO_MASKS)
COMBOS = np.array([ids_in(combo)[::-1] for combo in COMBO_MASKS], np.uint8)
COMBOS.flags.writeable = False


def as_weights(given: Any, most: float = 1) -> Array:
    """A vector of weights, or several, as checked and contiguous floats."""
    weights = as_floats(given)
    if weights.size and not (weights.min() >= 0 and weights.max() <= most):  # a NaN fails both
        raise bad_weight(weights, most)
    return weights


def as_floats(given: Any) -> Array:
    """`as_weights`, for a caller that looks at the values itself."""
    if type(given) is not np.ndarray:
        given = (
            np.ma.filled(given.astype(float), np.nan) if np.ma.isMA(given) else np.asarray(given)
        )
    if given.dtype.kind not in "fiub" or given.shape[-1:] != MASKS.shape:
        raise RangeError(
            "a vector of weights is 1,326 numbers in the order of COMBOS, "
            f"not {given.dtype} of shape {given.shape}"
        )
    return np.ascontiguousarray(given, np.float64)


def bad_weight(weights: Array, most: float) -> RangeError:
    *row, place = np.argwhere(~((weights >= 0) & (weights <= most)))[0].tolist()
    weight = repr(float(weights[(*row, place)])).removesuffix(".0")
    limits = "runs from 0 to 1" if most == 1 else "is finite, and not negative"
    return RangeError(
        f"{f'row {row[0] if len(row) == 1 else tuple(row)}: ' if row else ''}"
        f"the weight of {combo_text(COMBO_MASKS[place])} is {weight}; "
        f"a weight {limits}"
    )
