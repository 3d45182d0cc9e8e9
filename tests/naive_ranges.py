"""Range text together with what it means, worked out the slow and obvious way."""

from itertools import combinations, permutations

from hypothesis import strategies as st

RANKS, SUITS = "23456789TJQKA", "cdhs"
COMBOS = [frozenset(cards) for cards in combinations(range(52), 2)]
# Few ranks, so that parts often overlap, and some of them not in the short deck.
ranks = st.sampled_from([12, 11, 10, 8, 4, 3, 0])


def matching(rank_pairs, suits):
    """The combos with one of these pairs of ranks, and suits that fit."""

    def fits(a, b):
        if isinstance(suits, tuple):
            return suits[0] == SUITS[a // 13] and suits[1] in ("", SUITS[b // 13])
        return {"": True, "s": a // 13 == b // 13, "o": a // 13 != b // 13}[suits]

    return {
        combo
        for combo in COMBOS
        for a, b in permutations(combo)
        if (a % 13, b % 13) in rank_pairs and fits(a, b)
    }


@st.composite
def hands(draw):
    """One part's text and its combos."""
    low, middle, high = sorted(draw(st.sets(ranks, min_size=3, max_size=3)))
    suits = draw(st.sampled_from(["", "s", "o", ("s", ""), ("h", ""), ("h", "h"), ("s", "d")]))

    def name(a, b):
        first, second = suits if isinstance(suits, tuple) else ("", suits)
        return RANKS[a] + first + RANKS[b] + second

    kickers, rise = [(high, rank) for rank in range(high)], high - middle
    forms = [
        (name(high, low), [(high, low)], suits),
        (name(high, low) + "+", kickers[low:], suits),
        (f"{name(high, middle)}-{name(high, low)}", kickers[low : middle + 1], suits),
        (
            f"{name(middle, low)}-{name(high, low + rise)}",
            [(middle + step, low + step) for step in range(rise + 1)],
            suits,
        ),
        (f"{RANKS[high]}{RANKS[low]}s-{RANKS[middle]}s", kickers[low : middle + 1], "s"),
        (f"{RANKS[high]}xo", kickers, "o"),
        (f"{RANKS[high]}x", kickers, ""),
        (RANKS[high] * 2, [(high, high)], ""),
        (RANKS[low] * 2 + "+", [(rank, rank) for rank in range(low, 13)], ""),
        (f"{RANKS[high] * 2}-{RANKS[low] * 2}", [(r, r) for r in range(low, high + 1)], ""),
        ("random", {(a, b) for a in range(13) for b in range(13)}, ""),
    ]
    text, rank_pairs, suits = draw(st.sampled_from(forms))
    return draw(st.sampled_from([text, text.lower(), text.upper()])), matching(rank_pairs, suits)


def weighted(text, percent):
    fraction = percent / 100
    return st.sampled_from(
        [
            f"{text}:{fraction}",
            f"{text}:{percent}%",
            f"{text}@{percent}",
            f"[{percent}]{text}[/{percent}]",
            f"{fraction}({text})",
            f"{{{percent}:{text}}}",
            *[text] * (percent == 100),
        ]
    )


@st.composite
def ranges(draw):
    """Text, a game, and the weight of each combo as a set of two ids."""
    game, lowest = draw(st.sampled_from([("holdem", 0), ("short-deck", 4)]))
    dealt = {combo for combo in COMBOS if all(card % 13 >= lowest for card in combo)}
    words, parts = ["AA"], [(matching([(12, 12)], ""), 1)]
    for text, combos in draw(st.lists(hands(), min_size=2, max_size=8)):
        percent = draw(st.sampled_from([100, 50, 20, 0]))
        words.append(draw(weighted(text, percent)))
        parts.append((combos & dealt, percent / 100))
    weights = {}
    for combo in dealt:
        naming = [(combos, weight) for combos, weight in parts if combo in combos]
        for combos, weight in naming:
            if not any(other < combos for other, _ in naming):
                weights[combo] = weight
    for text, combos in draw(st.lists(hands(), max_size=1)):
        words.append(f"!{text}")
        weights |= dict.fromkeys(combos, 0)
    text = draw(st.sampled_from([", ", ";", " ", "\n"])).join(words)
    return text, game, {combo: weight for combo, weight in weights.items() if weight}
