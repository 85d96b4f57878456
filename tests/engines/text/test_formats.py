import pytest

from engines.text import duration, listed, number, signed
from engines.text.language import speaking
from engines.times import HOUR
from tests.harness.made_up_language import made_up_language


@pytest.mark.parametrize(
    ("seconds", "said"),
    [(1.2, "1 second"), (90, "90 seconds"), (HOUR, "1 hour"), (36 * HOUR, "36 hours"), (100 * HOUR, "4 days")],
)
def test_a_duration_is_said_in_the_largest_unit_that_suits_it(seconds, said):
    assert duration(seconds) == said


def test_lists_and_numbers_are_written_as_the_language_does():
    def written():
        return listed("abc"), listed("ab", "or"), number(-1234567), signed(0), duration(2 * HOUR)

    assert written() == ("a, b and c", "a or b", "-1,234,567", "+0", "2 hours")
    with speaking(made_up_language()):
        assert written() == ("a, b και c", "a ή b", "-1.234.567", "+0", "2 ώρες")


def test_a_number_from_a_record_may_be_of_any_size():
    assert number(10**42) == "1" + ",000" * 14
