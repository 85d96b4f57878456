from random import Random

from engines.club import matching
from engines.club.matching import Kind, Wish
from engines.tables.table import Person
from engines.times import DAY, HOUR

COUNTS = {"small": range(2, 5), "large": range(2, 9)}


def wish(number, games=("small",), sizes=(2,), paces=(DAY,), home=7):
    """They join in the order of their numbers."""
    return Wish(Person(number, "", ""), 0, games, sizes, paces, since=number, home=home)


def seated(*wishes):
    return [[one.person.id for one in group.wishes] for group in matching.matches(wishes, COUNTS)]


def test_only_those_who_fit_in_game_size_pace_and_channel_are_seated_together():
    others = wish(2, games=("large",)), wish(3, sizes=(3,)), wish(4, paces=(4 * HOUR,)), wish(5, home=8)
    assert seated(wish(1), *others) == []
    assert seated(wish(1), *others, wish(6)) == [[1, 6]]


def test_the_largest_table_comes_first_and_then_the_longest_waiting():
    assert seated(wish(1), wish(2, sizes=(2, 3)), wish(3, sizes=(3,)), wish(4, sizes=(3,))) == [[2, 3, 4]]
    assert seated(wish(3), wish(1), wish(2)) == [[1, 2]]


def test_no_game_is_matched_at_a_size_that_it_does_not_take():
    assert seated(*(wish(number, sizes=(5,)) for number in range(1, 6))) == []


def test_in_any_queue_nobody_is_seated_twice_or_against_their_wish_and_no_table_is_left_out():
    random = Random(1)

    def some(options):
        return tuple(random.sample(options, random.randint(1, 2)))

    for _ in range(100):
        wishes = [wish(n, some(list(COUNTS)), some(matching.SIZES), some(matching.PACES)) for n in range(1, 25)]
        groups = matching.matches(wishes, COUNTS)
        placed = [one for group in groups for one in group.wishes]
        assert 0 < len(placed) == len(set(placed))
        assert all(len(group.wishes) == group.kind.size for group in groups)
        assert all(group.kind in one.kinds(COUNTS) for group in groups for one in group.wishes)
        assert matching.matches(set(wishes) - set(placed), COUNTS) == []


def test_a_table_one_short_is_offered_after_a_day_to_those_who_have_not_asked_for_it():
    wishes = [wish(1, sizes=(4,)), wish(2, sizes=(4,)), wish(3, sizes=(3, 4))]
    assert matching.one_short(wishes, COUNTS, DAY) == {}
    offers = matching.one_short(wishes, COUNTS, DAY + 1)
    assert {user: group.kind for user, group in offers.items()} == dict.fromkeys((1, 2), Kind("small", 3, DAY))
    agreed = [matching.accepting(one, offers[1].kind, COUNTS) for one in wishes]
    assert (seated(agreed[0], *wishes[1:]), seated(*agreed)) == ([], [[1, 2, 3]])
    assert matching.one_short([wish(1)], COUNTS, 2 * DAY) == {}
