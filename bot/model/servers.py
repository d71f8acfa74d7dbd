"""What a server's managers have chosen, and what can keep the bot from using the roles that they name."""

import re
import unicodedata
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.model.options import DEFAULTS, Choices
from bot.model.people import Venue
from bot.model.refusals import Reason, RefusedError

HOURS = range(24)
COMMON_ZONES = (
    "UTC",
    "America/Los_Angeles",
    "America/Denver",
    "America/Chicago",
    "America/Mexico_City",
    "America/New_York",
    "America/Sao_Paulo",
    "Europe/London",
    "Europe/Berlin",
    "Europe/Helsinki",
    "Europe/Istanbul",
    "Europe/Moscow",
    "Asia/Kolkata",
    "Asia/Jakarta",
    "Asia/Singapore",
    "Asia/Tokyo",
    "Australia/Sydney",
    "Pacific/Auckland",
)
_PLACE = re.compile("(Africa|America|Antarctica|Asia|Atlantic|Australia|Europe|Indian|Pacific)/")
_NOT_ZONES = {"localtime", "posixrules", "Factory"}  # files that lie among the zones on some systems


@dataclass(frozen=True, slots=True)
class ServerSettings:
    defaults: Choices = field(default_factory=dict)
    channels: frozenset[int] = frozenset()  # the channels and categories for public messages; none means anywhere
    language: str | None = None  # of shared messages; none follows whoever opens each
    daily_channel: int | None = None  # a channel or a thread
    daily_language: str | None = None  # of whoever named that channel
    champions_role: int | None = None  # the reigning champions wear it
    players_role: int | None = None  # members take it to be called to games
    created_roles: frozenset[int] = frozenset()  # the bot created these, with no permissions in any channel
    time_zone: str = "UTC"  # an IANA name
    daily_hour: int = 0  # of the daily post, in that zone
    weekend_tournament: bool = False

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def rules(self) -> str:
        """The rule set of the server's contests."""
        return str(self.defaults.get("rules", DEFAULTS["rules"]))

    @property
    def post_language(self) -> str:
        """The language of what the bot posts by itself."""
        return self.language or self.daily_language or "en"

    def allows(self, venue: Venue) -> bool:
        """Whether games and other public messages may appear there."""
        return not self.channels or bool(self.channels & {venue.channel_id, venue.parent_id, venue.category_id})

    def need_allowed(self, venue: Venue) -> None:
        if not self.allows(venue):
            raise RefusedError(Reason.CHANNEL_NOT_ALLOWED, channels=self.channels)


def zone_named(typed: str) -> str | None:
    """Return the IANA name of a time zone that was typed as that name or as its city, such as "new york"."""
    return _zones_by_spelling().get(_spelled(typed))


def zones_like(typed: str) -> list[str]:
    """Suggest time zones for what has been typed so far. Those whose city begins with it come first."""
    if not (wanted := _spelled(typed)):
        return list(COMMON_ZONES)
    found = {zone for spelling, zone in _zones_by_spelling().items() if wanted in spelling}
    offered = (zone for zone in found if _PLACE.match(zone) or zone == "UTC" or _spelled(zone) == wanted)
    return sorted(offered, key=lambda zone: (not _spelled(_city(zone)).startswith(wanted), zone))


@cache
def _zones_by_spelling() -> dict[str, str]:
    """Only a place is known by its last part: someone who types "GMT+2" never means Etc/GMT+2, which is UTC-2."""
    zones = sorted(available_timezones() - _NOT_ZONES)
    return {_spelled(_city(zone)): zone for zone in zones if _PLACE.match(zone)} | {
        _spelled(zone): zone for zone in zones
    }


def _city(zone: str) -> str:
    return zone.rpartition("/")[2]


def _spelled(text: str) -> str:
    """Keep only what tells zones apart: letters without accents, digits, and a number's sign."""
    return "".join(re.findall("[a-z]|[+-]?[0-9]", unicodedata.normalize("NFKD", text).casefold()))


class Obstacle(StrEnum):
    """Why the bot cannot give, take or mention a role. The values are stored."""

    NOT_IN_SERVER = "not in server"
    ROLE_DELETED = "role deleted"
    NO_PERMISSION = "no permission"
    ROLE_TOO_HIGH = "role too high"
    ROLE_TOO_STRONG = "role too strong"
    HIDDEN_CHANNELS = "hidden channels"  # the role may open one of them
    NOT_MENTIONABLE = "not mentionable"
    REFUSED = "refused"  # by Discord, although nothing seemed to be lacking
