"""`gpingest verify`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gpingest.commands import options as shared
from gpingest.terminal.messages import plain, warn
from ingest.errors import TesseractMissingError, UsageError

if TYPE_CHECKING:
    from gpingest.documents.booklet import Booklet
    from gpingest.keys.records import Key
    from gpingest.run.options import Result
    from gpingest.verify.problem import Verdict


def verify(
    booklet: Annotated[str, typer.Argument(metavar="BOOKLET", help="A PDF, a picture or a gpingest JSON file.")],
    key: Annotated[
        Path | None, typer.Option("--key", metavar="FILE", help="An answer key: text, CSV, TSV, xlsx or gpingest JSON.")
    ] = None,
    instructions: Annotated[
        str | None, typer.Option("--instructions", metavar="FILE", help="The instruction booklet to compare with.")
    ] = None,
    skip: Annotated[
        list[str] | None,
        typer.Option("--skip", metavar="4,9", help="Waive what was checked by hand: 4, 6-9, p3.2, booklet."),
    ] = None,
    accept: shared.AcceptOption = None,
    no_spoilers: Annotated[
        bool, typer.Option("--no-spoilers", help="Say only right or wrong for the answers in --key.")
    ] = False,
    as_json: shared.JsonOption = False,
    report: shared.ReportOption = None,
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
    """Check a booklet, and an answer key against it."""
    from dataclasses import replace

    from gpingest.commands.reading import note_idle_acceptances, read_input
    from gpingest.keys.files import read_bytes
    from gpingest.keys.read import read_key
    from gpingest.terminal.entry_warnings import print_warnings
    from gpingest.verify.checks import verify_booklet

    options = shared.build_options(
        pages=pages,
        genre=genre,
        password=password,
        timeout=timeout,
        jobs=jobs,
        crops=report is not None,
        debug=debug,
        solutions=solutions,
        round=round,
        accept=accept,
        plugins=plugin,
    )
    if no_spoilers and not key:
        raise UsageError("--no-spoilers: it marks your answers. Give them with --key FILE.")
    if no_spoilers and (report or instructions or skip):
        raise UsageError("--no-spoilers: it only marks your answers. Leave out --report, --instructions and --skip.")
    shared.check_output("--report", report, [booklet, key, instructions, solutions, *options.plugins])
    key_data = read_bytes(key) if key else b""  # a wrong path shows before the booklet is solved
    result = read_input(booklet, options)
    answers = read_key(key, key_data, result.booklet) if key else None
    for note in answers.notes if answers else []:
        warn(f"{key}: {note}")
    if no_spoilers and answers:
        raise typer.Exit(_mark(result, answers, as_json))
    other = (
        read_input(instructions, replace(options, pages=None, crops=False, debug=None, solutions=None))
        if instructions
        else None
    )
    verdict = verify_booklet(result, options, answers, other, skip or [])
    # A warning about a puzzle that has a problem would only repeat it.
    raised = {problem.index for problem in verdict.problems + verdict.waived}
    entries = enumerate(result.booklet.puzzles)
    print_warnings(result.booklet.source, [e for i, e in entries if i not in raised and e.example_agrees is not False])
    note_idle_acceptances(result, options)
    _show(result.booklet, verdict, as_json)
    if report:
        from gpingest.report.page import write_report

        write_report(report, [(result, verdict)])
    if verdict.problems and (result.needs_tesseract or (other and other.needs_tesseract)):
        raise typer.Exit(TesseractMissingError.exit_code)
    raise typer.Exit(1 if verdict.problems else 0)


def _mark(result: "Result", answers: "Key", as_json: bool) -> int:
    import json

    from gpingest.terminal.json_output import print_json
    from gpingest.verify.marking import mark_answers

    marks = mark_answers(result, answers)
    problems = [problem.as_json() for mark in marks if (problem := mark.problem())]
    if as_json:
        outcomes = {mark.puzzle: mark.outcome for mark in marks}
        print_json(json.dumps({"problems": problems, "answers": outcomes}, ensure_ascii=False))
    else:
        print("\n".join(plain(f"{mark.puzzle}: {mark.outcome}") for mark in marks))
    if problems and result.needs_tesseract:
        return TesseractMissingError.exit_code
    return 1 if problems else 0


def _show(booklet: "Booklet", verdict: "Verdict", as_json: bool) -> None:
    import json

    from gpingest.terminal.json_output import print_json
    from gpingest.terminal.problems import print_verdict

    if not as_json:
        print_verdict(booklet, verdict)
        return
    document: dict[str, object] = {"problems": [problem.as_json() for problem in verdict.problems]}
    if verdict.skipped:
        document["skipped"] = verdict.skipped
    print_json(json.dumps(document, ensure_ascii=False))
