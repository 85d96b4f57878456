import pytest

from cogs.arcade import typed
from engines.arcade.state import Goods
from engines.refusals import Refused


@pytest.mark.parametrize("text", ["£1,200", "1200", " £ 1 200 ", "1.2k", "1200.00", "1200 pounds", "１２００"])
def test_a_sum_is_taken_as_typed(text):
    assert typed.amount(text) == 1200


@pytest.mark.parametrize("text", ["", "-5", "1.200", "12,00", "1e3", "9" * 30, "12.50"])
def test_a_doubtful_sum_is_refused(text):
    with pytest.raises(Refused, match="such as 120"):
        typed.amount(text)


def test_goods_are_a_list_in_which_1942_is_a_machine():
    assert typed.goods("pacman,1942, £1,200 + 2 passes") == Goods(1200, (11, 24), 2)
