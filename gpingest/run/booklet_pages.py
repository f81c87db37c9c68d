"""From a PDF or a picture to its solved entries."""

import hashlib
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from gpingest.processes.page_workers import Workers
from gpingest.run.options import Found, Options, Progress, Result
from ingest.errors import UsageError
from ingest.sources.opening import Source, open_source

if TYPE_CHECKING:
    from gpingest.run.page_loop import PageLoop


def read_booklet(path: Path, options: Options, progress: Progress, found: Found | None = None) -> Result:
    with open_source(path, options.password) as source, Workers(source, path, options.password) as workers:
        # Importing the readers takes as long as surveying a page or two, so another core does that meanwhile.
        if scouting := options.jobs > 1 and "gpingest.run.page_loop" not in sys.modules:
            workers.scout([1] if len(source) == 1 or options.pages or options.round else [1, 2])
        loop, numbers = _prepared(source, path, options, found)
        if scouting:
            from gpingest.run.warming import warm_up

            warm_up(len(numbers))
        workers.hire(min(options.jobs, len(numbers)))
        loop.read_pages(workers, numbers, progress)
    result = loop.finish()
    if loop.answer_pages and not options.solutions:
        from gpingest.run.printed_answers import compare_with_pages

        compare_with_pages(result, loop.answer_pages)
    with path.open("rb") as file:
        result.booklet.sha256 = hashlib.file_digest(file, "sha256").hexdigest()
    if options.accept:
        _accept(result, options)
    return result


def _accept(result: Result, options: Options) -> None:
    from gpingest.documents.accepting import accept_sentences
    from gpingest.run.solve_again import solve_again

    for index in accept_sentences(result.booklet, options.accept):
        # The sentence may have been all that kept it from a verdict.
        entry = result.booklet.puzzles[index]
        if entry.status != "unique" and (solutions := solve_again(entry, options)):
            result.solutions[index] = solutions


def _prepared(source: Source, path: Path, options: Options, found: Found | None) -> tuple["PageLoop", list[int]]:
    """The loop, and the pages that it must read to report those that were asked for."""
    from gpingest.run.page_loop import PageLoop
    from ingest.planning.plan import Planner
    from ingest.planning.round_pages import RoundPages, find_round_pages

    everything = set(range(1, len(source) + 1))
    reported = everything if options.pages is None else everything & options.pages
    if not reported:
        raise UsageError(f"{path}: it has {len(source)} pages; name one of those in --pages")
    rounds = RoundPages()
    if options.round or options.pages:
        rounds = find_round_pages(path, options.password, max(reported))
    if options.round:
        reported = reported & rounds.of_round(options.round) or reported
    # A section may begin on the page before, and the first page says what booklet this is.
    read = sorted(reported | {1} | {number - 1 for number in reported if number > 1} | rounds.openings(reported))
    loop = PageLoop(path, options, Planner(options.genre, options.overrides), reported, len(source), found)
    loop.planner.text.round_starts = rounds.first
    return loop, read
