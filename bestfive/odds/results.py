"""What `equity` gives back."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..cards.reading import card_mask
from ..errors import DealError, PokerError
from ..hands.players import shown_name, who
from ..native.pots import PART, WHOLE
from ..native.threads import check_threads
from ..native.types import Array
from ..pictures.html import table_html
from ..ranges.range import Range
from .combos import ComboFigures, check_has_combos, combo_figures
from .distribution import ComboEquities, Distribution, Distributions, check_share
from .methods.method import Progress
from .question import Question
from .reading import BLOCKED


class PlayerEquity(NamedTuple):
    equity: float  # the share of the pot
    win: float  # how often the whole pot is won alone
    tie: float  # how often the player gets a part of it, but not all
    stderr: float  # of the equity; 0 when exact
    low: float  # in hi-lo, the part of the equity that comes from low halves
    makes_low: float = 0  # in hi-lo, how often the player has a low, whether or not it wins
    quartered: float = 0  # and how often just a quarter of a pot that has one

    @property
    def high(self) -> float:
        """The part of the equity that does not come from low halves."""
        return self.equity - self.low

    @property
    def scoop(self) -> float:
        return self.win

    def to_dict(self) -> dict[str, float]:
        """Every figure, by its name."""
        names = "equity", "win", "tie", "high", "low", "scoop", "makes_low", "quartered", "stderr"
        return {name: getattr(self, name) for name in names}


class Equity:
    """Each player's chances, in `players`. They are `exact`, or else sampled."""

    __slots__ = ("_by_combo", "_question", "exact", "players")

    def __init__(self, question: Question, tally: Array, errors: Array | None) -> None:
        rows, total = tally.tolist(), 0.0
        for row in rows:  # plain loops: this is a sixth of the time of the quickest calls
            total += row[WHOLE] + row[PART]
        if not total:
            raise DealError(BLOCKED)
        spot = question.spot
        # Sums of weights or of thirds are rounded. Those of two hands' halves are not.
        if errors is not None or len(rows) > 2 or spot.ranges or spot.omaha_ranges:
            tally = tally.clip(0)
            total = sum((tally[:, WHOLE] + tally[:, PART]).tolist())
            rows = tally.clip(0, total).tolist()
        self._question = question
        self._by_combo: dict[int, ComboFigures] = {}
        self.exact = errors is None
        self.players: tuple[PlayerEquity, ...] = ()
        for whole, shared, part, low, has_low, quartered in rows:
            figures = (
                (whole + part) / total,
                whole / total,
                shared / total,
                0.0 if errors is None else float(errors[len(self.players)]),
                low / total,
                has_low / total,
                quartered / total,
            )
            self.players += (PlayerEquity._make(figures),)

    @property
    def labels(self) -> list[str]:
        """Each player's cards, or range, as text."""
        return self._question.labels

    @property
    def headline(self) -> list[str]:
        """For a picture: a line that says where, and one for each player."""
        return self._question.headline([player.equity for player in self.players], self.exact)

    @property
    def fields(self) -> tuple[str, ...]:
        """The figures that are worth showing for this game."""
        hi_lo = "equity", "high", "low", "scoop", "makes_low", "quartered"
        return hi_lo if self._hi_lo else ("equity", "win", "tie")

    @property
    def _hi_lo(self) -> bool:
        return len(self._question.spot.game.halves) == 2

    def records(self) -> list[dict[str, object]]:
        """A row of plain values for each player, for JSON or a data frame."""
        fields = dict.fromkeys(("equity", "win", "tie", *self.fields, "stderr"))
        return [
            {
                **who(self._question.names, number),
                "hand": label,
                **{f: getattr(player, f) for f in fields},
            }
            for number, (label, player) in enumerate(zip(self.labels, self.players, strict=True))
        ]

    def to_dict(self) -> dict[str, object]:
        """Plain values, as `bestfive equity --format json` prints them."""
        return {"exact": self.exact, "players": self.records()}

    def combos(
        self, player: int | str = 0, *, threads: int | None = None, progress: Progress = None
    ) -> ComboEquities:
        """The equity of each of a player's combos that can be dealt. It is exact if this is."""
        figures, question = (
            self._figures(self._question.seat_of(player), threads, progress),
            self._question,
        )
        return ComboEquities.of(figures, question.spot.game, self.headline)

    def starting_hands(
        self, player: int | str = 0, *, threads: int | None = None, progress: Progress = None
    ) -> dict[str, float]:
        """`combos`, averaged by starting hand, such as "AKs", as often as each is dealt."""
        return self.combos(player, threads=threads, progress=progress).starting_hands()

    def distribution(self, player: int | str = 0, *, progress: Progress = None) -> Distribution:
        """A player's combos from the best down, which make the usual equity curve."""
        by_combo = self.combos(player, progress=progress)
        return Distribution(self._question.titles[self._question.seat_of(player)], by_combo)

    def curves(self, *, progress: Progress = None) -> Distributions:
        """Every player's `distribution`, for one picture."""
        players = range(len(self.players))
        return Distributions(self.distribution(player, progress=progress) for player in players)

    def narrow(
        self, player: int | str = 0, *, at_least: float | None = None, top: float | None = None
    ) -> Range:
        """The player's combos with `at_least` this equity, or the `top` share of them by equity.

        They keep their weights, and combos of equal equity stay together.
        """
        if (at_least is None) == (top is None):
            raise PokerError("narrow takes either at_least= or top=")
        player = self._question.seat_of(player)
        curve = self.distribution(player)
        if at_least is None:
            assert top is not None
            kept = curve.count_above(curve.at(top)) if top else 0
        else:
            check_share(at_least, "an equity")
            kept = curve.count_above(at_least)
        return self._question.range_of(player).only(map(card_mask, curve.combos[:kept]))

    def _figures(self, player: int, threads: int | None, progress: Progress) -> ComboFigures:
        """They are worked out when they are first asked for, and then kept."""
        spot, settings = self._question.spot, self._question.settings
        check_has_combos(spot.game)
        check_threads(threads)
        if player not in spot.open_players:
            own = self.players[player]
            figures = spot.holes[player], 1.0, own.equity, own.stderr
            return ComboFigures(*(np.array([figure]) for figure in figures))
        if player not in self._by_combo:
            settings = settings._replace(threads=threads or settings.threads, progress=progress)
            self._by_combo[player] = combo_figures(spot, player, self.exact, settings)
        return self._by_combo[player]

    def table(self) -> tuple[list[str], list[list[str]], list[str]]:
        """A header, a row of text for each player, and notes. The last columns are the `fields`."""
        rows = []
        for number, (label, player) in enumerate(zip(self.labels, self.players, strict=True)):
            figures = [f"{getattr(player, field):.2%}" for field in self.fields]
            if not self.exact:
                figures[0] += f" ±{max(player.stderr, 5e-6 + 1e-12):.3%}"
            words = (
                [shown_name(self._question.names, number), label]
                if self._question.names
                else [label]
            )
            rows.append([*map(_shortened, words), *figures])
        titles = ["Player", "Hand"] if self._question.names else ["Hand"]
        return (
            [*titles, *(field.capitalize().replace("_", " ") for field in self.fields)],
            rows,
            self._notes(),
        )

    def _notes(self) -> list[str]:
        notes = []
        if len(self._question.spot.boards) == 2:
            notes.append("each board takes half the pot")
            if not self._hi_lo:
                notes.append("Win is how often both are won alone; Tie, any smaller share")
        if self._hi_lo:
            notes.append("High and Low are shares of the pot; Scoop is how often it is won whole")
            notes.append("Quartered is how often the player gets just a quarter of it")
        return [*notes, "exact" if self.exact else "sampled; ± is one standard error"]

    def __repr__(self) -> str:
        header, rows, notes = self.table()
        widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
        words = len(header) - len(self.fields)
        lines = [
            "  ".join(
                [*map(str.ljust, row[:words], widths), *map(str.rjust, row[words:], widths[words:])]
            )
            for row in (header, *rows)
        ]
        return "\n".join([*lines, *(f"({note})" for note in notes)]).replace("±", "+/-")

    def _repr_html_(self) -> str:
        header, rows, notes = self.table()
        return table_html(header, rows, "; ".join(notes))


def _shortened(text: str) -> str:
    return text if len(text) <= 24 else f"{text[:21]}..."
