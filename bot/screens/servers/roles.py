"""The players' role: taking it and calling it. Also what the bot lacks for that role or the champions'."""

from dataclasses import replace

from bot.model.servers import Obstacle
from bot.screens.ids import ButtonId, Verb
from bot.screens.language import _, later
from bot.screens.screen import GREY, Button, Screen
from bot.screens.words import as_text, lines, sentences

# Translators: {role} is a Discord role, which the bot cannot give to a member.
CANNOT_GIVE = later("I can't give the role {role}.")
# Translators: {role} is a Discord role, which the bot cannot remove from a member.
CANNOT_TAKE = later("I can't take the role {role} away.")
# Translators: {role} is a Discord role, which the bot cannot ping.
CANNOT_MENTION = later("I can't ping the role {role}.")
CANNOT_CREATE = later("I can't create a role.")
# Any member may read these, so they say what is needed and give no orders.
_REMEDIES = {
    Obstacle.NOT_IN_SERVER: later("I need to be added to this server as a bot."),
    Obstacle.ROLE_DELETED: later(
        "That role has been deleted. A server manager can pick another in `/thirtyone-admin settings`."
    ),
    # Translators: Manage Roles is one of Discord's permissions. Use Discord's own name for it.
    Obstacle.NO_PERMISSION: later("I need the Manage Roles permission."),
    # Translators: Server Settings and Roles are pages of Discord's. Use Discord's own names for them.
    Obstacle.ROLE_TOO_HIGH: later("My own role must be above that role, in Server Settings under Roles."),
    Obstacle.ROLE_TOO_STRONG: later("That role has permissions that other members lack, and I never give such a role."),
    Obstacle.HIDDEN_CHANNELS: later(
        "That role might give access to a channel that is hidden from me. "
        "A server manager can have me create a new role, in `/thirtyone-admin settings`."
    ),
    # Translators: Mention Everyone is one of Discord's permissions. Use Discord's own name for it.
    Obstacle.NOT_MENTIONABLE: later("That role must allow mentions, or I need the Mention Everyone permission."),
    Obstacle.REFUSED: later("Discord refused the change."),
}


def hindered(problem: str, role_id: int, obstacle: Obstacle) -> str:
    """Say what the bot cannot do with a role, and what it lacks."""
    return sentences(_(problem, role=_mention(role_id)), _(_REMEDIES[obstacle]))


def hindered_notice(problem: str, role_id: int, obstacle: Obstacle) -> Screen:
    return Screen(hindered(problem, role_id, obstacle), colour=GREY)


def role_button() -> Button:
    """Return the button that gives its presser the players' role, or takes it away."""
    # Translators: a button. It switches on or off the role that is mentioned when there is a game to join. At most 34
    # letters.
    return Button(_("🔔 Notify me"), ButtonId(Verb.PLAYERS_ROLE))


def role_changed(role_id: int, *, worn: bool) -> Screen:
    if worn:
        text = _(
            "You now have the role {role}, and will be pinged for games. Press the button again to drop the role.",
            role=_mention(role_id),
        )
    else:
        text = _("You have dropped the role {role}, and will no longer be pinged for games.", role=_mention(role_id))
    return Screen(text, colour=GREY)


def calling(screen: Screen, role_id: int | None) -> Screen:
    """Make a screen mention the players' role, if the server has one. No other screen can notify a role."""
    return replace(screen, text=lines(_mention(role_id), screen.text), calls_role=role_id) if role_id else screen


def call_button(table_id: int) -> Button:
    # Translators: a lobby's button, beside Rules. It pings the role of those who like to play. At most 20 letters.
    return Button(_("Call players"), ButtonId(Verb.CALL_PLAYERS, table_id))


def call_to_lobby(name: str, role_id: int) -> Screen:
    return calling(Screen(_("{name} is looking for people to play Thirty-One with.", name=as_text(name))), role_id)


def called_already(next_at: int) -> Screen:
    time = f"<t:{next_at}:t>"
    # Translators: {time} is a time of day, such as 18:30.
    text = _("Players were called a short while ago. They can be called again at {time}.", time=time)
    return Screen(text, colour=GREY)


def _mention(role_id: int) -> str:
    return f"<@&{role_id}>"
