"""Tournaments: opening, entering and closing them, and what their cards and results show."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import Connection

from bot.model.contests.contest import Contest
from bot.model.contests.standings import Standings, tournament_winners
from bot.model.contests.tournaments import Weekend, check_new_tournament
from bot.model.people import Person, Venue
from bot.model.refusals import Reason, RefusedError
from bot.model.table.table import Table
from bot.service.contests.contests import Contests
from bot.service.servers import Servers
from bot.service.store import TableStore, retried
from bot.storage import copies, people, servers
from bot.storage.contests import contests, deals, tournaments
from bot.storage.copies import Token
from bot.storage.database.connections import ConflictError
from bot.storage.posts import Post
from bot.storage.shards import Shards

_SPARE_TOKENS = 3
_MOST_CALLED = 50  # a message holds only so many mentions
_DEALS_LEFT_FOR_MEMBERS = 2  # weekend tournaments leave so many on a shelf for those that members open


class TournamentCard(NamedTuple):
    """What a tournament's message in its channel needs."""

    standings: Standings
    guild_id: int | None
    players_role: int | None = None  # only a weekend tournament mentions it
    entrants_tokens: Sequence[Token] = ()  # to post with, where the bot has no channel


class Tournaments:
    def __init__(self, store: TableStore, settings: Servers, any_contest: Contests, shards: Shards) -> None:
        self._database = store.database
        self._clock = store.clock
        self._servers = settings
        self._contests = any_contest
        self._shards = shards

    async def open(
        self, venue: Venue, opener: Person, rules: str | None, minutes: int, language: str = "en"
    ) -> Standings:
        settings = await self._servers.settings(venue.guild_id)
        settings.need_allowed(venue)
        venue.need_may_post()
        await self._contests.refuse_if_barred(venue, opener)
        rule_set = rules or settings.rules

        async def attempt() -> Contest:
            open_here = await self._open_on(venue.board_id)
            unplayed = await self._database.read(tournaments.count_unplayed, opener.id, self._clock())
            check_new_tournament(venue, opener, open_here, unplayed)
            deal, closes_at = await self._contests.stock.next_deal(rule_set), self._clock() + 60 * minutes
            contest = Contest.tournament(deal, venue, opener, rule_set, closes_at, settings.language or language)
            await self._contests.add(contest)
            return contest

        return await self._standings((await retried(attempt)).id)

    async def opened_by(self, venue: Venue, person: Person) -> Standings | None:
        """Find the person's open tournament in this channel, if they may have it shown again."""
        (await self._servers.settings(venue.guild_id)).need_allowed(venue)
        venue.need_may_post()
        for contest in await self._open_on(venue.board_id):
            if contest.channel_id == venue.channel_id and contest.was_opened_by(person.id):
                return await self._standings(contest.id)
        return None

    async def id_of_weekend(self, venue: Venue, friday: int) -> int:
        contest = await self._database.read(tournaments.of_weekend, venue.board_id, friday)
        if contest is None:
            raise RefusedError(Reason.CONTEST_CLOSED)
        return contest.id

    async def enter(self, contest_id: int, venue: Venue, person: Person) -> Table:
        """Begin the person's game in a tournament, or return it as it stands."""

        async def attempt() -> Table:
            return await self._contests.enter(await self._tournament(contest_id, venue), venue, person)

        return await retried(attempt)

    async def before_closing(self, contest_id: int, venue: Venue, person: Person) -> Standings:
        """Refuse as `close` would, or return the standings to ask about."""
        await self._check_early_close(await self._tournament(contest_id, venue), person)
        return await self._standings(contest_id)

    async def close(self, contest_id: int, venue: Venue, person: Person) -> Standings:
        """Close a tournament early, for its opener."""

        async def attempt() -> None:
            contest = await self._tournament(contest_id, venue)
            await self._check_early_close(contest, person)
            contest.close_early(self._clock())
            await self._database.write(contests.close, contest)

        await retried(attempt)
        return await self._standings(contest_id)

    async def open_in(self, guild_id: int) -> list[Standings]:
        return [await self._standings(contest.id) for contest in await self._open_on(guild_id)]

    async def close_as_moderator(self, contest_id: int, guild_id: int, *, by: int | None = None) -> Standings:
        """Close one of a server's tournaments at once. A moderator who has entered may cut no game short."""

        async def attempt() -> None:
            contest = await self._database.read(contests.load, contest_id)
            if contest is None or contest.guild_id != guild_id:
                raise RefusedError(Reason.CONTEST_CLOSED)
            own_game = await self._database.read(contests.game_of, contest_id, by) if by else None
            unfinished = await self._database.read(contests.last_presses, contest_id)
            if own_game and unfinished:
                raise RefusedError(Reason.OWN_GAME)
            await self._refuse_leader(contest, by)
            contest.close_early(self._clock())
            await self._database.write(contests.close, contest)

        await retried(attempt)
        return await self._standings(contest_id)

    async def card(self, contest_id: int) -> TournamentCard | None:
        """Read what a tournament's card should show now, or nothing if the tournament has been deleted."""
        return await self._database.read(_read_card, contest_id)

    async def open_weekends(self) -> list[tuple[Post, TournamentCard]]:
        """Open the weekend tournaments whose time has come, and list the cards that are yet to be posted."""
        due = []
        for post, weekend in await self._database.read(tournaments.due_weekends, self._shards, self._clock()):
            with suppress(ConflictError):  # another process was quicker; what is still due is found next time
                contest = await self._open_weekend(post, weekend)
                if contest and not contest.closed and (card := await self.card(contest.id)):
                    due.append((post, card))
        return due

    async def due_results(self) -> list[tuple[Post, Standings, list[int]]]:
        """List the results that are yet to be posted, each with the winners who allow a ping."""

        def read(connection: Connection) -> list[tuple[Post, Standings, list[int]]]:
            due = []
            for post in tournaments.due_results(connection, self._shards, self._clock()):
                winners = tournament_winners(contests.field_of(connection, post.number, post.guild_id))
                user_ids = [each.user_id for each in winners[:_MOST_CALLED]]
                if standings := contests.standings(connection, post.number, None, None):
                    due.append((post, standings, [each for each in user_ids if people.load(connection, each).pings]))
            return due

        return await self._database.read(read)

    async def _open_weekend(self, post: Post, weekend: Weekend) -> Contest | None:
        """Find or open a server's tournament for a weekend. There is none while the stock of deals is low."""
        if contest := await self._database.read(tournaments.of_weekend, post.guild_id, weekend.friday):
            if contest.channel_id != post.channel_id:  # its first channel never took the card
                await self._database.write_one(tournaments.move, contest.id, post.channel_id)
            return contest
        settings = await self._servers.settings(post.guild_id)
        rules = settings.rules
        if (await self._database.read(deals.count_by_shelf)).get(rules, 0) <= _DEALS_LEFT_FOR_MEMBERS:
            return None
        contest = Contest(
            await self._contests.stock.next_deal(rules),
            rules,
            weekend.closes_at,
            guild_id=post.guild_id,
            channel_id=post.channel_id,
            language=settings.post_language,
            weekend=weekend.friday,
        )
        await self._contests.add(contest)
        return contest

    async def _open_on(self, board_id: int) -> list[Contest]:
        """List a board's open tournaments. One whose time is just up is closed here, without waiting for the timer."""
        found, now = await self._database.read(tournaments.unclosed_on, board_id), self._clock()
        for contest in found:
            if not contest.is_open(now):
                with suppress(ConflictError):  # the timer was quicker
                    await self._database.write(contests.close, contest)
        return [contest for contest in found if contest.is_open(now)]

    async def _check_early_close(self, contest: Contest, person: Person) -> None:
        last_presses = await self._database.read(contests.last_presses, contest.id)
        contest.check_early_close(person, last_presses, self._clock())
        await self._refuse_leader(contest, person.id)

    async def _refuse_leader(self, contest: Contest, user_id: int | None) -> None:
        field = await self._database.read(contests.field_of, contest.id, contest.board_id or 0)
        contest.refuse_leader(user_id, tournament_winners(field), self._clock())

    async def _tournament(self, contest_id: int, venue: Venue) -> Contest:
        contest = await self._database.read(contests.load, contest_id)
        if contest is None or contest.channel_id != venue.channel_id:
            raise RefusedError(Reason.CONTEST_CLOSED)
        return contest

    async def _standings(self, contest_id: int) -> Standings:
        standings = await self._database.read(contests.standings, contest_id, None, None)
        assert standings
        return standings


def _read_card(connection: Connection, contest_id: int) -> TournamentCard | None:
    contest = contests.load(connection, contest_id)
    standings = contests.standings(connection, contest_id, None, None)
    if not (contest and standings and contest.channel_id):
        return None
    role = servers.load(connection, contest.guild_id).players_role if contest.weekend and contest.guild_id else None
    tokens = copies.entrants_tokens(connection, contest_id, contest.channel_id, _SPARE_TOKENS)
    return TournamentCard(standings, contest.guild_id, role, tokens)
