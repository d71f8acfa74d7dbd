"""The kinds of column and index that the tables share."""

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Index, Integer, MetaData, false, text

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)

Serial = BigInteger().with_variant(Integer, "sqlite")


def partial_index(name: str, *columns: str, where: object = None, unique: bool = False) -> Index:
    """Unless told otherwise, an index of the rows that have a value in its first column."""
    condition = text(f"{columns[0]} IS NOT NULL") if where is None else where
    return Index(name, *columns, unique=unique, sqlite_where=condition, postgresql_where=condition)


def id_key(name: str, *, index: bool = False) -> Column[int]:
    return Column(name, BigInteger, primary_key=True, autoincrement=False, index=index)


def part_of(parent: str) -> Column[int]:
    return Column(f"{parent}_id", ForeignKey(f"{parent}s.id", ondelete="CASCADE"), primary_key=True)


def counts(*names: str) -> list[Column[int]]:
    return [Column(name, Integer, nullable=False) for name in names]


def flag(name: str) -> Column[bool]:
    return Column(name, Boolean, nullable=False, server_default=false())
