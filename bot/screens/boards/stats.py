"""A person's stats, in sections that each say which games they count."""

# Room: a line of figures should fit a phone: about 36 letters with the placeholders filled.

from collections.abc import Iterator

from bot.art import draw_chart
from bot.model.boards.pages import Stats, Tally
from bot.model.boards.rating import PROVISIONAL_GAMES
from bot.model.contests.standings import ContestRecord
from bot.screens.boards.board import games, wins
from bot.screens.language import _, later, ngettext, number
from bot.screens.options import rule_set
from bot.screens.screen import Picture, Screen
from bot.screens.words import as_text, chips, dotted, lines, paragraphs, small

_WINS_AGAINST = {
    # Translators: the player won {n} of {all} games. The next two lines are alike.
    "easy": later("Against easy bots: won {n} of {all}"),
    "normal": later("Against normal bots: won {n} of {all}"),
    "expert": later("Against expert bots: won {n} of {all}"),
}


def stats_screen(name: str, stats: Stats, *, in_server: bool) -> Screen:
    # Translators: the title of one player's statistics.
    title = dotted(_("Stats"), as_text(name))
    text = paragraphs(_titles(stats.titles), _ranked(stats), _all_games(stats), _contests(stats.contests))
    if not text:
        return Screen(_("No finished games here yet. `/thirtyone start` deals a game."), title)
    scope = _("Only games in this server count.") if in_server else _("Only games in this chat count.")
    if not stats.rated_games:
        return Screen(text, title, footer=scope, colour=None)  # a frame would take an eighth of a phone's width
    alt = _("A chart of the rating, game by game, ending at {n}.", n=stats.ratings[-1])
    footer = lines(scope, _("A normal bot is rated 100."))
    return Screen(text, title, Picture(draw_chart, stats.ratings, alt), footer=footer)


def _heading(text: str) -> str:
    return f"**{text}**"


def _titles(n: int) -> str:
    return ngettext("👑 {n} title in the hall of fame", "👑 {n} titles in the hall of fame", n) if n else ""


def _ranked(stats: Stats) -> str:
    if not stats.ranked.games:
        return ""
    rating = rating_words(stats.ratings[-1], stats.rated_games) if stats.rated_games else ""
    return lines(
        # Translators: a heading over the figures of the games that count for the leaderboard.
        _heading(_("Ranked games")),
        dotted(games(stats.ranked.games), wins(stats.ranked.wins)),
        f"📈 {rating}" if rating else "",
        # Translators: all that the player's wins have put on the leaderboard. {chips} reads like "5 chips".
        _("Banked: {chips}", chips=chips(stats.banked)),
        # Translators: the present winning streak, and the longest ever.
        _("Wins in a row: {n} (best {best})", n=stats.streak, best=stats.best_streak) if stats.best_streak else "",
    )


def _all_games(stats: Stats) -> str:
    total = stats.total
    if not total.games:
        return ""
    return lines(
        # Translators: a heading over the figures of all games but daily deals and tournaments.
        _heading(_("Ranked and unranked")),
        dotted(games(total.games), wins(total.wins)) if len(stats.by_kind) > 1 else "",
        *_wins_by_kind(stats),
        small(_luck(total)),
        # Translators: how often the player's hand made exactly 31.
        _("Thirty-ones: {n}", n=total.thirty_ones),
        # Translators: a knock backfires when the knocker loses the round. {lost} is how many did.
        _("Knocks: {n} ({lost} backfired)", n=total.knocks, lost=total.backfires) if total.knocks else "",
    )


def _wins_by_kind(stats: Stats) -> Iterator[str]:
    """Each rule set that was played, and under it a line for each level of bots."""
    for rules in dict.fromkeys(rules for rules, _bots in stats.by_kind):
        yield rule_set(rules)
        for (played, bots), tally in stats.by_kind.items():
            if played == rules:
                yield small(_(_WINS_AGAINST[bots], n=tally.wins, all=tally.games))


def _contests(record: ContestRecord) -> str:
    daily = tournaments = ""
    if record.dailies:
        average = number(record.daily_chips / record.dailies, 1)
        # Translators: the days in a row on which the player began the daily deal, in this server or any other.
        streak = ngettext("🔥 {n} day in a row (all servers)", "🔥 {n} days in a row (all servers)", record.streak)
        daily = lines(
            # Translators: a heading over the figures of a player's daily deals.
            _heading(_("Daily deals")),
            # Translators: how many daily deals the player has finished.
            _("Finished: {n}", n=record.dailies),
            # Translators: the chips that the player kept in daily deals. {average} is a number such as 7.5.
            _("Average chips: {average}", average=average),
            streak if record.streak > 1 else "",
        )
    if played := max(record.tournaments, record.tournaments_won):
        # Translators: a heading over the figures of a player's tournaments.
        heading = _heading(_("Tournaments"))
        # Translators: the tournaments that a player finished, and how many of them the player won.
        tournaments = lines(heading, _("Finished: {n} · Won: {won}", n=played, won=record.tournaments_won))
    return paragraphs(daily, tournaments)


def _luck(tally: Tally) -> str:
    if tally.by_luck < 1:
        # Translators: comfort for a new player who has not won yet. Keep it short.
        return "" if tally.wins else _("A first win often takes a few games.")
    # Translators: about how many of the same games an average player would have won. Keep it short.
    return _("An average player wins {n} of {all}.", n=round(tally.by_luck), all=tally.games)


def rating_words(rating: int, games: int) -> str:
    """Name a rating, and say if too few games are behind it."""
    if games < PROVISIONAL_GAMES:
        # Translators: in a list of facts: {rating} is a player's skill as a number, after too few games to be sure.
        return _("provisional rating **{rating}**", rating=rating)
    # Translators: in a list of facts: {rating} is a player's skill as a number.
    return _("rating **{rating}**", rating=rating)
