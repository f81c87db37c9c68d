"""A worker process. It takes calls on its standard input, and answers with progress and then an outcome."""

import os
import pickle
import sys
from typing import NamedTuple

from ingest.errors import GpingestError


class Step(NamedTuple):
    done: int
    total: int


class Crash(NamedTuple):
    """The work ended in a way that it could not explain itself."""

    cause: str


def serve() -> None:
    # Whatever a library prints must not get mixed into the answers.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())

    def send(message: object) -> None:
        answers.write(pickle.dumps(message))
        answers.flush()

    while True:
        try:
            work, task = pickle.load(sys.stdin.buffer)
        except EOFError:
            return
        try:
            send(work(task, lambda done, total: send(Step(done, total))))
        except GpingestError as error:
            send(error)
        except Exception as error:
            send(Crash(f"internal error ({type(error).__name__}: {error})"))
