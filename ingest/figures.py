"""Reading the figures of one section on one page, each with what stands beside it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import cv2
import numpy as np

from ingest.beside.bank import Bank, Claimant, share_out
from ingest.beside.blobs import Blob, find_blobs
from ingest.beside.block_arrows import find_block_arrows, read_labels
from ingest.beside.fleet import find_fleets
from ingest.beside.key_marks import KeyFrame, find_frames, record_key, without_rings
from ingest.beside.lists import find_equations, find_number_rows, find_passwords, find_word_lists
from ingest.beside.outside import read_outside
from ingest.beside.settings import find_ranges, find_star_counts
from ingest.lattice.model import Lattice
from ingest.marks.cells import KeyInCells, read_cells
from ingest.marks.edges import edge_weights, read_borders, read_dots, read_links
from ingest.marks.sheet import Sheet, redraw
from ingest.marks.tiles import measure_tiles
from ingest.page import Box, Page
from ingest.reading import Reading
from solvers.marks import LETTERS, Marks
from solvers.puzzle import Params

_STRAY_BORDERS = 3  # fewer thick edges may be flaws of the print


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
    prose: list[Box]


def read_figures(page: Page, figures: Sequence[Figure], setting: Setting) -> list[Reading]:
    lattices = [lattice for lattice in setting.lattices if setting.area.holds(lattice.box)]
    pitch = min(figure.lattice.pitch for figure in figures)
    blobs = find_blobs(page, setting.area, setting.lattices, setting.prose)
    all_frames = find_frames(page, lattices, find_block_arrows(page, blobs, pitch))
    frames = [all_frames[lattices.index(figure.lattice)] for figure in figures]
    blobs = without_rings(blobs, all_frames)
    readings = [_read_grid(page, figure, frame) for figure, frame in zip(figures, frames, strict=True)]
    labels = iter(read_labels(page, [arrow for frame in frames for arrow in frame.arrows]))
    for frame, reading in zip(frames, readings, strict=True):
        record_key(frame, blobs, reading)
        reading.key_labels = [next(labels) for _ in frame.arrows]
    _Beside(page, figures, frames, readings, blobs).read(lattices)
    return readings


def _read_grid(page: Page, figure: Figure, frame: KeyFrame) -> Reading:
    lattice, marks = figure.lattice, figure.marks
    sheet = redraw(page.image, lattice)
    reading = Reading(lattice.rows, lattice.cols, blurred=page.raster and _is_blurred(sheet))
    if marks.links:
        read_links(sheet, reading)
    if marks.dots:
        read_dots(sheet, reading, corners_only=marks.dots == "corners")
    tiles = measure_tiles(sheet)
    if lattice.style != "letters" and (marks.borders or not marks.sides):
        read_borders(*edge_weights(tiles), reading, expected=marks.regions)
    if not (marks.regions or marks.borders):
        borders = [mark for mark in reading.marks if mark.kind == "border"]
        reading.marks = [mark for mark in reading.marks if mark.kind != "border"]
        if not reading.blurred and sum(not mark.doubtful for mark in borders) >= _STRAY_BORDERS:
            reading.unexplained += [mark.where for mark in borders if not mark.doubtful]
    key = KeyInCells(dots=figure.key.dots or bool(frame.below), tags=figure.key.tags)
    read_cells(tiles, marks, key, [char for char in page.chars if lattice.box.holds(char.box)], reading)
    return reading


def _is_blurred(sheet: Sheet) -> bool:
    """Whether the edges of the ink are soft, or the paper is not clean, as in a photo."""
    steepness = np.abs(cv2.Sobel(sheet.dark, cv2.CV_32F, 1, 0, ksize=1))
    smudged = np.count_nonzero((sheet.dark > 0.04) & (sheet.dark < 0.11)) / sheet.dark.size
    return bool(np.percentile(steepness[::2], 99.5) < 0.42 or smudged > 0.12)


@dataclass
class _Beside:
    """Shares the loose ink of a section among its figures."""

    page: Page
    figures: Sequence[Figure]
    frames: Sequence[KeyFrame]
    readings: Sequence[Reading]
    blobs: list[Blob]

    def read(self, lattices: Sequence[Lattice]) -> None:
        page = self.page
        # These come first, since they may stand where an outside clue could.
        self._share("stars", lambda ink, pitch: find_star_counts(page, ink, pitch))
        self._share("fleet", lambda ink, pitch: find_fleets(page, ink, pitch))
        self._share("numbers", lambda ink, pitch: find_ranges(page, ink, pitch, "numbers"))
        self._share("letters", lambda ink, pitch: find_ranges(page, ink, pitch, "letters"))
        self._share("sums", lambda ink, pitch: find_equations(page, ink, pitch))
        alphabet = self.figures[0].marks.word_alphabet
        self._share("words", lambda ink, pitch: find_word_lists(page, ink, pitch, alphabet))
        self._share("password", lambda ink, pitch: find_passwords(page, ink, pitch))
        if "sums" in self.figures[0].marks.params:
            self._share("numbers", lambda ink, pitch: find_number_rows(page, ink, pitch))
        for figure, frame, reading in zip(self.figures, self.frames, self.readings, strict=True):
            own = [blob for blob in self.blobs if _faces(blob, figure.lattice, lattices)]
            read_outside(page, figure.lattice, own, figure.marks.outside, reading, strip=bool(frame.left))
            _add_stated(figure, reading)

    def _share(self, name: str, find: Callable[[list[Blob], float], list[Bank]]) -> None:
        claims = {
            Claimant(frame.extent, figure.lattice.pitch, figure.solution and figure.solution.box): reading
            for figure, frame, reading in zip(self.figures, self.frames, self.readings, strict=True)
            if name in figure.marks.params + figure.marks.optional_params and not _has(reading, name)
        }
        if not claims:
            return
        banks = find(self.blobs, sum(claimant.pitch for claimant in claims) / len(claims))
        for claimant, bank in share_out(banks, list(claims)).items():
            for mark in bank.marks:
                claims[claimant].add(*mark)
            self.blobs = [blob for blob in self.blobs if blob not in bank.ink]


def _faces(blob: Blob, lattice: Lattice, lattices: Sequence[Lattice]) -> bool:
    """Whether no other grid is so near that the blob would be its first outside clue."""
    gap = lattice.box.gap(blob.box)
    return not any(other.box.gap(blob.box) < min(gap, 0.8 * other.pitch) for other in lattices)


def _has(reading: Reading, name: str) -> bool:
    return any(mark.kind in ("param", "item") and mark.at == name for mark in reading.marks)


def _add_stated(figure: Figure, reading: Reading) -> None:
    """What stands beside the grid outranks the rules. What is stated nowhere is left to the solver, as a doubt."""
    sizes = range(2, min(max(reading.rows, reading.cols) + 3, 10))
    unstated: dict[str, list[object]] = {
        "stars": [1, 2, 3],
        "numbers": [tuple(range(1, size + 1)) for size in sizes],
        "letters": [tuple(LETTERS[:size]) for size in sizes],
    }
    for name in figure.marks.params + figure.marks.optional_params:
        value = getattr(figure.stated, name)
        if _has(reading, name):
            continue
        if value:
            reading.add("param", name, [(tuple(value) if isinstance(value, list) else value, 1.0)])
        elif name in unstated and (name in figure.marks.params or name == "stars"):
            reading.add("param", name, [(option, 1 / len(unstated[name])) for option in unstated[name]])
