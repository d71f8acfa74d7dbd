"""Each server's own day and roles, weekend tournaments, rematches that keep their seats, and changes across shards"""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

_OPEN_DAILY_DEAL = "day IS NOT NULL AND NOT closed"


def upgrade() -> None:
    _server_settings()
    _a_deal_for_each_rule_set()
    _keep_running_deals_open()
    _record_server_days()
    _keep_every_post()
    _changes_for_other_shards()
    _rematches_and_locks()
    op.execute("DELETE FROM deals")  # their decks were chosen against bots that played differently
    _weekend_tournaments()


def _server_settings() -> None:
    for column in (
        sa.Column("players_role", sa.BigInteger()),
        sa.Column("created_roles", sa.Text(), nullable=False, server_default="[]"),
        sa.Column("called_at", sa.BigInteger()),
        sa.Column("time_zone", sa.Text(), nullable=False, server_default="UTC"),
        sa.Column("daily_hour", sa.Integer(), nullable=False, server_default="0"),
        sa.Column("weekend_tournament", sa.Boolean(), nullable=False, server_default=sa.false()),
    ):
        op.add_column("servers", column)


def _a_deal_for_each_rule_set() -> None:
    op.add_column("results", sa.Column("utc_offset", sa.Integer(), nullable=False, server_default="0"))
    with op.batch_alter_table("contests", table_kwargs={"sqlite_autoincrement": True}) as contests:
        contests.drop_constraint("uq_contests_day", type_="unique")
        contests.create_unique_constraint("uq_contests_day_rules", ["day", "rules"])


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
    _index_where_set("ix_posts_retry_at", "posts", "retry_at")
    op.bulk_insert(posts, rows)


def _changes_for_other_shards() -> None:
    op.create_table(
        "outdated",
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("subject_id", sa.BigInteger(), nullable=False),
        sa.Column("guild_id", sa.BigInteger()),
        sa.PrimaryKeyConstraint("subject", "subject_id", name="pk_outdated"),
    )
    op.drop_column("copies", "pictures")
    op.execute("UPDATE copies SET role = 'popup' WHERE role = 'aside'")


def _rematches_and_locks() -> None:
    op.add_column("games", sa.Column("locked", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("seats", sa.Column("carried", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("seats", sa.Column("former_left_at", sa.Integer))
    op.execute("ALTER TABLE games DROP COLUMN called")
    op.execute("ALTER TABLE seats RENAME COLUMN wish TO guest_state")
    _index_where_set("ix_games_rematch_of", "games", "rematch_of")
    op.execute("UPDATE seats SET unranked = NULL WHERE unranked = 'no rival'")  # their results stay unranked
    # Quick with friends is ranked with one lap before a knock from now on. Games dealt so stay unranked, as practice.
    op.execute("""UPDATE games SET options = replace(options, '"practice": false', '"practice": true')
        WHERE round IS NOT NULL AND options LIKE '%"friends": true%"knock_after": 1%"rules": "quick"%'""")


def _weekend_tournaments() -> None:
    op.add_column("contests", sa.Column("weekend", sa.Integer()))
    op.add_column("contests", sa.Column("opener_digest", sa.Text()))
    _index_where_set("uq_contests_weekend", "contests", "weekend", "guild_id", unique=True)
    _index_where_set("ix_contests_opener_digest", "contests", "opener_digest")


def _index_where_set(name: str, table: str, *columns: str, unique: bool = False) -> None:
    is_set = sa.text(f"{columns[0]} IS NOT NULL")
    op.create_index(name, table, list(columns), unique=unique, sqlite_where=is_set, postgresql_where=is_set)
