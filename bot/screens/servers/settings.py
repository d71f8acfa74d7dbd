"""The panel of a server's settings, and a person's preferences."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import Any

from bot.model.options import CROWD, HOUSE_MENU, HOUSE_SWITCHES, SWITCH, VALUES, Options
from bot.model.people import Preferences
from bot.model.servers import COMMON_ZONES, HOURS, ServerSettings
from bot.screens.commands import ADMIN_COMMANDS, AUTOMATIC
from bot.screens.ids import ButtonId, Verb
from bot.screens.language import _, languages, later, ngettext, number, own_name
from bot.screens.notices import channel_list
from bot.screens.options import BRIEFS, bot_level, house_rules_menu, length_menu, rule_set
from bot.screens.screen import MOST_IN_A_MENU, Button, Menu, MenuOf, Screen
from bot.screens.words import as_text, chips, lines, paragraphs

DEFAULT = "default"  # what a menu or a button sends to clear a setting
NOT_POSTED = later("I couldn't make the daily post just now. I will try again.")
# Translators: View Channel and Send Messages are Discord's permissions. Use Discord's own names for them.
CANNOT_POST = later(
    "I can't make the daily post. I must be in this server, with View Channel and Send Messages in that channel."
)
# Translators: Send Messages in Threads is one of Discord's permissions. Use Discord's own name for it.
CANNOT_POST_IN_THREAD = later(
    "I can't make the daily post. The thread must be unlocked, and I need Send Messages in Threads."
)
# Translators: Manage Roles is one of Discord's permissions. Use Discord's own name for it.
MAY_NOT_CREATE_ROLE = later("To create a role, you need the Manage Roles permission.")
_CLOCKS = (15, 20, 30, 45, 60, 90, 120, 180, 300)


class Setting(StrEnum):
    """A line of the panel. Its value is a game's option, or else a field of `ServerSettings`."""

    RULES = "rules"
    BOTS = "bots"
    SEATS = "seats"
    LENGTH = "chips"
    HOUSE_RULES = HOUSE_MENU
    CLOCK = "clock"
    PRIVATE = "private"
    CHANNELS = "channels"
    LANGUAGE = "language"
    TIME_ZONE = "time_zone"
    DAILY_CHANNEL = "daily_channel"
    DAILY_HOUR = "daily_hour"
    WEEKEND = "weekend_tournament"
    CHAMPIONS_ROLE = "champions_role"
    PLAYERS_ROLE = "players_role"

    @property
    def is_for_games(self) -> bool:
        return self in VALUES or self is Setting.HOUSE_RULES


# Translators: the name of a Discord role that the bot creates.
_CHAMPION = later("Thirty-One champion")
# Translators: the name of a Discord role that the bot creates.
_PLAYER = later("Thirty-One player")
NEW_ROLE_NAMES = {Setting.CHAMPIONS_ROLE: _CHAMPION, Setting.PLAYERS_ROLE: _PLAYER}
_NAMES = {
    # Translators: the name of a setting, whose value is Quick, Classic or Schwimmen. At most 22 letters.
    Setting.RULES: later("Rule set"),
    # Translators: the name of a setting: how well the computer players play. At most 22 letters.
    Setting.BOTS: later("Bots"),
    # Translators: the name of a setting: how many play at a table. At most 22 letters.
    Setting.SEATS: later("Seats"),
    # Translators: the name of a setting: how many chips each player starts with. At most 22 letters.
    Setting.LENGTH: later("Length of the game"),
    # Translators: the name of a setting: the rules that a table may add. At most 22 letters.
    Setting.HOUSE_RULES: later("House rules"),
    # Translators: the name of a setting, and of a lobby's menu. At most 22 letters.
    Setting.CLOCK: later("Time for a turn"),
    # Translators: the name of a setting: solo games are seen only by their player. At most 22 letters.
    Setting.PRIVATE: later("Private solo games"),
    # Translators: the name of a setting: where games may be played. At most 22 letters.
    Setting.CHANNELS: later("Allowed channels"),
    # Translators: the name of a setting: the language of public messages. At most 22 letters.
    Setting.LANGUAGE: later("Language"),
    # Translators: the name of a setting: the zone by which the server's days begin. At most 22 letters.
    Setting.TIME_ZONE: later("Time zone"),
    # Translators: the name of a setting: the channel of the message about the daily deal. At most 22 letters.
    Setting.DAILY_CHANNEL: later("Daily post"),
    # Translators: the name of a setting: the time of day at which the daily post comes. At most 22 letters.
    Setting.DAILY_HOUR: later("Daily post's hour"),
    # Translators: the name of a setting: the bot opens a tournament every weekend. At most 22 letters.
    Setting.WEEKEND: later("Weekend tournament"),
    # Translators: the name of a setting: the Discord role of the month's champions. At most 22 letters.
    Setting.CHAMPIONS_ROLE: later("Champions' role"),
    # Translators: the name of a setting: the Discord role that is mentioned when there is a game to join. At most 22
    # letters.
    Setting.PLAYERS_ROLE: later("Players' role"),
}
_EXPLANATIONS = {
    **ADMIN_COMMANDS["settings"].options,
    Setting.HOUSE_RULES: later("Pick a rule to switch it on or off"),
    Setting.CHANNELS: later("Games and public messages stay in these channels and categories"),
    Setting.LANGUAGE: later("The language of messages that several people read"),
    Setting.TIME_ZONE: later(
        "Days, weeks and months follow this zone. For a zone that is not listed, use the command's `time_zone` option"
    ),
    Setting.DAILY_CHANNEL: later(
        "A message each day with the daily deal and who has played it. The month's champions are announced there too"
    ),
    Setting.DAILY_HOUR: later("The hour is in this server's time zone"),
    Setting.WEEKEND: later("From Friday 18:00 to Sunday midnight, in the daily post's channel"),
    Setting.CHAMPIONS_ROLE: later("The champions of each month wear this role through the next month"),
    Setting.PLAYERS_ROLE: later(
        "Members take this role with a button on the daily post. "
        "The daily post, the weekend tournament and lobbies can ping the role"
    ),
}


