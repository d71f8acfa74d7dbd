from zoneinfo import ZoneInfo

import pytest

from bot.model.servers import COMMON_ZONES, zone_named, zones_like


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("tokyo", "Asia/Tokyo"),
        (" new york", "America/New_York"),
        ("São Paulo", "America/Sao_Paulo"),
        ("port au prince", "America/Port-au-Prince"),
        ("europe/BERLIN", "Europe/Berlin"),
        ("utc", "UTC"),
        ("Etc/GMT-2", "Etc/GMT-2"),
        ("Etc/GMT+2", "Etc/GMT+2"),
    ],
)
def test_a_zone_is_known_by_its_name_or_its_city(typed, zone):
    assert zone_named(typed) == zone
    assert zones_like(typed)[0] == zone


@pytest.mark.parametrize("typed", ["Narnia", "", "/", "Europe", "GMT+2", "eastern", "localtime", "zone.tab", "東京"])
def test_what_is_no_zone_or_might_mean_another_is_refused(typed):
    assert zone_named(typed) is None


def test_suggestions_lead_with_cities_that_begin_so():
    assert zones_like("ber")[:2] == ["Atlantic/Bermuda", "Europe/Berlin"]
    assert "Australia/Canberra" in zones_like("ber")
    assert [ZoneInfo(zone).key for zone in zones_like("")] == list(COMMON_ZONES)
