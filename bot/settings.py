"""The host's settings, from the environment and from `.env`, with the checks that catch a slip in them.

No line of the file is dropped in silence, and no message shows a value.
"""

import difflib
import glob
import io
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Annotated, NamedTuple
from urllib.parse import unquote
from urllib.request import proxy_bypass_environment  # type: ignore[attr-defined]

import webencodings  # type: ignore[import-untyped]
from annotated_types import Interval, MaxLen
from dotenv.parser import parse_stream
from pydantic import TypeAdapter, ValidationError
from yarl import URL

from bot.engine import InputError
from bot.storage.database.address import Address, DatabaseSetupError, parse_address
from bot.storage.database.backup import DailyBackups

PLACEHOLDER_TOKEN = "paste-your-token-here"
LARGEST_FILE = 64 * 1024
GET_A_TOKEN = """
  1. Open https://discord.com/developers/applications, pick or create your application, and go to Bot.
  2. Press Reset Token and copy it.
  3. In a file named .env in this folder, write DISCORD_TOKEN= and then the token, with nothing else on that line."""
_OTHER_PROGRAMS_NAMES = {
    "DATABASE_URL": r"(DB|DATABASE|SQLITE|POSTGRES(QL)?)_(UR[LI]|PATH|FILE)|DATABASE",
    "DISCORD_TOKEN": r"(BOT_)?TOKEN",
    "BACKUP_FOLDER": r"BACKUPS?_(DIR|PATH)",
}
_MISNAMED = (".env.txt", "env.txt", "env", ".env.env", ".env.rtf", "thirtyone.env")
_ENVIRONMENT = "the environment"
_SPACE = " \t\r\n\u00a0\u200b\ufeff"
_QUOTED = re.compile(r"""["'‘“„](.*)["'’”‘“]""")


class SettingsError(InputError):
    """A mistake of the host's. The message names it and says what to do."""


@dataclass(frozen=True, slots=True)
class Settings:
    discord_token: str = field(default="", repr=False)
    database_url: Annotated[str, MaxLen(2000)] = field(default="sqlite:///thirtyone.db", repr=False)
    backup_keep: Annotated[int, Interval(ge=0, le=10_000)] = 7
    backup_folder: Path | None = None
    privacy_policy_url: Annotated[str, MaxLen(300)] | None = None
    support_contact: Annotated[str, MaxLen(200)] | None = None
    shard_count: Annotated[int, Interval(ge=1, le=100_000)] | None = None
    shard_ids: tuple[int, ...] = ()
    metrics_port: Annotated[int, Interval(ge=1, le=65535)] | None = None
    metrics_host: Annotated[str, MaxLen(63)] = "127.0.0.1"
    https_proxy: str = field(default="", repr=False)
    no_proxy: str = ""
    sources: dict[str, str] = field(default_factory=dict, repr=False)  # where each was given, such as "on line 3"

    def __post_init__(self) -> None:
        if self.privacy_policy_url and not re.fullmatch(r"https?://[^\s<>]+", self.privacy_policy_url):
            raise self._mistake("PRIVACY_POLICY_URL", "It must be a link that starts with https://.")
        if not re.fullmatch(r"[\w.:%-]+", self.metrics_host):
            raise self._mistake("METRICS_HOST", "It must be a host's name or address, such as 127.0.0.1.")
        if re.search(r"\$[{A-Za-z]|^%\w+%", str(self.backup_folder)):
            raise self._mistake("BACKUP_FOLDER", "It has a variable, which is not filled in. Write the path out.")
        if self.shard_ids and not self.shard_count:
            raise self._mistake("SHARD_IDS", "It needs SHARD_COUNT, the number of shards in all processes together.")
        if any(shard not in range(self.shard_count or 0) for shard in self.shard_ids):
            raise self._mistake("SHARD_IDS", "Each must be from 0 to one less than SHARD_COUNT.")

    def token(self) -> str:
        if not self.discord_token:
            raise SettingsError(f"DISCORD_TOKEN is not set.{GET_A_TOKEN}")
        if PLACEHOLDER_TOKEN in self.discord_token:
            raise self._mistake("DISCORD_TOKEN", f"It still has the example's placeholder.{GET_A_TOKEN}")
        if not re.fullmatch(r"[A-Za-z0-9._-]+", self.discord_token):
            raise self._mistake("DISCORD_TOKEN", f"It has a space or another character that no token has.{GET_A_TOKEN}")
        return self.discord_token

    @property
    def own_shards(self) -> int:
        """How many shards this process runs, at least."""
        return len(self.shard_ids) or self.shard_count or 1

    def database(self) -> Address:
        try:
            address = parse_address(self.database_url)
            if address.path:
                _check_file(address.path, self.database_url)
        except DatabaseSetupError as error:
            raise self._mistake("DATABASE_URL", str(error)) from None
        if address.path and self.shard_ids:
            raise self._mistake(
                "SHARD_IDS",
                "Processes that split the shards must share one PostgreSQL database, and this one is SQLite. "
                "Remove SHARD_IDS, or see thirtyone copy-database.",
            )
        return address

    def daily_backups(self, database: Path) -> DailyBackups:
        bot_id = self.discord_token.partition(".")[0]  # which a reset of the token keeps
        return DailyBackups(database, self.backup_folder.expanduser() if self.backup_folder else None, bot_id)

    def proxy_for(self, url: str) -> str | None:
        """Return the proxy through which to reach a URL, or None to reach it directly."""
        if not self.https_proxy or proxy_bypass_environment(URL(url).authority, {"no": self.no_proxy}):
            return None
        try:
            proxy = URL(self.https_proxy if "://" in self.https_proxy else f"http://{self.https_proxy}")
        except ValueError:
            proxy = URL()
        if proxy.scheme not in ("http", "https") or not proxy.host or proxy.path_qs != "/" or proxy.fragment:
            raise self._mistake(
                "HTTPS_PROXY",
                "Write it as http://host:port or http://user:password@host:port, with a password's / as %2F, # as %23 "
                "and ? as %3F. A SOCKS proxy cannot be used. To go without the proxy, set NO_PROXY=*.",
            )
        return str(proxy)

    @property
    def proxy_secrets(self) -> list[str]:
        """The proxy's password, in each spelling that an error may show."""
        password = self.https_proxy.split("://")[-1].rpartition("@")[0].partition(":")[2]
        return [password, unquote(password), URL.build(host="proxy", password=unquote(password)).raw_password or ""]

    def _mistake(self, name: str, advice: str) -> SettingsError:
        return SettingsError(f"Check {name} {self.sources.get(name, '')}. {advice}")


