"""Ties entrants' tables to their contest: finished ones follow its standings, and all lend it their tokens."""

from itertools import islice
from weakref import WeakSet

from bot.chat.publishing.audience import Audience
from bot.chat.publishing.audiences import Audiences
from bot.chat.publishing.facts import Entered
from bot.chat.publishing.message import Way
from bot.service import Service, Subject

# Each result moves everyone's "3rd of 12". So finished screens take turns, and one that waits skips changes.
REDRAWN_A_TICK = 20
_TOKENS_LENT = 3


class Entrants:
    def __init__(self, service: Service, audiences: Audiences) -> None:
        self._service = service
        self._audiences = audiences
        self._following: WeakSet[Audience] = WeakSet()
        self._due: dict[Subject, None] = {}  # in the order of their turns

    def review(self, audience: Audience, now: int) -> None:
        facts = audience.facts
        if facts is None or facts.entered is None or not (tokens := audience.tokens(now)):
            return
        if facts.entered.is_tournament:
            self._lend(tokens[0], facts.entered, audience.guild_id)
        if facts.closed and not facts.final:
            self._following.add(audience)
            audience.keep_until = max(audience.keep_until, tokens[0].expires_at)

    def standings_changed(self, contest_id: int, finisher: Audience | None = None) -> None:
        """Queue the finished screens of a contest. A `finisher` changes only the others on their own board."""
        moved = finisher.facts.entered if finisher and finisher.facts else None
        for audience in self._following:
            entered = audience.facts.entered if audience.facts else None
            if entered and entered.contest_id == contest_id and moved in (None, entered) and audience is not finisher:
                self._due[audience.subject] = None

    async def resume(self) -> None:
        """Queue the finished screens that the last run was keeping up to date."""
        service = self._service
        for game_id in await service.copies.finished_entries(service.shards, service.clock()):
            self._due[Subject.game(game_id)] = None

    def tick(self) -> None:
        for subject in list(islice(self._due, REDRAWN_A_TICK)):
            del self._due[subject]
            self._audiences.refresh(subject)

    def _lend(self, token: Way, entered: Entered, guild_id: int | None) -> None:
        """Where the bot has no channel, an entrant's token may be the only way to post the standings."""
        contest = self._audiences.get(Subject.contest(entered.contest_id))
        lent = contest.routes.lent
        if token not in lent and all(each.expires_at <= token.expires_at for each in lent):
            contest.routes.lent, contest.guild_id = (token, *lent)[:_TOKENS_LENT], guild_id
            contest.keep_until = max(contest.keep_until, token.expires_at)
            self._audiences.wake(contest)
