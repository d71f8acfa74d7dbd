"""What is stored for tournaments alone: their openers' limits, servers' weekends, and the results to announce."""

from zoneinfo import ZoneInfo

from sqlalchemy import ColumnElement, Connection, func, or_, select, update

from bot.model.calendar import DAY
from bot.model.contests.contest import Contest
from bot.model.contests.tournaments import UNPLAYED_COUNT_FOR, Weekend
from bot.storage import copies
from bot.storage.changes import Subject, announce
from bot.storage.contests.contests import RESULT, close, load_all, touch
from bot.storage.posts import Post
from bot.storage.schema import contests, entries, posts, scores, servers
from bot.storage.shards import Shards

WEEKEND = "weekend"  # the kind of the post that is a weekend tournament's card
_RESULTS_TRIED_FOR = 7 * DAY
_OPEN = contests.c.closed.is_(False)

# Openers


def unclosed_on(connection: Connection, board_id: int) -> list[Contest]:
    """Read a board's tournaments that have not been closed, including any whose time is just up."""
    return load_all(connection, _OPEN, func.coalesce(contests.c.guild_id, contests.c.channel_id) == board_id)


def count_unplayed(connection: Connection, opener_id: int, now: int) -> int:
    """Count a person's tournaments, on any board, that have lately closed with no other entrant."""
    may_be_theirs = or_(contests.c.opener_id == opener_id, contests.c.opener_digest.is_not(None))
    found = load_all(connection, may_be_theirs, ~_OPEN, _still_counts(now), _has_no_entrant_but(opener_id))
    return len([contest for contest in found if contest.was_opened_by(opener_id)])


def give_up(connection: Connection, opener_id: int, now: int) -> None:
    """Remove an opener's name from their tournaments. One that others have entered runs on, and the rest close."""
    theirs = contests.c.opener_id == opener_id
    for contest in load_all(connection, theirs, _OPEN, contests.c.closes_at > now, _has_no_entrant_but(opener_id)):
        contest.close_early(now)
        close(connection, contest)
    for contest in load_all(connection, theirs, _still_counts(now)):
        contest.forget_opener()
        nameless = {name: getattr(contest, name) for name in ("opener_id", "opener", "opener_digest")}
        touch(connection, contests.c.id == contest.id, **nameless)


def drop_spent_digests(connection: Connection, now: int) -> None:
    """Delete the keyed hashes of forgotten openers that no limit needs any more."""
    spent = contests.c.opener_digest.is_not(None), ~_still_counts(now)
    connection.execute(update(contests).where(*spent).values(opener_digest=None))


def _still_counts(now: int) -> ColumnElement[bool]:
    return contests.c.closes_at > now - UNPLAYED_COUNT_FOR


def _has_no_entrant_but(user_id: int) -> ColumnElement[bool]:
    return ~select(entries).where(entries.c.contest_id == contests.c.id, entries.c.user_id != user_id).exists()


# Weekends


def of_weekend(connection: Connection, guild_id: int, friday: int) -> Contest | None:
    return next(iter(load_all(connection, contests.c.weekend == friday, contests.c.guild_id == guild_id)), None)


def due_weekends(connection: Connection, shards: Shards, now: int) -> list[tuple[Post, Weekend]]:
    """List the weekend tournaments whose cards should be posted now, whether or not they have been opened."""
    wanted = select(*servers.c["guild_id", "time_zone", "daily_channel"]).where(
        servers.c.weekend_tournament,
        servers.c.daily_channel.is_not(None),
        servers.c.removed_at.is_(None),
        shards.owns(servers.c.guild_id),
    )
    running = [
        (Post(row.guild_id, WEEKEND, weekend.friday, row.daily_channel, weekend.opens_at), weekend)
        for row in connection.execute(wanted)
        if (weekend := Weekend.at(now, ZoneInfo(row.time_zone))).has_time_to_play(now)
    ]
    if not running:
        return []
    is_put_off = (posts.c.retry_at > now) & (posts.c.channel_id == servers.c.daily_channel)
    settled = select(posts.c.guild_id, posts.c.number).where(
        posts.c.guild_id == servers.c.guild_id,
        posts.c.kind == WEEKEND,
        posts.c.number.in_({post.number for post, _ in running}),
        or_(posts.c.retry_at.is_(None), is_put_off),
    )
    not_due = set(map(tuple, connection.execute(settled)))
    return [(post, weekend) for post, weekend in running if (post.guild_id, post.number) not in not_due]


def move(connection: Connection, contest_id: int, channel_id: int) -> None:
    connection.execute(update(contests).filter_by(id=contest_id).values(channel_id=channel_id))


def keep_card_current(connection: Connection, post: Post, message_id: int) -> None:
    """Hand a weekend tournament's card, which has just been posted or found, to the publisher."""
    if contest := of_weekend(connection, post.guild_id, post.number):
        subject = Subject.contest(contest.id)
        copies.save(connection, subject, copies.Message(copies.Role.PUBLIC, 0, message_id))
        announce(connection, subject, post.guild_id)


# Results


def due_results(connection: Connection, shards: Shards, now: int) -> list[Post]:
    """List the results to post now: those that rank somebody, in servers that have the bot as a member."""
    ranked = select(scores).where(
        scores.c.board_id == posts.c.guild_id, scores.c.contest_id == posts.c.number, scores.c.chips.is_not(None)
    )
    due = select(*posts.c[Post._fields]).join(servers, servers.c.guild_id == posts.c.guild_id)
    due = due.where(posts.c.kind == RESULT, posts.c.retry_at <= now, posts.c.due_at > now - _RESULTS_TRIED_FOR)
    rows = connection.execute(due.where(ranked.exists(), servers.c.member, shards.owns(posts.c.guild_id)))
    return [Post(*row) for row in rows]
