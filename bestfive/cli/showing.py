"""Showing a result that has a picture: on the terminal or as JSON, and saved as SVG."""

import os
import shutil
import tempfile
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path

from ..errors import quoted
from ..pictures.figures import Page
from .output import print_json


def add_picture(parser: ArgumentParser) -> None:
    parser.add_argument("--svg", type=_svg_path, metavar="FILE", help="also save an SVG picture")
    parser.add_argument("--title", default="", metavar="TEXT", help="a title for the picture")


def show(page: Callable[[], Page], plain: Callable[[], object], options: Namespace) -> None:
    """Only what is asked for is worked out."""
    save_picture(page, options)
    if options.format == "json":
        print_json(plain())
    else:
        from ..display.pages import show_page

        show_page(page()._replace(title=options.title))


def save_picture(page: Callable[[], Page], options: Namespace) -> None:
    if options.svg:
        from ..pictures.pages import page_svg

        _save(options.svg, page_svg(page()._replace(title=options.title)))


def _svg_path(text: str) -> Path:
    """A name with no extension will do, as /dev/stdout has none."""
    path = Path(text)
    if path.suffix.lower() not in ("", ".svg"):
        better = quoted(path.with_suffix(".svg").name)
        raise ArgumentTypeError(f"the picture is SVG, not {quoted(path.suffix)}; name it {better}")
    return path


def _save(path: Path, text: str) -> None:
    """Write a file whole or not at all. One that is replaced keeps its mode."""
    try:
        if path.exists() and not path.is_file():  # a device or a pipe must not be replaced
            path.write_text(text, "utf-8")
            return
        target = path.resolve()
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            partial = Path(folder, "partial")
            partial.write_text(text, "utf-8")
            if target.exists():
                shutil.copymode(target, partial)
            os.replace(partial, target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
