"""`gpingest solve`."""

from typing import TYPE_CHECKING, Annotated

import typer

from gpingest.commands import options as shared
from gpingest.terminal.messages import explain, warn
from ingest.errors import TesseractMissingError

if TYPE_CHECKING:
    from gpingest.job import Result


def solve(
    files: Annotated[
        list[str], typer.Argument(metavar="FILE...", help="PDFs, pictures, gpingest JSON files or puzz.link URLs.")
    ],
    as_json: shared.JsonOption = False,
    pages: shared.PagesOption = None,
    genre: shared.GenreOption = None,
    password: shared.PasswordOption = None,
    timeout: shared.TimeoutOption = shared.DEFAULT_TIMEOUT,
    jobs: shared.JobsOption = None,
    debug: shared.DebugOption = None,
) -> None:
    """Print each puzzle's number, title, points, status and answer strings."""
    from gpingest.commands.reading import read_input

    options = shared.build_options(pages=pages, genre=genre, password=password, timeout=timeout, jobs=jobs, debug=debug)
    code = 0
    for name in files:
        try:
            result = read_input(name, options)
        except Exception as error:
            code = max(code, explain(error, name))
            continue
        _show(result, as_json, several=len(files) > 1)
        code = max(code, _exit_code(result))
    raise typer.Exit(code)


def _show(result: "Result", as_json: bool, several: bool) -> None:
    from gpingest.terminal.answers import print_answers, print_warnings
    from gpingest.terminal.json_output import print_json

    booklet = result.booklet
    if as_json:
        print_json(booklet.model_dump_json())
    elif booklet.puzzles:
        print_answers(booklet)
        if several:
            print()
    print_warnings(booklet)
    if not booklet.puzzles:
        warn(f"{booklet.source}: no puzzle was found. --debug DIR shows what was seen on each page.")


def _exit_code(result: "Result") -> int:
    from gpingest.standing import is_solved

    if result.needs_tesseract:
        return TesseractMissingError.exit_code
    booklet = result.booklet
    return 0 if booklet.puzzles and all(map(is_solved, booklet.puzzles)) else 1
