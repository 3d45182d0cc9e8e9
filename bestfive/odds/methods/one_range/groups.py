"""Groups: the combos of a range that a count cannot tell apart.

Cards fall into 26 *classes*. The cards of one suit may be set apart as *suited*, each a class of
its own, numbered `SUITED + rank`. The other cards are classed by rank. A group is the combos with
the same two classes: with spades set apart, AK is As Ks, As Kx, Ax Ks and Ax Kx.
"""

from ....cards.masks import RANK_MASK
from ....native.bits import has_bit
from ....native.intrinsics import count_bits, highest_bit, lowest_bit, signed, unsigned
from ....native.jit import helper
from ....native.types import Array, Record
from ...spot import Holdings

SUITED, _CLASSES = 13, 26
_GROUPS = _CLASSES * (_CLASSES + 1) // 2
CHIPS_A_POT = 2520  # so that up to ten players split a pot in whole numbers, which never round

# For a kernel's working record.
GROUP_FIELDS = [
    ("live_cards", "i8", _CLASSES),  # how many each class has
    ("cards_left", "i8", _CLASSES),  # and how many once the run-out in hand is dealt
    ("by_classes", "f8", (_CLASSES, _CLASSES)),  # a figure for each group, the higher class first
    ("groups_with", "i8", 3),  # how many groups have at least 0, 1 and 2 suited cards
    # By group, those with the most suited cards first:
    ("classes", "u1", (_GROUPS, 2)),
    ("rank_pair", "u1", _GROUPS),
    ("suited_ranks", "u2", _GROUPS),
    ("weight", "f8", _GROUPS),  # of each of its `ways_to_hold`
    ("chips", "i8", _GROUPS),  # won by all of those ways together, whatever their weight
]


@helper
def list_groups(t: Record, work: Record, held: Holdings, suited: int) -> None:
    """List the groups that have any weight, with the cards of the mask `suited` set apart."""
    live = work.live
    for rank in range(13):
        of_rank = live & (RANK_MASK << rank)
        work.live_cards[rank] = count_bits(of_rank & ~suited)
        work.live_cards[SUITED + rank] = count_bits(of_rank & suited)
    for first in range(_CLASSES):
        for second in range(_CLASSES):
            work.by_classes[first, second] = 0
    for place in range(len(held.masks)):
        if not held.masks[place] & ~live:
            work.by_classes[_classes_of(t, held.masks[place], suited)] += held.weights[place]
    work.groups_with[2] = _add_groups(t, work, 0, SUITED, SUITED)
    work.groups_with[1] = _add_groups(t, work, work.groups_with[2], SUITED, 0)
    work.groups_with[0] = _add_groups(t, work, work.groups_with[1], 0, 0)


@helper
def _add_groups(t: Record, work: Record, group: int, firsts: int, seconds: int) -> int:
    """Add the groups of the 13 classes from `firsts` with the 13 from `seconds`.

    They are numbered from `group`, and the next free number is returned.
    """
    for first in range(firsts, firsts + 13):
        for second in range(seconds, min(seconds + 13, first + 1)):
            weight = work.by_classes[first, second]
            if weight:
                work.classes[group, 0], work.classes[group, 1] = first, second
                work.rank_pair[group] = t.pair[first, second]  # as for ids, a rank is modulo 13
                work.suited_ranks[group] = ((1 << first) | (1 << second)) >> SUITED
                work.weight[group] = weight / ways_to_hold(work, work.live_cards, group)
                work.chips[group] = 0
                group += 1
    return group


@helper
def _classes_of(t: Record, combo: int, suited: int) -> tuple[int, int]:
    one, other = _class_of(t, lowest_bit(combo), suited), _class_of(t, highest_bit(combo), suited)
    return unsigned(max(one, other)), unsigned(min(one, other))


@helper
def _class_of(t: Record, card: int, suited: int) -> int:
    rank = signed(t.pair[0, unsigned(card)])  # the pair of a two and a rank has that rank's number
    return SUITED + rank if has_bit(suited, card) else rank


@helper
def ways_to_hold(work: Record, cards: Array, group: int) -> int:
    """The ways to draw a group's first card and then its second, with so many `cards` by class."""
    first, second = work.classes[group, 0], work.classes[group, 1]
    return signed(cards[first] * (cards[second] - (first == second)))  # a pair's first is gone


@helper
def credit_combos(t: Record, work: Record, combos: Array, suited: int, pots: Array) -> None:
    """Add to each combo the pots that one member of its group has won."""
    for group in range(work.groups_with[0]):
        chips = work.chips[group] // ways_to_hold(work, work.live_cards, group)
        work.by_classes[work.classes[group, 0], work.classes[group, 1]] = chips / CHIPS_A_POT
    for place in range(len(combos)):
        pots[place] += work.by_classes[_classes_of(t, combos[place], suited)]
