"""What `equity` gives back."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..cards.card import card_text, cards_in
from ..errors import DealError, PokerError
from ..hands.players import shown_name, who
from ..native.pots import LOW, PART, SHARED, WHOLE
from ..native.threads import check_threads
from ..native.types import Array
from ..pictures.html import table_html
from ..ranges.chart import STARTING_HANDS, chart_order, combo_text
from ..ranges.lookup import ByCombo, ByStartingHand
from ..ranges.range import Range
from .combos import combo_equities
from .methods.method import Progress
from .reading import BLOCKED, Player
from .spot import Spot


class PlayerEquity(NamedTuple):
    equity: float  # the share of the pot
    win: float  # how often the whole pot is won alone
    tie: float  # how often the player gets a part of it, but not all
    stderr: float  # of the equity; 0 when exact
    low: float  # in hi-lo, the part of the equity that comes from low halves

    @property
    def high(self) -> float:
        """The part of the equity that does not come from low halves."""
        return self.equity - self.low

    @property
    def scoop(self) -> float:
        return self.win

    def to_dict(self) -> dict[str, float]:
        """Every figure, by its name."""
        names = "equity", "win", "tie", "high", "low", "scoop", "stderr"
        return {name: getattr(self, name) for name in names}


class Equity:
    """Each player's chances, in `players`. They are `exact`, or else sampled."""

    __slots__ = ("_hands", "_names", "_spot", "exact", "players")

    def __init__(
        self,
        hands: Sequence[Player],
        names: tuple[str, ...],
        spot: Spot,
        tally: Array,
        errors: Array | None,
    ) -> None:
        rows = tally.tolist()
        total = sum([row[WHOLE] + row[PART] for row in rows])
        if not total:
            raise DealError(BLOCKED)
        self._hands, self._names, self._spot = hands, names, spot
        self.exact = errors is None
        self.players = tuple(
            [
                PlayerEquity(
                    (row[WHOLE] + row[PART]) / total,
                    row[WHOLE] / total,
                    row[SHARED] / total,
                    error,
                    row[LOW] / total,
                )
                for row, error in zip(
                    rows, [0.0] * len(rows) if errors is None else errors.tolist(), strict=True
                )
            ]
        )

    @property
    def labels(self) -> list[str]:
        """Each player's cards, or range, as text."""
        labels = []
        for player, (hand, hole) in enumerate(zip(self._hands, self._spot.holes, strict=True)):
            if hole:
                labels.append(card_text(cards_in(hole)) + " ?" * self._spot.unknown[player])
            else:
                ranged = player in self._spot.ranges
                labels.append(str(Range(hand, self._spot.game)) if ranged else "random")  # type: ignore[arg-type]
        return labels

    @property
    def fields(self) -> tuple[str, ...]:
        """The figures that are worth showing for this game."""
        return ("equity", "high", "low", "scoop") if self._hi_lo else ("equity", "win", "tie")

    @property
    def _hi_lo(self) -> bool:
        return len(self._spot.game.halves) == 2

    def records(self) -> list[dict[str, object]]:
        """A row of plain values for each player, for JSON or a data frame."""
        fields = dict.fromkeys(("equity", "win", "tie", *self.fields, "stderr"))
        return [
            {**who(self._names, number), "hand": label, **{f: getattr(player, f) for f in fields}}
            for number, (label, player) in enumerate(zip(self.labels, self.players, strict=True))
        ]

    def to_dict(self) -> dict[str, object]:
        """Plain values, as `bestfive equity --format json` prints them."""
        return {"exact": self.exact, "players": self.records()}

    def combos(self, player: int = 0, *, threads: int | None = None) -> dict[str, float]:
        """Heads-up, the exact equity of each of a player's combos that can be dealt."""
        found = self._by_combo(player, threads, None)
        return ByCombo({combo_text(c): found[c][0] for c in sorted(found, key=chart_order)})

    def starting_hands(
        self, player: int = 0, *, threads: int | None = None, progress: Progress = None
    ) -> dict[str, float]:
        """`combos`, averaged by starting hand, such as "AKs", as often as each is dealt."""
        found = self._by_combo(player, threads, progress)
        means = ByStartingHand()
        for label, combos in STARTING_HANDS.items():
            if dealt := [found[combo] for combo in combos if combo in found]:
                means[label] = sum(e * weight for e, weight in dealt) / sum(w for _, w in dealt)
        return means

    def _by_combo(
        self, player: int, threads: int | None, progress: Progress
    ) -> dict[int, tuple[float, float]]:
        if len(self.players) != 2 or player not in (0, 1) or not self._spot.is_like_holdem:
            raise PokerError(
                "equity by combo is for player 0 or 1 in heads-up Hold'em or short deck, "
                "with one board"
            )
        check_threads(threads)
        masks, *figures = (
            a.tolist() for a in combo_equities(self._spot, player, threads, progress)
        )
        return dict(zip(masks, zip(*figures, strict=True), strict=True))

    def table(self) -> tuple[list[str], list[list[str]], list[str]]:
        """A header, a row of text for each player, and notes. The last columns are the `fields`."""
        rows = []
        for number, (label, player) in enumerate(zip(self.labels, self.players, strict=True)):
            figures = [f"{getattr(player, field):.2%}" for field in self.fields]
            if not self.exact:
                figures[0] += f" ±{max(player.stderr, 5e-6 + 1e-12):.3%}"
            words = [shown_name(self._names, number), label] if self._names else [label]
            rows.append([*map(_shortened, words), *figures])
        titles = ["Player", "Hand"] if self._names else ["Hand"]
        return [*titles, *(field.capitalize() for field in self.fields)], rows, self._notes()

    def _notes(self) -> list[str]:
        notes = []
        if len(self._spot.boards) == 2:
            notes.append("each board takes half the pot")
            if not self._hi_lo:
                notes.append("Win is how often both are won alone; Tie, any smaller share")
        if self._hi_lo:
            notes.append("High and Low are shares of the pot; Scoop is how often it is won whole")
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
