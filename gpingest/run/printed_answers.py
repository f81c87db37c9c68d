"""Puzzles against a solution booklet, or against the answer pages of their own book."""

import logging
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from itertools import islice
from pathlib import Path

from gpingest.processes.page_workers import Workers
from gpingest.run.options import Options, Result
from gpingest.run.printed_findings import NOT_FOUND, record
from ingest.errors import InputError
from ingest.page import Page
from ingest.planning.survey import Survey
from ingest.printed.finding import doubted
from ingest.printed.matching import Sought, best_match, search_closely, search_page
from ingest.sources.opening import open_source, sniff


def compare_with_booklet(result: Result, path: Path, options: Options) -> None:
    if sniff(path) == "json":
        raise InputError(f"{path}: --solutions takes a PDF or a picture of the solutions, not a JSON document")
    with open_source(path, options.password) as source:
        jobs = min(options.jobs, len(source))
        with Workers(source, path, options.password) as workers:
            workers.hire(jobs)
            compare_with_pages(result, _surveys(workers, len(source), jobs), path.name)


def compare_with_pages(result: Result, surveys: Iterable[Survey], name: str | None = None) -> None:
    """`name` is that of the file, if the pages are another's. They are taken only while a puzzle is left."""
    entries = result.booklet.puzzles
    sought = {
        index: Sought(entry.puzzle, result.solutions[index][0])
        for index, entry in enumerate(entries)
        if entry.status == "unique" and entry.puzzle and index in result.solutions
        if entry.role == "competition" or entry.solution_doubt == NOT_FOUND
    }
    everyone, seen = list(sought.values()), []
    for survey in surveys if sought else ():
        seen.append(shelved(survey).page)
        with _guarded(survey.page):
            search_page(_opened(survey.page), survey.lattices, everyone)
        if all(one.is_confirmed for one in everyone):
            break
    for page in seen:
        if lost := [one for one in everyone if not one.matches]:
            with _guarded(page):
                search_closely(_opened(page), lost)
    for index, one in sought.items():
        if match := best_match(one, everyone):
            record(entries[index], match.finding, f" on page {match.page}{f' of {name}' if name else ''}")
        elif entries[index].role == "competition":
            where = f"in {name}" if name else "on the answer pages"
            record(entries[index], doubted(f"no legible drawing {where} has its size and clues"))


def shelved(survey: Survey) -> Survey:
    """A copy to keep for later. Copying a page packs its pixels."""
    return replace(survey, page=copy(survey.page))


def _opened(page: Page) -> Page:
    """A copy to look at, so that a packed page stays so."""
    return replace(page)


@contextmanager
def _guarded(page: Page) -> Iterator[None]:
    """One bad page does not stop the rest."""
    try:
        yield
    except Exception:
        logging.getLogger(__name__).exception("page %d: the search for printed solutions failed", page.number)


def _surveys(workers: Workers, length: int, jobs: int) -> Iterator[Survey]:
    started = ((number, workers.survey(number, ocr=False)) for number in range(1, length + 1))
    waiting = deque(islice(started, jobs))
    while waiting:
        number, wait = waiting.popleft()
        waiting.extend(islice(started, 1))
        try:
            survey = wait()
        except Exception:
            logging.getLogger(__name__).exception("page %d of the solutions was not read", number)
        else:
            yield survey
