"""Seats that are carried into a rematch or taken over from a quitter, and tables that are locked"""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("games", sa.Column("locked", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("seats", sa.Column("carried", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("seats", sa.Column("former_left_at", sa.Integer))
    op.execute("ALTER TABLE games DROP COLUMN called")
    op.execute("ALTER TABLE seats RENAME COLUMN wish TO guest_state")
    is_rematch = sa.text("rematch_of IS NOT NULL")
    op.create_index(
        "ix_games_rematch_of", "games", ["rematch_of"], sqlite_where=is_rematch, postgresql_where=is_rematch
    )
    op.execute("UPDATE seats SET unranked = NULL WHERE unranked = 'no rival'")  # their results stay unranked
    # Quick with friends is ranked with one lap before a knock from now on. Games dealt so stay unranked, as practice.
    op.execute("""UPDATE games SET options = replace(options, '"practice": false', '"practice": true')
        WHERE round IS NOT NULL AND options LIKE '%"friends": true%"knock_after": 1%"rules": "quick"%'""")
