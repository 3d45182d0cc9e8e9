"""What players call a hand, and how they say why it wins."""

from ..cards.spellings import RANK_FACES
from ..games import NUMBERS
from ..rules import AnyRules, BadugiRules, Category, Ranking

RANK_NAMES = (
    "Two", "Three", "Four", "Five", "Six", "Seven", "Eight",
    "Nine", "Ten", "Jack", "Queen", "King", "Ace",
)  # fmt: skip
PLURALS = tuple(name + ("es" if name == "Six" else "s") for name in RANK_NAMES)

# For each category: its description, its name in a sentence, and for each of its cards a letter
# that picks the words in `_BEATS` for when that card decides.
_WORDS: dict[int, tuple[str, str, str]] = {
    Category.STRAIGHT_FLUSH: ("Straight flush, {top} high", "a straight flush", "SSSSS"),
    Category.FOUR_OF_A_KIND: ("Four of a kind, {0}", "four of a kind", "4444k"),
    Category.FULL_HOUSE: ("Full house, {0} over {3}", "a full house", "33322"),
    Category.FLUSH: ("Flush, {top} high", "a flush", "fcccc"),
    Category.STRAIGHT: ("Straight, {top} high", "a straight", "sssss"),
    Category.THREE_OF_A_KIND: ("Three of a kind, {0}", "three of a kind", "333kk"),
    Category.TWO_PAIRS: ("Two pairs, {0} and {2}", "two pairs", "2222k"),
    Category.PAIR: ("A pair of {0}", "a pair", "22kkk"),
    Category.HIGH_CARD: ("{top} high", "a high card", "hkkkk"),
}
_BEATS = {
    "s": "the {one} high straight beats the {other} high",
    "S": "the {one} high straight flush beats the {other} high",
    "f": "the {one} high flush beats the {other} high",
    "h": "{one} high beats {other} high",
    "c": "the {one} in the flush beats the {other}",
    "k": "the {one} kicker beats the {other}",
    "2": "the pair of {ones} beats the pair of {others}",
    "3": "three {ones} beat three {others}",
    "4": "four {ones} beat four {others}",
}


def spell(ranking: Ranking, between: str = " ") -> str:
    """The five ranks in reading order: K K J J A."""
    return between.join([RANK_FACES[rank] for rank in ranking.ranks])


def describe(ranking: Ranking, rules: AnyRules) -> str:
    """A hand as players say it: "A pair of Jacks", "8-6-4-2-A low"."""
    if isinstance(rules, BadugiRules):
        size, ranks = len(ranking.ranks), spell(ranking, "-")
        return f"{ranks} badugi" if size == 4 else f"{NUMBERS[size]}-card {ranks}"
    if rules.lowest_wins and ranking.category == Category.HIGH_CARD:
        return f"{spell(ranking, '-')} low"
    top = RANK_NAMES[ranking.ranks[0]]
    if ranking.category == Category.STRAIGHT_FLUSH and top == "Ace":
        return "Royal flush"
    return _WORDS[ranking.category][0].format(*[PLURALS[r] for r in ranking.ranks], top=top)


def why_it_wins(best: Ranking, second: Ranking, rules: AnyRules) -> str:
    """The first thing that tells two hands apart."""
    if best.category != second.category:
        if isinstance(rules, BadugiRules):
            return f"{_cards(best.category)} beat {_cards(second.category)}"
        winner, loser = _WORDS[best.category][1], _WORDS[second.category][1]
        if rules.lowest_wins:
            lower = "no pair" if best.category == Category.HIGH_CARD else winner
            return f"{lower} is lower than {loser}"
        return f"{winner} {'beat' if best.category == Category.TWO_PAIRS else 'beats'} {loser}"
    place = next(place for place in range(5) if best.ranks[place] != second.ranks[place])
    one, other = best.ranks[place], second.ranks[place]
    if isinstance(rules, BadugiRules) or (
        rules.lowest_wins and best.category == Category.HIGH_CARD
    ):
        return f"the {RANK_NAMES[one]} is lower than the {RANK_NAMES[other]}"
    role = _WORDS[best.category][2][place]
    return _BEATS[role].format(
        one=RANK_NAMES[one], other=RANK_NAMES[other], ones=PLURALS[one], others=PLURALS[other]
    )


def why_they_split(ranking: Ranking, players: int, board_plays: bool) -> str:
    return (
        f"{'both' if players == 2 else 'all'} play {'the board' if board_plays else spell(ranking)}"
    )


def cards_to_come(count: int) -> str:
    return f"with {_cards(count)} to come"


def _cards(count: int) -> str:
    return f"{NUMBERS[count]} card{'' if count == 1 else 's'}"
