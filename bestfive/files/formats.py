"""What a row of output is made of. Both the Python and the compiled path follow these templates."""

import re
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from ..text import printable
from .keys import Key
from .rows import Status

FORMATS = "text", "csv", "jsonl", "json"
INVALID = "INVALID Hand!"
NO_CATEGORY = "No category yet"

_FORMULA_STARTS = tuple("=+-@\t\r\n")
_SIGNED_NUMBER = r"[+-][0-9.,]+([eE][+-]?[0-9]+)?%?"


class Echo(NamedTuple):
    """The user's own text: the line, or from 1 up a cell of it."""

    place: int


class Say(NamedTuple):
    """Words about a result. `key` holds all that they depend on, so they can be reused."""

    key: Key
    words: Callable[[Any], str]


class Tally(NamedTuple):
    """Instead of writing, count the result under a label that depends only on `key`."""

    key: Key
    label: Callable[[Any], Hashable]


Piece = str | Echo | Say | Tally


class Template(NamedTuple):
    pieces: dict[Status, list[Piece]]  # a row of any other status writes nothing
    escape: Callable[[str], str]  # for echoes
    header: str = ""


class Column(NamedTuple):
    """A field of CSV or JSON. It is empty in a row whose status has no pieces."""

    name: str
    pieces: Mapping[Status, Sequence[Piece]]
    kind: str = "text"  # or "number", or "list" for numbers with commas between


def not_a_formula(text: str) -> str:
    """Text that a spreadsheet will show as it is, and not run."""
    if text.startswith(_FORMULA_STARTS) and not re.fullmatch(_SIGNED_NUMBER, text):
        return f"'{text}"
    return text


def escape_csv(text: str) -> str:
    """The inside of a quoted cell."""
    return not_a_formula(printable(text)).replace('"', '""')


def escape_json(text: str) -> str:
    """The inside of a JSON string."""
    return _json_encoder()(printable(text))[1:-1]


@cache
def _json_encoder() -> Callable[[str], str]:
    from json import JSONEncoder  # which a small job with text for output need not wait for

    return JSONEncoder(ensure_ascii=False).encode


def text_template(results: Mapping[Status, Sequence[Piece]]) -> Template:
    """The line as it was typed, and then the pieces."""
    by_status = {
        status: _merged([Echo(0), " ", *_escaped(pieces, printable), "\n"])
        for status, pieces in results.items()
    }
    return Template(by_status, printable)


def tally_template(tally: Tally) -> Template:
    return Template({Status.VALID: [tally], Status.TWO_BOARDS: [tally]}, printable)


def data_template(form: str, echoes: list[tuple[str, Echo]], results: list[Column]) -> Template:
    """CSV or JSON: the user's own texts under their names, and then the results."""
    from ..frames.names import unlike  # which a small job with text for output need not wait for

    statuses = sorted({status for column in results for status in column.pieces})
    names = unlike([name for name, _ in echoes], [column.name for column in results])
    own = [
        Column(name, dict.fromkeys(statuses, (echo,)))
        for name, (_, echo) in zip(names, echoes, strict=True)
    ]
    escape = escape_csv if form == "csv" else escape_json
    start, end = {"csv": ("", "\n"), "jsonl": ("{", "}\n"), "json": (",\n{", "}")}[form]
    by_status = {}
    for status in statuses:
        pieces: list[Piece] = [start]
        for place, column in enumerate(own + results):
            if place:
                pieces.append("," if form == "csv" else ", ")
            if form != "csv":
                pieces.append(f'"{escape(column.name)}": ')
            if status in column.pieces:
                left, right = _brackets(column.kind, form)
                pieces += [left, *_escaped(column.pieces[status], escape), right]
            elif form != "csv":
                pieces.append("null")
        by_status[status] = _merged([*pieces, end])
    header = ",".join(_header_cell(column.name) for column in own + results) + "\n"
    return Template(by_status, escape, header if form == "csv" else "")


def _brackets(kind: str, form: str) -> tuple[str, str]:
    if kind == "number":
        return "", ""
    return ("[", "]") if kind == "list" and form != "csv" else ('"', '"')


def _escaped(pieces: Sequence[Piece], escape: Callable[[str], str]) -> list[Piece]:
    """Words may hold a player's name, which is the user's text."""

    def safely(say: Say) -> Say:
        return Say(say.key, lambda result: escape(say.words(result)))

    return [safely(piece) if isinstance(piece, Say) else piece for piece in pieces]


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


def _joined(key: Key, *pieces: Any) -> Say:
    return Say(
        key, lambda result: "".join([p if type(p) is str else p.words(result) for p in pieces])
    )
