"""What may be asked. Cards and ranges are text, which the library reads."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from ..games import MOST_PLAYERS
from ..odds.reading import Player as Hand
from ..odds.typed import narrowed
from ..ranges.range import Range

Cards = Annotated[str, Field(max_length=400, examples=["Kh 8h 3c"])]
HandText = Annotated[str, Field(max_length=100_000, examples=["QQ+,AKs"])]
Filter = Annotated[str, Field(max_length=1000, examples=["top pair+, flush draw"])]
Name = Annotated[str, Field(max_length=100)]


class Question(BaseModel):
    model_config = ConfigDict(extra="forbid")


class InGame(Question):
    game: Name = "holdem"


class Pictured(InGame):
    title: str = Field("", max_length=300, description="for a picture")


class CardsQuestion(InGame):
    text: Cards


class HandQuestion(InGame):
    text: HandText


class WeightsQuestion(InGame):
    weights: dict[Name, float] = Field(max_length=1326, examples=[{"AhKh": 1, "QQ": 0.5}])


class Narrowing(Question):
    filter: Filter
    board: Cards


class Player(Question):
    hand: HandText = Field(description='cards, with ? for an unknown one; range text; or "random"')
    name: Name = ""
    narrowed: list[Narrowing] = Field([], max_length=12, description="applied in turn")

    def range_in(self, game: str) -> Range:
        return narrowed(self.hand, [(step.filter, step.board) for step in self.narrowed], game)

    def hand_in(self, game: str) -> Hand:
        return self.range_in(game) if self.narrowed else self.hand


class RangeQuestion(Pictured):
    player: Player

    @property
    def range(self) -> Range:
        return self.player.range_in(self.game)


class BoardQuestion(RangeQuestion):
    board: Cards = ""
    dead: Cards = ""


class BlockersQuestion(BoardQuestion):
    filter: Filter


class Table(Pictured):
    players: list[Player] = Field(min_length=2, max_length=MOST_PLAYERS)

    @property
    def hands(self) -> list[Hand]:
        return [player.hand_in(self.game) for player in self.players]

    @property
    def options(self) -> dict[str, Any]:
        return {"game": self.game, "names": [player.name for player in self.players]}


class FlopsQuestion(Table):
    dead: Cards = ""


class ShowdownQuestion(Table):
    board: Cards = ""
    second_board: Cards | None = None


class Sampled(Table):
    board: Cards = ""
    dead: Cards = ""
    exact: bool | None = Field(None, description="by default, exact if that is quick")
    precision: float = Field(1e-3, ge=1e-4, lt=1, description="the greatest standard error")
    seed: int | None = Field(None, ge=0, lt=2**63)

    @property
    def options(self) -> dict[str, Any]:
        return super().options | self.model_dump(include={"dead", "exact", "precision", "seed"})


class EquityQuestion(Sampled):
    second_board: Cards | None = None


class CombosQuestion(EquityQuestion):
    player: int = 0


class DealQuestion(Question):
    seed: int = Field(ge=0, lt=2**63, description="as in bestfive play --seed")
