import pytest

from render.drawing.wrapping import halved, wrapped


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("Mine", ["Mine"]),
        ("Ze\u200bche", ["Zeche"]),
        ("Fruit and Vegetable Market", ["Fruit and", "Vegetable Market"]),
        ("Vergnügungs\u200bpark", ["Vergnügungs-", "park"]),
        ("ショッピング\u200bモール", ["ショッピング", "モール"]),
        ("自分の牧場ごとに", ["自分の", "牧場ごとに"]),
        ("Pousse-pièces", ["Pousse-", "pièces"]),
        ("Unbreakableword", ["Unbreakableword"]),
    ],
)
def test_a_name_takes_two_lines_at_most(text, lines):
    assert halved(text, 100, 20) == lines


def test_a_paragraph_fills_each_line_and_keeps_a_no_break_space():
    assert wrapped("pay each of them 120\u00a0£ now", 175, 20) == ["pay each of them", "120\u00a0£ now"]


def test_no_japanese_line_begins_with_a_stop_or_a_particle():
    assert wrapped("出たら、銀行から受け取ります。", 1, 20) == ["出たら、", "銀行から", "受け", "取ります。"]
