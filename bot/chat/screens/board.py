"""The leaderboard and a person's stats."""

from discord import ButtonStyle

from bot.art import draw_chart
from bot.chat.ids import ButtonId, Verb
from bot.chat.screens import story
from bot.chat.screens.screen import GOLD, Button, Picture, Screen
from bot.chat.screens.words import as_text, count, lines, ordinal, paragraphs
from bot.tables import Page, Period, Standing, Stats, Table, Tally

_PERIODS = {Period.ALL: "All time", Period.MONTH: "This month", Period.WEEK: "This week"}
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_HOW_TO_GET_ON = "Finish a ranked game, won or lost, to get on it: `/thirtyone start`."


def board_screen(page: Page, table: Table | None = None) -> Screen:
    here = f"**At this table**\n{story.chips(table)}" if table else ""
    if not page.standings:
        board = f"Nobody is on this board yet. {_HOW_TO_GET_ON}"
    elif page.own:
        own = f"{as_text(page.own.name)} is **{ordinal(page.own.rank)}** of {page.players:,}: {_totals(page.own)}"
        board = paragraphs("\n".join(map(_line, page.standings)), own)
    else:
        board = paragraphs("\n".join(map(_line, page.standings)), f"You are not on this board yet. {_HOW_TO_GET_ON}")

    def turn(label: str, period: Period, number: int, tag: str, *, lit: bool = False) -> Button:
        style = ButtonStyle.primary if lit else ButtonStyle.secondary
        return Button(
            label, ButtonId(Verb.BOARD, detail=f"{period}.{max(number, 0)}.{tag}"), style, not 0 <= number <= page.last
        )

    rows = [[turn(label, period, 0, "tab", lit=period is page.period) for period, label in _PERIODS.items()]]
    if page.last:
        rows.append(
            [turn("Previous", page.period, page.number - 1, "back"), turn("Next", page.period, page.number + 1, "on")]
        )
    footer = f"Page {page.number + 1:,} of {page.last + 1:,} · A winner banks the chips they have left · Dates are UTC"
    return Screen(paragraphs(board, here), f"Leaderboard · {_PERIODS[page.period]}", None, rows, footer, GOLD)


def stats_screen(name: str, stats: Stats) -> Screen:
    title = f"Stats · {as_text(name)}"
    banked = stats.banked[-1][1] if stats.banked else 0
    chart = Picture(lambda: draw_chart(stats.banked), f"A chart of banked chips over time, ending at {banked}.")
    if not stats.total.games:
        return Screen("No finished games here yet. `/thirtyone start` deals one.", title, chart)
    overall = lines(
        _tally(stats.total),
        f"{count(banked, 'chip')} banked · streak {stats.streak}, best {stats.best_streak}",
    )
    kinds = {f"**{rules.capitalize()}, {bots} bots**": tally for (rules, bots), tally in stats.by_kind.items()}
    if len(kinds) == 1:  # its tally is the total
        text = lines(*kinds, overall)
    else:
        text = paragraphs(overall, *(lines(kind, _tally(tally)) for kind, tally in kinds.items()))
    return Screen(text, title, chart, footer="Banked chips and streaks count ranked games only")


def _line(standing: Standing) -> str:
    return f"{_MEDALS.get(standing.rank, f'`{standing.rank}`')} **{as_text(standing.name)}** · {_totals(standing)}"


def _totals(standing: Standing) -> str:
    return f"{count(standing.banked, 'chip')} · {count(standing.wins, 'win')} · {count(standing.games, 'game')}"


def _tally(tally: Tally) -> str:
    return lines(
        f"{count(tally.games, 'game')} · **{count(tally.wins, 'win')}**, where luck alone gives {tally.by_luck:,.1f}",
        f"{count(tally.thirty_ones, 'thirty-one')} · {count(tally.knocks, 'knock')}, {tally.backfires:,} backfired",
    )
