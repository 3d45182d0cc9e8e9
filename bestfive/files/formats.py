"""What a row of output is made of. Both the Python and the compiled path follow these templates."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple

from ..notation import CONTROLS

FORMATS = "text", "csv", "jsonl", "json"
INVALID = "INVALID Hand!"

_VISIBLE = {ord(control): f"\\x{ord(control):02x}" for control in CONTROLS}
FORMULA_STARTS = "=+-@\t\n"


class Echo(NamedTuple):
    """The user's own text: the line, or from 1 up a cell of it."""

    place: int


class Say(NamedTuple):
    """Words about a result. `key` names all that they depend on, so they can be reused."""

    key: str
    words: Callable[[Any], str]


class Tally(NamedTuple):
    """Instead of writing, count the result under a label that depends only on `key`."""

    key: str
    label: Callable[[Any], Hashable]


Piece = str | Echo | Say | Tally


class Template(NamedTuple):
    valid: list[Piece]
    invalid: list[Piece]
    escape: Callable[[str], str]  # for echoes
    header: str = ""


class Column(NamedTuple):
    """A field of CSV or JSON. Its text never needs escaping."""

    name: str
    pieces: Sequence[Piece]
    kind: str = "text"  # or "number", or "list" for numbers with commas between
    when_invalid: str | None = None


def printable(text: str) -> str:
    """Text with anything that a terminal would act on spelled out."""
    return text if text.isprintable() else text.translate(_VISIBLE)


def escape_csv(text: str) -> str:
    """The inside of a quoted cell, which a spreadsheet will not take for a formula."""
    text = printable(text)
    if (
        text
        and text[0] in FORMULA_STARTS
        and not re.fullmatch(r"[+-][0-9.,]+([eE][+-]?[0-9]+)?%?", text)
    ):
        text = f"'{text}"
    return text.replace('"', '""')


def escape_json(text: str) -> str:
    """The inside of a JSON string."""
    import json

    return json.dumps(printable(text), ensure_ascii=False)[1:-1]


def text_template(pieces: Sequence[Piece]) -> Template:
    return Template([Echo(0), *pieces], [Echo(0), f" {INVALID}\n"], printable)


def tally_template(tally: Tally) -> Template:
    return Template([tally], [], printable)


def data_template(form: str, names: list[str], first: int, columns: list[Column]) -> Template:
    """CSV or JSON: the user's texts from `first` on, under their `names`, then the columns."""
    taken = dict.fromkeys((column.name for column in columns), 1)
    own = []
    for given in names:
        name = given
        while name in taken:
            taken[given] += 1
            name = f"{given}_{taken[given]}"
        taken[name] = 1
        own.append(name)
    columns = [
        Column(name, [Echo(place)], "echo") for place, name in enumerate(own, first)
    ] + columns
    escape = escape_csv if form == "csv" else escape_json
    start, end = {"csv": ("", "\n"), "jsonl": ("{", "}\n"), "json": (",\n{", "}")}[form]
    valid: list[Piece] = []
    invalid: list[Piece] = []
    for place, column in enumerate(columns):
        if form == "csv":
            lead, missing = "," if place else start, ""
            left, right = ("", "") if column.kind == "number" else '""'
        else:
            lead, missing = f'{", " if place else start}"{escape(column.name)}": ', "null"
            left, right = {"number": ("", ""), "list": ("[", "]")}.get(column.kind, ('"', '"'))
        field = [lead + left, *column.pieces, right]
        valid += field
        if column.kind == "echo":
            invalid += field
        else:
            invalid.append(lead + (f'"{column.when_invalid}"' if column.when_invalid else missing))
    header = (
        ",".join(_header_cell(column.name) for column in columns) + "\n" if form == "csv" else ""
    )
    return Template(_merged([*valid, end]), _merged([*invalid, end]), escape, header)


def _header_cell(name: str) -> str:
    return name if name.isidentifier() else f'"{escape_csv(name)}"'


def _merged(pieces: list[Piece]) -> list[Piece]:
    """The same output in fewer pieces, each of which costs a copy for every row."""
    merged = pieces[:1]
    for piece in pieces[1:]:
        match merged[-1], piece:
            case str(left), str(right):
                merged[-1] = left + right
            case (str(), Say(key)) | (Say(key), str()):
                merged[-1] = _joined(key, merged[-1], piece)
            case Say(key), Say(other) if key == other:
                merged[-1] = _joined(key, merged[-1], piece)
            case _:
                merged.append(piece)
    return merged


def _joined(key: str, *pieces: Any) -> Say:
    return Say(
        key, lambda result: "".join([p if type(p) is str else p.words(result) for p in pieces])
    )
