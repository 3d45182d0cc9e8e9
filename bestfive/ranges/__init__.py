"""Ranges, their text and their chart. A combo is the mask of its two cards."""
