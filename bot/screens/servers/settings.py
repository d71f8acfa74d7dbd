"""The panel of a server's settings, and a person's preferences."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import Any

from bot.model.options import CROWD, OPTIONS, Options
from bot.model.people import Preferences
from bot.model.servers import ServerSettings
from bot.screens.commands import ADMIN_COMMANDS, AUTOMATIC
from bot.screens.ids import ButtonId, Verb
from bot.screens.language import _, languages, later, ngettext, number, own_name
from bot.screens.notices import channel_list
from bot.screens.options import bot_level, rule_set
from bot.screens.screen import Button, Menu, MenuOf, Screen
from bot.screens.words import lines, paragraphs

UNSET = "unset"  # the value that a menu sends for "no choice made"
NOT_POSTED = later("I couldn't make the daily post just now. I will try again.")
CANNOT_POST = later(
    "I can't make the daily post. I must be in this server, with View Channel and Send Messages in that channel."
)
_MOST_IN_A_MENU = 25
_CLOCKS = (15, 20, 30, 45, 60, 90, 120, 180, 300)
GAME_OPTIONS = {option.name: option for option in OPTIONS if option.for_servers}


class Setting(StrEnum):
    """The settings that are not options of a game, each under its name in `ServerSettings`."""

    CHANNELS = "channels"
    LANGUAGE = "language"
    DAILY_CHANNEL = "daily_channel"
    CHAMPIONS_ROLE = "champions_role"


_NAMES = {
    # Translators: the name of a setting, whose value is Quick, Classic or Schwimmen.
    "rules": later("Rule set"),
    # Translators: the name of a setting: how well the computer players play.
    "bots": later("Bots"),
    # Translators: the name of a setting: how many play at a table.
    "seats": later("Seats"),
    # Translators: the name of a setting.
    "chips": later("Starting chips"),
    # Translators: the name of a house rule: three cards of one rank score 30½.
    "three_of_a_kind": later("Three of a kind"),
    # Translators: the name of a house rule: with no chips, a player plays on until the next loss.
    "free_ride": later("Free ride"),
    # Translators: the name of a setting.
    "clock": later("Time for a turn"),
    # Translators: the name of a setting: solo games are seen only by their player.
    "private": later("Private solo games"),
    # Translators: the name of a setting. In a lap, every player has one turn.
    "knock_after": later("Laps before a knock"),
    # Translators: the name of a setting: where games may be played.
    Setting.CHANNELS: later("Allowed channels"),
    # Translators: the name of a setting.
    Setting.LANGUAGE: later("Language"),
    # Translators: the name of a setting: the channel of the message about the daily deal.
    Setting.DAILY_CHANNEL: later("Daily post"),
    # Translators: the name of a setting: the Discord role of the month's champions.
    Setting.CHAMPIONS_ROLE: later("Champions' role"),
}
_EXPLANATIONS = {
    **ADMIN_COMMANDS["settings"].options,
    Setting.CHANNELS: later("Games and public messages stay in these channels and categories"),
    Setting.LANGUAGE: later("The language of messages that several people read"),
}


def settings_panel(settings: ServerSettings, editing: str | None = None, warnings: Sequence[str] = ()) -> Screen:
    """Show every setting, a menu of them, and the control for the one that is being edited."""
    options = Options(settings.defaults)
    text = paragraphs(
        lines(
            *(_line(name, _game_value(name, options)) for name in GAME_OPTIONS),
            "" if options.ranked else _("Games with these defaults are unranked."),
        ),
        lines(*(_line(name, value) for name, value in _server_values(settings).items())),
        lines(*(f"⚠️ {warning}" for warning in warnings if warning)),
    )
    names = tuple((name, _(_NAMES[name])) for name in (*GAME_OPTIONS, *Setting))
    chooser = Menu(_("Change a setting"), ButtonId(Verb.PANEL), names, (editing,) if editing else ())
    if editing is None:
        return Screen(text, _("Server settings"), menus=[chooser], footer=_("Running games keep their rules"))
    menu, switch_off = _menu(editing, settings), _switch_off(editing, settings)
    return Screen(
        text,
        _("Server settings"),
        menus=[chooser, menu] if menu else [chooser],
        rows=[[switch_off]] if switch_off else [],
        footer=_(_EXPLANATIONS[editing]) if menu else _("Change a long list with `allow_channel` and `remove_channel`"),
    )


def preferences_screen(preferences: Preferences) -> Screen:
    text = lines(
        _("Language: {name}", name=_language(preferences.language)),
        # Translators: whether the bot may mention the reader. {switch} is "on" or "off".
        _("Pings: {switch}", switch=_switch(preferences.pings)),
        _("Pictures: {switch}", switch=_switch(preferences.pictures)),
    )
    return Screen(text, _("Your preferences"), footer=_("Change them with the options of `/thirtyone preferences`"))


def _line(name: str, value: str) -> str:
    # Translators: one line of the server's settings.
    return _("**{setting}:** {value}", setting=_(_NAMES[name]), value=value)


def _switch(on: bool) -> str:
    # Translators: a setting is switched on.
    return _("on") if on else _("off")


def _language(language: str | None) -> str:
    return own_name(language) if language else _(AUTOMATIC)


def _wording(name: str) -> Callable[[Any], str]:
    """Return the function that words the values of a game's option."""
    special: dict[str, Callable[[Any], str]] = {
        "rules": rule_set,
        "bots": bot_level,
        "clock": lambda seconds: ngettext("{n} second", "{n} seconds", seconds),
    }
    return special.get(name, _switch if isinstance(GAME_OPTIONS[name].default, bool) else number)


