"""The long form of the tests that kill the bot at random moments."""

import asyncio
import tempfile
from pathlib import Path

import typer

from tests.loopback.chaos import chaos
from tests.loopback.soak import soak


def main(kills: int = 100, seed: int = 1, storms: int = 20) -> None:
    with tempfile.TemporaryDirectory() as folder:
        presses, games = asyncio.run(soak(Path(folder), kills, seed))
    print(f"{kills} kills, {presses:,} presses, {games} games: the database is sound and no shown move was lost")
    for storm in range(seed, seed + storms):
        with tempfile.TemporaryDirectory() as folder:
            presses = asyncio.run(chaos(Path(folder), storm, kills=3))
        print(f"storm {storm}: {presses} presses by friends, and every copy ended on the stored version", flush=True)


if __name__ == "__main__":
    typer.run(main)
