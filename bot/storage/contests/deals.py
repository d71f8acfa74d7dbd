"""The stock of deals whose decks have been chosen, and how a deal is stored."""

import json
from typing import Any

from sqlalchemy import Connection, Row, delete, func, select

from bot.model.contests.contest import Deal
from bot.model.contests.standings import ContestScore
from bot.storage.database.connections import ConflictError
from bot.storage.schema import deals


def count_by_shelf(connection: Connection) -> dict[str, int]:
    counted = select(deals.c.shelf, func.count().label("held")).group_by(deals.c.shelf)
    return {row.shelf: row.held for row in connection.execute(counted)}


def add(connection: Connection, shelf: str, deal: Deal) -> None:
    connection.execute(deals.insert(), {"shelf": shelf, **deal_columns(deal)})


def first_on(connection: Connection, shelf: str) -> Deal | None:
    row = connection.execute(select(deals).where(deals.c.shelf == shelf).order_by(deals.c.secret).limit(1)).first()
    return read_deal(row) if row else None


def take(connection: Connection, deal: Deal) -> None:
    """Remove a deal from the stock. Of two contests that ask for it, only one gets it."""
    if not connection.execute(delete(deals).where(deals.c.secret == deal.secret.hex())).rowcount:
        raise ConflictError


def deal_columns(deal: Deal) -> dict[str, Any]:
    return {"secret": deal.secret.hex(), "decks": " ".join(map(str, deal.decks)), "par": json.dumps(deal.par)}


def read_deal(row: Row[Any]) -> Deal:
    return Deal(bytes.fromhex(row.secret), read_decks(row.decks), read_score(row.par))


def read_decks(text: str | None) -> tuple[int, ...]:
    return tuple(map(int, (text or "").split()))


def read_score(text: str | None) -> ContestScore | None:
    match json.loads(text or "null"):
        case [chips, taken, losses]:
            return ContestScore(chips, taken, tuple(losses))
    return None
