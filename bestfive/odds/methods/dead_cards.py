"""Exact equity of two players before the flop, where a few cards are dead.

The table of match-ups counts every board. Those that hold a dead card are far fewer than those
that do not, so they are counted and taken off. With the 2c and the 9d dead, they are the boards
with the 2c, and the boards with the 9d but not the 2c.
"""

from ...cards.masks import bits_in
from ...native.types import Array
from ..rounding import Count, tally_accurately
from ..spot import Spot
from . import hand_by_hand, match_ups, one_range, sweep
from .method import Answer, Method, Settings

_MOST_DEAD = 4  # with more, a third of the boards would be taken off


def applies(spot: Spot) -> bool:
    if not match_ups.is_heads_up(spot) or any(spot.holes[player] for player in spot.open_players):
        return False
    return 0 < _dead(spot).bit_count() <= _MOST_DEAD


def _dead(spot: Spot) -> int:
    return spot.game.deck ^ spot.live ^ sum(spot.holes)


def seconds(spot: Spot) -> float:
    blocked = _blocked_boards(spot)
    return match_ups.seconds(spot) + sum(_method_for(part).seconds(part) for part in blocked)


def run(spot: Spot, settings: Settings) -> Answer:
    return Answer(tally_accurately(_count, spot, settings, seconds))


def _count(spot: Spot, settings: Settings) -> Array:
    return table_less_blocked(
        spot,
        settings,
        lambda whole, own: match_ups.run(whole, own).tally,
        lambda part, own: _method_for(part).run(part, own).tally,
    )


def table_less_blocked(spot: Spot, settings: Settings, from_table: Count, count: Count) -> Array:
    """What the table gives for a spot, less what is counted on the boards with a dead card."""
    blocked = _blocked_boards(spot)
    found = from_table(spot, settings.for_part(0, len(blocked) + 1))
    for done, part in enumerate(blocked, 1):
        found -= count(part, settings.for_part(done, len(blocked) + 1))
    return found


def _blocked_boards(spot: Spot) -> list[Spot]:
    """For each dead card, the spot in which it is on the board and only the later ones may come."""
    ranges = {player: spot.holdings(player) for player in spot.open_players}
    dead, spots = bits_in(_dead(spot)), []
    for place, card in enumerate(dead):
        live = spot.live | sum(dead[place + 1 :])
        spots.append(Spot(spot.game, (card,), 5, live, spot.holes, [0, 0], ranges))
    return spots


def _method_for(spot: Spot) -> Method:
    methods: list[Method] = [one_range, hand_by_hand, sweep]
    return min((m for m in methods if m.applies(spot)), key=lambda method: method.seconds(spot))
