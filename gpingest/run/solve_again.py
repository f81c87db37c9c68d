"""Solving a document afresh, perhaps after a person has mended it."""

from gpingest.documents.booklet import Entry
from gpingest.documents.entries import FAULTS, was_read
from gpingest.run.doubts import doubt_print, fingerprint, record_doubts, saved_reading
from gpingest.run.options import Options
from gpingest.run.sentences import account, heed_sentences, withhold_blame
from ingest.figures.settle import SURE_OF_FAULT, name_places, not_of_the_genre, settle
from solvers.parts.registry import Genre, find_genre
from solvers.puzzles.outcome import IncompletePuzzleError, Solution
from solvers.solving.solve import solve


def solve_again(entry: Entry, options: Options) -> list[Solution]:
    """Update the entry's status. What the reader would not stand behind stays so until it is edited."""
    named = options.overrides.get(entry.label or "") or (None if entry.title or entry.genre else options.genre)
    if named:
        entry.genre, entry.status = named, None if entry.status == "unsupported" else entry.status
        entry.proposed = False
    if entry.puzzle is None or not entry.puzzle.rows or entry.genre is None:
        if was_read(entry):
            entry.status, entry.reason = "unsupported", "it has no grid of a supported genre"
        return []
    entry.rows, entry.cols = entry.puzzle.rows, entry.puzzle.cols
    as_read = entry.fingerprint == fingerprint(entry.puzzle)
    if not as_read:
        if entry.fingerprint:  # a person has looked it over
            entry.unexplained = []
        entry.doubts, entry.fingerprint, entry.print_doubt = [], None, None
    # A sentence may have been all that kept it from a verdict, and may since have been accepted.
    held_back = entry.assumed and entry.unaccounted and not entry.unexplained
    if entry.status == "unsupported" and not held_back:
        return []
    genre = find_genre(entry.genre)
    if entry.assumed != genre.sentences:
        account(entry, genre)
        entry.proposed = False  # a person has named another genre
    if not options.solve and was_read(entry):
        entry.status = None
    if not options.solve or (entry.status == "unreadable" and as_read):
        return []
    solutions = _settle_again(entry, genre, options)
    if doubt := entry.print_doubt:
        entry.print_doubt = None
        doubt_print(entry, doubt)
    heed_sentences(entry)
    if entry.proposed:
        withhold_blame(entry)
    return [] if entry.status == "unsupported" else solutions


def _settle_again(entry: Entry, genre: Genre, options: Options) -> list[Solution]:
    assert entry.puzzle
    was_settled = entry.status in ("unique", *FAULTS)
    if entry.doubts and not was_settled and (reading := saved_reading(entry, genre.marks)):
        reading.stray = entry.unexplained
        verdict = settle(genre, reading, options.timeout)
        entry.puzzle, entry.status, entry.reason = verdict.puzzle, verdict.status, verdict.reason
        record_doubts(entry, reading, verdict.picks)
        return verdict.solutions
    doubtful = [doubt.where for doubt in entry.doubts if doubt.confidence < SURE_OF_FAULT]
    if doubtful and not was_settled:
        entry.status = "unreadable"
        entry.reason = f"check {name_places(doubtful)}, or solve the booklet itself, which weighs doubtful marks"
        return []
    try:
        outcome = solve(genre, entry.puzzle, options.timeout)
    except IncompletePuzzleError as error:
        entry.status, entry.reason = error.status, str(error)
        return []
    if entry.unexplained and outcome.status in FAULTS:
        verdict = not_of_the_genre(entry.puzzle, entry.unexplained, blurred=False)
        entry.status, entry.reason = verdict.status, verdict.reason
        return []
    entry.status, entry.reason = outcome.status, None
    return outcome.solutions
