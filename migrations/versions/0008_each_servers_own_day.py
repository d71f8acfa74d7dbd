"""Each server's own day: a daily deal for each date and rule set, and a record of every post"""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

_OPEN_DAILY_DEAL = "day IS NOT NULL AND NOT closed"


def upgrade() -> None:
    op.add_column("results", sa.Column("utc_offset", sa.Integer(), nullable=False, server_default="0"))
    with op.batch_alter_table("contests", table_kwargs={"sqlite_autoincrement": True}) as contests:
        contests.drop_constraint("uq_contests_day", type_="unique")
        contests.create_unique_constraint("uq_contests_day_rules", ["day", "rules"])
    _keep_running_deals_open()
    _record_server_days()
    _keep_every_post()


def _keep_running_deals_open() -> None:
    """A running deal still ends at midnight UTC where it is being played, and 12 hours later in the last time zone."""
    op.add_column("scores", sa.Column("closes_at", sa.BigInteger()))
    op.execute(
        "UPDATE scores SET closes_at = (SELECT closes_at FROM contests WHERE id = contest_id)"
        f" WHERE contest_id IN (SELECT id FROM contests WHERE {_OPEN_DAILY_DEAL})"
    )
    op.execute(f"UPDATE contests SET closes_at = closes_at + 12 * 60 * 60 WHERE {_OPEN_DAILY_DEAL}")


def _record_server_days() -> None:
    """A server that has played a date's deal keeps that deal, whatever its default rules are."""
    server_days = op.create_table(
        "server_days",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False),
        sa.Column("day", sa.Integer(), autoincrement=False),
        sa.Column("rules", sa.Text()),
        sa.Column("streak", sa.Integer()),
        sa.Column("cut_short", sa.Boolean(), nullable=False, server_default=sa.false()),
        sa.PrimaryKeyConstraint("guild_id", "day", name="pk_server_days"),
    )
    op.create_index("ix_server_days_day", "server_days", ["day"])
    played = sa.text(
        "SELECT DISTINCT board_id, day, rules FROM scores JOIN contests ON contests.id = contest_id"
        " WHERE day IS NOT NULL AND board_id IN (SELECT guild_id FROM servers) ORDER BY day"
    )
    streaks: dict[tuple[int, int], int] = {}
    rows = []
    for guild_id, day, rules in op.get_bind().execute(played):
        streaks[guild_id, day] = streaks.get((guild_id, day - 1), 0) + 1
        rows.append({"guild_id": guild_id, "day": day, "rules": rules, "streak": streaks[guild_id, day]})
    op.bulk_insert(server_days, rows)


def _keep_every_post() -> None:
    latest = sa.text("SELECT guild_id, kind, number, channel_id, begun_at AS due_at, retry_at FROM posts")
    rows = [dict(row) for row in op.get_bind().execute(latest).mappings()]
    op.drop_table("posts")
    posts = op.create_table(
        "posts",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False),
        sa.Column("kind", sa.Text()),
        sa.Column("number", sa.BigInteger(), autoincrement=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("due_at", sa.BigInteger(), nullable=False),
        sa.Column("retry_at", sa.BigInteger()),
        sa.Column("message_id", sa.BigInteger()),
        sa.PrimaryKeyConstraint("guild_id", "kind", "number", name="pk_posts"),
    )
    op.create_index("ix_posts_due_at", "posts", ["due_at"])
    op.create_index("ix_posts_message_id", "posts", ["message_id"])
    op.bulk_insert(posts, rows)
