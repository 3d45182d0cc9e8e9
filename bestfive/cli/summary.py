"""The end of a `--summary` run."""

import sys
from typing import Any

from ..files.formats import not_a_formula
from .output import print_json


def report(rows: list[dict[str, Any]], what: str, valid: int, invalid: int, form: str) -> None:
    if form == "json":
        print_json({what: valid, "invalid": invalid, "rows": rows})
    elif form == "jsonl":
        import json

        sys.stdout.writelines(f"{json.dumps(row)}\n" for row in rows)
    elif form == "csv":
        import csv

        table = csv.writer(sys.stdout, lineterminator="\n")
        table.writerow(rows[0])
        for label, *figures in map(dict.values, rows):
            table.writerow([not_a_formula(label), *figures])  # it may begin with a player's name
    else:
        from ..display.shares import show_shares

        show_shares(rows, "share", f"{what.capitalize()}: {valid:,}. Invalid lines: {invalid:,}.")
