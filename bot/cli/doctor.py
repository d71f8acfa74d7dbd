"""`thirtyone doctor`: check all that a start needs, and change nothing."""

import asyncio
import logging
import os
import shutil
import socket
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import discord
from discord.http import Route
from PIL import features

from bot import __version__
from bot.art.typefaces import typefaces_with
from bot.chat.emojis import look_up
from bot.cli.login import explained, invite_link, log_in
from bot.cli.logs import start_logging
from bot.cli.loop import run_loop
from bot.engine import InputError
from bot.screens import emojis
from bot.screens.language import languages
from bot.settings import Settings, load_settings
from bot.storage.database.address import Address
from bot.storage.database.backup import bots_user, format_of, side_files
from bot.storage.database.migrate import check_writable, newest_format, on_one_connection, stored_format

_SCRIPTS = {
    "Japanese": "さ",
    "Chinese": "们",
    "Korean": "한",
    "Arabic": "م",
    "Hebrew": "ש",
    "Hindi": "न",
    "Thai": "ก",
    "emoji": "🎉",
}
_SPARE_BYTES = 200_000_000
_STALE_BACKUP = 2 * 24 * 60 * 60
_LOGIN_SECONDS = 40  # discord.py takes 25 to give up on an error of Discord's own


class Report:
    def __init__(self) -> None:
        self.faults = 0

    def ok(self, topic: str, text: str) -> None:
        self._say("ok", topic, text)

    def note(self, topic: str, text: str) -> None:
        """Report something that does not keep the bot from starting."""
        self._say("note", topic, text)

    def fault(self, topic: str, text: str) -> None:
        self.faults += 1
        self._say("FAULT", topic, text)

    @contextmanager
    def checking(self, topic: str) -> Iterator[None]:
        try:
            yield
        except (InputError, OSError) as error:
            self.fault(topic, str(error))

    @staticmethod
    def _say(verdict: str, topic: str, text: str) -> None:
        print(f"{verdict:<6}{topic:<10}" + text.replace("\n", "\n" + " " * 16), flush=True)


def examine() -> bool:
    """Print the report, and return whether the bot can start."""
    report = Report()
    start_logging(level=logging.CRITICAL)
    print(f"Thirty-One {__version__}")
    with report.checking("settings"):
        settings = load_settings()
        report.ok("settings", "from .env and the environment" if Path(".env").is_file() else "from the environment")
        if not (settings.privacy_policy_url and settings.support_contact):
            report.note(
                "settings",
                "Discord's terms ask for a policy and a contact: set PRIVACY_POLICY_URL and SUPPORT_CONTACT.",
            )
        with report.checking("login"), explained():
            run_loop(_log_in(report, settings))
        with report.checking("database"):
            _database(report, settings, settings.database())
        if settings.metrics_port:
            _metrics(report, settings.metrics_host, settings.metrics_port)
    _fonts(report)
    print(f"\nTo mend before a start: {report.faults}" if report.faults else "\nReady to start.")
    return not report.faults


async def _log_in(report: Report, settings: Settings) -> None:
    """Check the login, the application and its emojis."""
    token, proxy = settings.token(), settings.proxy_for(Route.BASE)
    async with discord.Client(intents=discord.Intents.none(), proxy=proxy) as client, asyncio.timeout(_LOGIN_SECONDS):
        await log_in(client, token, settings.own_shards)
        assert client.application
        _application(report, client.application)
        there, wanted = len(await look_up(client)), len(emojis.names())
    if there == wanted:
        report.ok("emojis", f"{there} of {wanted} are uploaded")
    else:
        report.note(
            "emojis", f"{there} of {wanted} are uploaded. The bot adds the rest as it runs, and uses text until then."
        )


def _application(report: Report, application: discord.AppInfo) -> None:
    report.ok("login", f"works, as {application.name}")
    if application.interactions_endpoint_url:
        report.fault(
            "install", "Presses go to a web address, not to this bot. In the portal, clear Interactions Endpoint URL."
        )
    if application.bot_require_code_grant:
        report.fault(
            "install", "The invite link cannot work. In the portal, under Bot, turn Requires OAuth2 Code Grant off."
        )
    config = application.guild_integration_config
    params = config.oauth2_install_params if config else application.install_params
    if params and "bot" in params.scopes:
        report.ok("install", "the application's own link adds the bot to a server")
    else:
        report.note(
            "install",
            "The application's own link adds only its commands, so there can be no daily post.\n"
            "Use the link below, or in the portal, under Installation, add the scope bot to Guild Install.",
        )
    if not application.user_integration_config:
        report.note("install", "For group DMs and servers without the bot, tick User Install under Installation.")
    report.ok("invite", invite_link(application.id))