def _game_value(name: str, options: Options) -> str:
    if name == "seats" and name not in options.chosen:
        # Translators: the value of the setting "Seats".
        return _("{usual}, or more with friends", usual=options.values[name])
    if name == "chips" and (fewer := Options(options.chosen, people=CROWD).values[name]) != options.values[name]:
        # Translators: the value of the setting "Starting chips". {crowd} is always 5.
        return _("{usual}, or {fewer} with {crowd}+ people", usual=options.values[name], fewer=fewer, crowd=CROWD)
    return _wording(name)(options.values[name])


def _server_values(settings: ServerSettings) -> dict[Setting, str]:
    return {
        # Translators: the value of the setting "Allowed channels": any channel.
        Setting.CHANNELS: channel_list(settings.channels) or _("any"),
        Setting.LANGUAGE: _language(settings.language),
        Setting.DAILY_CHANNEL: f"<#{settings.daily_channel}>" if settings.daily_channel else _("off"),
        Setting.CHAMPIONS_ROLE: f"<@&{settings.champions_role}>" if settings.champions_role else _("off"),
    }


def _menu(name: str, settings: ServerSettings) -> Menu | None:
    """Return the menu of a setting's values, or none for a list of channels that is too long for one."""
    menu_id = ButtonId(Verb.PANEL, detail=name)
    match name:
        case Setting.CHANNELS if len(settings.channels) > _MOST_IN_A_MENU:
            return None
        case Setting.CHANNELS:
            picked = tuple(map(str, sorted(settings.channels)))
            return Menu(_("Pick channels"), menu_id, (), picked, MenuOf.CHANNELS, 0, _MOST_IN_A_MENU)
        case Setting.DAILY_CHANNEL:
            return Menu(_("Pick a channel"), menu_id, of=MenuOf.TEXT_CHANNELS)
        case Setting.CHAMPIONS_ROLE:
            return Menu(_("Pick a role"), menu_id, of=MenuOf.ROLES)
        case Setting.LANGUAGE:
            spoken = tuple((language or UNSET, _language(language)) for language in (None, *languages()))
            return Menu(_(_NAMES[name]), menu_id, spoken, (settings.language or UNSET,))
    chosen = settings.defaults.get(name, UNSET)
    # Translators: the first choice in the menu of a setting: the server makes no choice of its own.
    choices = (UNSET, _("Default")), *((str(value), _wording(name)(value)) for value in _offered(name, settings))
    return Menu(_(_NAMES[name]), menu_id, choices, (str(chosen),))


def _offered(name: str, settings: ServerSettings) -> Sequence[object]:
    options = Options(settings.defaults)
    if name == "clock":
        return sorted({*_CLOCKS, options.clock})
    return options.rules.seat_range if name == "seats" else GAME_OPTIONS[name].values


def _switch_off(name: str, settings: ServerSettings) -> Button | None:
    """Return the button that clears a setting which is picked from Discord's own lists."""
    labels: dict[str, str] = {
        # Translators: a button.
        Setting.CHANNELS: _("Allow all channels"),
        # Translators: a button.
        Setting.DAILY_CHANNEL: _("Stop the daily post"),
        # Translators: a button.
        Setting.CHAMPIONS_ROLE: _("Give champions no role"),
    }
    if name in labels and getattr(settings, name):
        return Button(labels[name], ButtonId(Verb.PANEL, detail=f"{name}.{UNSET}"))
    return None
