"""Weekend tournaments, limits that outlast a forgotten opener, and an index of the posts that are yet to be made"""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("contests", sa.Column("weekend", sa.Integer()))
    op.add_column("contests", sa.Column("opener_digest", sa.Text()))
    _index_where_set("uq_contests_weekend", "contests", "weekend", "guild_id", unique=True)
    _index_where_set("ix_contests_opener_digest", "contests", "opener_digest")
    _index_where_set("ix_posts_retry_at", "posts", "retry_at")


def _index_where_set(name: str, table: str, *columns: str, unique: bool = False) -> None:
    is_set = sa.text(f"{columns[0]} IS NOT NULL")
    op.create_index(name, table, list(columns), unique=unique, sqlite_where=is_set, postgresql_where=is_set)
