import json
from xml.etree import ElementTree

import pandas as pd
import polars as pl
import pytest
from rich.color import Color, ColorSystem

import bestfive
from bestfive import (
    Card,
    Range,
    best_hand,
    blockers,
    breakdown,
    category_odds,
    equity,
    flop_report,
    hotness,
    outs,
    showdown,
)
from bestfive.cli import main
from bestfive.pictures.colours import EQUITY, WEIGHT, lightness
from bestfive.pictures.figures import Bar, Bars, Cell, Curve, Curves, Grid, Page, Section, Table
from bestfive.pictures.html import table_html
from bestfive.pictures.pages import page_svg

RESULTS = [
    lambda: showdown(["AhKd", "AsQc"], "Ac 7d 2h 9s 4c"),
    lambda: showdown(["Ah2hKcKd", "AsTs9d9c"], "3d 4h 8c Qh Ks", game="omaha-hilo"),
    lambda: equity(["AhKh", "QQ+"], "2c7d9h"),
    lambda: outs(["AhKh", "QsQd"], "2h 7h 9c"),
    lambda: Range("QQ+,AKs:0.5"),
    lambda: breakdown("20%", "Kh8h3c"),
    lambda: blockers("20%", "flush draw", "Kh8h3c"),
    lambda: hotness(["20%", "QQ+"], "Kh8h3c"),
    lambda: flop_report(["20%", "QQ+"], ["Kh8h3c"]),
    lambda: equity(["20%", "QQ+"], "Kh8h3c").combos(),
    lambda: equity(["20%", "QQ+"], "Kh8h3c").distribution(),
]


@pytest.mark.parametrize("make", RESULTS)
def test_records_go_straight_into_data_frames(make):
    records = make().records()
    assert pl.DataFrame(records).to_dicts() == records
    assert pd.DataFrame(records).shape == (len(records), len(records[0]))


@pytest.mark.parametrize(
    "make", [*RESULTS, lambda: Card("Td"), lambda: best_hand("As Ks Qs Js Ts")]
)
def test_notebook_pictures_are_well_formed(make):
    value = make()
    markup = (getattr(value, "_repr_svg_", None) or value._repr_html_)()
    assert "".join(ElementTree.fromstring(markup).itertext())


def test_text_stays_text_in_pictures():
    attack = '<script>"&'
    figures = [
        Grid(attack, [[Cell(attack, 0.5)]], EQUITY),
        Bars(attack, [Bar(attack, 0.5)]),
        Curves(attack, [Curve(attack, [1], [0.5])], attack),
        Table(attack, [attack], [[attack]]),
    ]
    page = page_svg(Page([attack], [Section(figures)], attack))
    for markup, times in (page, 12), (table_html([attack], [[attack]], attack), 3):
        assert "".join(ElementTree.fromstring(markup).itertext()).count(attack) == times


@pytest.mark.parametrize("palette", [EQUITY, WEIGHT])
def test_a_palettes_steps_differ_in_256_colours_and_in_grey(palette):
    shown = {Color.parse(fill).downgrade(ColorSystem.EIGHT_BIT).number for fill in palette.fills}
    assert len(shown) == len(palette.fills)
    greys = list(map(lightness, palette.fills))
    assert greys in (sorted(greys), sorted(greys, reverse=True))
    assert not set(EQUITY.fills) & set(WEIGHT.fills)


@pytest.mark.parametrize("values", [[0.431, 0.562], [0, 1], [1.0], [0.0], [0.07, 0.93], [0.5, 0.6]])
def test_a_fitted_palette_covers_its_values_in_half_percentages(values):
    bounds = [round(100 * bound, 6) for bound in EQUITY.fitted(values).bounds]
    assert 0 <= bounds[0] <= 100 * min(values) and 100 * max(values) <= bounds[-1] <= 100
    assert all((2 * bound).is_integer() for bound in bounds)
    assert bounds[-1] - bounds[0] < 100 * (max(values) - min(values)) + 5.6


def test_a_long_title_is_wrapped_and_not_clipped():
    held = Range(",".join(row["combo"] for row in Range("random").records()[::7]))
    picture = ElementTree.fromstring(held.svg("A lesson " * 30))
    lines = [node.text for node in picture.iter() if node.get("font-size") in ("14", "19")]
    assert str(held) in "".join(lines)
    assert max(map(len, lines)) * 8 < float(picture.get("width"))


@pytest.mark.parametrize(
    ("command", "make"),
    [
        ("showdown AhKd AsQc --board Ac7d2h", lambda: showdown(["AhKd", "AsQc"], "Ac7d2h")),
        ("equity AhKh QQ+ --board 2c7d9h", lambda: equity(["AhKh", "QQ+"], "2c7d9h")),
        ("outs AhKh QsQd --board 2h7h9c", lambda: outs(["AhKh", "QsQd"], "2h7h9c")),
        ("odds AhKh --board 2h7h9c", lambda: category_odds("AhKh", "2h7h9c")),
        ("range QQ+,AKs:0.5", lambda: Range("QQ+,AKs:0.5")),
        ("range 20% --board Kh8h3c", lambda: breakdown("20%", "Kh8h3c")),
        ("range QQ+ --average", lambda: breakdown("QQ+")),
        ("blockers 20% pair+ --board Kh8h3c", lambda: blockers("20%", "pair+", "Kh8h3c")),
        ("outs AhQh 20% --board Kh8h3c", lambda: hotness(["AhQh", "20%"], "Kh8h3c")),
        ("flops 5% 20% --flops Kh8h3c", lambda: flop_report(["5%", "20%"], ["Kh8h3c"])),
    ],
)
def test_a_command_prints_the_plain_values_of_an_exported_result(command, make, capsys):
    result = make()
    assert main([*command.split(), "--format", "json"]) == 0
    assert json.loads(capsys.readouterr().out) == result.to_dict()
    assert type(result) is getattr(bestfive, type(result).__name__)
