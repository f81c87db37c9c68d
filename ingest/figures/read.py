"""Reading the figures of one section on one page, each with what stands beside it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from ingest.beside.bank import Claimant
from ingest.beside.blobs import PALE_INK, Blob, find_blobs
from ingest.beside.key_marks import find_frames, record_key
from ingest.beside.outside import find_leading_arrows, read_outside
from ingest.beside.rim import enter_rim, find_rim_arrows, without_arrows
from ingest.beside.sharing import Wanting, has, share_banks
from ingest.figures.kinds import frozen
from ingest.figures.reading import Reading
from ingest.lattice.geometry import Lattice
from ingest.marks.cells import KeyInCells
from ingest.page import Box, Image, Page
from ingest.polygons.read import read_within
from solvers.puzzles.marks import LETTERS, Marks
from solvers.puzzles.puzzle import Params


@dataclass
class Figure:
    """A grid that is a puzzle, and what is expected of it."""

    lattice: Lattice
    marks: Marks
    key: KeyInCells = field(default_factory=KeyInCells)
    solution: Lattice | None = None  # printed beside an example
    stated: Params = field(default_factory=Params)  # in the rules


@dataclass
class Setting:
    """What else is on the page."""

    area: Box  # the part that the section fills
    lattices: list[Lattice]
    prose: Image  # a row for the box of each word
    keyed: bool = False  # an Answer paragraph says what to submit


def read_figures(page: Page, figures: Sequence[Figure], setting: Setting) -> list[Reading]:
    own = [lattice for figure in figures for lattice in (figure.lattice, figure.solution) if lattice]
    # A figure's lattice may have been cut to fit its genre, and then stands in for the one that was found.
    everywhere = own + [found for found in setting.lattices if not any(one.box.holds(found.box) for one in own)]
    lattices = [lattice for lattice in everywhere if lattice in own or setting.area.holds(lattice.box)]
    pitch = min(figure.lattice.pitch for figure in figures)
    prose = setting.prose
    blobs = find_blobs(page, setting.area, everywhere, prose)
    leads = [_Leads(page, figure, _facing(blobs, figure, lattices)) for figure in figures]
    blobs = [blob for blob in blobs if not any(blob in lead.ink for lead in leads)]
    all_frames = find_frames(
        page, lattices, blobs, prose, figures[0].marks, pitch, wary=page.photo and not setting.keyed
    )
    frames = [all_frames[lattices.index(figure.lattice)] for figure in figures]
    readings = [lead.read(dots=bool(frame.below)) for lead, frame in zip(leads, frames, strict=True)]
    for figure, frame, reading in zip(figures, frames, readings, strict=True):
        solved = next((other for other in all_frames if other.lattice == figure.solution), None)
        record_key(page, frame, solved, blobs, reading)
    blobs = [blob for blob in blobs if not any(box.holds(blob.box) for reading in readings for box in reading.boxes)]
    puzzles = [
        Wanting(
            Claimant(frame.extent, one.lattice.pitch, one.solution.box if one.solution else None), one.marks, reading
        )
        for one, frame, reading in zip(figures, frames, readings, strict=True)
    ]
    # Banks come before outside clues, since they may stand where one could. A bank may also have passed for a grid.
    pale = cache(lambda: find_blobs(page, setting.area, own, prose, PALE_INK))
    blobs = share_banks(page, puzzles, blobs, [lattice.box for lattice in own], pale)
    for figure, lead, frame, reading in zip(figures, leads, frames, readings, strict=True):
        near = _facing(blobs, figure, lattices) + lead.led
        clues = read_outside(
            page, figure.lattice, near, figure.marks, reading, strip=bool(frame.left), led=bool(lead.led)
        )
        reading.boxes += [frame.extent, *(blob.box for blob in clues + lead.ink)]
        _add_stated(figure, reading)
    return readings


class _Leads:
    """The arrows round one grid that are clues, or lead from clues, and so are no key marks."""

    def __init__(self, page: Page, figure: Figure, blobs: list[Blob]) -> None:
        self.page, self.figure = page, figure
        lattice, marks = figure.lattice, figure.marks
        # Lines of hexagons end on no one side, so their outside clues are kept by place.
        self.values = (marks.rim and marks.rim.values) or (marks.outside if lattice.honeycomb else None)
        self.arrows = find_rim_arrows(page, lattice, blobs, self.values) if marks.rim or self.values else []
        pointers, self.led = (
            find_leading_arrows(lattice, blobs) if marks.outside and not lattice.honeycomb else ([], [])
        )
        self.ink = [*pointers, *self.led, *(blob for arrow in self.arrows for blob in arrow.ink)]

    def read(self, *, dots: bool) -> Reading:
        lattice, marks, key = self.figure.lattice, self.figure.marks, self.figure.key
        page = replace(self.page, pixels=without_arrows(self.page.image, lattice, self.arrows))
        reading = read_within(page, lattice, marks, replace(key, dots=key.dots or dots))
        enter_rim(self.page, self.arrows, self.values, reading)
        return reading


def _facing(blobs: Sequence[Blob], figure: Figure, lattices: Sequence[Lattice]) -> list[Blob]:
    """Those that no other grid is so near to that they would be its first outside clues."""
    lattice, solution = figure.lattice, figure.solution
    others = [other for other in lattices if other != lattice]
    # A solution to the right repeats its puzzle's clues, so it has none on its left unless the puzzle has.
    left = Box(lattice.box.left - lattice.pitch, lattice.box.top, lattice.box.left, lattice.box.bottom)
    if solution and solution.box.left > lattice.box.right and not any(left.holds(blob.box) for blob in blobs):
        others.remove(solution)
    return [
        blob
        for blob in blobs
        if not any(other.box.gap(blob.box) < min(lattice.box.gap(blob.box), 0.8 * other.pitch) for other in others)
    ]


def _add_stated(figure: Figure, reading: Reading) -> None:
    """What stands beside the grid outranks the rules. What is stated nowhere is left to the solver, as a doubt."""
    sizes = range(2, min(max(reading.rows, reading.cols) + 3, 10))
    unstated: dict[str, list[object]] = {
        "stars": [1, 2, 3],
        "numbers": [tuple(range(1, size + 1)) for size in sizes],
        "letters": [tuple(LETTERS[:size]) for size in sizes],
    }
    for name in figure.marks.params + figure.marks.optional_params:
        value = figure.stated.named(name)
        if has(reading, name):
            if name == "shapes" and value and figure.solution:
                _doubt_bank(reading, frozen(value))
            continue
        if value:
            reading.add("param", name, [(frozen(value), 1.0)])
        elif name in unstated and (name in figure.marks.params or name == "stars"):
            reading.add("param", name, [(option, 1 / len(unstated[name])) for option in unstated[name]])


def _doubt_bank(reading: Reading, named: tuple[object, ...]) -> None:
    """An example may show the full set of pieces, and use only those that the rules name for it."""
    for mark in [mark for mark in reading.marks if mark.at == "shapes" and len(mark.best or ()) > len(named)]:
        reading.marks.remove(mark)
        reading.add("param", "shapes", [(named, 0.5), *((option, chance / 2) for option, chance in mark.options)])
