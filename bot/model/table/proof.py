"""What a person is given to check a game's shuffle."""

from typing import Any, NamedTuple

from bot.model.table.views import TableView


class Proof(NamedTuple):
    view: TableView
    fingerprint: str
    record: dict[str, Any] | None  # with the secret; none while a game or a contest still depends on it
    closed_at: int | None
