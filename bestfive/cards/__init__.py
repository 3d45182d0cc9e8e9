"""Cards, decks, and every way of writing them."""