def unknown_zone(typed: str) -> str:
    return _(
        "I found no time zone called “{name}”. Type the English name of a large city near you, and pick from the list.",
        name=as_text(typed),
    )


def settings_panel(settings: ServerSettings, editing: Setting | None = None, warnings: Sequence[str] = ()) -> Screen:
    """Show every setting, a menu of them, and the controls for the one that is being edited."""
    if settings.weekend_tournament and not settings.daily_channel:
        warnings = *warnings, _("The weekend tournament needs a channel for the daily post.")
    text = paragraphs(
        lines(
            *(_line(each, settings) for each in Setting if each.is_for_games),
            "" if Options(settings.defaults).ranked else _("Games with these defaults are unranked."),
        ),
        lines(*(_line(each, settings) for each in Setting if not each.is_for_games)),
        lines(*(f"⚠️ {warning}" for warning in dict.fromkeys(warnings) if warning)),
    )
    names = tuple((each, _(_NAMES[each])) for each in Setting)
    # Translators: the prompt of the menu of the server's settings. At most 22 letters.
    chooser = Menu(_("Change a setting"), ButtonId(Verb.PANEL), names, (editing,) if editing else ())
    if editing is None:
        # Translators: the title of a Discord server's settings, and their footer: a change spares games in progress.
        return Screen(text, _("Server settings"), menus=[chooser], footer=_("Running games keep their rules"))
    menu = _menu(editing, settings)
    return Screen(
        text,
        _("Server settings"),
        menus=[chooser, menu] if menu else [chooser],
        rows=[[button] for button in _buttons(editing, settings)],
        footer=_(_EXPLANATIONS[editing]) if menu else _("Change a long list with `allow_channel` and `remove_channel`"),
    )


def preferences_screen(preferences: Preferences) -> Screen:
    text = lines(
        # Translators: a line of a person's preferences. {name} is a language, such as "Deutsch", or "Automatic".
        _("Language: {name}", name=_language(preferences.language)),
        # Translators: whether the bot may mention the reader. {switch} is "on" or "off".
        _("Pings: {switch}", switch=_switch(preferences.pings)),
        # Translators: a line of a person's preferences: whether tables show a picture. {switch} is "on" or "off".
        _("Pictures: {switch}", switch=_switch(preferences.pictures)),
    )
    # Translators: the title over a person's language, pings and pictures, and its footer.
    return Screen(text, _("Your preferences"), footer=_("Change them with the options of `/thirtyone preferences`"))


def _line(setting: Setting, settings: ServerSettings) -> str:
    value = (
        _game_value(setting, Options(settings.defaults))
        if setting.is_for_games
        else _WORDING[setting](getattr(settings, setting))
    )
    # Translators: one line of the server's settings: {setting} is a name such as "Seats", and {value} its value.
    return _("**{setting}:** {value}", setting=_(_NAMES[setting]), value=value)


def _switch(on: bool) -> str:
    if on:
        # Translators: a setting is switched on. It follows a colon, or stands alone in a menu.
        return _("on")
    # Translators: a setting is switched off, or has no channel or role.
    return _("off")


def _language(language: str | None) -> str:
    return own_name(language) if language else _(AUTOMATIC)


def _role(role_id: int | None) -> str:
    return f"<@&{role_id}>" if role_id else _("off")


_WORDING: dict[Setting, Callable[[Any], str]] = {
    Setting.RULES: rule_set,
    Setting.BOTS: bot_level,
    Setting.SEATS: number,
    Setting.LENGTH: chips,
    # Translators: in a menu: the time for one turn. At most 22 letters.
    Setting.CLOCK: lambda seconds: ngettext("{n} second", "{n} seconds", seconds),
    Setting.PRIVATE: _switch,
    # Translators: the value of the setting "Allowed channels": any channel.
    Setting.CHANNELS: lambda channels: channel_list(channels) or _("any"),
    Setting.LANGUAGE: _language,
    Setting.TIME_ZONE: lambda zone: zone.replace("_", " "),
    Setting.DAILY_CHANNEL: lambda channel: f"<#{channel}>" if channel else _("off"),
    Setting.DAILY_HOUR: lambda hour: f"{hour:02}:00",
    Setting.WEEKEND: _switch,
    Setting.CHAMPIONS_ROLE: _role,
    Setting.PLAYERS_ROLE: _role,
}