NAMES = tuple(each.name.upper() for each in fields(Settings) if each.name != "sources")
_OUR_OWN = [name for name in NAMES if not name.endswith("_PROXY")]  # HTTP_PROXY is no misspelling


class _Given(NamedTuple):
    name: str  # in capitals
    value: str
    where: str


def load_settings(file: Path = Path(".env")) -> Settings:
    """Read the file and the environment. The environment wins, unless its value is empty."""
    environment = [_Given(name.upper().strip(), value, _ENVIRONMENT) for name, value in sorted(os.environ.items())]
    given = [*_read(file), *environment]
    used = {each.name: each for each in given if each.name in NAMES and _bare(each.value)}
    for each in given:
        if each.name not in NAMES:
            _refuse_near_miss(each, set(used))
    sources = {name: f"{'in' if each.where == _ENVIRONMENT else 'on'} {each.where}" for name, each in used.items()}
    return _converted({name.lower(): _bare(each.value) for name, each in used.items()}, sources)


def _bare(value: str) -> str:
    """Strip the spaces and quotes that come along with a paste, or through `docker --env-file`."""
    text = value.strip(_SPACE)
    return quoted[1].strip(_SPACE) if (quoted := _QUOTED.fullmatch(text)) else text


def _converted(texts: dict[str, str], sources: dict[str, str]) -> Settings:
    token = re.sub(r"(?i)^bot\s+", "", texts.get("discord_token", ""))
    shard_ids = re.findall(r"[^\s,;\[\]]+", texts.get("shard_ids", ""))
    try:
        given = {**texts, "discord_token": token, "shard_ids": shard_ids, "sources": sources}
        return TypeAdapter(Settings).validate_python(given)
    except ValidationError as error:
        causes = {str(problem["loc"][0]).upper(): problem["msg"] for problem in error.errors()}
        problems = (f"Check {name} {sources[name]}: {cause}." for name, cause in causes.items())
        raise SettingsError("\n".join(problems)) from None


