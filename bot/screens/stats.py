"""A person's stats."""

from bot.art import draw_chart
from bot.model.boards import Stats, Tally
from bot.screens.board import games, rating_note, wins
from bot.screens.language import _, ngettext
from bot.screens.options import bot_level, rule_set
from bot.screens.rating import rating_words
from bot.screens.screen import Picture, Screen
from bot.screens.words import as_text, dotted, lines, paragraphs


def stats_screen(name: str, stats: Stats) -> Screen:
    title, total = dotted(_("Stats"), as_text(name)), stats.total
    cups = _("🏆 Tournaments won: {n}", n=stats.tournaments_won) if stats.tournaments_won else ""
    if not total.games:
        return Screen(lines(_("No finished games here yet. `/thirtyone start` deals one."), cups), title)
    rated, rating = len(stats.ratings) - 1, stats.ratings[-1]
    overall = lines(
        dotted(games(total.games), f"**{wins(total.wins)}**", rating_words(rating, rated) if rated else ""),
        _luck(total),
        _(
            "Chips banked: {n} · Streak: {streak}, best {best}",
            n=stats.banked,
            streak=stats.streak,
            best=stats.best_streak,
        ),
        _(
            "Thirty-ones: {n} · Knocks: {knocks}, backfired {lost}",
            n=total.thirty_ones,
            knocks=total.knocks,
            lost=total.backfires,
        ),
        cups,
    )
    kinds = [
        dotted(f"**{rule_set(rules)}, {bot_level(bots)}**", games(tally.games), wins(tally.wins))
        for (rules, bots), tally in stats.by_kind.items()
    ]
    chart = Picture(draw_chart, stats.ratings, _("A chart of the rating, game by game, ending at {n}.", n=rating))
    footer = lines(_("Ratings, banked chips and streaks count ranked games only."), rating_note())
    return Screen(paragraphs(overall, lines(*kinds)), title, chart if rated else None, footer=footer)


def _luck(tally: Tally) -> str:
    n = round(tally.by_luck)
    if tally.by_luck < 1:
        return _("It's early days: most players need a few games for their first win.") if not tally.wins else ""
    return ngettext(
        "An average player would have won about {n} of them.", "An average player would have won about {n} of them.", n
    )
