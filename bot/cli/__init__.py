"""The `thirtyone` command."""

import os
import signal
import sys
from collections.abc import Sequence


def main(arguments: Sequence[str] = ()) -> None:
    """Run the command line as a process, which Ctrl-C ends without a traceback at any moment."""
    # The expert's arrays are small: a pool of threads for them would only keep the other cores busy.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")  # a Windows pipe has no card suits
    try:
        run_command(arguments or sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)


def run_command(arguments: Sequence[str]) -> None:
    """Run one subcommand and exit. A mistake of the host's becomes the exit's message."""
    from bot.cli.app import app
    from bot.engine import InputError

    try:
        app(arguments, prog_name="thirtyone")
    except InputError as error:
        sys.exit(str(error))
    except OSError as error:  # a full disk, or a name that no file can have
        sys.exit(f"Cannot use {error.filename or 'the file'!s:.200}: {error.strerror or error}.")
