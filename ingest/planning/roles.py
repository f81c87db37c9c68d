"""Which of a section's grids are puzzles, examples, solutions or legends, and what number each has."""

import re
from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass

from ingest.lattice.geometry import Lattice
from ingest.page import Page
from ingest.text.lines import make_lines
from ingest.text.prose import reads_as_prose
from ingest.text.records import Caption, Section

_TABLE_WORD = re.compile(r"[^\W\d_][a-z]{2}")
_CAPTION_REACH = 6  # heights of a caption between it and its grid, at most


@dataclass
class Role:
    lattice: Lattice
    example: bool = False
    solution: Lattice | None = None
    label: str | None = None
    points: int | None = None
    position: int = 0  # among the section's competition puzzles


def assign_roles(
    lattices: Sequence[Lattice],
    pairs: Sequence[tuple[Lattice, Lattice]],
    section: Section | None,
    page: int,
    earlier: Sequence[Role],
    examples_only: bool = False,
) -> list[Role]:
    """The puzzles and examples among one section's grids on a page, given those on its earlier pages."""
    captions = _captioned(lattices, [c for c in section.captions if c.page == page] if section else [])
    lattices = [lattice for lattice in lattices if lattice not in captions or captions[lattice].names != "scratch"]
    numbered = {lattice for lattice, caption in captions.items() if caption.label and not caption.names}
    free = [lattice for lattice in lattices if lattice not in captions or captions[lattice].names != "solution"]
    roles: list[Role] = []
    for puzzle, solution in pairs:
        if puzzle in free and solution in lattices and solution not in numbered:
            if any(solution in (role.lattice, role.solution) for role in roles):
                continue
            free = [lattice for lattice in free if lattice not in (puzzle, solution)]
            roles.append(Role(puzzle, example=True, solution=solution))
    for lattice in free:
        named = lattice in captions and captions[lattice].names == "example"
        if named or lattice in numbered or not _is_legend(lattice, lattices, bool(numbered)):
            roles.append(Role(lattice, example=named))
    roles = _in_reading_order(roles)
    if section:
        if examples_only and not numbered:
            roles = _as_examples(roles, earlier)
        _find_unpaired_example(roles, section, earlier)
        _number(roles, section, captions, earlier)
    return roles


def is_table(lattice: Lattice, page: Page) -> bool:
    """A ruled points table or timetable: most of its rows hold words."""
    box = lattice.box
    words = [word for word in page.words if box.holds(word.box) and _TABLE_WORD.match(word.text)]
    inside = [line for line in make_lines(words) if not reads_as_prose(line.text)]
    rows = {bisect(lattice.ys, line.y) for line in inside}
    return len(rows) >= min(lattice.rows, max(3, 0.6 * lattice.rows))


def _as_examples(roles: list[Role], earlier: Sequence[Role]) -> list[Role]:
    """An instruction booklet has no puzzles: twins are an example and its solution, and a smaller grid is a bank."""
    if len(roles) == 2 and not any(role.solution for role in roles):
        one, other = (role.lattice for role in roles)
        if abs(one.box.y - other.box.y) < 0.2 * one.box.height and 0.8 < one.box.height / other.box.height < 1.25:
            return [Role(one, example=True, solution=other)]
    examples = [role.lattice.box for role in [*earlier, *roles] if role.solution]
    largest = max((box.width * box.height for box in examples), default=0)
    kept = [role for role in roles if role.example or role.lattice.box.width * role.lattice.box.height > 0.7 * largest]
    for role in kept:
        role.example |= bool(examples) or len(kept) == 1  # a lone grid's solution was drawn too oddly to be found
    return kept


def _captioned(lattices: Sequence[Lattice], captions: Sequence[Caption]) -> dict[Lattice, Caption]:
    """A caption stands above or beside its grid sooner than below it."""

    def distance(caption: Caption, lattice: Lattice) -> float:
        box, grid = caption.box, lattice.box
        off_centre = min(abs(box.x - grid.x), abs(box.y - grid.y))
        return box.gap(grid) + 0.3 * off_centre + (1.5 * lattice.pitch if box.top > grid.bottom else 0)

    found: dict[Lattice, Caption] = {}
    for caption, lattice in sorted(((c, grid) for c in captions for grid in lattices), key=lambda p: distance(*p)):
        reach = _CAPTION_REACH * max(caption.box.height, lattice.pitch)
        if lattice not in found and caption not in found.values() and caption.box.gap(lattice.box) < reach:
            found[lattice] = caption
    return found


def _is_legend(lattice: Lattice, lattices: Sequence[Lattice], others_numbered: bool) -> bool:
    """A small drawing that explains a rule or shows a piece."""
    largest = max(lattices, key=lambda other: other.rows * other.cols)
    if largest.rows == 1:
        return False
    smaller = lattice.rows * lattice.cols < 0.6 * largest.rows * largest.cols
    return smaller and (others_numbered or min(lattice.rows, lattice.cols) < 4)


def _in_reading_order(roles: list[Role]) -> list[Role]:
    rows: list[list[Role]] = []
    for role in sorted(roles, key=lambda role: role.lattice.box.top):
        if rows and role.lattice.box.top < rows[-1][0].lattice.box.y:
            rows[-1].append(role)
        else:
            rows.append([role])
    return [role for row in rows for role in sorted(row, key=lambda role: role.lattice.box.left)]


def _find_unpaired_example(roles: list[Role], section: Section, earlier: Sequence[Role]) -> None:
    """An Example Answer with a grid to spare means that the smallest is the example, and its twin the solution."""
    everything = [*earlier, *roles]
    if not section.example_answer or any(role.example for role in everything):
        return
    if len(everything) > max(1, len(section.labels)) and roles:
        example = min(roles, key=lambda role: (round(role.lattice.box.width / 20), role.lattice.box.left))
        example.example = True
        for role in roles:
            twin = abs(role.lattice.box.width - example.lattice.box.width) < 0.3 * example.lattice.pitch
            if role is not example and twin and abs(role.lattice.box.y - example.lattice.box.y) < role.lattice.pitch:
                example.solution = role.lattice
                roles.remove(role)
                break


def _number(roles: list[Role], section: Section, captions: dict[Lattice, Caption], earlier: Sequence[Role]) -> None:
    position = sum(not role.example for role in earlier)
    for role in roles:
        caption = captions.get(role.lattice)
        if role.example:
            role.label = section.label
            continue
        role.position = position
        role.points = caption.points if caption else None
        if caption and caption.label:
            role.label = caption.label
            if caption.label in section.labels:
                role.position = section.labels.index(caption.label)
        else:
            role.label = section.labels[position] if position < len(section.labels) else section.label
        points = section.points or section.table_points
        if role.points is None and role.position < len(points):
            role.points = points[role.position]
        position += 1
