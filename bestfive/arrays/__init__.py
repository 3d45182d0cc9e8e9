"""Many hands at once, as NumPy arrays of card ids."""
