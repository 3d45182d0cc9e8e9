"""Omaha ranges: reading them, and their equity."""

from functools import partial

from bestfive import Range

from . import omaha_exact, omaha_sampled
from .measure import Row, best_of, dealt, spell

_FLOOR = 0.05  # seconds, for reading any four-card range


def listed_hands(count):
    """A call that reads a fresh list of hands."""
    return partial(Range, ",".join(map(spell, dealt(count, 4).tolist())), "omaha")


def reading_rows():
    texts = {
        "`15%`": "15%",
        "`30%!(AA,KK):xxyy,[T+][T+][T+][T+]$ds,$1g@50`": None,
    }
    for job, text in texts.items():
        seconds = best_of(partial(Range, text or job.strip("`"), "omaha"))
        yield Row(f"reading {job}", seconds, "the limit", _FLOOR, 1)
    seconds = min(best_of(listed_hands(1000), 1) for _ in range(3))  # words are remembered
    yield Row("reading 1,000 hands", seconds, "the limit", _FLOOR, 1)
    yield Row("reading `AAKK$ds`, six cards", best_of(partial(Range, "AAKK$ds", "omaha6")))


def rows():
    yield from reading_rows()
    yield from omaha_exact.rows()
    yield from omaha_sampled.rows()
