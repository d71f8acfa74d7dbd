"""The host's configuration, from the environment and from `.env` in the working directory."""

from bot.settings.envfile import SettingsError
from bot.settings.loading import Settings, TokenError, load_settings

__all__ = ["Settings", "SettingsError", "TokenError", "load_settings"]
