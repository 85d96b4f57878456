"""The typeface that boards are set in, and the ink that text leaves."""

from pathlib import Path
from typing import Literal

from fontpkg_fira_sans_condensed import ROOT
from msgspec import Struct
from PIL import Image

Weight = Literal["Medium", "Bold", "Black", "BlackItalic"]


class Ink(Struct, frozen=True):
    """What a letter or a line marks. It may reach past its `advance`, and before its start."""

    mask: Image.Image
    left: int
    top: int
    """From the baseline."""
    advance: int


def file_of(weight: Weight) -> Path:
    return Path(ROOT, "files", f"FiraSansCondensed-{weight}.ttf")
