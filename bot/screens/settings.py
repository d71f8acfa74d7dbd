"""A server's settings and a person's preferences."""

from bot.model.options import Options
from bot.model.people import Preferences, ServerSettings
from bot.screens.commands import AUTOMATIC
from bot.screens.language import _, own_name
from bot.screens.notices import channel_list
from bot.screens.options import options_line
from bot.screens.screen import Screen
from bot.screens.words import lines


def settings_screen(settings: ServerSettings, *, can_post: bool = True) -> Screen:
    channels, daily = channel_list(settings.channels), f"<#{settings.daily_channel}>"
    text = lines(
        _("New games: {options}", options=options_line(Options(settings.defaults))),
        _("They can start in {channels}, and in threads there.", channels=channels)
        if channels
        else _("They can start in any channel."),
        _language(settings.language),
        _("Daily post: {where}", where=daily if settings.daily_channel else _("off")),
        ""
        if can_post
        else _("⚠️ I can't post there yet. Add me to the server, and let me view and send in that channel."),
    )
    return Screen(text, _("Server settings"), footer=_("A running game keeps the rules it began with"))


def preferences_screen(preferences: Preferences) -> Screen:
    text = lines(
        _language(preferences.language),
        _("Pings: {switch}", switch=_("on") if preferences.pings else _("off")),
        _("Pictures: {switch}", switch=_("on") if preferences.pictures else _("off")),
    )
    return Screen(text, _("Your preferences"), footer=_("Change them with the options of `/thirtyone preferences`"))


def _language(language: str | None) -> str:
    return _("Language: {name}", name=own_name(language) if language else _(AUTOMATIC))
