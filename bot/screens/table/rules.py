"""How to play, and the list of commands."""

from typing import NamedTuple

from bot.engine import Rules
from bot.model.contests.standings import ROUNDS
from bot.screens.commands import COMMANDS
from bot.screens.ids import ButtonId, Verb
from bot.screens.language import _, ngettext
from bot.screens.options import rule_set
from bot.screens.screen import Button, Screen
from bot.screens.table.buttons import Label
from bot.screens.table.turns import turn_screens
from bot.screens.words import dotted, lines

LIST_OF_COMMANDS = "commands"  # the detail of the button that opens it


class Host(NamedTuple):
    """Whoever runs the bot, as they have set it."""

    privacy_url: str | None = None
    contact: str | None = None


def rules_screen(
    rules: Rules, *, banks: bool, friends: bool = False, contest: bool = False, pictures: bool = True
) -> Screen:
    """The rules of one table. `banks` says whether its reader's win would count on the leaderboard.

    Its second button switches the reader's games alone to the look that they do not have.
    """
    points = [
        _("Your score is the total of your best suit. An ace counts 11, a court card 10, any other its number."),
        _("Three cards of one rank score 30½.") if rules.three_of_a_kind else "",
        *turn_screens(rules).how_to_play(friends=friends),
        *_house_rules(rules),
        _goal(banks=banks, contest=contest),
    ]
    text = "\n".join(f"- {point}" for point in points if point)
    # Translators: button. Show the list of slash commands. At most 34 letters.
    commands = Button(_("Commands"), ButtonId(Verb.RULES, detail=LIST_OF_COMMANDS))
    rows = [[commands]] if friends else [[commands], [_other_look(pictures=pictures)]]
    return Screen(text, dotted(_("How to play"), rule_set(rules.name)), rows=rows, colour=None)


def _other_look(*, pictures: bool) -> Button:
    if pictures:
        # Translators: button. Show my games as lines of text and emojis, which appear at once. At most 34 letters.
        return Button(_("Use the instant table"), ButtonId(Verb.PICTURES, detail="off"))
    # Translators: button. Show my games as a picture. At most 34 letters.
    return Button(_("Use the picture table"), ButtonId(Verb.PICTURES, detail="on"))


def look_switched(*, pictures: bool) -> Screen:
    # Translators: switch between the picture and the instant table. {button} is the Rules button.
    back = _("You can switch back under {button}.", button=Label.RULES.bold)
    if pictures:
        return Screen(lines(_("Your solo games now show a picture."), back))
    return Screen(lines(_("Your games now show the instant table, with no picture to wait for."), back))


def commands_screen(command_id: int | None, host: Host) -> Screen:
    def command(name: str) -> str:
        return f"</thirtyone {name}:{command_id}>" if command_id else f"`/thirtyone {name}`"

    text = lines(*(f"{command(name)} {_(words.description)}" for name, words in COMMANDS.items()))
    link = f"<{host.privacy_url}>"
    footer = lines(
        # Translators: under the list of commands. {link} is a web address.
        _("Privacy policy: {link}", link=link) if host.privacy_url else "",
        # Translators: under the list of commands. {contact} is an address, or a few words on whom to ask.
        _("Report a problem: {contact}", contact=host.contact) if host.contact else "",
    )
    return Screen(text, _("Commands"), footer=footer)


def _house_rules(rules: Rules) -> list[str]:
    points = []
    if rules.knock_after:
        points.append(
            ngettext(
                "Nobody may knock until every player has had {n} turn.",
                "Nobody may knock until every player has had {n} turns.",
                rules.knock_after,
            )
        )
    if rules.free_ride:
        points.append(
            _("Free ride: with no chips left you swim 🛟, which means that you play on until you lose again.")
        )
    if rules.free_ride and rules.knocker_pays_double:
        points.append(_("A double loss on your last chip uses up the free ride too."))
    return points


def _goal(*, banks: bool, contest: bool) -> str:
    if contest:
        return ngettext(
            "Keep as many chips as you can for {n} round.", "Keep as many chips as you can for {n} rounds.", ROUNDS
        )
    if banks:
        return _("You win when everyone else is out. The chips that you have left go on the leaderboard.")
    return _("You win when everyone else is out. This game does not count on the leaderboard.")
