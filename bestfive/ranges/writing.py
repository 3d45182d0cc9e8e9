"""From weights to range text."""

from itertools import groupby

from ..cards.masks import ACE
from ..cards.spellings import RANKS
from .chart import LABEL_OF, STARTING_HANDS, Pattern, Weights, chart_order, combo_text, count_combos

_PAIRS = [rank * 2 for rank in reversed(RANKS)]
_BY_HIGH_CARD = [  # the suited hands and the offsuit ones, each from the best kicker down
    [[Pattern(high, low, suits).text for low in reversed(range(high))] for suits in "so"]
    for high in range(ACE, 0, -1)
]


def format_range(weights: Weights, deck: int) -> str:
    """The short canonical text: by falling weight, and in each, pairs, other hands, then combos."""
    words = []
    for weight, group in groupby(sorted(weights, key=lambda c: -weights[c]), weights.get):
        suffix = "" if weight == 1 else f":{weight!r}"
        words += [word + suffix for word in _words(set(group), deck)]
    return ",".join(words)


def _words(combos: set[int], deck: int) -> list[str]:
    if len(combos) == count_combos(deck):
        return ["random"]
    whole = {
        label for label in {LABEL_OF[c] for c in combos} if combos.issuperset(STARTING_HANDS[label])
    }
    words = _runs(_PAIRS, whole)
    for labels in _BY_HIGH_CARD if whole else []:
        suited, offsuit = (_runs(row, whole) for row in labels)
        words += [
            run.replace("s", "") if run.replace("s", "o") in offsuit else run for run in suited
        ]
        words += [run for run in offsuit if run.replace("o", "s") not in suited]
    loose = [combo for combo in combos if LABEL_OF[combo] not in whole]
    return words + [combo_text(combo) for combo in sorted(loose, key=chart_order)]


def _runs(labels: list[str], present: set[str]) -> list[str]:
    if present.isdisjoint(labels):
        return []
    words = []
    for there, group in groupby(labels, present.__contains__):
        top, *rest = group
        if there and rest:
            words.append(f"{rest[-1]}+" if top == labels[0] else f"{top}-{rest[-1]}")
        elif there:
            words.append(top)
    return words
