"""What the kernels of `strength.py` add up for a hand, over its run-outs.

Each run-out counts by the opposing weight that it leaves, so the mean strength is the equity.
"""

from ..native.intrinsics import signed, unsigned
from ..native.jit import helper, kernel
from ..native.types import Array

# The columns of a hand's sums. The bins of its histogram come after them.
WEIGHT, POINTS, SQUARES, BINS = range(4)
# The columns of a row's figures.
NOW, MEAN, MEAN_SQUARE, POSITIVE, NEGATIVE = range(5)
FIGURES = 5
ROUNDING_ERROR = 1e-12  # of a weight that is found by subtracting, as a part of the whole


@helper
def add_run_out(sums: Array, points: float, weight: float, copies: float) -> None:
    """Points are two for each weight that is beaten, and one for each that is tied."""
    bins, strength = len(sums) - BINS, min(max(points / (2 * weight), 0.0), 1.0)
    sums[WEIGHT] += copies * weight
    sums[POINTS] += copies * weight * strength
    sums[SQUARES] += copies * weight * strength * strength
    if bins:
        sums[unsigned(BINS + _bin_of(strength, bins))] += copies * weight


@helper
def _bin_of(strength: float, bins: int) -> int:
    """A strength on the edge of two bins goes in the upper one, despite any rounding."""
    return min(signed(int(strength * bins + 1e-9)), bins - 1)


@kernel
def mark_bins(strengths: Array, histograms: Array) -> None:
    """For rivers, where a histogram of zeros gets a single 1, or else is NaN with its strength."""
    for row, strength in enumerate(strengths):
        if strength >= 0:
            histograms[row, _bin_of(strength, histograms.shape[1])] = 1
        else:
            for bin in range(histograms.shape[1]):
                histograms[row, bin] = strength


@helper
def finish(sums: Array, figures: Array, histogram: Array) -> None:
    """With no opposing weight at all, every figure is NaN."""
    figures[MEAN], figures[MEAN_SQUARE] = sums[POINTS] / sums[WEIGHT], sums[SQUARES] / sums[WEIGHT]
    for bin in range(len(histogram)):
        histogram[bin] = sums[BINS + bin] / sums[WEIGHT]
