"""What every result with a picture has."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..loading import loading

if TYPE_CHECKING:
    from .figures import Page


class Drawn:
    __slots__ = ()

    def page(self) -> Page:
        raise NotImplementedError

    def svg(self, title: str = "") -> str:
        """The result as an SVG picture."""
        with loading():
            from .pages import page_svg

        return page_svg(self.page()._replace(title=title))

    def _repr_svg_(self) -> str:
        return self.svg()
