"""Logging that never shows a secret, and names a full disk or a lost database once."""

import logging
from collections.abc import Iterable

from bot.storage.database.trouble import trouble_behind

_QUIET_SECONDS = 10 * 60  # a trouble that comes back after so long is named again


class _Redacting(logging.Formatter):
    def __init__(self, secrets: Iterable[str | None]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s", "%Y-%m-%d %H:%M:%S")
        self._secrets = [secret for secret in secrets if secret]

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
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
        troubles = (trouble_behind(part) for part in parts if isinstance(part, BaseException))
        if not (trouble := next(filter(None, troubles), None)):
            return True
        self._last_met = {each: at for each, at in self._last_met.items() if record.created - at < _QUIET_SECONDS}
        is_new = trouble not in self._last_met
        self._last_met[trouble] = record.created
        record.msg, record.args, record.exc_info, record.exc_text = trouble, (), None, None
        record.levelno, record.levelname = logging.ERROR, "ERROR"
        return is_new


def start_logging(*secrets: str | None, level: int = logging.INFO) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(secrets))
    handler.addFilter(_TroubleOnce())
    logging.basicConfig(level=level, handlers=[handler], force=True)
    logging.getLogger("alembic").setLevel(logging.WARNING)
    # Its warnings at start are about voice, which the bot does not use.
    logging.getLogger("discord.client").addFilter(lambda record: "voice will NOT" not in record.getMessage())
