"""The end of a `--summary` run."""

import sys
from typing import Any

from .output import print_json


def report(rows: list[dict[str, Any]], what: str, valid: int, invalid: int, form: str) -> None:
    if form == "json":
        print_json({what: valid, "invalid": invalid, "rows": rows})
    elif form == "jsonl":
        import json

        sys.stdout.writelines(f"{json.dumps(row)}\n" for row in rows)
    elif form == "csv":
        import csv

        csv.writer(sys.stdout, lineterminator="\n").writerows([rows[0], *map(dict.values, rows)])
    else:
        from ..display.hands import show_shares

        show_shares(rows, "share", f"{what.capitalize()}: {valid:,}. Invalid lines: {invalid:,}.")
