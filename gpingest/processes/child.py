"""One worker process, as its parent sees it."""

import contextlib
import logging
import math
import multiprocessing
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from multiprocessing.process import BaseProcess
from typing import IO, Any, cast

from gpingest.processes.worker import Returned, Step, serve_forked

_TICK = 0.25  # seconds
_SERVE = f"from {Step.__module__} import serve_fresh; serve_fresh()"
# A worker stuck in native code cannot notice that its parent was killed. This guard can: its input then ends.
_GUARD = 'read -r line; kill -s KILL -- "-$0"'
_PIPE_BYTES = 1 << 20  # holds most pages, so that the sender can go on with its work
_ENDED = object()


class WorkerLostError(Exception):
    """The process crashed, was killed or hung. The message says which."""


def can_fork() -> bool:
    return sys.platform == "linux" and threading.active_count() == 1


class Child:
    """Leads a process group of its own, which its Tesseracts join and Ctrl-C does not reach."""

    def __init__(self, fork: bool) -> None:
        self._process, self._calls, self._answers = _forked() if fork else _fresh()
        self._inbox: queue.SimpleQueue[object] = queue.SimpleQueue()
        self._guard: subprocess.Popen[bytes] | None = None
        self._stopping = threading.Lock()
        self._status: int | None = None
        self._listener = threading.Thread(target=self._listen, daemon=True)

    def watch(self) -> None:
        """Only after the last fork, which must inherit neither a thread nor the guard's input."""
        if sys.platform != "win32":
            self._guard = subprocess.Popen(
                ["/bin/sh", "-c", _GUARD, str(self._process.pid)],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
        self._listener.start()

    def _listen(self) -> None:
        with self._answers, contextlib.suppress(Exception):
            while True:
                self._inbox.put(pickle.load(self._answers))
        self._inbox.put(_ENDED)

    def call(
        self,
        work: Callable[..., Any],
        arguments: tuple[Any, ...],
        on_step: Callable[[Step], None] | None,
        patience: float,
    ) -> Any:
        """Returns or raises what the work does, or raises WorkerLostError."""
        self.send(work, arguments, reports=on_step is not None)
        return self.receive(on_step, patience)

    def send(self, work: Callable[..., Any], arguments: tuple[Any, ...], *, reports: bool = False) -> None:
        request = pickle.dumps((work, arguments, reports), pickle.HIGHEST_PROTOCOL)
        with contextlib.suppress(OSError, ValueError):  # if it is dead, the listener says so
            self._calls.write(request)
            self._calls.flush()

    def receive(self, on_step: Callable[[Step], None] | None = None, patience: float = math.inf) -> Any:
        """The outcome of the earliest call that has had none. Only once it is watched."""
        while not isinstance(message := self._next_message(patience), Returned):
            if isinstance(message, logging.LogRecord):
                logging.getLogger(message.name).handle(message)
            elif isinstance(message, Step) and on_step:
                on_step(message)
            elif isinstance(message, Exception):
                raise message
            else:
                self._inbox.put(_ENDED)  # for any further call that was sent
                raise WorkerLostError(_ending(self.stop()))
        return message.value

    def _next_message(self, patience: float) -> object:
        # Ticks are counted, so that time in which this process was itself suspended is not held against the worker.
        silence = 0.0
        while silence <= patience:
            with contextlib.suppress(queue.Empty):
                return self._inbox.get(timeout=_TICK)
            silence += _TICK
        raise WorkerLostError(f"its worker made no progress for {patience:g} s and was stopped")

    def dismiss(self) -> None:
        """Frees an idle worker's memory without waiting for that. It must still be stopped."""
        self._process.kill()

    def stop(self) -> int:
        """Ends it and all that it started, and gives its exit status."""
        with self._stopping:
            if self._status is None:
                self._status = self._kill()
            return self._status

    def _kill(self) -> int:
        if sys.platform != "win32":
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(cast(int, self._process.pid), signal.SIGKILL)
        if self._guard:
            self._guard.kill()
            self._guard.communicate()
        self._process.kill()
        with contextlib.suppress(OSError):
            self._calls.close()
        if self._listener.is_alive():  # left running, it would keep the next booklet's workers from being forked
            self._listener.join(_TICK)
        elif self._listener.ident is None:
            self._answers.close()
        if isinstance(self._process, subprocess.Popen):
            return self._process.wait()
        self._process.join()
        return self._process.exitcode or 0


_Started = tuple["subprocess.Popen[bytes] | BaseProcess", IO[bytes], IO[bytes]]


def _fresh() -> _Started:
    """Not multiprocessing's `spawn`, which runs the user's script again and imports from the current folder."""
    process = subprocess.Popen(
        [sys.executable, "-P", "-c", _SERVE],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
        start_new_session=True,
    )
    return process, cast(IO[bytes], process.stdin), cast(IO[bytes], process.stdout)


def _forked() -> _Started:
    (its_calls, calls), (answers, its_answers) = os.pipe(), os.pipe()
    if sys.platform == "linux":
        import fcntl

        for pipe in (calls, answers):
            with contextlib.suppress(OSError):  # a user has only so much room for pipes
                fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
    context = multiprocessing.get_context("fork")
    process = context.Process(target=serve_forked, args=(its_calls, its_answers, (calls, answers)), daemon=True)
    process.start()
    os.close(its_calls)
    os.close(its_answers)
    return process, os.fdopen(calls, "wb"), os.fdopen(answers, "rb")


def _ending(status: int) -> str:
    if status >= 0:
        return f"its worker crashed (exit status {status})"
    if -status == signal.SIGKILL:
        return "its worker was killed, perhaps for want of memory"
    return f"its worker crashed ({signal.strsignal(-status)})"
