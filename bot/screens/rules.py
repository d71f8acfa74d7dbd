"""The rules, and the commands."""

from typing import NamedTuple

from bot.engine import Rules
from bot.screens.commands import COMMANDS
from bot.screens.language import _
from bot.screens.options import BRIEFS, rule_set
from bot.screens.screen import Screen
from bot.screens.words import dotted, lines, paragraphs, sentences

_LISTED = ("start", "daily", "tournament", "chips", "stats", "preferences", "quit")


class Host(NamedTuple):
    """Whoever runs the bot, as they have set it."""

    privacy_url: str | None = None
    contact: str | None = None


def rules_screen(rules: Rules, command_id: int | None, host: Host) -> Screen:
    def command(name: str) -> str:
        return f"</thirtyone {name}:{command_id}>" if command_id else f"`/thirtyone {name}`"

    if rules.discards:
        turn = _("Each turn, **Draw** or **Take** the pile's top card, then discard one (not the one taken).")
        knock = _("Or **Knock** instead. Everyone else gets one last turn.")
        ties = _("In a tie all lose 1, but for the knocker.")
        thirty_one = _("31 ends the round, even after a knock: everyone else loses 1.")
    else:
        turn = _("Each turn, **Draw** a card. Hands grow, and passing 31 is no bust.")
        knock = _("**Knock** before or after your draw. Everyone, you too, then gets one last card.")
        ties = _("In a tie all lose 1.")
        thirty_one = _("Exactly 31 before a knock ends the round: everyone else loses 1.")
    house = [BRIEFS["knock_after"](rules.knock_after)] if rules.knock_after else []
    points = (
        _("Your score is the total of your best suit. Ace 11; king, queen, jack 10; the rest their number."),
        turn,
        knock,
        sentences(_("The lowest hand loses 1 chip, or 2 if it is the knocker's alone."), ties),
        thirty_one,
        _("Three of one rank score 30½.") if rules.three_of_a_kind else "",
        _("With no chips you ride free until your next loss.") if rules.free_ride else "",
        _("The last seat with chips wins, and banks them."),
    )
    commands = lines(*(f"{command(name)} {_(COMMANDS[name].description)}" for name in _LISTED))
    others = dotted(*(command(name) for name in COMMANDS if name not in _LISTED))
    link = f"<{host.privacy_url}>"
    footer = lines(
        _("Privacy policy: {link}", link=link) if host.privacy_url else "",
        _("Report a problem: {contact}", contact=host.contact) if host.contact else "",
    )
    text = paragraphs("\n".join(f"- {point}" for point in points if point), lines(commands, others))
    return Screen(text, dotted(_("Thirty-One"), rule_set(rules.name), *house), footer=footer)
