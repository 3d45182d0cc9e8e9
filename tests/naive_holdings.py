"""Made hands and draws, straight from their definitions, sharing no code with the package."""

from collections import Counter
from itertools import combinations

import naive

NAMES = {8: "straight flush", 7: "quads", 6: "full house", 5: "flush", 4: "straight"}


def value(cards, short):
    """(place of the category, category, tie-breakers) of the best five."""

    def of_five(five):
        category, order = naive.five(five)
        if short and sorted(card % 13 for card in five) == [4, 5, 6, 7, 12]:
            category, order = (8 if category == 5 else 4), (7, 6, 5, 4, 3)
        return {5: 6, 6: 5}.get(category, category) if short else category, category, order

    return max(map(of_five, combinations(cards, 5)))


def straight(ranks, short):
    """The top of the best straight, or -1."""
    lowest = 4 if short else 0
    ranks = {*ranks, *([lowest - 1] if 12 in ranks else [])}
    tops = [top for top in range(lowest + 3, 13) if ranks >= set(range(top - 4, top + 1))]
    return max(tops, default=-1)


def made(hole, board, short):
    best = value(hole + board, short)
    _, category, order = best
    mine, theirs = [card % 13 for card in hole], {card % 13 for card in board}
    if len(board) == 5 and value(board, short) == best:
        return "nothing"
    if category in (8, 5, 4):
        return NAMES[category]
    counting = order[: {7: 1, 6: 2, 3: 1, 2: 2, 1: 1, 0: 0}[category]]
    held = [rank for rank in counting if rank in mine]
    if not held:
        return "ace high" if 12 in mine else "nothing"
    if category in NAMES:
        return NAMES[category]
    if category == 3:
        return "set" if mine[0] == mine[1] else "trips"
    if len(held) == 2:
        return "two pair"
    above = sum(rank > held[0] for rank in theirs)
    if mine[0] == mine[1] and not above:
        return "overpair"
    return ["top pair", "second pair", "weak pair"][min(above, 2)]


def draws(hole, board, short):
    if len(board) == 5:
        return set()
    found, place = set(), value(hole + board, short)[0]
    for suit, count in Counter(card // 13 for card in hole + board).items():
        if not any(card // 13 == suit for card in hole):
            continue
        if count == 4 and place < (6 if short else 5):
            found.add("flush draw")
            if max(set(range(13 * suit, 13 * suit + 13)) - set(board)) in hole:
                found.add("nut flush draw")
        if count == 3 and len(board) == 3:
            found.add("backdoor flush draw")
    ours, theirs = [card % 13 for card in hole + board], [card % 13 for card in board]
    outs = sum(
        straight([*ours, rank], short) > straight([*theirs, rank], short)
        for rank in range(4 if short else 0, 13)
    )
    if place < 4 and outs:
        found.add("open-ended" if outs > 1 else "gutshot")
    if made(hole, board, short) in ("ace high", "nothing") and min(ours[:2]) > max(theirs):
        found.add("overcards")
    return found
