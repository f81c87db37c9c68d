"""Reading every cell: its tint, and the symbol, arrows and numbers on it."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

import cv2
import numpy as np

from ingest.averages import quantile
from ingest.figures.any_genre import ANY_MARKS
from ingest.figures.reading import Reading
from ingest.marks.cells import KeyInCells
from ingest.marks.cells.contents import DETECTORS, Seen, Spot
from ingest.marks.cells.divided import triangles
from ingest.marks.cells.drawings import hull_of, shaded_half
from ingest.marks.cells.numbers import Numbers
from ingest.marks.shapes import find_key_dot
from ingest.marks.sheet import CELL, FROM_CENTRE, grown
from ingest.marks.sighting import CellInk, Options
from ingest.marks.tiles import BLACK, GREY, Blot, Tiles, find_blots, is_speck, join_blots, pieces_of
from ingest.page import Chars, Image
from solvers.puzzles.coordinates import Cell, Heading, place_name
from solvers.puzzles.marks import Marks
from solvers.puzzles.symbols import Symbol

_WHOLE_TILE = np.ones((CELL, CELL), bool)
_PALE_SHAPE = 450  # pixels; more than shows of a key's dot
_SOFT_EDGE = 3  # pixels round a blot that are its own


def read_cells(tiles: Tiles, marks: Marks, key: KeyInCells, chars: Chars, reading: Reading) -> CellInk:
    reader = _CellReader(tiles, marks, key, chars, reading)
    cells = [(row, col) for row in range(reading.rows) for col in range(reading.cols)]
    reader.read_all(cells)
    reading.key.cells.sort(key=lambda cell: cell[::-1])
    unexplained = set(reading.unexplained)
    if unexplained and marks is not ANY_MARKS and not reading.blurred:
        _name_the_rest(replace(reader, key=KeyInCells()), [cell for cell in cells if place_name(cell) in unexplained])
    return reader.claims


def _name_the_rest(first: "_CellReader", cells: list[Cell]) -> None:
    """Read again, with no genre in mind, the cells that the genre could not explain."""
    reading, again = first.reading, Reading(first.reading.rows, first.reading.cols)
    replace(first, marks=ANY_MARKS, reading=again).read_all(cells)
    named = {cell for cell in cells if place_name(cell) not in again.unexplained}
    named &= {mark.cells[0] for mark in again.marks}
    in_cells = ("symbol", "value", "arrows", "side", "fill", "pips")
    reading.marks[:] = [mark for mark in reading.marks if mark.kind not in in_cells or mark.cells[0] not in named]
    reading.marks += [mark for mark in again.marks if mark.cells[0] in named]
    reading.held += map(place_name, sorted(named))


def _hairlines(ink: Image, inside: Image) -> list[Blot]:
    """A drawing in lines so fine that they fall apart."""
    blots = pieces_of(grown(ink > GREY, 1) & ~grown(~inside, 2))
    return [blot for blot in blots if blot.size > 0.4 * CELL and min(blot.box.width, blot.box.height) > 0.25 * CELL]


def _on_pale_shape(ink: Image, inside: Image) -> list[Blot]:
    """A pale symbol under a black digit, which would be lost beside it. Both come as one blot."""
    pale = (ink > GREY) & (ink < 0.45 * ink.max())
    if np.count_nonzero(pale) < _PALE_SHAPE:
        return []
    broad = cv2.morphologyEx(pale.view(np.uint8), cv2.MORPH_OPEN, np.ones((4, 4), np.uint8)) > 0
    if np.count_nonzero(broad) < _PALE_SHAPE:
        return []
    return find_blots(np.minimum(ink, quantile(ink[broad], 0.5)), inside)


def _small_print(ink: Image, mask: Image) -> list[Blot]:
    return [blot for blot in find_blots(ink, mask, floor=0.25) if blot.box.height >= 0.11 * CELL]


def _is_set_in_triangles(written: Mapping[Heading, list[Blot]]) -> bool:
    """A bare stroke is a symbol or a piece of a path, and a digit that it runs through stays in the middle."""
    blots = [blot for part in written.values() for blot in part]
    return bool(blots) and all(math.hypot(b.box.x - CELL / 2, b.box.y - CELL / 2) > 0.19 * CELL for b in blots)


@dataclass
class _CellReader:
    tiles: Tiles
    marks: Marks
    key: KeyInCells
    chars: Chars
    reading: Reading
    numbers: Numbers = field(init=False)
    expected: set[Symbol] = field(init=False)
    claims: CellInk = field(init=False)
    rings: set[Cell] = field(init=False, default_factory=set)  # those that mean nothing themselves

    def __post_init__(self) -> None:
        self.claims = CellInk(self.reading.rows, self.reading.cols)
        self.numbers = Numbers(self.tiles, self.marks, self.chars, self.reading, self.claims)
        self.expected = {*self.marks.symbols, *self.marks.drawn_as}

    def read_all(self, cells: Collection[Cell]) -> None:
        for cell in cells:
            self._read(cell)
        self.numbers.read()
        self._fill_empty_rings()

    def _read(self, cell: Cell) -> None:
        fill, inked = float(self.tiles.fill[cell]), self.tiles.peak[cell] > GREY
        if not inked:
            if fill and not self._is_paper(fill):
                self._add_fill(cell, fill, under_symbol=False)
            return
        if self._read_half(cell) or self._read_divided(cell):
            self.claims.claim(cell, _WHOLE_TILE, explained=True)
            return
        ink, inside = self.tiles.ink(*cell), self.tiles.inside(*cell)
        if self.key.dots and (tone := find_key_dot(ink)):
            self.reading.key.cells.append(cell)
            self.claims.claim(cell, FROM_CENTRE < 0.38 * CELL, explained=True)
            ink = np.clip((ink - tone - 0.08) / (1 - tone), 0, 1)
        # Small digits or thin outlines may share a cell with bolder print.
        fine_print = self.key.tags or (self.marks.arrows and self.marks.values is not None and not self.reading.blurred)
        fine_print |= "white-diamond" in self.marks.symbols or "white-circle" in self.marks.symbols
        blots = find_blots(ink, inside, fine_print=fine_print)
        if blots and not self.reading.blurred:
            blots = _on_pale_shape(ink, inside) or blots
        if "picture" in self.expected and all(map(is_speck, blots)):
            blots = _hairlines(ink, inside)
        seen = None
        if pieces := [blot for blot in blots if not is_speck(blot)]:
            blurred, specks = self.reading.blurred, list(filter(is_speck, blots))
            spot = Spot(cell, ink, pieces, self.marks, self.expected, self.numbers, blurred, self.key.dots, specks)
            if seen := next(filter(None, (detector(spot) for detector in DETECTORS)), None):
                self._record(cell, seen, ink)
                clear = place_name(cell) not in self.reading.unexplained
                self.claims.claim(cell, grown(hull_of(spot.whole.mask)[1], _SOFT_EDGE), explained=clear)
            else:
                self.claims.claim(cell, grown(join_blots(blots).mask, _SOFT_EDGE))
                self.numbers.add_values(cell, ink, blots, tagged=self.key.tags)
        elif blots and self.marks.values and self.marks.values.operators:
            self.numbers.add_values(cell, ink, blots, tagged=False)
        if fill:
            self._add_fill(cell, fill, under_symbol=bool(seen and any(kind == "symbol" for kind, _ in seen.marks)))

    def _is_paper(self, fill: float) -> bool:
        """A tint that every empty cell has, and that is told from black in other cells, only shows what is unsolved."""
        empty = self.tiles.fill[self.tiles.peak <= GREY]
        tinted = fill < BLACK <= self.tiles.fill.max() and np.abs(empty - fill).max() < GREY / 2
        return bool(tinted and empty.size > self.tiles.fill.size / 3)

    def _record(self, cell: Cell, seen: Seen, ink: Image) -> None:
        for kind, options in seen.marks:
            if kind == "symbol":
                self._add_symbol(cell, options)
                continue
            if all(option is None for option, _ in options):
                self.reading.unexplained.append(place_name(cell))
            self.reading.add(kind, cell, options)
        if seen.key_dot:
            self.reading.key.cells.append(cell)
        self.numbers.add_values(cell, ink if seen.ink is None else seen.ink, seen.text, tagged=False)

    def _fill_empty_rings(self) -> None:
        """Where a ring sets off every number, one without a number is a clue whose number is not given."""
        numbered = {found.cell for found in self.numbers.values}
        if self.marks.values and "?" in self.marks.values.alphabet and numbered and numbered <= self.rings:
            for cell in sorted(self.rings - numbered):
                self.reading.add("value", cell, [("?", 1.0)])

    def _add_fill(self, cell: Cell, fill: float, *, under_symbol: bool) -> None:
        if under_symbol and self.marks.fills:
            self.reading.add("fill", cell, [("black" if fill > BLACK else "grey", 1.0)])
            return
        symbol: Symbol = "block" if fill > BLACK else "grey"
        other: Symbol = "grey" if symbol == "block" else "block"
        if symbol not in self.expected and other in self.expected:
            symbol = other
        if under_symbol and symbol == "grey" and symbol not in self.expected:  # as a screen sets off its givens
            self.reading.stray.append(place_name(cell))
            return
        faint = fill < 1.5 * GREY and self.reading.blurred
        if not (faint and symbol not in self.expected):
            self._add_symbol(cell, [(symbol, 1.0)])

    def _add_symbol(self, cell: Cell, options: Options) -> None:
        if (name := options[0][0]) not in self.expected:
            self.reading.unexplained.append(place_name(cell))
        elif name.endswith("circle") and self.marks.drawn_as.get(name, name) is None:
            self.rings.add(cell)
        self.reading.add("symbol", cell, [(self.marks.drawn_as.get(seen, seen), chance) for seen, chance in options])

    def _read_half(self, cell: Cell) -> bool:
        wanted = any(symbol.startswith("half-") for symbol in self.expected)
        half = shaded_half(self.tiles.sheet.tiles[cell]) if wanted else None
        if half:
            self._add_symbol(cell, [(half, 1.0)])
        return half is not None

    def _read_divided(self, cell: Cell) -> bool:
        if not self.marks.sides:
            return False
        inside = self.tiles.inside(*cell, divided=True)
        parts = triangles(self.tiles.sheet.tiles[cell], inside, self.marks.sides)
        plain = "block" if "block" in self.expected else "backslash"
        symbol = "cross" if len(parts) == 4 else "slash" if "NW" in parts else plain
        written = {heading: _small_print(*part) for heading, part in parts.items()}
        if symbol == "block" and "backslash" in self.expected and not (self.tiles.fill[cell] or any(written.values())):
            symbol = "backslash"
        if not parts or (len(parts) == 2 and symbol not in self.expected):
            return False
        if "other" in self.expected and not self.tiles.fill[cell] and not _is_set_in_triangles(written):
            return False
        self.reading.add("symbol", cell, [(self.marks.drawn_as.get(symbol, symbol), 1.0)])
        for heading, blots in written.items():
            if blots:
                self.numbers.add_side(cell, heading, parts[heading][0], blots)
        return True
