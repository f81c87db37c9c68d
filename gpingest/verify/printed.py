"""Printed solutions that differ from ours, or could not be compared."""

from collections.abc import Iterator
from dataclasses import replace

from gpingest.documents.booklet import Entry
from gpingest.run.printed_findings import DIFFERS
from gpingest.verify.problem import Problem, entry_problem
from gpingest.verify.quoting import sentence


def check_printed_solution(entry: Entry, index: int) -> Iterator[Problem]:
    if entry.status != "unique":
        return
    if entry.solution_agrees is False:
        said = next(iter(entry.warning_codes.get(DIFFERS, ())), "the printed solution differs from the one found")
        message = f"{sentence(said)} Either it is misprinted, or the rules are not those assumed."
        problem = entry_problem("example-answer" if entry.role == "example" else "key-wrong", message, entry, index)
        yield replace(problem, cells=tuple(entry.solution_differs))
    elif entry.solution_doubt:
        message = f"Its printed solution was not compared: {entry.solution_doubt}. Compare it by eye."
        yield entry_problem("unconfirmed", message, entry, index)
