"""The settings, and the checks that keep a slip from opening another database."""

import difflib
import os
import re
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Annotated

from annotated_types import Interval, MaxLen

from bot.settings import envfile
from bot.settings.envfile import Given, SettingsError
from bot.storage.database.address import Address, DatabaseSetupError, parse_address
from bot.storage.database.daily_backups import DailyBackups

PLACEHOLDER_TOKEN = "paste-your-token-here"
_GET_A_TOKEN = """
  1. Open https://discord.com/developers/applications, pick or create your application, and go to Bot.
  2. Press Reset Token and copy it.
  3. Put DISCORD_TOKEN=<the token> in a file named .env in this folder.
To play without Discord, run: thirtyone demo"""
_GUESSES = dict.fromkeys(("DB_URL", "DB_URI", "DATABASE", "DB_PATH", "POSTGRES_URL", "POSTGRESQL_URL"), "DATABASE_URL")
_GUESSES |= dict.fromkeys(("TOKEN", "BOT_TOKEN"), "DISCORD_TOKEN")
_ENVIRONMENT = "the environment"


class TokenError(SettingsError):
    def __init__(self, problem: str) -> None:
        super().__init__(problem + _GET_A_TOKEN)


@dataclass(frozen=True, slots=True)
class Settings:
    discord_token: str = field(default="", repr=False)
    database_url: str = field(default="sqlite:///thirtyone.db", repr=False)
    backup_keep: Annotated[int, Interval(ge=0, le=10_000)] = 7
    backup_folder: Path | None = None
    privacy_policy_url: Annotated[str, MaxLen(300)] | None = None
    support_contact: Annotated[str, MaxLen(200)] | None = None
    shard_count: Annotated[int, Interval(ge=1, le=100_000)] | None = None
    shard_ids: tuple[int, ...] = ()
    metrics_port: Annotated[int, Interval(ge=1, le=65535)] | None = None
    metrics_host: Annotated[str, MaxLen(63)] = "127.0.0.1"
    sources: dict[str, str] = field(default_factory=dict, repr=False)  # where each was given, such as "on line 3"

    def __post_init__(self) -> None:
        if self.privacy_policy_url and not re.fullmatch(r"https?://[^\s<>]+", self.privacy_policy_url):
            raise self._mistake("PRIVACY_POLICY_URL", "It must be a link that starts with https://.")
        if not re.fullmatch(r"[\w.:%-]+", self.metrics_host):
            raise self._mistake("METRICS_HOST", "It must be a host's name or address, such as 127.0.0.1.")
        if self.shard_ids and not self.shard_count:
            raise self._mistake("SHARD_IDS", "It needs SHARD_COUNT, the number of shards in all processes together.")
        if any(shard not in range(self.shard_count or 0) for shard in self.shard_ids):
            raise self._mistake("SHARD_IDS", "Each must be from 0 to one less than SHARD_COUNT.")

    def token(self) -> str:
        token = self.discord_token
        if not token:
            raise TokenError("DISCORD_TOKEN is not set.")
        if token == PLACEHOLDER_TOKEN:
            raise TokenError("DISCORD_TOKEN is still the example's placeholder.")
        if not re.fullmatch(r"[!-~]+", token):
            raise TokenError("DISCORD_TOKEN has a space or another character that no token has.")
        return token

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

    def _mistake(self, name: str, advice: str) -> SettingsError:
        return SettingsError(f"Check {name} {self.sources.get(name, '')}. {advice}")


NAMES = tuple(each.name.upper() for each in fields(Settings) if each.name != "sources")


def load_settings(file: Path = Path(".env")) -> Settings:
    """Read the file and the environment. The environment wins, unless its value is empty."""
    given = [*envfile.read(file, NAMES), *_environment()]
    used = {each.name: each for each in given if each.value}
    for each in given:
        _refuse_near_miss(each, set(used))
    sources = {name: f"{'in' if each.where == _ENVIRONMENT else 'on'} {each.where}" for name, each in used.items()}
    return _converted({name.lower(): each.value for name, each in used.items()}, sources)


def _converted(texts: dict[str, str], sources: dict[str, str]) -> Settings:
    from pydantic import TypeAdapter, ValidationError  # here, so that the running bot does not hold its 8 MB

    token = re.sub(r"(?i)^bot\s+", "", texts.get("discord_token", ""))
    shard_ids = re.findall(r"[^\s,;\[\]]+", texts.get("shard_ids", ""))
    try:
        given = {**texts, "discord_token": token, "shard_ids": shard_ids, "sources": sources}
        return TypeAdapter(Settings).validate_python(given)
    except ValidationError as error:
        causes = {str(problem["loc"][0]).upper(): problem["msg"] for problem in error.errors()}
        problems = (f"Check {name} {sources[name]}: {cause}." for name, cause in causes.items())
        raise SettingsError("\n".join(problems)) from None


def _environment() -> list[Given]:
    named = [(name.upper().strip(), value) for name, value in os.environ.items()]
    return [
        Given(name, envfile.bare(value, f"{name} in {_ENVIRONMENT}") if name in NAMES else "", _ENVIRONMENT)
        for name, value in named
    ]


def _refuse_near_miss(given: Given, used: set[str]) -> None:
    """Stop at a name that looks like a misspelt setting. In the environment, which others share, it must be closer."""
    if given.name in NAMES:
        return
    in_file = given.where != _ENVIRONMENT
    close = difflib.get_close_matches(given.name, NAMES, 1, 0.8 if in_file else 0.9)
    meant = close[0] if close else _GUESSES.get(given.name) if in_file else None
    if meant and meant not in used:
        raise SettingsError(
            f"Check {given.where}: {given.name} is no setting. Did you mean {meant}? "
            f"If it is another program's, set {meant} too."
        )


def _check_file(path: Path, url: str) -> None:
    """Refuse to create a database whose name shows a slip of the pen. One that exists is opened."""
    if path.exists():
        return
    if twin := next((each for each in _beside(path) if each.name.startswith(f"{path.name} #")), None):
        raise DatabaseSetupError(
            f"There is no {path}, but there is a file with a comment in its name, {twin.name!r}. Rename it."
        )
    if os.name != "nt" and re.search(r"\\|:///[A-Za-z]:", url):
        raise DatabaseSetupError("It is a Windows path, and this is not Windows.")
    if re.search(r"[#;\"=]|\$[{A-Za-z]|^%\w+%|/%[A-Za-z]+%|\.db[,.]$", url.partition("?")[0]):
        raise DatabaseSetupError(
            "A comment, quote, variable or punctuation seems to have slipped into the file's name."
        )


def _beside(path: Path) -> list[Path]:
    return list(path.parent.iterdir()) if path.parent.is_dir() and os.access(path.parent, os.R_OK) else []
