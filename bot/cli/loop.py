"""The event loop: running it, and waiting for SIGTERM or Ctrl-C."""

import asyncio
import signal
import sys
from collections.abc import Coroutine
from typing import Any, TypeVar

T = TypeVar("T")

if sys.platform == "win32":
    new_event_loop = asyncio.SelectorEventLoop  # psycopg cannot use Windows's default
else:
    from uvloop import new_event_loop


def run_loop(work: Coroutine[Any, Any, T]) -> T:
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        return runner.run(work)


async def until_stopped(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    """Run the work until it ends, or fails, or a signal comes. Its task is returned for the caller to wind up."""
    loop = asyncio.get_running_loop()
    signalled, task = asyncio.Event(), asyncio.create_task(work)
    for number in (signal.SIGINT, signal.SIGTERM):
        try:
            loop.add_signal_handler(number, signalled.set)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(signalled.set))
    waiting = asyncio.create_task(signalled.wait())
    await asyncio.wait((task, waiting), return_when=asyncio.FIRST_COMPLETED)
    waiting.cancel()
    if task.done():
        task.result()
    return task
