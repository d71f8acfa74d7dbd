"""Logging that never shows a secret, and names a full disk or a lost database once."""

import errno
import logging
import re
import sqlite3
from collections.abc import Iterable

from sqlalchemy.exc import DBAPIError, OperationalError

DISK_FULL = "The disk is full, so no move can be stored. Games go on as soon as you free some space."
_POSTGRES_DISK_FULL = "53100"
_SQLITE_TROUBLES = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY)
_POSTGRES_TROUBLES = ("08", "53", "57")  # the classes for connections, resources and shutdowns
_WEB_PAGE = re.compile(r"<(!doctype html|html).*</html>", re.IGNORECASE | re.DOTALL)
_QUIET_SECONDS = 10 * 60  # a trouble that comes back after so long is named again


class _Redacting(logging.Formatter):
    def __init__(self, secrets: Iterable[str | None]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s", "%Y-%m-%d %H:%M:%S")
        self._secrets = [secret for secret in secrets if secret]

    def format(self, record: logging.LogRecord) -> str:
        line = _WEB_PAGE.sub("(a web page: Discord is down, or Cloudflare has blocked us)", super().format(record))
        for secret in self._secrets:
            line = line.replace(secret, "***")
        return line


class _TroubleOnce(logging.Filter):
    """Replaces the first record of a trouble by one sentence, and drops the rest. Every press would add a traceback."""

    def __init__(self) -> None:
        super().__init__()
        self._last_met: dict[str, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        parts = (*(record.exc_info or ()), *(record.args or ()))
        troubles = (_trouble_behind(part) for part in parts if isinstance(part, BaseException))
        if not (trouble := next(filter(None, troubles), None)):
            return True
        self._last_met = {each: at for each, at in self._last_met.items() if record.created - at < _QUIET_SECONDS}
        is_new = trouble not in self._last_met
        self._last_met[trouble] = record.created
        record.msg, record.args, record.exc_info, record.exc_text = trouble, (), None, None
        record.levelno, record.levelname = logging.ERROR, "ERROR"
        return is_new


def _trouble_behind(error: BaseException | None) -> str | None:
    """Return a sentence for the host, if the error or its cause is a full disk or a database that cannot be used."""
    if error is None:
        return None
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        return DISK_FULL
    if not isinstance(error, DBAPIError):
        return _trouble_behind(error.__cause__)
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


def start_logging(*secrets: str | None, level: int = logging.INFO) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(secrets))
    handler.addFilter(_TroubleOnce())
    logging.basicConfig(level=level, handlers=[handler], force=True)
    logging.getLogger("alembic").setLevel(logging.WARNING)
    # Its warnings at start are about voice, which the bot does not use.
    logging.getLogger("discord.client").addFilter(lambda record: "voice will NOT" not in record.getMessage())
