"""The long form of the test that kills the bot at random moments."""

import asyncio
import tempfile
from pathlib import Path

import typer

from tests.loopback.soak import soak


def main(kills: int = 100, seed: int = 1) -> None:
    with tempfile.TemporaryDirectory() as folder:
        presses, games = asyncio.run(soak(Path(folder), kills, seed))
    print(f"{kills} kills, {presses:,} presses, {games} games: the database is sound and no shown move was lost")


if __name__ == "__main__":
    typer.run(main)
