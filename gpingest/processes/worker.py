"""Inside a worker process. It takes calls, and answers each with steps and log records and then an outcome."""

import os
import pickle
import sys
import traceback
from logging.handlers import QueueHandler
from queue import SimpleQueue
from typing import IO, Any, NamedTuple, cast

from gpingest.processes.logs import LOGGERS
from gpingest.processes.tuning import tune_collector, tune_libraries


class Step(NamedTuple):
    done: int
    total: int


class Returned(NamedTuple):
    value: Any


class _Answers:
    """Has the method of a queue, so that log records can go the same way."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file

    def put_nowait(self, message: object) -> None:
        self._file.write(pickle.dumps(message, pickle.HIGHEST_PROTOCOL))
        self._file.flush()


def serve_fresh() -> None:
    """In a new interpreter, which is called on its standard input."""
    tune_collector()
    tune_libraries()
    _serve(sys.stdin.buffer, os.fdopen(os.dup(sys.stdout.fileno()), "wb"))


def serve_forked(calls: int, answers: int, parents_ends: tuple[int, ...]) -> None:
    os.setsid()
    for descriptor in parents_ends:
        os.close(descriptor)
    _serve(os.fdopen(calls, "rb"), os.fdopen(answers, "wb"))


def _serve(calls: IO[bytes], file: IO[bytes]) -> None:
    # Whatever a library prints must not get mixed into the answers or the command's output.
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for descriptor in (1, 2):
        os.dup2(nowhere, descriptor)
    answers = _Answers(file)
    for logger in LOGGERS:
        logger.handlers, logger.propagate = [QueueHandler(cast("SimpleQueue[Any]", answers))], False
    while True:
        try:
            work, arguments, reports = pickle.load(calls)
        except EOFError:
            return
        progress = [lambda done, total: answers.put_nowait(Step(done, total))] if reports else []
        try:
            answers.put_nowait(Returned(work(*arguments, *progress)))
        except Exception as error:
            answers.put_nowait(_portable(error))


def _portable(error: Exception) -> Exception:
    """Pickling loses the traceback, and some libraries' errors do not survive it at all."""
    where = "In the worker: " + "".join(traceback.format_exception(error))
    try:
        copy: Exception = pickle.loads(pickle.dumps(error))
    except Exception:
        copy = RuntimeError(f"{type(error).__name__}: {error}")
    copy.add_note(where)
    return copy
