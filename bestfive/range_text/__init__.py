"""Range text, read into weights and written from them. A combo is the mask of its two cards."""

from .chart import GRID, STARTING_HANDS, chart_order, combo_text

__all__ = ["GRID", "STARTING_HANDS", "chart_order", "combo_text"]
