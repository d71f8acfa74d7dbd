"""The subcommands and their flags. Each imports what it needs, so that the others start quickly."""

import os
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from bot import __version__
from bot.engine import RULE_SETS

app = typer.Typer(
    help="The card game Thirty-One as a Discord bot.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
RuleSet = StrEnum("RuleSet", list(RULE_SETS))  # type: ignore[misc]


def _print_version(asked: bool) -> None:
    if asked:
        typer.echo(f"thirtyone {__version__}")
        raise typer.Exit


@app.callback()
def options(
    version: Annotated[
        bool, Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    pass


@app.command()
def run() -> None:
    """Connect to Discord with DISCORD_TOKEN and serve games until stopped."""
    from bot.cli.run import run_bot

    run_bot()


@app.command()
def doctor() -> None:
    """Check all that a start needs, and say how to mend each fault. It changes nothing."""
    from bot.cli.doctor import examine

    raise typer.Exit(0 if examine() else 1)


@app.command()
def demo(
    port: Annotated[int, Option(min=0, max=65535, help="The loopback port; 0 takes a free one.")] = 0,
    database: Annotated[Path, Option(help="The demo's own SQLite file.")] = Path("thirtyone-demo.db"),
    language: Annotated[str, Option(help="Such as de, ja or pt-BR.")] = "en",
) -> None:
    """Play in a browser against a simulated Discord, with no token."""
    from bot.cli.demo import run_demo

    run_demo(port, database, language)


@app.command()
def simulate(
    rules: Annotated[RuleSet, Option(help="The rule set.")] = RuleSet["quick"],
    games: Annotated[int | None, Option(min=1, max=10_000_000, help="1000 unless given; with --watch, 1.")] = None,
    seed: Annotated[int, Option(help="The same seed gives the same games.")] = 1,
    seats: Annotated[
        str, Option(help="2 to 9 (8 in schwimmen) of easy, normal, expert, threshold=T or module:function.")
    ] = "normal,normal,normal,normal",
    chips: Annotated[int | None, Option(help="Starting chips: 5 unless given; in schwimmen, 3.")] = None,
    three_of_a_kind: Annotated[bool, Option("--three-of-a-kind", help="Classic: one rank thrice scores 30.5.")] = False,
    free_ride: Annotated[bool | None, Option(help="Play on at 0 chips until the next loss. On in schwimmen.")] = None,
    knock_after: Annotated[int | None, Option(help="Laps that must be played before anyone may knock.")] = None,
    record: Annotated[Path | None, Option(help="Write one JSON line a round to this file.")] = None,
    watch: Annotated[bool, Option("--watch", help="Tell the games move by move.")] = False,
    cores: Annotated[int | None, Option(min=1, max=1024, help="Every core unless given.")] = None,
) -> None:
    """Play bots against each other, and print each seat's share of wins."""
    from bot.cli.simulate import run_match
    from bot.players.arena import Match

    names = tuple(name.strip() for name in seats.split(","))
    house = {
        "seats": len(names),
        "chips": chips,
        "three_of_a_kind": three_of_a_kind or None,
        "free_ride": free_ride,
        "knock_after": knock_after,
    }
    given = {name: value for name, value in house.items() if value is not None}
    match = Match(RULE_SETS[rules].with_house(given), names, seed)
    run_match(match, games or (1 if watch else 1000), record, cores or os.cpu_count() or 1, watch=watch)


@app.command()
def verify(file: Annotated[Path, Argument(help="A record from /thirtyone verify.")]) -> None:
    """Check a game's record offline: the fingerprint, every deck, every move and every chip."""
    from bot.cli.verify import verify_file

    typer.echo(verify_file(file))


@app.command()
def backup(file: Annotated[Path, Argument(help="The new file to write.")]) -> None:
    """Copy the SQLite database consistently, even while the bot runs."""
    from bot.cli.data import write_backup

    typer.echo(write_backup(file))


@app.command()
def restore(file: Annotated[Path, Argument(help="A backup of the SQLite database.")]) -> None:
    """Put a backup in the database's place, and keep what it replaces. The bot must be stopped."""
    from bot.cli.data import restore_backup

    typer.echo(restore_backup(file))


@app.command()
def copy_database(url: Annotated[str, Argument(help="An empty PostgreSQL database.")]) -> None:
    """Copy everything, running games included, from the SQLite database to PostgreSQL."""
    from bot.cli.data import copy_to

    typer.echo(copy_to(url))


@app.command()
def rebuild_leaderboard() -> None:
    """Work the leaderboards and ratings out again from the results of the games."""
    from bot.cli.data import rebuild_totals

    typer.echo(rebuild_totals())
