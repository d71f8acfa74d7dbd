"""A database's address as hosts paste it."""

import re
import sys
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

from bot.engine import InputError

_EXAMPLES = "Write sqlite:///thirtyone.db or postgresql://user:password@host/name."
_HOST = r"(?:\[[0-9A-Fa-f:.]+\]|[\w.%-]*)(?::[0-9]{1,5})?"
_SERVER = re.compile(rf"(?P<hosts>{_HOST}(?:,{_HOST})*)(?:/(?P<dbname>[^?@]*))?(?:\?(?P<query>.*))?", re.DOTALL)
_MAY_HOLD_AN_AT = ("user", "password", "application_name", "options", "sslrootcert", "sslcert", "sslkey", "sslpassword")
_TLS_NAMES = re.compile("ssl|tls|cert|encrypt|secure", re.IGNORECASE)
_OTHER_SPELLINGS = {"ssl": "sslmode", "database": "dbname", "timeout": "connect_timeout"}
_SSL_SWITCH = {"true": "require", "1": "require", "false": "disable", "0": "disable"}


class DatabaseSetupError(InputError):
    """The database cannot be used as the host has set it up. The message names the cause."""


class DatabaseAwayError(DatabaseSetupError):
    """The database's server does not answer, which may pass."""


@dataclass(frozen=True, slots=True)
class Address:
    """A SQLite file, or libpq's parameters. As text it is safe to log."""

    path: Path | None = None
    parameters: dict[str, str] = field(default_factory=dict, repr=False)
    skipped: tuple[str, ...] = ()  # the names of other clients' parameters
    plain: bool = True  # no part of a password can have been taken for something else

    def __str__(self) -> str:
        if self.path:
            return str(self.path)
        if not self.plain:
            return "on PostgreSQL"
        given = self.parameters.get
        return f"postgresql://{given('user', '')}:***@{given('host', '')}:{given('port', '5432')}/{given('dbname', '')}"

    @property
    def secrets(self) -> list[str]:
        return [self.parameters[name] for name in ("password", "sslpassword") if self.parameters.get(name)]

    def scrubbed(self, message: str) -> str:
        """Return a driver's message without the password, or anything that might be a piece of it."""
        if not self.plain:
            message = re.sub(r"\"[^\"]*\"|'[^']*'|(?<=port[ :]) ?[0-9]+|\([0-9a-f.:]+\)", "***", message)
        for secret in self.secrets:
            message = message.replace(secret, "***")
        return message


def parse_address(text: str) -> Address:
    found = re.fullmatch(r"([A-Za-z]+)(?:\+\w+)?://(.*)", text, re.DOTALL)
    if not found:
        raise DatabaseSetupError(f"The database URL is not a URL. {_EXAMPLES}")
    scheme, rest = found[1].lower(), found[2]
    if scheme == "sqlite":
        return _file(rest)
    if scheme not in ("postgres", "postgresql"):
        raise DatabaseSetupError(f"The database must be SQLite or PostgreSQL, not {scheme}.")
    return _server(rest)


def _file(rest: str) -> Address:
    host, _, name = unquote(rest.partition("?")[0]).partition("/")
    if host or name in ("", ":memory:"):
        raise DatabaseSetupError(
            "The database URL names no file. Write it as sqlite:///thirtyone.db, with three slashes."
        )
    if not name.replace("\u00a0", " ").isprintable():
        raise DatabaseSetupError(f"The database's name has a control character in it: {name!r}. Write \\ as /.")
    try:
        return Address(Path(name).expanduser().resolve())
    except (OSError, RuntimeError, UnicodeError) as error:
        raise DatabaseSetupError(f"The database's name cannot be used: {str(error)[:100]}") from None


def _server(rest: str) -> Address:
    login, server = _split_login(rest)
    user, _, password = login.partition(":")
    hosts = [re.fullmatch(r"\[?(.*?)\]?(?::([0-9]+))?", host) for host in server["hosts"].split(",")]
    parts = {
        "user": user,
        "password": password,
        "host": ",".join(host[1] for host in hosts if host),
        "port": ",".join(host[2] or "" for host in hosts if host) if ":" in server["hosts"] else "",
        "dbname": server["dbname"] or "",
    }
    parameters, skipped = _known(_query(server["query"]))
    plain = rest.count("@") == 1 and ":" in login and not re.search("[/?#]", login)
    given = {name: unquote(value) for name, value in parts.items() if value}
    return Address(None, given | parameters, skipped if plain or not login else ("…",) * len(skipped), plain)


def _split_login(rest: str) -> tuple[str, re.Match[str]]:
    """Split a URL into its login and its server.

    A password may hold anything, unescaped, so the server is what follows the first @ after which a valid one stands.
    """
    for start in (0, *(at.end() for at in re.finditer("@", rest))):
        server = _SERVER.fullmatch(rest, start)
        if server and all(name in _MAY_HOLD_AN_AT for name, value in _query(server["query"]) if "@" in name + value):
            return rest[: max(start - 1, 0)], server
    raise DatabaseSetupError(f"The database URL's host, port or name cannot be read. {_EXAMPLES}")


def _query(text: str | None) -> list[tuple[str, str]]:
    pairs = [part.partition("=") for part in (text or "").split("&") if part]
    return [(name, value) for name, _, value in pairs]


def _known(query: list[tuple[str, str]]) -> tuple[dict[str, str], tuple[str, ...]]:
    """Return the parameters that libpq takes, and the names of the others."""
    try:
        from psycopg import pq
    except ImportError:
        raise DatabaseSetupError(
            "PostgreSQL needs its driver. Install it in one of these ways:\n"
            f'  {sys.executable} -m pip install "psycopg[binary]"\n'
            f"  On 32-bit ARM: sudo apt install libpq5 && {sys.executable} -m pip install psycopg\n"
            "  On a hosting panel: add the line psycopg[binary] to requirements.txt"
        ) from None
    names = {option.keyword.decode() for option in pq.Conninfo.get_defaults()}
    parameters, skipped = {}, []
    for given, value in query:
        name = _OTHER_SPELLINGS.get(given.lower(), given.lower())
        if name in names:
            value = unquote(value.replace("+", " ") if name == "options" else value)
            parameters[name] = _SSL_SWITCH.get(value.lower(), value) if name == "sslmode" else value
        elif _TLS_NAMES.search(name):
            raise DatabaseSetupError(
                "The database URL has a TLS setting that PostgreSQL's own client does not know, and it will not be "
                "dropped. Say it with sslmode, sslrootcert, sslcert or sslkey."
            )
        else:
            skipped.append(given)
    return parameters, tuple(skipped)
