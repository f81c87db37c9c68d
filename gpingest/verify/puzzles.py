"""Each puzzle and example on its own: one solution, sound key marks, the right Example Answer."""

from collections.abc import Iterator
from dataclasses import replace

from gpingest.document import Entry
from gpingest.job import Result
from gpingest.standing import lacks_answer, space_letter
from gpingest.verify.mistakes import explain_difference, solution_answer
from gpingest.verify.problem import Problem, entry_problem
from gpingest.verify.wording import counted, listed, sentence
from solvers.answers.spell import same_answer
from solvers.coordinates import Cell, place_name
from solvers.outcome import Solution
from solvers.registry import all_genres

_SKIP_HINT = "Check it by hand, then waive it with --skip."


def check_entry(result: Result, index: int, timeout: float) -> Iterator[Problem]:
    entry = result.booklet.puzzles[index]
    solutions = result.solutions.get(index, [])
    if entry.status == "multiple":
        yield _multiple(entry, index, solutions)
    elif entry.status == "no-solution":
        yield _no_solution(entry, index, timeout)
    elif entry.status == "timeout":
        yield entry_problem("timeout", "It was not settled in the time allowed. Raise --timeout.", entry, index)
    elif entry.status == "unsupported":
        reason = sentence(entry.reason or f"{entry.title or 'Its genre'} is not supported")
        yield entry_problem("unsupported", f"{reason} {_SKIP_HINT}", entry, index)
    elif entry.status != "unique":
        problem = entry_problem("unreadable", sentence(entry.reason or "it could not be read"), entry, index)
        yield replace(problem, cells=tuple(cell for doubt in entry.doubts for cell in doubt.cells))
    if marks := _key_marks(entry, index):
        yield marks
    elif entry.status == "unique":
        yield from _answer(entry, index, solutions)


def _multiple(entry: Entry, index: int, solutions: list[Solution]) -> Problem:
    problem = entry_problem("multiple", "It has more than one solution.", entry, index)
    if len(solutions) < 2:
        return problem
    first, second = solutions[:2]
    cells = differing_cells(first, second)
    message = problem.message
    if cells:
        message += f" Two of them differ in {counted(len(cells), 'cell')}: {listed(list(map(place_name, cells)))}."
    one, other = (solution_answer(entry, solution) for solution in (first, second))
    if one and one == other:
        message += f" Both give the answer {', '.join(one)}, but a third solution might not."
    elif one and other:
        message += f" The answer differs too: {', '.join(one)} against {', '.join(other)}."
    return replace(problem, message=message, cells=tuple(cells), solutions=(first.grid, second.grid))


def differing_cells(first: Solution, second: Solution) -> list[Cell]:
    symbols = {
        (row, col): one != other
        for row, lines in enumerate(zip(first.grid, second.grid, strict=True))
        for col, (one, other) in enumerate(zip(*lines, strict=True))
    }
    # Two loops or divisions can differ where their cells spell the same.
    redrawn = {cell for edge in first.lines ^ second.lines for cell in edge}
    if not redrawn and not any(symbols.values()):
        redrawn = {cell for edge in first.walls ^ second.walls for cell in edge}
    return [cell for cell, differs in symbols.items() if differs or cell in redrawn]


def _no_solution(entry: Entry, index: int, timeout: float) -> Problem:
    from solvers.clash import clashing_clues

    problem = entry_problem("no-solution", "It has no solution.", entry, index)
    genre = all_genres().get(entry.genre or "")
    if genre is None or entry.puzzle is None:
        return problem
    clash = clashing_clues(genre, entry.puzzle, timeout)
    if not clash.clues and clash.minimal:
        detail = "Its layout allows none, whatever the clues."
    elif not clash.clues:
        detail = "The clues that clash were not found in the time allowed."
    elif len(clash.clues) == 1:
        detail = f"This clue cannot hold: {clash.clues[0]}."
    else:
        ending = "Without any one of them the others can." if clash.minimal else "Fewer of them may already clash."
        detail = f"These clues cannot all hold: {'; '.join(clash.clues)}. {ending}"
    return replace(problem, message=f"{problem.message} {detail}", cells=tuple(clash.cells))


def _key_marks(entry: Entry, index: int) -> Problem | None:
    printed = entry.printed_spaces
    label = entry.label or ""
    proper = [label + space_letter(space) for space in range(len(printed))] if len(printed) > 1 else [label]
    wrong = any(
        seen and seen.lower() not in (name.lower(), f"{name}a") for seen, name in zip(printed, proper, strict=False)
    )
    # OCR misreads small labels; the reader sets `key_fault` where it is sure of one.
    if wrong and label and entry.role == "competition" and (entry.key_fault or not entry.by_ocr):
        seen = listed([name or "nothing" for name in printed])
        message = f"The {'arrows say' if len(printed) > 1 else 'arrow says'} {seen}, not {listed(proper)}."
        return entry_problem("arrow-labels", message, entry, index).softened(entry.by_ocr)
    if entry.key_fault and entry.status != "unsupported":
        return entry_problem("key-marks", sentence(entry.key_fault), entry, index).softened(entry.by_ocr)
    return None


def _answer(entry: Entry, index: int, solutions: list[Solution]) -> Iterator[Problem]:
    printed = entry.example_answer if entry.role == "example" else []
    if entry.answer and entry.scheme and printed:
        agrees = entry.example_agrees or same_answer(entry.scheme, entry.answer, printed, ocr=entry.by_ocr)
        if not agrees:
            shown, solved = ", ".join(printed), ", ".join(entry.answer)
            message = f"The Example Answer is printed as {shown}, but the example gives {solved}."
            if detail := explain_difference(entry, printed, solutions):
                message += f" {detail}"
            yield entry_problem("example-answer", message, entry, index).softened(entry.by_ocr)
    elif entry.answer:
        return
    elif entry.answer_text and entry.scheme is None:
        message = "It has one solution, but its Answer paragraph was not understood, so no answer string was checked."
        yield entry_problem("unconfirmed", message, entry, index)
    elif printed or lacks_answer(entry) or (entry.answer_text and entry.role == "competition"):
        message = "An answer string is asked for, but no arrow, dot or other key mark that fits was found."
        yield entry_problem("key-marks", message, entry, index).softened(entry.by_ocr)