def _database(report: Report, settings: Settings, address: Address) -> None:
    if address.skipped:
        report.note("database", f"These parameters are another client's, and are skipped: {', '.join(address.skipped)}")
    if path := address.path:
        check_writable(path)
        stored = format_of(path) if path.exists() and path.stat().st_size else None
    else:
        stored = run_loop(on_one_connection(address, stored_format))
    newest = newest_format(stored, address)
    if stored is None:
        report.note(
            "database", f"{address} is new, and will start empty. If you expected games in it, check DATABASE_URL."
        )
    else:
        report.ok(
            "database", f"{address}, format {stored}" + (f", to be migrated to {newest}" if stored != newest else "")
        )
    if path:
        _files(report, settings, path)
    else:
        report.note("backups", "PostgreSQL is not backed up by the bot. Use pg_dump, or your provider's backups.")


def _files(report: Report, settings: Settings, path: Path) -> None:
    free, size = shutil.disk_usage(path.parent).free, path.stat().st_size if path.exists() else 0
    if free < 2 * size + _SPARE_BYTES:
        report.fault("disk", f"Only {free // 10**6:,} MB is free, too little for a backup and a migration. Free some.")
    else:
        report.ok("disk", f"{free // 10**6:,} MB free")
    daily = settings.daily_backups(path)
    for file in _left_to_root(path, daily.folder):
        report.fault("files", f"Only root may write to {file}. Give it to the user that runs the bot.")
    if settings.backup_keep:
        with report.checking("backups"):
            _backups(report, daily.folder, daily.files())
    else:
        report.note("backups", "They are off. Remove BACKUP_KEEP=0 to have one made each day.")


def _left_to_root(database: Path, backups: Path) -> list[Path]:
    """List root's files among another user's data. Under sudo, no check of permissions would fail on them."""
    if not bots_user(database):
        return []
    present = {each: each.stat() for each in (database, *side_files(database), backups) if each.exists()}
    return [file for file, its in present.items() if not (its.st_uid or its.st_mode & (stat.S_IWGRP | stat.S_IWOTH))]


def _backups(report: Report, folder: Path, backups: list[Path]) -> None:
    nearest = next(each for each in (folder, *folder.resolve().parents) if each.exists())
    if not os.access(nearest, os.W_OK):
        report.fault("backups", f"Cannot write to {nearest}. Give it to the bot's user, or set BACKUP_FOLDER.")
    elif not backups:
        report.note("backups", f"None yet. The bot makes one in {folder} each day that it runs.")
    else:
        format_of(newest := backups[-1])  # raises if it is damaged
        if time.time() - newest.stat().st_mtime > _STALE_BACKUP:
            report.note("backups", f"The newest, {newest}, is over two days old. If the bot ran, its log says why.")
        else:
            report.ok("backups", f"{len(backups)} kept, and the newest is sound: {newest}")


def _metrics(report: Report, host: str, port: int) -> None:
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError as error:
        report.note("metrics", f"{error.strerror}. Unless the running bot holds that port, a start will fail on it.")
    else:
        report.ok("metrics", f"can be served on {host} port {port}")


def _fonts(report: Report) -> None:
    missing = [script for script, letter in _SCRIPTS.items() if not next(typefaces_with(letter), None)]
    if missing or not features.check("raqm"):
        report.note(
            "fonts",
            f"Names in {', '.join(missing) or 'Arabic and Indian scripts'} are drawn as usernames. On Debian:\n"
            "apt install fontconfig libfribidi0 fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji",
        )
    else:
        report.ok("fonts", f"names can be drawn in {', '.join(_SCRIPTS)} and more")
    if len(languages()) == 1:
        report.note("words", "The catalogues are not compiled, so the bot speaks English only. Install it again.")
