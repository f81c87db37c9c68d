"""The last step: answer strings, and the checks on them that no solver makes."""

import re
from collections.abc import Mapping
from string import ascii_lowercase

from gpingest.documents.booklet import Booklet, Entry
from gpingest.documents.entries import name_spaces, sections_of, was_read
from gpingest.documents.warnings import EXAMPLE_AT_ODDS, NO_ANSWER, add_warning, drop_warnings
from solvers.answers.defaults import fitted
from solvers.answers.kinds import Kinds
from solvers.answers.lines import is_sequence
from solvers.answers.plainest import plainest
from solvers.answers.spell import KeyMismatchError, same_answer, spell
from solvers.parts.registry import find_genre
from solvers.puzzles.outcome import Solution


def give_answers(booklet: Booklet, solutions: Mapping[int, list[Solution]]) -> None:
    solved = {
        id(entry): solutions[index][0]
        for index, entry in enumerate(booklet.puzzles)
        if entry.status == "unique" and solutions.get(index)
    }
    for section in sections_of(booklet.puzzles):
        for entry in section:
            entry.answer, entry.spaces, entry.grid, entry.example_agrees, entry.url = [], [], None, None, None
            entry.solution = None
            drop_warnings(entry, NO_ANSWER, EXAMPLE_AT_ODDS)
            if entry.genre and entry.puzzle and was_read(entry) and entry.scheme is None and not entry.answer_text:
                entry.scheme = fitted(find_genre(entry.genre).key, entry.puzzle)
        unique = [(entry, solved[id(entry)]) for entry in section if id(entry) in solved]
        for (entry, solution), lacking in zip(unique, _lacking(unique), strict=True):
            _answer(entry, solution, lacking)
        _compare_example(section)
        for entry, solution in unique:
            if entry.answer and entry.scheme and entry.puzzle:
                entry.scheme = plainest(entry.scheme, Kinds(entry.puzzle, solution))


def give_urls(booklet: Booklet) -> None:
    from solvers.puzzlink import to_url

    for entry in booklet.puzzles:
        if entry.genre and entry.puzzle and was_read(entry):
            entry.url = to_url(entry.genre, entry.puzzle)


def _lacking(unique: list[tuple[Entry, Solution]]) -> list[str | None]:
    if not any(entry.answer_text for entry, _ in unique):
        return [None] * len(unique)
    from gpingest.run.open_schemes import settle_schemes  # its phrases are slow to compile

    return settle_schemes(unique)


def _answer(entry: Entry, solution: Solution, lacking: str | None) -> None:
    assert entry.puzzle is not None
    entry.grid, entry.solution = solution.grid, solution.layers()
    fault = entry.key_fault if entry.scheme else lacking
    if entry.scheme and not fault:
        try:
            entry.answer = spell(entry.scheme, entry.puzzle, solution)
        except KeyMismatchError as error:
            fault = str(error)
    if entry.answer_text and not entry.answer and not fault:
        fault = "there is an Answer paragraph, but no key marks were found"
    if fault:
        add_warning(entry, NO_ANSWER, f"no answer strings: {fault}")
    entry.spaces = name_spaces(entry.label, len(entry.answer))


def check_arrow_labels(entries: list[Entry]) -> None:
    """Arrow labels carry the puzzle's number and run a, b, c. In a group, they say which puzzle is which."""
    for section in sections_of(entries):
        puzzles = [entry for entry in section if entry.role == "competition"]
        printed = [_printed_number(entry) for entry in puzzles]
        points = {entry.label: entry.points for entry in puzzles}
        if len(points) == len(puzzles) > 1 and set(printed) == set(points):
            for entry, label in zip(puzzles, printed, strict=True):
                entry.label, entry.points = label, points[label]
        for entry in puzzles:
            entry.key_fault = entry.key_fault or _label_fault(entry)
    for before, entry in zip([None, *entries], entries, strict=False):
        # Letters may run on from one puzzle to the next. Otherwise a first B means that the A was lost.
        if entry.printed_spaces[:1] == ["B"] and not (before and before.printed_spaces == ["A"]):
            entry.key_fault = entry.key_fault or "a key mark is labelled B, but none was found with an A"


def _printed_number(entry: Entry) -> str | None:
    numbers = {re.sub("[a-z]$", "", label) for label in entry.printed_spaces if label}
    return numbers.pop() if len(numbers) == 1 else None


def _label_fault(entry: Entry) -> str | None:
    printed = entry.printed_spaces
    if is_sequence(printed):
        return None
    for label, letter in zip(printed, ascii_lowercase, strict=False):
        number = entry.label or re.sub("[a-z]$", "", label or "")
        allowed = {f"{number}{letter}".lower(), letter} | ({number.lower()} if len(printed) == 1 else set())
        if label and label.lower() not in allowed:
            wanted = ", ".join(f"{number}{each}" for each in ascii_lowercase[: len(printed)]) if printed[1:] else number
            return f"the key arrows are labelled {', '.join(each or '?' for each in printed)}, not {wanted}"
    return None


def _compare_example(section: list[Entry]) -> None:
    examples = [entry for entry in section if entry.role == "example" and entry.answer and entry.example_answer]
    if not examples:
        return
    agrees = any(same_answer(e.scheme, e.answer, e.example_answer, e.by_ocr) for e in examples if e.scheme)
    for entry in section:
        entry.example_agrees = agrees
        if not agrees:
            solved, printed = ", ".join(examples[0].answer), ", ".join(examples[0].example_answer)
            text = f"the example solves to {solved}, but the Example Answer is printed as {printed}"
            add_warning(entry, EXAMPLE_AT_ODDS, text)
