"""A reading's doubtful marks as an entry keeps them, and the way back."""

import hashlib
from typing import Any, cast

from gpingest.documents.booklet import Entry
from gpingest.documents.doubt import Doubt, DoubtfulMark, Option
from gpingest.documents.entries import FAULTS
from gpingest.documents.warnings import add_warning, drop_warnings
from ingest.figures.kinds import KINDS, Kind, frozen, thawed
from ingest.figures.normalize import Picks, build_puzzle
from ingest.figures.reading import Mark, Reading
from ingest.figures.reopen import rank_of, reopen
from solvers.puzzles.marks import Marks
from solvers.puzzles.puzzle import Puzzle

SETTLED = "settled"  # the code of a warning
UNSOLVED = (None, "timeout", "unsupported")  # a later run may still settle these


def fingerprint(puzzle: Puzzle) -> str:
    """Tells later whether a doubtful reading has been edited."""
    return hashlib.sha256(puzzle.model_dump_json().encode()).hexdigest()[:12]


def call_unreadable(entry: Entry, reason: str) -> None:
    entry.status, entry.reason = "unreadable", reason
    entry.fingerprint = fingerprint(entry.puzzle) if entry.puzzle else None


def doubt_print(entry: Entry, doubt: str) -> None:
    """The print is too poor to blame the puzzle: now, or when it comes to be solved."""
    if entry.status in FAULTS:
        call_unreadable(entry, f"it has {FAULTS[entry.status]} as read, but {doubt}")
    elif entry.status in UNSOLVED and entry.puzzle and not entry.print_doubt:
        entry.print_doubt, entry.fingerprint = doubt, fingerprint(entry.puzzle)


def record_doubts(entry: Entry, reading: Reading, picks: Picks) -> None:
    """`picks` are those that the entry's puzzle was built with."""
    entry.doubts = []
    drop_warnings(entry, SETTLED)
    held = [mark.options[picks.get(index, 0)][0] for index, mark in enumerate(reading.marks)]
    for index, mark in enumerate(reading.marks):
        if not mark.doubtful:
            continue
        texts, chosen = [mark.describe(option) for option, _ in mark.options], picks.get(index, 0)
        options = [Option(value=thawed(value), chance=min(1.0, round(chance, 6))) for value, chance in mark.options]
        rank = rank_of(reading, index, held)
        entry.doubts.append(
            Doubt(
                where=mark.where,
                cells=[(row, col) for row, col in mark.cells if row < reading.rows and col < reading.cols],
                readings=texts,
                confidence=round(mark.options[0][1], 2),
                settled=texts[chosen] if chosen else None,
                mark=DoubtfulMark(kind=mark.kind, at=thawed(mark.at), rank=rank, options=options, chosen=chosen),
            )
        )
        if chosen:
            add_warning(
                entry, SETTLED, f"{mark.where} looks like {texts[0]}, but only {texts[chosen]} gives one solution"
            )
    if entry.puzzle and (entry.doubts or entry.unexplained or entry.status == "unreadable"):
        entry.fingerprint = fingerprint(entry.puzzle)


def saved_reading(entry: Entry, marks: Marks) -> Reading | None:
    """None unless every doubt has its alternatives, and they fit the puzzle."""
    saved = [doubt.mark for doubt in entry.doubts if doubt.mark and doubt.mark.kind in KINDS]
    if entry.puzzle is None or len(saved) < len(entry.doubts):
        return None
    doubtful = [_as_mark(mark) for mark in saved]
    try:
        reading = reopen(entry.puzzle, doubtful)
        places = {id(mark): index for index, mark in enumerate(reading.marks)}
        picks = {places[id(mark)]: kept.chosen for (mark, _, _), kept in zip(doubtful, saved, strict=True)}
        for mark, _, _ in doubtful:
            for option in range(len(mark.options)):  # a person may have typed anything there
                build_puzzle(reading, marks, picks | {places[id(mark)]: option})
        return reading if build_puzzle(reading, marks, picks) == entry.puzzle else None
    except (ValueError, TypeError, LookupError):
        return None


def _as_mark(saved: DoubtfulMark) -> tuple[Mark, Any, int]:
    options = [(frozen(option.value), option.chance) for option in saved.options]
    return Mark(cast(Kind, saved.kind), frozen(saved.at), options), options[saved.chosen][0], saved.rank
