"""Chosen decks and their stock, monthly totals, shares, used tries, and posts that are made once"""

from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

_DAY = 24 * 60 * 60
_KEPT_DAYS = 30


def upgrade() -> None:
    _new_tables()
    _new_columns()
    _fill_usernames()
    _fill_days()
    _fill_tournament_counts()
    op.execute(
        """INSERT INTO posts (guild_id, kind, number, channel_id, begun_at, posted_in)
        SELECT guild_id, 'daily', posted_day, daily_channel, 0, daily_channel
        FROM servers WHERE daily_channel IS NOT NULL"""
    )
    op.drop_index("ix_servers_posted_day", "servers")
    op.drop_column("servers", "posted_day")


def _key(name: str, kind: type[Any] = sa.BigInteger) -> sa.Column[Any]:
    return sa.Column(name, kind(), primary_key=True, autoincrement=False)


def _needed(name: str, kind: type[Any]) -> sa.Column[Any]:
    return sa.Column(name, kind(), nullable=False)


def _username() -> sa.Column[Any]:
    return sa.Column("username", sa.Text(), nullable=False, server_default="")


def _contest_key() -> sa.Column[Any]:
    serial = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
    return sa.Column("contest_id", serial, sa.ForeignKey("contests.id", ondelete="CASCADE"), primary_key=True)


def _new_tables() -> None:
    op.create_table("deals", _key("secret", sa.Text), *(_needed(name, sa.Text) for name in ("shelf", "decks", "par")))
    op.create_table("used_tries", _contest_key(), _key("digest", sa.Text))
    op.create_table("removals", _contest_key(), _key("user_id"), _key("board_id"))
    op.create_table("shares", _contest_key(), _key("user_id"), _key("channel_id"), _needed("board_id", sa.BigInteger))
    op.create_table(
        "months",
        _key("board_id"),
        _key("month", sa.Text),
        _key("user_id"),
        _needed("name", sa.Text),
        *(_needed(name, sa.Integer) for name in ("chips", "taken", "days")),
        _username(),
        sqlite_with_rowid=False,
    )
    op.create_table("tournament_counts", _key("user_id"), _key("board_id"), _needed("finished", sa.Integer))
    op.create_table(
        "posts",
        _key("guild_id"),
        _key("kind", sa.Text),
        _needed("number", sa.Integer),
        _needed("channel_id", sa.BigInteger),
        _needed("begun_at", sa.BigInteger),
        sa.Column("retry_at", sa.BigInteger()),
        sa.Column("posted_in", sa.BigInteger()),
    )
    for table, *columns in (
        ("removals", "user_id"),
        ("shares", "user_id"),
        ("shares", "board_id"),
        ("months", "user_id"),
        ("months", "board_id", "month", "chips", "taken", "user_id"),
        ("tournament_counts", "board_id"),
    ):
        op.create_index(f"ix_{table}_{columns[0]}", table, columns)


def _new_columns() -> None:
    op.add_column("contests", sa.Column("decks", sa.Text()))
    op.add_column("contests", sa.Column("claim", sa.BigInteger()))
    op.add_column("scores", _username())
    op.add_column("weeks", _username())
    claimed = sa.text("claim IS NOT NULL")
    op.create_index(
        "uq_contests_claim",
        "contests",
        ["claim", "opener_id"],
        unique=True,
        sqlite_where=claimed,
        postgresql_where=claimed,
    )


def _fill_usernames() -> None:
    for table in ("scores", "weeks"):
        op.execute(
            f"""UPDATE {table}
            SET username = coalesce((SELECT max(username) FROM seats WHERE seats.user_id = {table}.user_id), '')"""
        )


def _fill_days() -> None:
    """Add each stored daily deal to its month, and give a streak to the entries that were only begun."""
    connection = op.get_bind()
    add_to_month = sa.text(
        """INSERT INTO months (board_id, month, user_id, name, username, chips, taken, days)
        SELECT board_id, :month, user_id, name, username, chips, taken, 1
        FROM scores WHERE contest_id = :contest AND chips IS NOT NULL
        ON CONFLICT (board_id, month, user_id) DO UPDATE SET name = excluded.name,
            chips = months.chips + excluded.chips, taken = months.taken + excluded.taken, days = months.days + 1"""
    )
    give_streak = sa.text(
        """UPDATE entries SET streak = 1 + coalesce(
            (SELECT earlier.streak FROM entries AS earlier JOIN contests ON contests.id = earlier.contest_id
            WHERE earlier.user_id = entries.user_id AND contests.day = :yesterday), 0)
        WHERE contest_id = :contest AND streak IS NULL"""
    )
    dailies = connection.execute(sa.text("SELECT id, day FROM contests WHERE day IS NOT NULL ORDER BY day")).all()
    for contest_id, day in dailies:
        date = datetime.fromtimestamp(day * _DAY, UTC)
        # A month whose first days may have been swept away is left out: it could crown the wrong champion.
        if dailies[-1].day - (day - date.day + 1) <= _KEPT_DAYS:
            connection.execute(add_to_month, {"contest": contest_id, "month": date.strftime("%Y-%m")})
        connection.execute(give_streak, {"contest": contest_id, "yesterday": day - 1})
    op.execute(
        """INSERT INTO seasons (board_id, month)
        SELECT board_id, month FROM months EXCEPT SELECT board_id, month FROM seasons"""
    )


def _fill_tournament_counts() -> None:
    """Count the closed tournaments that are still stored, and the older ones that are known from their wins."""
    op.execute(
        """INSERT INTO tournament_counts (user_id, board_id, finished)
        SELECT user_id, board_id, count(*) FROM (
            SELECT user_id, board_id, contest_id FROM scores JOIN contests ON contests.id = scores.contest_id
            WHERE day IS NULL AND closed AND chips IS NOT NULL
            UNION SELECT user_id, board_id, contest_id FROM tournament_wins
        ) AS finished GROUP BY user_id, board_id"""
    )
