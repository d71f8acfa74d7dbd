"""Copying every row of a SQLite database into PostgreSQL."""

from sqlalchemy import Connection, func, select

from bot.storage.database.address import DatabaseSetupError
from bot.storage.schema import metadata
from bot.storage.schema.boards import results
from bot.storage.schema.contests import contests
from bot.storage.schema.games import games

_BATCH = 5000


def copy_rows(target: Connection, source: Connection) -> dict[str, int]:
    """Copy one snapshot of the source into an empty target, and return the rows of each table."""
    if filled := [name for name, count in _counts(target).items() if count]:
        raise DatabaseSetupError(f"The target already has data (in {', '.join(filled)}). Give an empty database.")
    source.exec_driver_sql("BEGIN")
    for table in metadata.sorted_tables:
        for rows in source.execute(select(table), execution_options={"yield_per": _BATCH}).mappings().partitions():
            target.execute(table.insert(), [dict(row) for row in rows])
    # Ids go on from the highest ever given, dropped rows included, so that no old button names a new game.
    given = {row.name: row.seq for row in source.exec_driver_sql("SELECT name, seq FROM sqlite_sequence")}
    for table in (games, contests, results):
        if last := given.get(table.name) or source.scalar(select(func.max(table.c.id))):
            target.execute(select(func.setval(func.pg_get_serial_sequence(table.name, "id"), last)))
    expected, copied = _counts(source), _counts(target)
    source.exec_driver_sql("COMMIT")
    if copied != expected:
        raise DatabaseSetupError(f"The counts differ, so nothing was copied: {expected} in the source, {copied} sent.")
    return copied


def _counts(connection: Connection) -> dict[str, int]:
    return {
        table.name: connection.execute(select(func.count()).select_from(table)).scalar_one()
        for table in metadata.sorted_tables
    }
