import pytest

from render.pen import Pen
from render.pieces import panel


@pytest.mark.parametrize(
    ("width", "height", "fill", "radius", "edge", "line"),
    [(300, 120, "#123456", 20, "#ffffff", 6), (100, 150, None, 12, "#ff0000", 7), (26, 26, "#00ff00", 13, None, 4)],
)
def test_a_stretched_panel_is_the_same_as_one_drawn_whole(width, height, fill, radius, edge, line):
    pen = Pen(width, height, oversampling=3)
    pen.box((0, 0, width, height), fill, radius, edge, line)
    assert panel(width, height, fill, radius, edge, line).tobytes() == pen.finish().tobytes()
