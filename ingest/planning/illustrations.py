"""Grids that stand under a heading and are still no puzzles."""

from collections.abc import Sequence

from ingest.lattice.geometry import Lattice
from ingest.text.records import Section
from ingest.text.sections import SectionReader


def is_illustration(lattice: Lattice, section: Section | None, text: SectionReader, page: int, *, begun: bool) -> bool:
    """A logo beside a round's title, or a block of type in the front matter. `begun` is after the first puzzle."""
    if section is None or section.opens_round:
        beside_title = any(lattice.box.top < title.top < lattice.box.bottom for title in text.round_titles(page))
        return beside_title and (section is not None or any(other.page >= page for other in text.sections))
    if begun or lattice.style != "letters" or section.label or section.points:
        return False
    return bool(section.rules or section.answer_text) and not section.names_genre


def is_reminder(section: Section, sections: Sequence[Section]) -> bool:
    """Whether it only shows a genre again, as an instruction booklet's overview of solved examples does."""
    if section.rules or section.label or section.points:
        return False
    return any(other.id < section.id and other.rules and _name(other).startswith(_name(section)) for other in sections)


def _name(section: Section) -> str:
    return "".join(filter(str.isalnum, section.title.partition("(")[0].lower()))