def _read(file: Path) -> Iterator[_Given]:
    if not file.is_file():
        _refuse_misnamed(file)
        return
    for name, value, original, unreadable in parse_stream(io.StringIO(_text(file))):
        blank_lines = original.string.removesuffix(original.string.lstrip()).count("\n")
        where = f"line {original.line + blank_lines} of {file.name}"
        if problem := _problem_with(original.string, (name or "").upper(), value, unreadable=unreadable):
            raise SettingsError(f"Check {where}: {problem}")
        if name and value is not None:
            yield _Given(name.upper(), value, where)


def _problem_with(line: str, name: str, value: str | None, *, unreadable: bool) -> str | None:
    """Say why a line of the file cannot be taken as it was parsed."""
    is_ours, text = name in NAMES, value or ""
    if "\0" in line or (is_ours and "\ufffd" in text):
        return "it is not UTF-8 text. Save the file as UTF-8."
    if unreadable and re.search(r"=\s?['\"]", line):
        return "its quote is not closed, or something follows it."
    if unreadable or (name and (value is None or not re.fullmatch(r"[A-Z_][\w.-]*", name))):
        return "it is not NAME=value. Start it with # if it is a comment."
    if any(inner.upper().strip().removeprefix("EXPORT").lstrip().startswith(NAMES) for inner in text.split("\n")[1:]):
        return "its quote is not closed."
    if name == "SUPPORT_CONTACT" and text and re.search(rf"{re.escape(text)} +#\S", line):
        return "a # after a space starts a comment. Put single quotes around the value."
    if is_ours and re.search(r"[\a\b\t\n\v\f\r]", text.strip()):
        return r"its value has a line break, a tab, or a \ between double quotes. Give a Windows path no quotes."
    return None


def _text(file: Path) -> str:
    """Read a file as UTF-8, or as the UTF-16 that its byte order mark declares."""
    try:
        with file.open("rb") as opened:
            raw = opened.read(LARGEST_FILE + 1)
    except OSError as error:
        raise SettingsError(f"Cannot read {file.resolve()}: {error.strerror}.") from None
    if len(raw) > LARGEST_FILE:
        raise SettingsError(f"{file.resolve()} is over {LARGEST_FILE // 1024} KB, too large to be a file of settings.")
    return str(webencodings.decode(raw, "utf-8")[0])


def _refuse_misnamed(file: Path) -> None:
    for other in filter(Path.is_file, map(file.with_name, _MISNAMED)):
        if other.stat().st_size <= LARGEST_FILE and re.search("|".join(_OUR_OWN), _text(other).upper()):
            raise SettingsError(f"There is no {file.resolve()}, but there is {other.name}. Rename it to {file.name}.")


def _refuse_near_miss(given: _Given, used: set[str]) -> None:
    """Stop at a name that looks like a misspelt setting. In the environment, which others share, it must be closer."""
    in_file = given.where != _ENVIRONMENT
    close = difflib.get_close_matches(given.name, _OUR_OWN, 1, 0.8 if in_file else 0.9)
    if in_file:
        close += [ours for ours, theirs in _OTHER_PROGRAMS_NAMES.items() if re.fullmatch(theirs, given.name)]
    if close and (meant := close[0]) not in used:
        raise SettingsError(
            f"Check {given.where}: {given.name} is no setting. Did you mean {meant}? "
            f"If it is another program's, set {meant} too."
        )


def _check_file(path: Path, url: str) -> None:
    """Refuse to create a database whose name shows a slip of the pen. One that exists is opened."""
    if re.search(r"\s#", url):
        raise DatabaseSetupError("It has a comment after the file's name. Move the comment to a line of its own.")
    if path.exists():
        return
    if twin := next(path.parent.glob(f"{glob.escape(path.name)} #*"), None):
        raise DatabaseSetupError(
            f"There is no {path}, but there is a file with a comment in its name, {twin.name!r}. Rename it."
        )
    if os.name != "nt" and re.search(r"\\|:///[A-Za-z]:", url):
        raise DatabaseSetupError("It is a Windows path, and this is not Windows.")
    if re.search(r"[#;\"“”=]|\$[{A-Za-z]|^%\w+%|/%[A-Za-z]+%|\.db([,.'’]$|\s)", url.partition("?")[0]):
        raise DatabaseSetupError(
            "A comment, quote, variable or punctuation seems to have slipped into the file's name."
        )
