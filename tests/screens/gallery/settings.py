from dataclasses import replace

from bot.model.people import Preferences
from bot.model.servers import ServerSettings
from bot.screens import notices
from bot.screens.servers import settings

FULL = ServerSettings(
    {"rules": "classic", "private": True, "seats": 2, "free_ride": True, "three_of_a_kind": True, "knock_after": 2},
    frozenset(range(10**18, 10**18 + 50)),
    daily_channel=5,
    champions_role=6,
    players_role=7,
    time_zone="America/Argentina/ComodRivadavia",
)
PANELS = [(settings.settings_panel, replace(FULL, channels=frozenset({7})), each) for each in settings.Setting]


def screens():
    sentences = settings.NOT_POSTED, settings.CANNOT_POST, settings.CANNOT_POST_IN_THREAD, settings.MAY_NOT_CREATE_ROLE
    return [
        (settings.settings_panel, ServerSettings(weekend_tournament=True)),
        (settings.settings_panel, FULL, settings.Setting.CHANNELS),
        *PANELS,
        (lambda: settings.settings_panel(FULL, None, [settings.unknown_zone("+25")]),),
        *((notices.notice, sentence) for sentence in (*sentences, *settings.NEW_ROLE_NAMES.values())),
        (settings.preferences_screen, Preferences(pings=False)),
    ]
