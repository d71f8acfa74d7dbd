"""Telling the machine's troubles, which the host must mend, from faults in the code."""

import errno
import sqlite3

from sqlalchemy.exc import DBAPIError, OperationalError

DISK_FULL = "The disk is full, so no move can be stored. Games go on as soon as you free some space."
_POSTGRES_DISK_FULL = "53100"
_SQLITE_TROUBLES = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY)
_POSTGRES_TROUBLES = ("08", "53", "57")  # the classes for connections, resources and shutdowns


def trouble_behind(error: BaseException | None) -> str | None:
    """A sentence for the host, if the error or its cause is a full disk or a database that cannot be used."""
    if error is None:
        return None
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        return DISK_FULL
    if not isinstance(error, DBAPIError):
        return trouble_behind(error.__cause__)
    cause, state = error.orig, getattr(error.orig, "sqlstate", None)
    code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
    if code == sqlite3.SQLITE_FULL or state == _POSTGRES_DISK_FULL:
        return DISK_FULL
    if isinstance(cause, sqlite3.Error):
        unusable = code in _SQLITE_TROUBLES
    else:  # a connection that could not be made has no state
        unusable = isinstance(error, OperationalError) and (state is None or state.startswith(_POSTGRES_TROUBLES))
    said = str(cause).partition("\n")[0]
    return f"The database cannot be used, and games wait until it can: {said}" if unusable else None
