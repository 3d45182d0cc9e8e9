"""Exact features of Hold'em hands, for card abstraction and for solvers."""

from ..loading import require

require("numpy")

from .index import class_count, index_many, unindex_many  # noqa: E402
from .preflop import preflop_matrix  # noqa: E402
from .river import PreparedBoard, prepare_board, showdown_values  # noqa: E402
from .strength import Potential, Strength, potential_many, strength_many  # noqa: E402

__all__ = [
    "Potential",
    "PreparedBoard",
    "Strength",
    "class_count",
    "index_many",
    "potential_many",
    "preflop_matrix",
    "prepare_board",
    "showdown_values",
    "strength_many",
    "unindex_many",
]
