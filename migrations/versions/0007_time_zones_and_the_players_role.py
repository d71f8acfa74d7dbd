"""A server's time zone, daily hour, players' role and weekend tournament"""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    for column in (
        sa.Column("players_role", sa.BigInteger()),
        sa.Column("created_roles", sa.Text(), nullable=False, server_default="[]"),
        sa.Column("called_at", sa.BigInteger()),
        sa.Column("time_zone", sa.Text(), nullable=False, server_default="UTC"),
        sa.Column("daily_hour", sa.Integer(), nullable=False, server_default="0"),
        sa.Column("weekend_tournament", sa.Boolean(), nullable=False, server_default=sa.false()),
    ):
        op.add_column("servers", column)
