"""`gpingest solve`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gpingest.commands import options as shared
from gpingest.terminal.messages import brief, explain, warn
from ingest.errors import TesseractMissingError, UsageError

if TYPE_CHECKING:
    from gpingest.run.options import Options, Result


def solve(
    files: Annotated[
        list[str],
        typer.Argument(metavar="FILE", help="PDFs, pictures, gpingest JSON, puzz.link or Penpa+ URLs, or -."),
    ],
    as_json: shared.JsonOption = False,
    report: shared.ReportOption = None,
    write_key: Annotated[
        Path | None, typer.Option("--write-key", metavar="FILE", help="Write the answers as text, .csv, .tsv or .xlsx.")
    ] = None,
    links: Annotated[bool, typer.Option("--links", help="List each puzzle's puzz.link and Penpa+ links.")] = False,
    accept: shared.AcceptOption = None,
    solutions: shared.SolutionsOption = None,
    round: shared.RoundOption = None,
    pages: shared.PagesOption = None,
    genre: shared.GenreOption = None,
    plugin: shared.PluginOption = None,
    password: shared.PasswordOption = None,
    timeout: shared.TimeoutOption = shared.DEFAULT_TIMEOUT,
    jobs: shared.JobsOption = None,
    debug: shared.DebugOption = None,
) -> None:
    """Print each puzzle's number, title, points, status and answer strings."""
    from gpingest.commands.reading import note_idle_acceptances, read_input

    options = shared.build_options(
        pages=pages,
        genre=genre,
        password=password,
        timeout=timeout,
        jobs=jobs,
        crops=report is not None,
        urls=as_json or links or report is not None,
        debug=debug,
        solutions=solutions,
        round=round,
        accept=accept,
        plugins=plugin,
    )
    if write_key and len(files) > 1:
        raise UsageError("--write-key: a key belongs to one booklet. Give one FILE.")
    if solutions and len(files) > 1:
        raise UsageError("--solutions: a solution booklet belongs to one booklet. Give one FILE.")
    shared.check_output("--write-key", write_key, [*files, solutions, *options.plugins])
    shared.check_output("--report", report, [*files, write_key, solutions, *options.plugins])
    code = 0
    reported = []
    for name in files:
        try:
            result = read_input(name, options)
        except Exception as error:
            code = max(code, explain(error, name))
            continue
        _show(result, as_json, links, several=len(files) > 1)
        note_idle_acceptances(result, options)
        code = max(code, _exit_code(result))
        if write_key:
            code = max(code, _write_key(write_key, result))
        if report:
            reported.append(result)
    if report and reported:
        _write_report(report, reported, options)
    raise typer.Exit(code)


def _show(result: "Result", as_json: bool, links: bool, several: bool) -> None:
    from gpingest.terminal.entry_warnings import print_warnings

    booklet = result.booklet
    if as_json:
        from gpingest.documents.storage import dump_booklet
        from gpingest.terminal.json_output import print_json

        print_json(booklet.model_dump_json() if several else dump_booklet(booklet))
    elif booklet.puzzles:
        from gpingest.terminal.answers import print_answers

        print_answers(booklet, links)
        if several:
            print()
    print_warnings(booklet.source, booklet.puzzles)
    if not booklet.puzzles and not booklet.warnings:
        warn(f"{brief(booklet.source)}: no puzzle was found. --debug DIR shows what was seen on each page.")


def _write_key(path: Path, result: "Result") -> int:
    from gpingest.keys.write import write_key

    written, left_out = write_key(path, result.booklet)
    if not written:
        warn(f"{path}: not written, as no competition puzzle has answer strings.")
    elif left_out:
        warn(f"{path}: has no answer for {', '.join(left_out)}. Add what is lacking by hand.")
    return 0 if written else 1


def _write_report(path: Path, results: list["Result"], options: "Options") -> None:
    from gpingest.report.page import write_report
    from gpingest.verify.checks import verify_booklet

    write_report(path, [(result, verify_booklet(result, options)) for result in results])


def _exit_code(result: "Result") -> int:
    from gpingest.documents.entries import is_solved

    if result.needs_tesseract:
        return TesseractMissingError.exit_code
    booklet = result.booklet
    return 0 if booklet.puzzles and not booklet.warnings and all(map(is_solved, booklet.puzzles)) else 1
