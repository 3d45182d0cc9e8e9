"""Omaha range text, generated together with a plain test of whether a hand is in it."""

from itertools import permutations

from hypothesis import strategies as st

RANKS, SUITS = "23456789TJQKA", "cdhs"
LISTS = {
    "[A-J]": lambda rank, suit: rank in "JQKA",
    "[9+]": lambda rank, suit: rank in "9TJQKA",
    "[5c-]": lambda rank, suit: rank in "2345" and suit == "c",
    "[4-7,K]": lambda rank, suit: rank in "4567K",
    "[2s,Jc,T]": lambda rank, suit: rank + suit in ("2s", "Jc") or rank == "T",
}


def _agree(pairs, variables):
    """Whether (what is asked, what is held) pairs keep one letter to one value of its own."""
    return all(
        (asked == other) == (held == theirs)
        for asked, held in pairs
        for other, theirs in pairs
        if asked in variables
    )


def _fits(term, cards):
    ranks, suits = [], []
    for (rank, suit), (held_rank, held_suit) in zip(term, cards, strict=True):
        if rank in LISTS and not LISTS[rank](held_rank, held_suit):
            return False
        if (rank in RANKS and rank != held_rank) or (suit and suit in SUITS and suit != held_suit):
            return False
        if rank == "[5c-]" or (rank == "[2s,Jc,T]" and held_rank != "T"):
            suit = held_suit
        ranks += [(rank, held_rank)] * (rank != "*")
        suits += [(suit, held_suit)] * bool(suit)
    return _agree(ranks, set("RON")) and _agree(suits, set("wxyz"))


def _matches(terms):
    return lambda hand: any(
        _fits(term, cards) for term in terms for cards in permutations(hand, len(term))
    )


def _is_plain(term, size):
    """Not one of the players' idioms, nor the same card twice."""
    named = [card for card in term if card[0] in RANKS and card[1] in list(SUITS)]
    text = "".join(map("".join, term))
    padded = len(text) == size and text.endswith("x") and not text.rstrip("x").strip(RANKS)
    return len(set(named)) == len(named) and not padded


@st.composite
def _words(draw, size):
    plain = st.tuples(
        st.sampled_from([*"AKQT942RON**", "[A-J]", "[9+]", "[4-7,K]"]),
        st.sampled_from(["", "", *"shxxyzw"]),
    )
    cards = plain | st.tuples(st.sampled_from(["[5c-]", "[2s,Jc,T]"]), st.just(""))
    term = draw(st.lists(cards, min_size=1, max_size=size).filter(lambda t: _is_plain(t, size)))
    text = "".join(map("".join, term))
    places = [RANKS.index(rank) for rank, _ in term if rank in RANKS]
    mark = draw(st.sampled_from(["", "", "+", "-"])) if places and "[" not in text else ""
    steps = {"": [0], "+": range(13 - max(places or [0])), "-": range(-min(places or [0]), 1)}[mark]
    moved = [
        [(RANKS[RANKS.index(r) + step] if r in RANKS else r, s) for r, s in term] for step in steps
    ]
    return text + mark, _matches(moved)


def _joined(left, mark, right):
    one, other = left[1], right[1]
    tests = {
        ",": lambda hand: one(hand) or other(hand),
        ":": lambda hand: one(hand) and other(hand),
        "!": lambda hand: one(hand) and not other(hand),
    }
    return f"({left[0]}{mark}{right[0]})", tests[mark]


def ranges(size):
    """Pairs of text and a test of a hand, which is a list of cards such as "As"."""
    return st.recursive(
        _words(size),
        lambda inner: st.builds(_joined, inner, st.sampled_from(",:!"), inner),
        max_leaves=4,
    )
