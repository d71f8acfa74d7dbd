"""The settings, and the checks that keep a slip from opening another database."""

import difflib
import os
import re
from pathlib import Path
from typing import Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    PrivateAttr,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)

from bot.settings import envfile
from bot.settings.envfile import Given, SettingsError
from bot.storage.address import Address, DatabaseSetupError, parse_address
from bot.storage.daily_backups import DailyBackups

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


class Settings(BaseModel):
    model_config = ConfigDict(hide_input_in_errors=True)

    discord_token: SecretStr = SecretStr("")
    database_url: SecretStr = SecretStr("sqlite:///thirtyone.db")
    backup_keep: int = Field(7, ge=0, le=10_000)
    backup_folder: Path | None = None
    privacy_policy_url: str | None = Field(None, pattern=r"^https?://[^\s<>]+$", max_length=300)
    support_contact: str | None = Field(None, max_length=200)
    shard_count: int | None = Field(None, ge=1, le=100_000)
    shard_ids: tuple[int, ...] = ()
    metrics_port: int | None = Field(None, ge=1, le=65535)
    metrics_host: str = Field("127.0.0.1", pattern=r"^[\w.:%-]+$", max_length=63)
    _sources: dict[str, str] = PrivateAttr(default_factory=dict)

    @field_validator("discord_token", mode="before")
    @classmethod
    def _without_scheme(cls, token: str | SecretStr) -> str | SecretStr:
        return re.sub(r"(?i)^bot\s+", "", token) if isinstance(token, str) else token

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _split(cls, ids: object) -> object:
        return re.findall(r"[^\s,;\[\]]+", ids) if isinstance(ids, str) else ids

    @model_validator(mode="after")
    def _shards_fit(self) -> Self:
        if self.shard_ids and not self.shard_count:
            raise ValueError("SHARD_IDS needs SHARD_COUNT, the number of shards in all processes together")
        if any(shard not in range(self.shard_count or 0) for shard in self.shard_ids):
            raise ValueError("each of SHARD_IDS must be from 0 to one less than SHARD_COUNT")
        return self

    def token(self) -> str:
        token = self.discord_token.get_secret_value()
        if not token:
            raise TokenError("DISCORD_TOKEN is not set.")
        if token == PLACEHOLDER_TOKEN:
            raise TokenError("DISCORD_TOKEN is still the example's placeholder.")
        if not re.fullmatch(r"[!-~]+", token):
            raise TokenError("DISCORD_TOKEN has a space or another character that no token has.")
        return token

    def database(self) -> Address:
        try:
            address = parse_address(self.database_url.get_secret_value())
            if address.path:
                _check_file(address.path, self.database_url.get_secret_value())
        except DatabaseSetupError as error:
            raise SettingsError(f"Check DATABASE_URL {self._sources.get('DATABASE_URL', '')}. {error}") from None
        if address.path and self.shard_ids:
            raise SettingsError(
                f"Check SHARD_IDS {self._sources.get('SHARD_IDS', '')}. Processes that split the shards must share one "
                "PostgreSQL database, and this one is SQLite. Remove SHARD_IDS, or see thirtyone copy-database."
            )
        return address

    def daily_backups(self, database: Path) -> DailyBackups:
        bot_id = self.discord_token.get_secret_value().partition(".")[0]  # which a reset of the token keeps
        return DailyBackups(database, self.backup_folder.expanduser() if self.backup_folder else None, bot_id)


NAMES = tuple(name.upper() for name in Settings.model_fields)


def load_settings(file: Path = Path(".env")) -> Settings:
    """Read the file and the environment. The environment wins, unless its value is empty."""
    given = [*envfile.read(file, NAMES), *_environment()]
    used = {each.name: each for each in given if each.value}
    for each in given:
        _refuse_near_miss(each, set(used))
    sources = {name: f"{'in' if each.where == _ENVIRONMENT else 'on'} {each.where}" for name, each in used.items()}
    try:
        settings = Settings.model_validate({name.lower(): each.value for name, each in used.items()})
    except ValidationError as error:
        problems = []
        for problem in error.errors():
            name, cause = str((problem["loc"] or [""])[0]).upper(), problem["msg"].removeprefix("Value error, ")
            problems.append(f"Check {name} {sources[name]}: {cause}." if name else f"Check the settings: {cause}.")
        raise SettingsError("\n".join(problems)) from None
    settings._sources = sources
    return settings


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
