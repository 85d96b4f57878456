"""Breaking text into lines: at spaces, between Japanese phrases, and where a translation allows it within a word."""

import re

from engines.text import WORD_BREAK
from render.drawing.fonts import length
from render.drawing.typeface import Weight

_HIRAGANA, _CLOSING = "ぁ-ゖ", "、。・）」：！？"
_BREAK = re.compile(
    f"(?<=[ {WORD_BREAK}])|(?<=[a-zà-ÿ]-)(?=[a-zà-ÿ]{{3}})"
    "|(?<=[ァ-ー])(?=[0-9])|(?=ごと)"
    f"|(?<=[{_CLOSING}])(?![{_CLOSING}])"
    f"|(?<=[{_HIRAGANA}])(?![{_HIRAGANA}{_CLOSING}ー{WORD_BREAK} ])"
)
_HYPHENATED = re.compile(f"(?<=[A-Za-zÀ-ÿ]){WORD_BREAK}$")  # not shown


def halved(text: str, width: float, size: int, weight: Weight = "Bold") -> list[str]:
    """On one line if it fits, or else on the two that are most even. A break that was asked for comes first."""
    if length(whole := _line(text), size, weight) <= width:
        return [whole]
    cuts = [found.start() for found in _BREAK.finditer(text) if 0 < found.start() < len(text)]
    cuts = [cut for cut in cuts if text[cut - 1] in f" -{WORD_BREAK}"] or cuts
    halves = ([_line(text[:cut]), _line(text[cut:])] for cut in cuts)
    return min(halves, key=lambda lines: max(length(line, size, weight) for line in lines), default=[whole])


def wrapped(text: str, width: float, size: int, weight: Weight = "Bold") -> list[str]:
    """Only a line that cannot be broken is wider than `width`."""
    lines = [""]
    for piece in _BREAK.split(text):
        if lines[-1] and length(_line(lines[-1] + piece), size, weight) > width:
            lines.append("")
        lines[-1] += piece
    return [_line(line) for line in lines if line]


def _line(text: str) -> str:
    return _HYPHENATED.sub("-", text).replace(WORD_BREAK, "").strip(" ")
