"""Example: bestfive range BTN=40% --board Kh 8h 3c --where "pair+, flush draw" --against BB=25%."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from functools import reduce
from typing import Any, NamedTuple

from ..cards.card import CARDS
from ..cards.reading import card_ids
from ..errors import PokerError
from ..loading import loading
from ..pictures.figures import Page
from ..ranges.range import Range
from .options import add_board, add_dead, add_format, add_range_game
from .output import announce_compiling, progress
from .players import Players, read_players
from .showing import add_picture, show


class _Part(NamedTuple):
    page: Callable[[], Page]
    plain: Callable[[], dict[str, Any]]


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("range", metavar="RANGE", help="range text, or NAME=RANGE")
    add_board(parser)
    add_dead(parser)
    about = 'keep the combos that match, such as "top pair+"; again for each later street'
    parser.add_argument("--where", action="append", default=[], metavar="FILTER", help=about)
    about = "draw each hand's equity against this; again for each other opponent"
    parser.add_argument("--against", action="append", default=[], metavar="RANGE", help=about)
    about = "with no board, show what the range holds on the average flop"
    parser.add_argument("--average", action="store_true", help=about)
    add_range_game(parser)
    add_picture(parser)
    add_format(parser)


def run(options: Namespace) -> None:
    players = read_players([options.range, *options.against], options.board)
    if options.average and players.board:
        raise PokerError("--average is over all flops, and so takes no --board")
    whole = Range(players.hands[0], options.game, ordering=options.ordering)
    held = _narrowed(whole, players.board, options)
    parts = []
    if players.board or options.average:
        parts.append(_breakdown(whole, held, players, options))
    if len(players.hands) > 1:
        parts.append(_equity(held, players, options))
    live = held.without(options.dead)
    parts = parts or [_Part(lambda: live.page().named(players.names[0]), live.to_dict)]

    def plain() -> dict[str, Any]:
        return reduce(dict.__or__, [part.plain() for part in parts], live.to_dict())

    show(lambda: reduce(Page.joined, [part.page() for part in parts]), plain, options)


def _narrowed(held: Range, board: str, options: Namespace) -> Range:
    """The last filter is for the whole board, and each one before it for a street earlier."""
    cards, filters = [CARDS[card] for card in card_ids(board)], options.where
    if filters and len(cards) < 3:
        raise PokerError("--where needs a --board, of one flop, turn or river")
    if filters and len(filters) > len(cards) - 2:
        raise PokerError("give --where once for each street; join one street's filters by & or ,")
    for size, filter in enumerate(filters, len(cards) + 1 - len(filters)):
        announce_compiling()
        held = held.where(filter, cards[:size], options.dead)
        if not held:
            raise PokerError(f"no live combo matches {filter!r}")
    return held


def _breakdown(whole: Range, held: Range, players: Players, options: Namespace) -> _Part:
    with loading("numpy"):
        from ..study.breakdown import breakdown

    announce_compiling()
    found = breakdown(held, players.board, options.dead)

    def page() -> Page:
        lines = [found.summary]
        if options.where:
            live = whole.without(f"{players.board} {options.dead}")
            kept = f"{len(held):,} of the range's {len(live):,} ({held.total / live.total:.1%})"
            lines.append(f"{'; then '.join(options.where)} keeps {kept}")
        if len(players.hands) > 1:  # the lines of the equity give each range's text
            return found.page()._replace(headline=lines)
        return found.page()._replace(headline=[found.text, *lines]).named(players.names[0])

    return _Part(
        page, lambda: found.to_dict() | ({"where": options.where} if options.where else {})
    )


def _equity(held: Range, players: Players, options: Namespace) -> _Part:
    with loading("numpy"):
        from ..odds.equity import equity

    announce_compiling()
    hands: list[Range | str] = [held, *players.hands[1:]]
    has_chart = held.game.hole_cards == (2,)
    with progress("Dealing") as advance:
        result = equity(
            hands,
            players.board,
            options.dead,
            game=held.game,
            names=players.names,
            ordering=options.ordering,
            exact=(len(hands) == 2 and has_chart) or None,
            progress=advance,
        )
        if not has_chart:
            return _Part(lambda: Page(result.headline, []), result.to_dict)
        by_combo, curves = result.combos(progress=advance), result.curves(progress=advance)

    def plain() -> dict[str, Any]:
        against = {"against": " vs ".join(result.labels[1:]), "equity": result.players[0].equity}
        return (
            against | {"equities": by_combo.starting_hands()} | result.to_dict() | curves.to_dict()
        )

    def page() -> Page:
        heat = by_combo.page()
        return heat._replace(sections=[*heat.sections, *curves.page().sections])

    return _Part(page, plain)
