from datetime import UTC, datetime

import pytest

from engines.club import periods


@pytest.mark.parametrize(
    ("period", "today", "first", "next_first"),
    [
        ("this month", (2026, 12, 31), (2026, 12), (2027, 1)),
        ("last month", (2027, 1, 1), (2026, 12), (2027, 1)),
        ("last month", (2028, 3, 31), (2028, 2), (2028, 3)),
    ],
)
def test_a_month_runs_from_its_first_to_the_next(period, today, first, next_first):
    found = periods.month(period, datetime(*today, tzinfo=UTC).timestamp())
    assert found == (datetime(*first, 1, tzinfo=UTC), datetime(*next_first, 1, tzinfo=UTC))


def test_those_who_are_level_share_a_rank():
    assert periods.ranks([(3,), (2,), (2,), (1,)]) == [1, 2, 2, 4]
