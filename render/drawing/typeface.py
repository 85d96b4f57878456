"""The typeface that boards are set in, and the ink that text leaves."""

from pathlib import Path
from typing import Literal

from fontpkg_fira_sans_condensed import ROOT
from msgspec import Struct
from PIL import Image

Weight = Literal["Medium", "Bold", "Black", "BlackItalic"]


class Ink(Struct, frozen=True):
    """What a line marks. It may reach past its `advance`, and before its start."""

    opacities: bytes
    """Row by row."""
    width: int
    height: int
    left: int
    top: int
    """From the baseline."""
    advance: int

    @property
    def mask(self) -> Image.Image:
        return Image.frombytes("L", (self.width, self.height), self.opacities)


def file_of(weight: Weight) -> Path:
    return Path(ROOT, "files", f"FiraSansCondensed-{weight}.ttf")
