"""Work on a user's input may never end. So each call runs in a worker: a process with limits."""

import multiprocessing
import os
import sys
import tempfile
import threading
import time
import warnings
from collections import deque
from collections.abc import Callable, Generator, Iterable
from contextlib import ExitStack, suppress
from multiprocessing.connection import Connection, wait
from typing import Any, NamedTuple, TypeVar

import psutil

from .errors import Failure, UsageError, format_warning
from .tools import end_process

__all__ = ["MOST_MEMORY", "Stage", "Stopped", "begin", "in_workers"]

Result = TypeVar("Result")

#: In bytes, for a worker and all that it starts.
MOST_MEMORY = 1 << 30
#: A limit counts processor time, so a busy machine changes no result. A worker that only waits uses
#: none. It is stopped when the real time reaches its limit times this factor.
_CLOCK_FACTOR = 4
_POLL_S = 0.1


class Stage(NamedTuple):
    """A step of a call, with its time limit. ``question`` ends the message if it is stopped."""

    name: str
    seconds: float
    question: str


class Stopped(NamedTuple):
    """The result of a call that went over a limit, crashed, or raised an error."""

    cause: str


_supervisor: list[Connection] = []  # in a worker, its connection; in any other process, empty


def begin(stage: Stage) -> None:
    """Hold the rest of this call to the limits of ``stage``. Outside a worker it does nothing."""
    for connection in _supervisor:
        connection.send(stage)


def in_workers(
    calls: Iterable[tuple[object, Callable[[], Result]]], first: Stage
) -> Generator[tuple[int, Result | Stopped]]:
    """Yield each call's index and result when it ends. ``calls`` are pairs of name and function.

    There is a worker for each core. Closing the generator ends them all. An ``OSError``, such as a
    full disk, is not the input's fault: it also ends them all, and is raised here.
    """
    waiting, running = deque(enumerate(calls)), dict[int, _Worker]()
    try:
        while waiting or running:
            while waiting and len(running) < (os.cpu_count() or 1):
                index, (name, call) = waiting.popleft()
                running[index] = _Worker(name, call, first)
            wait([worker.connection for worker in running.values()], _POLL_S)
            for index, worker in list(running.items()):
                if (result := worker.poll()) is not None:
                    running.pop(index).close()
                    yield index, result
    finally:
        for worker in running.values():
            worker.close()


class _Worker:
    """A worker, as its supervisor sees it."""

    def __init__(self, name: object, call: Callable[[], Any], stage: Stage) -> None:
        self._name = name
        with ExitStack() as stack:
            scratch = stack.enter_context(tempfile.TemporaryDirectory(prefix="yahtzee-"))
            self.connection, its_end = multiprocessing.Pipe()
            stack.enter_context(self.connection)
            with its_end:
                arguments = (name, call, its_end, scratch)
                process = multiprocessing.Process(target=_work, args=arguments)
                process.start()
            self._process = psutil.Process(process.pid)
            stack.callback(process.join)
            stack.callback(end_process, self._process.pid)
            self.close = stack.pop_all().close
        self._inherited = psutil.Process().memory_info().rss
        self._begin(stage)
        self.connection.send("go")

    def _begin(self, stage: Stage) -> None:
        self._stage, self._began, self._used = stage, time.monotonic(), self._usage()[0]

    def _usage(self) -> tuple[float, int]:
        """The processor's seconds and the bytes of memory, of the worker and its descendants."""
        seconds, memory = 0.0, -self._inherited
        with suppress(psutil.Error):  # one has just ended
            for process in (self._process, *self._process.children(recursive=True)):
                seconds += sum(process.cpu_times()[:4])
                memory += process.memory_info().rss
        return seconds, memory

    def poll(self) -> Any:
        """The result, or None while it works."""
        while self.connection.poll():
            try:
                message = self.connection.recv()
            except (EOFError, ConnectionError):
                return Stopped(f"{self._name}: {self._stage.name} crashed")
            if isinstance(message, OSError):
                raise message
            if not isinstance(message, Stage):
                return message
            self._begin(message)

        (name, limit, question), (seconds, memory) = self._stage, self._usage()
        if memory > MOST_MEMORY:
            passed = f"{MOST_MEMORY >> 20:,} MiB of memory"
        elif max(seconds - self._used, (time.monotonic() - self._began) / _CLOCK_FACTOR) > limit:
            passed = f"{limit:g} s"
        else:
            return None
        return Stopped(f"{self._name}: {name} takes more than {passed}. {question}")


def _work(name: object, call: Callable[[], Any], supervisor: Connection, scratch: str) -> None:
    """The worker itself. It reads nothing, and whatever it prints goes to standard error."""
    if sys.platform != "win32":
        os.setsid()  # a process group, so that all that it starts can be ended with it
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout, tempfile.tempdir = sys.stderr, scratch
    warnings.formatwarning = format_warning
    _supervisor[:] = [supervisor]
    threading.Thread(target=_end_with_the_supervisor, daemon=True).start()
    supervisor.recv()  # wait until the fork is over: during it, the supervisor would miss a signal
    try:
        result = call()
    except OSError as error:
        result = error
    except UsageError as error:
        result = Stopped(str(error))
    except Failure as error:
        result = Stopped(f"{name}: {error}")
    except Exception as error:  # only this call fails, and the others go on
        result = Stopped(f"{name}: it met a fault of ours: {error!r}")
    sys.stderr.flush()
    supervisor.send(result)


def _end_with_the_supervisor() -> None:
    """If the supervisor is killed, it cannot end its workers. So each worker ends itself."""
    if parent := multiprocessing.parent_process():
        parent.join()
        end_process(os.getpid())
