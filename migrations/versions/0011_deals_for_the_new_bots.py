"""Empty the stock of deals, whose decks were chosen against bots that played differently"""

from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.execute("DELETE FROM deals")
