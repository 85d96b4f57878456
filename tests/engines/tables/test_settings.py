from datetime import datetime
from zoneinfo import ZoneInfo

from engines.tables.settings import Settings
from engines.times import HOUR


def london(*moment, fold=0):
    return datetime(2026, *moment, tzinfo=ZoneInfo("Europe/London"), fold=fold).timestamp()


def test_quiet_hours_follow_the_clocks_when_they_change():
    settings = Settings(zone="Europe/London")
    assert settings.awake_at(london(3, 28, 22)) - london(3, 28, 22) == 9 * HOUR
    assert settings.awake_at(london(10, 24, 22)) - london(10, 24, 22) == 11 * HOUR
    assert settings.awake_at(london(3, 29, 8)) == london(3, 29, 8)
    early_riser = Settings(zone="Europe/London", quiet=(20 * 60, 90))
    assert early_riser.awake_at(london(10, 25, 1, 10, fold=1)) == london(10, 25, 1, 30, fold=1)


def test_there_are_no_quiet_hours_until_a_zone_is_known():
    assert Settings().awake_at(london(1, 1, 3)) == london(1, 1, 3)
