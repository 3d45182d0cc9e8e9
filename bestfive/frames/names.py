"""Names for columns that must stand beside others."""

from collections.abc import Iterable


def unlike(names: Iterable[str], reserved: Iterable[str]) -> list[str]:
    """The names, with a number after any that is already taken: score_2."""
    taken = dict.fromkeys(reserved, 1)
    first = len(taken)
    for given in names:
        name = given
        while name in taken:
            taken[given] += 1
            name = f"{given}_{taken[given]}"
        taken[name] = 1
    return list(taken)[first:]
