import gzip
from importlib.resources import files

import pytest

from engines.refusals import NotUnderstood
from engines.times import zone
from engines.typed import places
from engines.typed.times import WhichZone, read_zone, zones_like


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("NY", "America/New_York"),
        ("NYC", "America/New_York"),
        ("US/Eastern", "America/New_York"),
        ("Eastern Time", "America/New_York"),
        ("Iran", "Asia/Tehran"),
        ("MSK", "Europe/Moscow"),
        ("Germany", "Europe/Berlin"),
        ("Deutschland", "Europe/Berlin"),
        ("ロンドン", "Europe/London"),
        ("ニューヨーク", "America/New_York"),
        ("Nueva York", "America/New_York"),
        ("Köln", "Europe/Berlin"),
        ("San Francisco", "America/Los_Angeles"),
        ("東京", "Asia/Tokyo"),
        ("Asia/Calcutta", "Asia/Kolkata"),
        ("paris time", "Europe/Paris"),
        ("London, Ontario", "America/Toronto"),
        ("portland maine", "America/New_York"),
        ("Etc/GMT+5", "UTC-05:00"),
        ("+5.5", "UTC+05:30"),
    ],
)
def test_a_name_with_one_meaning_is_taken(typed, key):
    assert read_zone(typed) == key


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("Spain", ["Europe/Madrid", "Atlantic/Canary"]),
        ("USA", ["America/New_York", "America/Chicago", "America/Los_Angeles"]),
        ("Congo", ["Africa/Kinshasa", "Africa/Lubumbashi"]),
        ("EET", ["Europe/Athens"]),
        ("AST", ["America/Halifax"]),
        ("CST", ["America/Chicago"]),
        ("IST", ["Asia/Kolkata", "Europe/Dublin"]),
        ("AEST", ["Australia/Sydney", "Australia/Brisbane"]),
        ("Pacific Time", ["America/Los_Angeles"]),
        ("Georgia", ["Asia/Tbilisi", "America/New_York"]),
        ("Armenia", ["Asia/Yerevan", "America/Bogota"]),
        ("Portland", ["America/Los_Angeles", "America/New_York"]),
        ("Smallville, Kansas", ["America/Chicago"]),
        ("Stokcholm", ["Europe/Stockholm"]),
        ("san", ["Africa/Bamako"]),
    ],
)
def test_any_doubt_gets_the_candidates_likeliest_first(typed, first):
    with pytest.raises(WhichZone) as asked:
        read_zone(typed)
    assert asked.value.candidates[: len(first)] == first


@pytest.mark.parametrize("typed", ["Europe", "angel", "of Spain", "Rainy", "off", "🐸"])
def test_a_fragment_is_never_taken(typed):
    with pytest.raises((NotUnderstood, WhichZone)):
        read_zone(typed)


@pytest.mark.parametrize(
    ("typed", "key"), [("lon", "Europe/London"), ("spai", "Europe/Madrid"), ("utc+9", "UTC+09:00")]
)
def test_half_a_name_suggests_the_likeliest_first(typed, key):
    assert zones_like(typed)[0] == key


def test_every_listed_place_has_a_zone_that_is_installed():
    listed = gzip.decompress((files("engines.typed") / places.FILE).read_bytes()).decode().partition("\n\n")[0]
    keys = {line.split("\t")[2] for line in listed.splitlines()}
    assert len(keys) > 400
    assert {str(zone(key)) for key in keys} == keys
