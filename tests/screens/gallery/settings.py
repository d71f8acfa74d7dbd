from bot.model.people import Preferences, ServerSettings
from bot.screens import settings


def screens():
    server = ServerSettings({"private": True}, frozenset(range(10**18, 10**18 + 50)), None, 5)
    return [(settings.settings_screen, server), (settings.preferences_screen, Preferences(pings=False))]
