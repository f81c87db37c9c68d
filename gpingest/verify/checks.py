"""All the checks together."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from gpingest.documents.booklet import Booklet
from gpingest.documents.entries import sections_of
from gpingest.keys.records import Key
from gpingest.run.options import Options, Result
from gpingest.verify.answer_key import check_key
from gpingest.verify.instructions import check_instructions
from gpingest.verify.printed import check_printed_solution
from gpingest.verify.problem import Problem, Verdict, entry_problem
from gpingest.verify.puzzles import check_entry
from gpingest.verify.quoting import counted, listed, sentence
from gpingest.verify.structure import check_structure
from gpingest.verify.waivers import waive


def verify_booklet(
    result: Result,
    options: Options,
    key: Key | None = None,
    instructions: Result | None = None,
    skip: Sequence[str] = (),
) -> Verdict:
    booklet = result.booklet
    whole = options.pages is None
    problems = [Problem("unreadable", sentence(warning)) for warning in booklet.warnings]
    if not booklet.puzzles and not booklet.warnings:
        problems.append(Problem("unreadable", "No puzzle was found. --debug DIR shows what was seen on each page."))
    for index, entry in enumerate(booklet.puzzles):
        problems += check_entry(result, index, options.timeout)
        problems += check_printed_solution(entry, index)
    problems += check_structure(booklet, whole)
    if whole:
        problems += _answers_without_example(booklet)
    if instructions:
        problems += check_instructions(booklet, instructions, whole, options.timeout)
    if key:
        problems += check_key(result, key, whole)
    problems = sorted((_placed(problem, booklet) for problem in problems), key=_reading_order)
    return replace(waive(booklet, problems, skip), checked=list(_scope(booklet, options, key, instructions)))


def _answers_without_example(booklet: Booklet) -> Iterator[Problem]:
    indices = {id(entry): index for index, entry in enumerate(booklet.puzzles)}
    for section in sections_of(booklet.puzzles):
        printed = [entry for entry in section if entry.example_answer and entry.status == "unique"]
        if printed and all(entry.role != "example" for entry in section):
            message = "An Example Answer is printed, but no example was found to check it against."
            yield entry_problem("unconfirmed", message, printed[0], indices[id(printed[0])])


def _placed(problem: Problem, booklet: Booklet) -> Problem:
    """Tie a problem of a heading to the grid under it, which in an instruction booklet is the example."""
    if problem.index is not None or problem.label is None or problem.page is None:
        return problem
    entries = booklet.puzzles
    near = [i for i, entry in enumerate(entries) if entry.label == problem.label and entry.page >= problem.page]
    own = [index for index in near if entries[index].role == problem.role]
    return replace(problem, index=next(iter(own or near), None))


def _reading_order(problem: Problem) -> tuple[bool, bool, int, int]:
    return problem.role is not None, problem.page is None, problem.page or 0, problem.index or 0


def _scope(booklet: Booklet, options: Options, key: Key | None, instructions: Result | None) -> Iterator[str]:
    roles = Counter("example" if entry.role == "example" else "puzzle" for entry in booklet.puzzles)
    grids = [counted(roles[noun], noun) for noun in ("puzzle", "example") if roles[noun]]
    yield from [f"{listed(grids)} on the chosen pages"] if grids and options.pages else grids
    if options.pages is None and any(entry.label for entry in booklet.puzzles):
        yield "the numbering"
    if booklet.points_table:
        yield "the points table"
    if compared := sum(entry.solution_agrees is not None for entry in booklet.puzzles):
        yield counted(compared, "printed solution")
    if instructions:
        yield f"the instructions in {instructions.booklet.source}"
    if key:
        yield f"the key in {key.name}"
