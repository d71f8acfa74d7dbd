"""What a server's managers have chosen, and what can keep the bot from using the roles that they name."""

from dataclasses import dataclass, field
from enum import StrEnum
from zoneinfo import ZoneInfo

from bot.model.options import Choices
from bot.model.people import Venue

MINUTES_BETWEEN_CALLS = 30  # of the players' role, by the lobbies of one server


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

    def allows(self, venue: Venue) -> bool:
        """Whether games and other public messages may appear there."""
        return not self.channels or bool(self.channels & {venue.channel_id, venue.parent_id, venue.category_id})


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
