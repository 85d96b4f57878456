import hashlib
import hmac
from collections import Counter

from engines.chance import Dice, SecretChance

DICE = Dice(bytes(range(32)), joins=(11, 22))


def number(counter):
    """The published method, written out afresh."""
    return int(hmac.new(DICE.secret, f"11,22:{counter}".encode(), hashlib.sha256).hexdigest()[:16], 16)


def throws(dice, count=20):
    chance = SecretChance(dice)
    return [chance.draw(6) for _ in range(count)]


def test_outcomes_follow_the_published_method():
    assert throws(DICE) == [number(counter) % 6 + 1 for counter in range(20)]


def test_numbers_that_would_bias_a_draw_are_skipped():
    sides = 2**63 + 1
    chance = SecretChance(DICE)
    fair = [number(counter) + 1 for counter in range(40) if number(counter) < sides]
    assert [chance.draw(sides) for _ in fair] == fair
    assert chance.dice.counter > len(fair)


def test_dice_go_on_from_where_they_were_saved():
    chance = SecretChance(DICE)
    assert [chance.draw(6), *throws(chance.dice, 19)] == throws(DICE)


def test_who_joined_changes_the_throws():
    assert throws(Dice(DICE.secret, joins=(11, 23))) != throws(DICE)


def test_the_faces_come_evenly():
    assert all(1850 < count < 2150 for count in Counter(throws(DICE, 12_000)).values())
