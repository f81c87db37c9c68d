"""From what was read of one figure to its entry's puzzle, status and doubts."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from gpingest.documents.booklet import Entry
from gpingest.documents.warnings import add_warning
from gpingest.run.doubts import UNSOLVED, doubt_print, record_doubts
from gpingest.run.options import Options
from gpingest.run.sentences import account, heed_sentences, withhold_blame
from ingest.figures.any_genre import fitting_genres
from ingest.figures.normalize import build_puzzle
from ingest.figures.reading import Reading
from ingest.figures.settle import Verdict, name_places, not_of_the_genre, settle
from ingest.planning.plan import Plan
from solvers.parts.registry import Genre, UnknownGenreError, find_genre
from solvers.puzzles.outcome import Solution
from solvers.puzzles.puzzle import Puzzle

_SUGGESTIONS = 12
_INK = "unexplained-ink"  # the code of a warning


@dataclass
class Worked:
    entry: Entry
    solutions: list[Solution] = field(default_factory=list)
    crop: bytes | None = None


def judge(entry: Entry, plan: Plan, reading: Reading, options: Options) -> Worked:
    if found := _without_solving(plan, reading):
        verdict = found
    elif options.solve:
        verdict = settle(find_genre(plan.genre or ""), reading, options.timeout)
    else:
        verdict = Verdict(None, build_puzzle(reading, plan.figure.marks))
    if verdict.status == "unsupported" and reading.foreign:
        reading = replace(reading, marks=[*reading.marks, *reading.foreign], foreign=[])
        verdict.puzzle, verdict.picks = build_puzzle(reading, plan.figure.marks), {}
    entry.puzzle, entry.status, entry.reason = verdict.puzzle, verdict.status, verdict.reason
    entry.printed_spaces, entry.key_fault = reading.key_labels, reading.key_fault
    places = [*reading.unexplained, *reading.illegible, *reading.set_aside]
    entry.unexplained = [place for place in dict.fromkeys(places) if place not in reading.held]
    if entry.status == "unique" and entry.unexplained:
        add_warning(entry, _INK, f"it was solved without the ink at {name_places(entry.unexplained)}")
    record_doubts(entry, reading, verdict.picks)
    if plan.genre and not plan.unsupported:
        genre = _on_its_board(find_genre(plan.genre), verdict.puzzle)
        entry.genre = genre.slug
        account(entry, genre, plan.accounted)
        if not reading.illegible:
            heed_sentences(entry)
        if entry.status in UNSOLVED and (reading.blurred or reading.key_fault):
            doubt_print(entry, "the print is not clear enough to be sure")
    if plan.proposed:
        withhold_blame(entry)
    return Worked(entry, [] if entry.status == "unsupported" else verdict.solutions)


def _on_its_board(genre: Genre, puzzle: Puzzle) -> Genre:
    """A plain slug means the standard rules, so a board that only the grid shows is named too."""
    board = "hexagonal" if puzzle.lattice == "hexagonal" else "big-cells" if puzzle.merged else None
    if board and board not in genre.slug.split("+"):
        with suppress(UnknownGenreError):
            return find_genre(f"{genre.slug}+{board}")
    return genre


def _without_solving(plan: Plan, reading: Reading) -> Verdict | None:
    puzzle = build_puzzle(reading, plan.figure.marks)
    if plan.unsupported:
        fitting = [] if plan.genre or plan.role.label else fitting_genres(puzzle)[:_SUGGESTIONS]
        advice = f"; its marks fit {', '.join(genre.slug for genre in fitting)}: name one with --genre" * bool(fitting)
        return Verdict("unsupported", puzzle, reason=plan.unsupported + advice)
    if reading.illegible:
        return Verdict("unreadable", puzzle, reason=f"the mark in {name_places(reading.illegible)} cannot be read")
    if reading.unexplained:
        return not_of_the_genre(puzzle, reading.unexplained, blurred=reading.blurred)
    return None
