"""Slow, plain poker that shares no code with the package, to hold it against."""

from collections import Counter
from functools import cache
from itertools import combinations, product
from math import prod

NAMES = [rank + suit for suit in "cdhs" for rank in "23456789TJQKA"]
CATEGORIES = {(4, 1): 7, (3, 2): 6, (3, 1, 1): 3, (2, 2, 1): 2, (2, 1, 1, 1): 1}


@cache
def value(ranks, suited, wheel=True):
    """(category, tie-breakers) for five sorted ranks."""
    groups = sorted(((n, rank) for rank, n in Counter(ranks).items()), reverse=True)
    sizes, order = zip(*groups, strict=True)
    if sizes in CATEGORIES:
        return CATEGORIES[sizes], order
    if wheel and ranks == (0, 1, 2, 3, 12):
        order = (3, 2, 1, 0, -1)
    if order[0] - order[4] == 4:
        return (8 if suited else 4), order
    return (5 if suited else 0), order


def five(cards, wheel=True):
    return value(tuple(sorted([c % 13 for c in cards])), len({c // 13 for c in cards}) == 1, wheel)


def best(cards):
    return max(map(five, combinations(cards, 5)))


def run_outs(boards, size, cards):
    """Every way to bring each board to `size` cards, with no new card on two of them."""
    if not boards:
        yield ()
        return
    for rest in combinations(cards, size - len(boards[0])):
        for others in run_outs(boards[1:], size, [card for card in cards if card not in rest]):
            yield (*boards[0], *rest), *others


def equity(players, board, deck, shares, size=5, second_board=None):
    """Each player's (equity, win, tie), over every deal.

    A player is a dict from cards to weight; `shares(holes, *boards)` divides one pot.
    """
    totals = [[0, 0, 0] for _ in players]
    known = [board or ()] if second_board is None else [board, second_board]
    for holes in product(*players):
        used = [card for hole in holes for card in hole]
        if len(set(used)) < len(used) or not set(used) <= set(deck):
            continue
        weight = prod(player[hole] for player, hole in zip(players, holes, strict=True))
        for boards in run_outs(known, 0 if board is None else size, sorted(set(deck) - set(used))):
            for total, share in zip(totals, shares(holes, *boards), strict=True):
                total[0] += weight * share
                total[1] += weight * (share == 1)
                total[2] += weight * (0 < share < 1)
    pots = sum(total[0] for total in totals)
    return [[part / pots for part in total] for total in totals] if pots else None


_best = cache(best)


def holdem_shares(holes, board):
    values = [_best(hole + board) for hole in holes]
    return [(v == max(values)) / values.count(max(values)) for v in values]
