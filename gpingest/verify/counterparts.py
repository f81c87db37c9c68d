"""Finding, in an instruction booklet, the round and the numbers that answer to a competition booklet's."""

import re
from collections.abc import Callable
from itertools import groupby

from gpingest.documents.booklet import Booklet, Entry, Heading
from gpingest.verify.quoting import same_title
from gpingest.verify.structure import Announced, announced, rounds
from ingest.text.round_names import same_round

_OTHER_NAMES = re.compile(r"\(?\b(?:a\.k\.a\b|aka\b|also known as\b).*", re.IGNORECASE)
# From the strictest: as printed, without a division's letter, and without the round's number.
_SPELLINGS: tuple[Callable[[str], str], ...] = (
    lambda label: label,
    lambda label: re.sub(r"^[A-Z]+[.-]?(?=\d)", "", label),
    lambda label: re.split(r"[A-Z.-]", label)[-1].lstrip("0") or label,
)


def split_rounds(booklet: Booklet) -> list[Booklet]:
    """A booklet for each round that has numbered headings. They share their entries with the whole."""
    parts = [list(part) for counted in rounds(booklet) for _, part in groupby(counted, lambda heading: heading.round)]
    parts = [headings for headings in parts if any(heading.label for heading in headings)]
    return (
        [booklet] if len(parts) == 1 and len(parts[0]) == len(booklet.headings) else [_part(booklet, p) for p in parts]
    )


def _part(booklet: Booklet, headings: list[Heading]) -> Booklet:
    entries = [entry for entry in booklet.puzzles if any(stands_under(entry, heading) for heading in headings)]
    fields = {"headings": headings, "puzzles": entries, "round": headings[0].round, "points_table": [], "total": None}
    return booklet.model_copy(update=fields)


def stands_under(entry: Entry, heading: Heading) -> bool:
    if heading.section_id is not None:
        return entry.section_id == heading.section_id
    return (entry.section or entry.label) == heading.label


def matching_round(ours: Booklet, theirs: list[Booklet], by_ocr: bool) -> Booklet | None:
    """The round that shares the most titles, its printed number counting for half of them."""
    if len(theirs) == 1:
        return theirs[0]

    def likeness(other: Booklet) -> float:
        shared = sum(any(same_name(a.title, b.title, by_ocr) for b in other.headings) for a in ours.headings)
        return shared / max(len(ours.headings), len(other.headings)) + 0.5 * same_round(ours.round, other.round)

    best, second = sorted(theirs, key=likeness, reverse=True)[:2]
    return best if likeness(best) >= 0.5 and likeness(best) > likeness(second) else None


def same_name(first: str, second: str, by_ocr: bool) -> bool:
    return same_title(_OTHER_NAMES.sub("", first), _OTHER_NAMES.sub("", second), by_ocr)


def paired_puzzles(ours: Booklet, theirs: Booklet) -> list[tuple[Announced | None, Announced | None]]:
    """Each of our puzzles with its counterpart, so that B.3.1 meets 3.1; then those that only they have."""
    here, there = announced(ours), announced(theirs)
    spell = max(_SPELLINGS, key=lambda spell: len({spell(p.label) for p in here} & {spell(p.label) for p in there}))
    by_label, known = {spell(puzzle.label): puzzle for puzzle in there}, {spell(puzzle.label) for puzzle in here}
    lacking = [(None, puzzle) for puzzle in there if spell(puzzle.label) not in known]
    return [*((puzzle, by_label.get(spell(puzzle.label))) for puzzle in here), *lacking]
