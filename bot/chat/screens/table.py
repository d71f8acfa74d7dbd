"""The table's message, public or private."""

from bot.chat.screens import story
from bot.chat.screens.controls import controls
from bot.chat.screens.scenes import table_picture
from bot.chat.screens.screen import GREY, Screen
from bot.chat.screens.words import count, lines, paragraphs
from bot.engine.shuffle import fingerprint
from bot.tables import Options, Status, Table

_BROKEN_OFF = {
    Status.ASIDE: "This game is set aside. Once the channel is free, its player's `/thirtyone start` resumes it.",
    Status.QUIT: "This game was given up, which counts as a loss.",
    Status.EXPIRED: "This game was left for 7 days, which counts as a loss.",
    Status.ENDED: "This table was closed, with no loss to anyone. `/thirtyone start` deals a new game.",
}


def table_screen(table: Table, reader: int | None = None) -> Screen:
    """With no reader it is for the channel, and shows a hand only if one person is at the table."""
    if reader is None and len(table.people) == 1:
        reader = table.people[0]
    rows, footer = controls(table, reader), _footer(table)
    if table.status is Status.LOBBY:
        return Screen(_lobby(table), "Thirty-One · Who's in?", rows=rows, footer=footer)
    if table.status in _BROKEN_OFF:
        text = paragraphs(_BROKEN_OFF[table.status], story.outcome(table))
        return Screen(text, "Thirty-One", rows=rows, footer=footer, colour=GREY)
    game = table.dealt
    title = f"Thirty-One · {'Game over' if table.status.closed else f'Round {game.number}'}"
    holder = reader if reader in game.round.hands else None
    recent = story.recent_turns(table, holder)
    if game.round.ending:
        after = story.outcome(table) if table.status.closed else story.clock(table, "The next round is dealt")
        text = paragraphs(lines(recent, story.verdict(table)), story.hands_shown(table), story.chips(table), after)
    else:
        hand = "" if holder is None else story.own_hand(table, holder)
        text = paragraphs(lines(recent, story.pile(table), hand), story.what_now(table, holder), story.chips(table))
    return Screen(text, title, table_picture(table, holder), rows, footer)


def options_line(options: Options) -> str:
    """The rules and the bots, and whatever else differs from the default."""
    rules, usual = options.rules, Options()
    parts = [
        f"{rules.name.capitalize()} rules",
        f"{options.bots} bots",
        count(rules.seats, "seat") if rules.seats != usual.rules.seats else "",
        count(rules.chips, "starting chip") if rules.chips != usual.rules.chips else "",
        "three of a kind" if rules.three_of_a_kind else "",
        "free ride" if rules.free_ride else "",
        f"{options.clock} s turn clock" if options.friends and options.clock != usual.clock else "",
        "practice" if options.practice else "",
        "" if options.ranked else "unranked",
    ]
    return " · ".join(filter(None, parts))


def _footer(table: Table) -> str:
    return lines(options_line(table.options), f"Shuffle fingerprint {fingerprint(table.secret)}" if table.game else "")


def _lobby(table: Table) -> str:
    empty = table.options.rules.seats - len(table.seats)
    return paragraphs(
        "\n".join(f"- {story.name(table, seat)}" for seat in table.people),
        lines(
            f"Press **Join** for a seat; bots fill the {empty} left empty." if empty else "Every seat is taken.",
            f"**{story.name(table, 0)}** presses **Deal**. If nothing happens, the lobby closes <t:{table.due_at}:R>.",
        ),
    )