def _game_value(setting: Setting, options: Options) -> str:
    if setting is Setting.HOUSE_RULES:
        return ", ".join(BRIEFS[name](on) for name in HOUSE_SWITCHES if (on := options.values[name])) or _("off")
    value, in_a_crowd = options.values[setting], Options(options.chosen, people=CROWD).values[setting]
    if setting is Setting.SEATS and setting not in options.chosen:
        # Translators: the value of the setting "Seats".
        return _("{usual}, or more with friends", usual=value)
    if setting is Setting.LENGTH and in_a_crowd != value:
        # Translators: the length of a game. {usual} is such as "5 chips", {fewer} is a number and {crowd} is always 5.
        return _("{usual}, or {fewer} with {crowd}+ people", usual=chips(value), fewer=in_a_crowd, crowd=CROWD)
    return _WORDING[setting](value)


def _menu(setting: Setting, settings: ServerSettings) -> Menu | None:
    """Return the menu of a setting's values, or none for a list of channels that is too long for one."""
    menu_id, options = ButtonId(Verb.PANEL, detail=setting), Options(settings.defaults)
    match setting:
        case Setting.CHANNELS if len(settings.channels) > MOST_IN_A_MENU:
            return None
        case Setting.CHANNELS:
            picked = tuple(map(str, sorted(settings.channels)))
            # Translators: the prompt of a menu of Discord channels. At most 22 letters.
            return Menu(_("Pick channels"), menu_id, (), picked, MenuOf.CHANNELS, 0, MOST_IN_A_MENU)
        case Setting.DAILY_CHANNEL:
            # Translators: the prompt of a menu of Discord channels. At most 22 letters.
            return Menu(_("Pick a channel"), menu_id, of=MenuOf.TEXT_CHANNELS)
        case Setting.CHAMPIONS_ROLE | Setting.PLAYERS_ROLE:
            # Translators: the prompt of a menu of Discord roles. At most 22 letters.
            return Menu(_("Pick a role"), menu_id, of=MenuOf.ROLES)
        case Setting.HOUSE_RULES:
            return house_rules_menu(options, menu_id)
    if setting is Setting.LENGTH:
        choices = length_menu(options, menu_id).choices
    else:
        choices = tuple((_sent(value), _label(setting, value)) for value in offered(setting, settings))
    if not setting.is_for_games:
        return Menu(_(_NAMES[setting]), menu_id, choices, (_sent(getattr(settings, setting)),))
    chosen = options.values[setting] if setting in options.chosen else None
    # Translators: the first choice in a setting's menu: the server makes no choice of its own. At most 22 letters.
    default = DEFAULT, _("Default")
    return Menu(_(_NAMES[setting]), menu_id, (default, *choices), (_sent(chosen),))


def _sent(value: object) -> str:
    return DEFAULT if value is None else str(value)


def _label(setting: Setting, value: object) -> str:
    """Word a value for a menu, which has room for a time zone's city alone."""
    return _WORDING[setting](value).rpartition("/")[2]


def offered(setting: Setting, settings: ServerSettings) -> Sequence[object]:
    """List the values in the menu of a setting. Its present value is always among them."""
    options = Options(settings.defaults)
    special: dict[Setting, Sequence[object]] = {
        Setting.SEATS: options.rules.seat_range,
        Setting.CLOCK: sorted({*_CLOCKS, options.clock}),
        Setting.LANGUAGE: (None, *languages()),
        Setting.TIME_ZONE: list(dict.fromkeys((settings.time_zone, *COMMON_ZONES))),
        Setting.DAILY_HOUR: HOURS,
        Setting.WEEKEND: SWITCH,
    }
    return special.get(setting) or VALUES[setting]


def _buttons(setting: Setting, settings: ServerSettings) -> list[Button]:
    """Return the buttons of a setting that is picked from Discord's own lists: to create a role, and to clear it."""
    # Translators: a button. The setting then has no Discord role; the role itself is not deleted. At most 34 letters.
    clearing = dict.fromkeys(NEW_ROLE_NAMES, _("Stop using this role"))
    # Translators: a button. Games may then be played in every channel. At most 34 letters.
    clearing[Setting.CHANNELS] = _("Allow all channels")
    # Translators: a button. The bot then posts no message about the daily deal. At most 34 letters.
    clearing[Setting.DAILY_CHANNEL] = _("Stop the daily post")
    buttons = []
    if setting in NEW_ROLE_NAMES and getattr(settings, setting) not in settings.created_roles:
        # Translators: a button. The bot creates a Discord role that has no permissions. At most 34 letters.
        buttons.append(Button(_("Create a new role"), ButtonId(Verb.CREATE_ROLE, detail=setting)))
    if setting in clearing and getattr(settings, setting):
        buttons.append(Button(clearing[setting], ButtonId(Verb.PANEL, detail=f"{setting}.{DEFAULT}")))
    return buttons
