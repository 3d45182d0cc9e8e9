"""Omaha's classes, by dealing each next card and trying every way to play."""

from functools import cache
from itertools import combinations

import naive
from naive_holdings import NAMES

LOW_RANKS = {12: 1, **{rank: rank + 2 for rank in range(7)}}


def ways(hole, board):
    return [(two, three) for two in combinations(hole, 2) for three in combinations(board, 3)]


def best(hole, board):
    """The best value, and two hole cards that make it."""
    return max((naive.five(two + three), two) for two, three in ways(hole, board))


def unseen(*cards):
    return tuple(card for card in range(52) if card not in cards)


def made(hole, board):
    (category, order), two = best(hole, board)
    if category in (8, 5, 4):
        return NAMES[category]
    mine = [card % 13 for card in two]
    held = [
        rank for rank in order[: {7: 1, 6: 2, 3: 1, 2: 2, 1: 1, 0: 0}[category]] if rank in mine
    ]
    if not held:
        return "ace high" if 12 in mine else "nothing"
    if category in NAMES:
        return NAMES[category]
    if category == 3:
        return "set" if mine[0] == mine[1] else "trips"
    if len(held) == 2:
        return "two pair"
    above = sum(rank > held[0] for rank in {card % 13 for card in board})
    if mine[0] == mine[1] and not above:
        return "overpair"
    return ["top pair", "second pair", "weak pair"][min(above, 2)]


def ranks(cards):
    return tuple(sorted({card % 13 for card in cards}))


@cache
def straight(ours, theirs):
    values = (naive.value(tuple(sorted(a + b)), False) for a, b in ways(ours, theirs))
    return max((order for category, order in values if category == 4), default=None)


@cache
def low(ours, theirs):
    fives = (
        sorted({LOW_RANKS[r] for r in a + b if r in LOW_RANKS})[::-1] for a, b in ways(ours, theirs)
    )
    return min((five for five in fives if len(five) == 5), default=None)


def lows(hole, board):
    found = low(ranks(hole), ranks(board))
    if not found:
        return set()
    return {"low", "nut low"} if found == low(tuple(LOW_RANKS), ranks(board)) else {"low"}


def has_best_of_suit(hole, board, suit):
    return max(set(range(13 * suit, 13 * suit + 13)) - set(board)) in hole


def extras(hole, board, hi_lo):
    found, name = lows(hole, board) if hi_lo else set(), made(hole, board)
    (_, order), two = best(hole, board)
    if name == "set" and order[0] == max(ranks(board)):
        found.add("top set")
    if name == "straight" and order == straight(tuple(range(13)), ranks(board)):
        found.add("nut straight")
    if name == "flush" and has_best_of_suit(hole, board, two[0] // 13):
        found.add("nut flush")
    return found


def draws(hole, board, hi_lo):
    if len(board) == 5:
        return set()
    found, category, left = set(), best(hole, board)[0][0], unseen(*hole, *board)
    for suit in range(4):
        own, shared = (sum(card // 13 == suit for card in cards) for cards in (hole, board))
        if own >= 2 and shared == 2 and category < 5:
            found.add("flush draw")
            if has_best_of_suit(hole, board, suit):
                found.add("nut flush draw")
        if own >= 2 and shared == 1 and len(board) == 3:
            found.add("backdoor flush draw")
    outs = [card for card in left if straight(ranks(hole), ranks((*board, card)))]
    if category < 4 and outs:
        found.add("wrap" if len(outs) >= 9 else "open-ended" if ranks(outs)[1:] else "gutshot")
    above = [card for card in hole if card % 13 > max(ranks(board))]
    if made(hole, board) in ("ace high", "nothing") and len(above) >= 2:
        found.add("overcards")
    if hi_lo and not lows(hole, board):
        found |= {f"{name} draw" for card in left for name in lows(hole, (*board, card))}
    return found


@cache
def nuts(board, dead):
    return max(best(two, board)[0] for two in combinations(unseen(*board, *dead), 2))


def words(hole, board, dead, hi_lo):
    """Every name of a filter that the hand matches, but for those that stand for several."""
    name, (value, two) = made(hole, board), best(hole, board)
    kicker = max(set(range(13)) - set(ranks(board)))
    has_kicker = name in ("top pair", "second pair", "weak pair", "trips") and len(ranks(two)) == 2
    others = {
        "pocket pair": len(ranks(hole)) < len(hole),
        "top kicker": has_kicker and kicker in ranks(two),
        "nuts": value == nuts(board, dead),
    }
    return {
        name,
        *extras(hole, board, hi_lo),
        *draws(hole, board, hi_lo),
        *filter(others.get, others),
    }
