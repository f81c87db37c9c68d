"""What a printed solution's agreement or difference means for its entry, and for the others of its section."""

from gpingest.documents.booklet import Entry
from gpingest.documents.entries import FAULTS, sections_of, was_read
from gpingest.documents.warnings import add_warning, drop_warnings
from gpingest.run.options import Options, Result
from ingest.figures.settle import name_places
from ingest.printed.finding import Finding, doubted
from solvers.puzzles.coordinates import place_name
from solvers.puzzles.outcome import Solution

DIFFERS = "solution-differs"
OTHER_RULES = "example-solution"
NOT_FOUND = "no drawing with its size and clues was found beside it"
NOT_SINGLE = "the example has no single solution to compare it with"
NO_SLIP = "the example has no solution, and no single misprinted clue would explain the printed one"
_SMALL_GRID = 25  # cells
_SWAPPED = 2


def record(entry: Entry, finding: Finding, where: str = "") -> None:
    entry.solution_agrees, entry.solution_differs = finding.agrees, sorted(finding.differs)
    entry.solution_doubt = finding.doubt
    drop_warnings(entry, DIFFERS)
    if finding.differs:
        add_warning(entry, DIFFERS, f"the printed solution{where} differs from the one found in {_cells(entry)}")


def forget_stale_findings(result: Result) -> None:
    """A document keeps what was found of its printed solutions only while its puzzles solve as they did."""
    for index, entry in enumerate(result.booklet.puzzles):
        solutions = result.solutions.get(index)
        if entry.status != "unique" or not solutions:
            continue
        changed = entry.solution is not None and dict(entry.solution) != dict(solutions[0].layers())
        if entry.solution_doubt in (NOT_SINGLE, NO_SLIP) or (changed and entry.solution_agrees is not None):
            record(entry, doubted("the puzzle was changed after its page was read"))


def heed_examples(result: Result, options: Options) -> None:
    """An example at odds with its printed solution may mean that the section has other rules than those assumed."""
    entries = result.booklet.puzzles
    misprinted = [entries[index] for index, found in result.solutions.items() if _is_misprinted(entries[index], found)]
    for section in sections_of(entries):
        for entry in section:
            drop_warnings(entry, OTHER_RULES)
        for example, odds in [(entry, odds) for entry in section if (odds := _at_odds(entry))]:
            borne_out = any(entry.status == "unique" for entry in section)
            for entry in filter(was_read, section):
                # A variant's title only proposes its rules, unless the user has named them.
                proposed = "+" in (example.genre or "") and example not in misprinted
                named = {entry.label, example.label} & set(options.overrides)
                misunderstood = example.solution_doubt == NO_SLIP and not borne_out
                if (proposed or misunderstood) and not named and entry.genre == example.genre:
                    entry.status = "unsupported"
                    entry.reason = f"read as {example.genre}, {odds}, so the rules are probably other ones"
                elif entry.role == "competition":
                    add_warning(entry, OTHER_RULES, f"{odds}, so the rules may not be those assumed")
    for index, entry in enumerate(entries):
        if entry.status == "unsupported":
            result.solutions.pop(index, None)


def _is_misprinted(example: Entry, solutions: list[Solution]) -> bool:
    """Other rules would not give a filled grid so nearly the same."""
    values = solutions[0].given | solutions[0].written if solutions else {}
    is_filled = len(values) == (example.rows or 0) * (example.cols or 0) > _SMALL_GRID
    return is_filled and 0 < len(example.solution_differs) <= _SWAPPED


def _at_odds(entry: Entry) -> str | None:
    if entry.role != "example":
        return None
    if entry.status == "unique" and entry.solution_agrees is False:
        return f"the example differs from its printed solution in {_cells(entry)}"
    if entry.status == "no-solution" and entry.solution_doubt == NO_SLIP:
        return NO_SLIP
    if entry.status in FAULTS and entry.solution_doubt == NOT_SINGLE:
        return f"the example has {FAULTS[entry.status]}, though one is printed"
    return None


def _cells(entry: Entry) -> str:
    return name_places([place_name(cell) for cell in entry.solution_differs])
