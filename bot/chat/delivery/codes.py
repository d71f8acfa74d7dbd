"""The error codes of Discord's that the bot tells apart."""

from enum import IntEnum


class Code(IntEnum):
    UNKNOWN_CHANNEL = 10003
    UNKNOWN_MEMBER = 10007
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_USER = 10013
    UNKNOWN_WEBHOOK = 10015
    UNKNOWN_INTERACTION = 10062  # its three seconds are over
    TOO_MANY_OLD_EDITS = 30046  # of messages over an hour old; it comes as a 429
    ALREADY_ACKNOWLEDGED = 40060
    TOO_MANY_FOLLOW_UPS = 40094
    MISSING_ACCESS = 50001
    MISSING_PERMISSIONS = 50013
    INVALID_TOKEN = 50027
    THREAD_ARCHIVED = 50083
    ENTRY_POINT_LEFT_OUT = 50240  # of a registration
    THREAD_LOCKED = 160005
