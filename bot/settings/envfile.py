"""Reading `.env` as people write it. No line is ever dropped in silence, and no value is put in a message."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from bot.engine import InputError

_SPACE = " \t\r\n\u00a0\u200b\ufeff"
_QUOTES = "\"'‘’“”„"
_LINE = re.compile(r"(?:export\s+)?['\"]?([A-Za-z_][\w.-]*)['\"]?\s*=(.*)", re.DOTALL)
_QUOTED = re.compile(r"""(?:"((?:\\"|[^"])*)"|'((?:\\'|[^'])*)'|[“„‘]([^“”‘’]*)[”“’‘])\s*(?:#.*)?""")
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
_MISNAMED = (".env.txt", "env.txt", "env", ".env.env", ".env.rtf", "thirtyone.env")


class SettingsError(InputError):
    """A mistake of the host's. The message names it and says what to do."""


class Given(NamedTuple):
    name: str
    value: str
    where: str


def bare(value: str, where: str) -> str:
    """Strip the spaces, quotes and comment that come along with a paste, or through `docker --env-file`."""
    text = value.strip(_SPACE)
    if not text or text[0] not in _QUOTES:
        return re.sub(r"(?s)\s#.*", "", value).strip(_SPACE + _QUOTES)
    if not (quoted := _QUOTED.fullmatch(text)):
        raise SettingsError(f"Check {where}: its quote is not closed, or something follows it.")
    # A backslash stands for itself, as in a Windows path, unless it is doubled or comes before a quote.
    return re.sub(r"""\\([\\"'])""", r"\1", next(group for group in quoted.groups() if group is not None)).strip(_SPACE)


def read(file: Path, ours: Collection[str]) -> list[Given]:
    """List the settings in the file, with their names in capitals. Other programs' settings get no value."""
    if not file.is_file():
        _refuse_misnamed(file, ours)
        return []
    found, lines = [], enumerate(_text(file).splitlines(), start=1)
    for number, line in lines:
        if not (line := line.strip(_SPACE)) or line.startswith("#"):
            continue
        where = f"line {number} of {file.name}"
        if not (parts := _LINE.fullmatch(line)):
            raise SettingsError(f"Check {where}: it is not NAME=value. Start it with # if it is a comment.")
        name, value = parts[1].upper(), parts[2]
        # Another program's value may go on over several lines, but not over one of our settings.
        while name not in ours and value.lstrip()[:1] in ("'", '"') and not _QUOTED.fullmatch(value.strip()):
            more = next(lines, (0, None))[1]
            if more is None or more.upper().removeprefix("EXPORT").lstrip().startswith(tuple(ours)):
                raise SettingsError(f"Check {where}: its quote is not closed.")
            value += more
        found.append(Given(name, bare(value, f"{name} on {where}") if name in ours else "", where))
    return found


def _refuse_misnamed(file: Path, ours: Collection[str]) -> None:
    for other in map(file.with_name, _MISNAMED):
        if other.is_file() and any(name in _text(other).upper() for name in ours):
            raise SettingsError(f"There is no {file.resolve()}, but there is {other.name}. Rename it to {file.name}.")


def _text(file: Path) -> str:
    """Read the file as text, in whichever encoding a Windows editor or shell has saved it."""
    import chardet  # here, since it takes 30 MB

    try:
        raw = file.read_bytes()
    except OSError as error:
        raise SettingsError(f"Cannot read {file.resolve()}: {error.strerror}.") from None
    return raw.decode(chardet.detect(raw, include_encodings=_ENCODINGS)["encoding"] or "utf-8", "replace")
