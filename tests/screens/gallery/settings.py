from dataclasses import replace

from bot.model.people import Preferences
from bot.model.servers import ServerSettings
from bot.screens import notices
from bot.screens.servers import settings


def screens():
    full = ServerSettings({"private": True, "seats": 2}, frozenset(range(10**18, 10**18 + 50)), None, 5, None, 6)
    short = replace(full, channels=frozenset({7}))
    return [
        (settings.settings_panel, ServerSettings()),
        (settings.settings_panel, full, settings.Setting.CHANNELS),
        *((settings.settings_panel, short, name) for name in (*settings.GAME_OPTIONS, *settings.Setting)),
        *((notices.notice, sentence) for sentence in (settings.NOT_POSTED, settings.CANNOT_POST)),
        (settings.preferences_screen, Preferences(pings=False)),
    ]
