"""The host's configuration, from the environment and from `.env` in the working directory."""

import io
import re
from pathlib import Path
from typing import Annotated, Self

from dotenv import dotenv_values
from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, PydanticBaseSettingsSource, SettingsConfigDict

from bot.engine import InputError

PLACEHOLDER_TOKEN = "paste-your-token-here"
_WRAPPING = " \t\r\n\u00a0\u200b\ufeff\"'‘’“”"
_GET_A_TOKEN = """
  1. Open https://discord.com/developers/applications, pick or create your application, and go to Bot.
  2. Press Reset Token and copy it.
  3. Put DISCORD_TOKEN=<the token> in a file named .env in this folder.
To play without Discord, run: thirtyone demo"""


class SettingsError(InputError):
    """A mistake of the host's. The message names it and says what to do."""


class TokenError(SettingsError):
    def __init__(self, problem: str) -> None:
        super().__init__(problem + _GET_A_TOKEN)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(extra="ignore", env_ignore_empty=True, hide_input_in_errors=True)

    discord_token: SecretStr = SecretStr("")
    database_url: SecretStr = SecretStr("sqlite:///thirtyone.db")
    shard_count: int | None = Field(None, ge=1)
    shard_ids: Annotated[tuple[int, ...], NoDecode] = ()
    metrics_port: int | None = Field(None, ge=1, le=65535)
    metrics_host: str = "127.0.0.1"

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        """The environment wins over the file's values, which `load_settings` passes in."""
        return env_settings, init_settings

    @model_validator(mode="before")
    @classmethod
    def _unwrap(cls, values: dict[str, object]) -> dict[str, object]:
        """Spaces and quotes come along when a value is pasted, or passed through `docker --env-file`."""
        return {name: bare for name, value in values.items() if (bare := str(value).strip(_WRAPPING))}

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


def load_settings(file: Path = Path(".env")) -> Settings:
    try:
        return Settings(**_read(file))  # type: ignore[arg-type]
    except ValidationError as error:
        problems = [
            ": ".join([*(str(name).upper() for name in each["loc"][:1]), each["msg"].removeprefix("Value error, ")])
            for each in error.errors()
        ]
        raise SettingsError(f"Check .env and the environment. {'; '.join(problems)}.") from None


def _read(file: Path) -> dict[str, str]:
    """The file's settings, however an editor has saved it."""
    try:
        raw = file.read_bytes() if file.is_file() else b""
    except OSError as error:
        raise SettingsError(f"Cannot read {file.resolve()}: {error.strerror}.") from None
    if raw[:2] in (b"\xff\xfe", b"\xfe\xff"):
        encoding = "utf-16"
    elif b"\0" in raw[:2]:
        encoding = "utf-16-le" if raw[0] else "utf-16-be"
    else:
        encoding = "utf-8-sig"
    try:
        content = raw.decode(encoding)
    except UnicodeDecodeError:
        content = raw.decode("cp1252", "replace")  # Notepad's "ANSI"
    values = dotenv_values(stream=io.StringIO(content, newline=None), interpolate=False)
    return {key.lower(): value for key, value in values.items() if value and key.lower() in Settings.model_fields}
