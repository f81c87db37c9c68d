"""Solving what needs no reading: a document, or a link to a puzzle."""

from pathlib import Path

from gpingest.documents.accepting import accept_sentences
from gpingest.documents.booklet import Booklet, Entry
from gpingest.documents.json_reading import parse_booklet
from gpingest.documents.storage import load_booklet
from gpingest.run.options import Options, Progress, Result
from gpingest.run.solve_again import solve_again
from ingest.errors import InputError
from solvers.parts.registry import find_genre
from solvers.penpa.codec import is_link


def solve_typed(source: Path | Booklet | str, options: Options, progress: Progress) -> Result:
    booklet = _booklet_of(source, options)
    if options.pages is not None:
        booklet.puzzles = [entry for entry in booklet.puzzles if entry.page in options.pages]
    if options.round:
        _keep_round(booklet, options.round)
    accept_sentences(booklet, options.accept)
    result = Result(booklet)
    for index, entry in enumerate(booklet.puzzles):
        if solutions := solve_again(entry, options):
            result.solutions[index] = solutions
        progress(index + 1, len(booklet.puzzles))
    return result


def _booklet_of(source: Path | Booklet | str, options: Options) -> Booklet:
    if isinstance(source, Booklet):
        return _checked_copy(source)
    return _from_url(source, options) if isinstance(source, str) else load_booklet(source)


def _checked_copy(booklet: Booklet) -> Booklet:
    """A program may have changed it, so it is checked as an edited file is."""
    try:
        return parse_booklet(booklet.model_dump_json(warnings=False))
    except ValueError as error:
        raise InputError(f"{booklet.source}: {error}") from error


def _from_url(url: str, options: Options) -> Booklet:
    if is_link(url):
        from gpingest.run.penpa_links import from_penpa

        return from_penpa(url, options)
    from solvers.puzzlink import from_url

    try:
        slug, puzzle = from_url(url)
    except ValueError as error:
        raise InputError(f"{url[:80]}: {error}") from None
    return Booklet(source=url, puzzles=[Entry(title=find_genre(slug).name, genre=slug, puzzle=puzzle)])


def _keep_round(booklet: Booklet, number: str) -> None:
    from ingest.text.round_names import require_round, same_round

    entries = [entry for entry in booklet.puzzles if same_round(number, entry.round or booklet.round)]
    require_round(number, [entry.round or booklet.round for entry in booklet.puzzles], booklet.source)
    booklet.headings = [heading for heading in booklet.headings if same_round(number, heading.round or booklet.round)]
    if len(entries) < len(booklet.puzzles):  # the table may be another round's
        booklet.points_table, booklet.total = [], None
    booklet.puzzles, booklet.round = entries, entries[0].round or booklet.round
