"""Runs the bot from this folder without installing it, as a hosting panel does. It needs requirements.txt.

With arguments it is the `thirtyone` command, as in `python main.py doctor`.
"""

import os
import sys
from pathlib import Path

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Thirty-One needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    os.chdir(Path(__file__).resolve().parent)  # so that it finds the same .env and database from anywhere
    try:
        from bot.cli import main
        from bot.screens.locales import compile_catalogues

        try:
            compile_catalogues()
        except OSError as error:
            print(f"Cannot compile the translations, so they may be missing: {error}", file=sys.stderr)
        main(sys.argv[1:] or ["run"])
    except ModuleNotFoundError as error:
        sys.exit(f"{error}. Run: {sys.executable} -m pip install -r requirements.txt")
