"""Runs work in processes that may crash or hang, and that never outlive this one."""

import math
import queue
import threading
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future
from contextlib import closing
from functools import partial
from typing import Any, NamedTuple, TypeVar

from gpingest.processes.child import Child, WorkerLostError, can_fork
from gpingest.processes.worker import Step
from gpingest.run.options import Progress
from ingest.errors import GpingestError

T = TypeVar("T")
R = TypeVar("R")

_TASKS_A_WORKER = 50  # whole files; then a fresh worker starts, in case a library leaks


class Crash(NamedTuple):
    """The work ended in a way that it could not explain itself."""

    cause: str


class _Job(NamedTuple):
    future: Future[Any]
    work: Callable[..., Any]
    arguments: tuple[Any, ...]
    on_step: Callable[[Step], None] | None


class Supervisor:
    """A thread tends each worker, so a crash costs only the job in hand. Close it to stop them all.

    A job has hung when it reports no step for `patience` seconds. A worker is replaced after `stint` jobs.
    `fork` spares the first workers their imports where that is safe: on Linux, with no other thread running.
    """

    def __init__(self, jobs: int, patience: float = math.inf, stint: float = math.inf, fork: bool = False) -> None:
        self._patience, self._stint = patience, stint
        self._waiting: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._hiring = threading.Lock()
        self._closed = False
        fork = fork and can_fork()
        self._children = [Child(fork) for _ in range(jobs)]
        self._tenders = [threading.Thread(target=self._tend, args=[post], daemon=True) for post in range(jobs)]
        for child, tender in zip(self._children, self._tenders, strict=True):
            child.watch()
            tender.start()

    def submit(
        self, work: Callable[..., R], *arguments: Any, on_step: Callable[[Step], None] | None = None
    ) -> Future[R]:
        """With `on_step`, the work gets a Progress as its last argument. The future may raise WorkerLostError."""
        future: Future[R] = Future()
        self._waiting.put(_Job(future, work, arguments, on_step))
        return future

    def close(self) -> None:
        with self._hiring:
            self._closed = True
        for child in self._children:
            self._waiting.put(None)
            child.stop()
        for tender in self._tenders:
            tender.join()

    def _tend(self, post: int) -> None:
        done, fit = 0, True
        while (job := self._waiting.get()) and not self._closed:
            try:
                if not fit or done >= self._stint:
                    self._replace(post)
                    done, fit = 0, True
                done += 1
                job.future.set_result(self._children[post].call(job.work, job.arguments, job.on_step, self._patience))
            except GpingestError as error:
                job.future.set_exception(error)
            except Exception as error:
                fit = False
                self._children[post].stop()
                job.future.set_exception(error)
            del job  # a page is large, and the next job may be long in coming

    def _replace(self, post: int) -> None:
        self._children[post].stop()
        with self._hiring:
            if not self._closed:
                self._children[post] = Child(fork=False)
                self._children[post].watch()


def supervise(
    work: Callable[[T, Progress], R], tasks: Iterable[T], jobs: int, patience: float
) -> Generator[tuple[T, R | Step | Crash | GpingestError], None, None]:
    """Each task's steps and then its outcome, as they come. Close the generator to stop the workers."""
    tasks = list(tasks)
    news: queue.SimpleQueue[tuple[T, Step | Future[R]]] = queue.SimpleQueue()

    def tell(task: T, event: Step | Future[R]) -> None:
        news.put((task, event))

    with closing(Supervisor(min(jobs, len(tasks)), patience, _TASKS_A_WORKER)) as supervisor:
        for task in tasks:
            supervisor.submit(work, task, on_step=partial(tell, task)).add_done_callback(partial(tell, task))
        unfinished = len(tasks)
        while unfinished:
            task, event = news.get()
            unfinished -= not isinstance(event, Step)
            yield task, event if isinstance(event, Step) else _outcome(event)


def _outcome(future: Future[R]) -> R | Crash | GpingestError:
    try:
        return future.result()
    except GpingestError as error:
        return error
    except WorkerLostError as error:
        return Crash(str(error))
    except Exception as error:
        return Crash(f"internal error ({type(error).__name__}: {error})")
