import json
from xml.etree import ElementTree

import pandas as pd
import polars as pl
import pytest

import bestfive
from bestfive import Card, Range, best_hand, category_odds, equity, outs, showdown
from bestfive.cli import main
from bestfive.pictures.colours import shade
from bestfive.pictures.html import table_html
from bestfive.pictures.svg import grid_svg

RESULTS = [
    lambda: showdown(["AhKd", "AsQc"], "Ac 7d 2h 9s 4c"),
    lambda: showdown(["Ah2hKcKd", "AsTs9d9c"], "3d 4h 8c Qh Ks", game="omaha-hilo"),
    lambda: equity(["AhKh", "QQ+"], "2c7d9h"),
    lambda: outs(["AhKh", "QsQd"], "2h 7h 9c"),
    lambda: Range("QQ+,AKs:0.5"),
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
    for markup in (
        grid_svg([[attack]], {}, [attack], attack),
        table_html([attack], [[attack]], attack),
    ):
        assert "".join(ElementTree.fromstring(markup).itertext()).count(attack) == 3


def test_the_colour_scale_only_gets_lighter():
    fills = [bytes.fromhex(shade(step / 20)[0][1:]) for step in range(21)]
    lightness = [0.21 * red + 0.72 * green + 0.07 * blue for red, green, blue in fills]
    assert lightness == sorted(lightness)


@pytest.mark.parametrize(
    ("command", "make"),
    [
        ("showdown AhKd AsQc --board Ac7d2h", lambda: showdown(["AhKd", "AsQc"], "Ac7d2h")),
        ("equity AhKh QQ+ --board 2c7d9h", lambda: equity(["AhKh", "QQ+"], "2c7d9h")),
        ("outs AhKh QsQd --board 2h7h9c", lambda: outs(["AhKh", "QsQd"], "2h7h9c")),
        ("odds AhKh --board 2h7h9c", lambda: category_odds("AhKh", "2h7h9c")),
        ("range QQ+,AKs:0.5", lambda: Range("QQ+,AKs:0.5")),
    ],
)
def test_a_command_prints_the_plain_values_of_an_exported_result(command, make, capsys):
    result = make()
    assert main([*command.split(), "--format", "json"]) == 0
    assert json.loads(capsys.readouterr().out) == result.to_dict()
    assert type(result) is getattr(bestfive, type(result).__name__)
