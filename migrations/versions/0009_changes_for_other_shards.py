"""Changes for other shards, and copies that follow their reader's preferences"""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "outdated",
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("subject_id", sa.BigInteger(), nullable=False),
        sa.Column("guild_id", sa.BigInteger()),
        sa.PrimaryKeyConstraint("subject", "subject_id", name="pk_outdated"),
    )
    op.drop_column("copies", "pictures")
    op.execute("UPDATE copies SET role = 'popup' WHERE role = 'aside'")
