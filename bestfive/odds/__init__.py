"""Chances: equity, outs and the odds of each category, all on the one engine."""
