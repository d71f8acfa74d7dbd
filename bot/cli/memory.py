"""Keeping the process small."""

import ctypes
import multiprocessing
import platform
import signal
import sys
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import TypeVar

from bot.engine import InputError

T = TypeVar("T")

_M_ARENA_MAX = -8  # from glibc's malloc.h


def share_one_heap() -> None:
    """Have all threads allocate from one heap, as MALLOC_ARENA_MAX=1 does.

    glibc gives each thread a heap of its own, whose free space no other thread can use. Ours mostly take turns anyway.
    """
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def run_apart(work: Callable[[], T]) -> T:
    """Call a function in a fork, and return what it returns. Call this before any thread has been started.

    Python never gives back the memory of a library that it has imported, and the fork takes that memory with it.
    Only Linux can fork safely, so elsewhere the function is simply called.
    """
    if sys.platform != "linux":
        return work()
    context = multiprocessing.get_context("fork")
    answers, to_parent = context.Pipe(duplex=False)
    child = context.Process(target=_answer, args=(work, to_parent))
    child.start()
    to_parent.close()
    try:
        answer: T | Exception = answers.recv()
    except EOFError:
        raise InputError("A step of the start was killed or crashed. Is the machine out of memory?") from None
    finally:
        answers.close()
        child.join()
    if isinstance(answer, Exception):
        raise answer
    return answer


def _answer(work: Callable[[], object], to_parent: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C reaches both processes, and the parent speaks for them
    try:
        to_parent.send(work())
    except (InputError, OSError) as error:
        to_parent.send(error)
