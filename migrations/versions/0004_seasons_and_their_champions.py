"""Seasons, their champions, who wears the champions' role, and usernames on the boards"""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("names", sa.Column("username", sa.Text(), nullable=False, server_default=""))
    op.create_table(
        "seasons",
        sa.Column("board_id", sa.BigInteger(), autoincrement=False),
        sa.Column("month", sa.Text()),
        sa.Column("decided", sa.Boolean(), nullable=False, server_default=sa.false()),
        sa.Column("announced", sa.Boolean(), nullable=False, server_default=sa.false()),
        sa.PrimaryKeyConstraint("board_id", "month", name="pk_seasons"),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_seasons_decided", "seasons", ["decided", "month"])
    op.create_table(
        "champions",
        sa.Column("board_id", sa.BigInteger(), autoincrement=False),
        sa.Column("month", sa.Text()),
        sa.Column("title", sa.Text()),
        sa.Column("user_id", sa.BigInteger(), autoincrement=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("chips", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("board_id", "month", "title", "user_id", name="pk_champions"),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_champions_user_id", "champions", ["user_id"])
    op.create_table(
        "wearers",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False),
        sa.Column("role_id", sa.BigInteger(), autoincrement=False),
        sa.Column("user_id", sa.BigInteger(), autoincrement=False),
        sa.Column("worn", sa.Text(), nullable=False),
        sa.Column("obstacle", sa.Text()),
        sa.Column("try_at", sa.BigInteger(), nullable=False, server_default="0"),
        sa.Column("forgotten", sa.Boolean(), nullable=False, server_default=sa.false()),
        sa.PrimaryKeyConstraint("guild_id", "role_id", "user_id", name="pk_wearers"),
    )
    op.create_index("ix_wearers_user_id", "wearers", ["user_id"])
    # The months that have been played already get their champions too.
    played = "SELECT DISTINCT board_id, period FROM standings WHERE period LIKE '____-__'"
    op.execute(f"INSERT INTO seasons (board_id, month) {played}")
