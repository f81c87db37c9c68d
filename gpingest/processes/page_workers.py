"""Running the work on a booklet's pages, in this process or in several."""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar

import cv2

from gpingest.processes.tuning import keep_imports
from ingest.sources.opening import Source, open_source

if TYPE_CHECKING:
    from gpingest.processes.child import Child
    from gpingest.processes.supervision import Supervisor
    from ingest.planning.survey import Survey

T = TypeVar("T")
_open_in_worker = ExitStack()


class Workers:
    """`start` returns a function that waits for the result. With no worker hired, that function does the work."""

    def __init__(self, source: Source, path: Path, password: str | None) -> None:
        self._source, self._opening = source, (path, password)
        self._supervisor: Supervisor | None = None
        self._scout: Child | None = None
        self._scouted: deque[int] = deque()  # the pages that it has yet to hand in
        self._hired = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._hired.close()

    def scout(self, numbers: Sequence[int]) -> None:
        """Starts on these pages in a process of its own, where one can be forked. Wait for them in this order."""
        from gpingest.processes.child import Child, can_fork

        if can_fork():
            _end_opencv_threads()
            self._scout = Child(fork=True)
            self._hired.callback(self._scout.stop)
            self._scouted.extend(numbers)
            for number in numbers:
                self._scout.send(_survey_in_worker, (*self._opening, number, True))

    def hire(self, jobs: int) -> None:
        """Call it once all is imported that the work needs, since forked workers share that."""
        keep_imports()
        if jobs > 1:
            from gpingest.processes.supervision import Supervisor

            _end_opencv_threads()
            self._supervisor = self._hired.enter_context(closing(Supervisor(jobs, fork=True)))
        if self._scout:
            self._scout.watch()

    def survey(self, number: int, *, ocr: bool = True) -> Callable[[], "Survey"]:
        if self._scout and number in self._scouted:
            return partial(self._from_scout, self._scout)
        if self._supervisor is None:
            return partial(_survey, self._source, number, ocr)
        return self.start(_survey_in_worker, *self._opening, number, ocr)

    def start(self, work: Callable[..., T], *arguments: Any) -> Callable[[], T]:
        if self._supervisor is None:
            return partial(work, *arguments)
        return self._supervisor.submit(_on_one_core, work, *arguments).result

    def _from_scout(self, scout: "Child") -> "Survey":
        self._scouted.popleft()
        survey: Survey = scout.receive()
        if not self._scouted:
            scout.dismiss()
        return survey


def _end_opencv_threads() -> None:
    """A fork lacks them, and would wait for them for ever."""
    cv2.setNumThreads(1)


def _on_one_core(work: Callable[..., T], *arguments: Any) -> T:
    cv2.setNumThreads(1)
    return work(*arguments)


@cache
def _source_in_worker(path: Path, password: str | None) -> Source:
    return _open_in_worker.enter_context(open_source(path, password))


def _survey_in_worker(path: Path, password: str | None, number: int, ocr: bool) -> "Survey":
    return _survey(_source_in_worker(path, password), number, ocr)


def _survey(source: Source, number: int, ocr: bool) -> "Survey":
    from ingest.planning.survey import survey_page  # a scout is forked before this is imported

    return survey_page(source.page(number), ocr=ocr)
