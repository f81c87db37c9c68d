"""What stands on edges and corners: dots, bars, signs, arrows and numbers."""

from collections import defaultdict
from dataclasses import dataclass, field

import cv2
import numpy as np

from ingest.averages import percentile
from ingest.figures.kinds import Kind
from ingest.marks.across.discs import Disc, find_disc, find_oval
from ingest.marks.across.sign_ink import find_sign_ink
from ingest.marks.ground import Ground
from ingest.marks.pointers import SURE, arrow_heading, filled
from ingest.marks.sheet import CELL, grown
from ingest.marks.sighting import Options, Sighting
from ingest.marks.strokes import match_sign
from ingest.marks.tiles import BLACK, GREY, Blot, against, find_blots, join_blots
from ingest.marks.writing import Writing, cut_writing, read_clues
from ingest.page import Chars, Image
from solvers.puzzles.coordinates import HEADINGS, Heading, Point, place_name
from solvers.puzzles.marks import DIGITS, Marks, Signs, Values

_CIRCLES = ("white-circle", "grey-circle", "black-circle")
_ANY_SIGNS = Signs(
    "anywhere", (*_CIRCLES, "less", "cross"), Values(DIGITS + "EV", high=9999, most=4, operators="+-*/="), True
)
_ROMAN_SIGNS = Signs("anywhere", _CIRCLES, Values(DIGITS + "XV", high=9999))
_CHEVRONS: dict[str, Heading] = {"<": "W", ">": "E", "^": "N", "v": "S"}
_SMALLEST_DOT = 7  # pixels of radius
_FILLET = 10  # blur rounds the crossing of two bold lines into a dot of nearly this radius
_ROOM_FOR_TEXT = 7.5
_SHORTEST_ARROW = 22  # pixels; among numbers, a smaller one is a bold digit
_CENTRED = 7  # pixels from the point
_OFF_THE_LINES = np.abs(np.indices((CELL, CELL)) - (CELL - 1) / 2).min(axis=0) > 4
_HALO = 5  # how far round a sign its lines may be left out

Seen = list[tuple[Kind, Options]]


@dataclass
class _Sign:
    """The ink at one point."""

    point: Point
    ink: Image
    blots: list[Blot]  # within the disc, if there is one
    disc: Disc | None = None
    seen: Seen = field(default_factory=list)

    @property
    def crossings(self) -> list[Heading]:
        """The headings that lead from one of its cells to another."""
        level, upright = (bool(at % 1) for at in self.point)
        return [name for name, (down, right) in HEADINGS.items() if (bool(down), bool(right)) == (level, upright)]


def find_signs(ground: Ground, marks: Marks, chars: Chars, left: Image | None) -> list[Sighting]:
    """Those that the genre expects, or with `left`, a mask of ink that is yet to be explained, any that touch it."""
    wanted = marks.signs if left is None else _ANY_SIGNS
    if wanted is None:
        return []
    signs = [sign for point in _points(ground, wanted, left) if (sign := _look_at(ground, point, wanted))]
    if left is not None and any(_is_letter_v(sign) for sign in signs):
        wanted = _ROMAN_SIGNS
    _name(ground, signs, wanted, chars)
    sightings, pointers = [], []
    for sign in signs:
        if left is not None and (pointer := _pointer(sign, ground, marks)):
            pointers.append(pointer)
        elif sign.seen:
            seen = [(kind, sign.point, options) for kind, options in sign.seen]
            sightings.append(Sighting(seen, ground.sheet.around(*sign.point), _claim(sign, ground), None, left is None))
        elif left is None and sign.disc and sign.blots and wanted.values:
            area, place = ground.sheet.around(*sign.point), place_name(sign.point)
            sightings.append(Sighting([], area, _claim(sign, ground), unclear=[place]))
    return sightings + _one_mark_a_cell(pointers)


def _one_mark_a_cell(pointers: list[Sighting]) -> list[Sighting]:
    """A cell may have triangles on several sides. The first of its sightings names them all."""
    headings: dict[Point, set[Heading]] = defaultdict(set)
    for _, cell, options in (pointer.marks[0] for pointer in pointers):
        headings[cell].update(options[0][0])
    for pointer in pointers:
        kind, cell, _ = pointer.marks.pop()
        if cell in headings:
            pointer.marks.append((kind, cell, [(tuple(filter(headings.pop(cell).__contains__, HEADINGS)), 1.0)]))
    return pointers


def _is_letter_v(sign: _Sign) -> bool:
    """Between two cells of a row it cannot be an inequality sign, and so the crosses are letters too."""
    return "E" in sign.crossings and bool(sign.blots) and _shape(join_blots(sign.blots))[0] == "v"


def _shape(whole: Blot) -> tuple[str, float]:
    return next(iter(match_sign(whole)), ("", 0.0))


def _points(ground: Ground, wanted: Signs, left: Image | None) -> list[Point]:
    lattice = ground.sheet.lattice
    lines_met = {"edges": (1,), "corners": (2,), "anywhere": (1, 2)}[wanted.on]
    rows, cols = (np.arange(-0.5, count, 0.5).tolist() for count in (lattice.rows, lattice.cols))
    points = [(row, col) for row in rows for col in cols if bool(row % 1) + bool(col % 1) in lines_met]
    if lattice.style == "letters" and wanted.on == "edges":  # there is no frame, and prose may stand where it would be
        points = [(row, col) for row, col in points if 0 <= row <= lattice.rows - 1 and 0 <= col <= lattice.cols - 1]
    if left is not None:
        return [point for point in points if np.count_nonzero(left[ground.sheet.around(*point)][4:-4, 4:-4]) > 5]
    # A lone upright stroke shows only by the gaps in its line.
    return [
        point
        for point in points
        if ground.loose[ground.sheet.around(*point)][8:-8, 8:-8].any()
        or (wanted.values is not None and not ground.dashed)
        or ground.at_lines[ground.sheet.around(*point)].any()
    ]


def _look_at(ground: Ground, point: Point, wanted: Signs) -> _Sign | None:
    area = ground.sheet.around(*point)
    disc = (find_oval(ground, point) if wanted.values else None) or find_disc(ground, point, _SMALLEST_DOT)
    if disc and wanted is _ANY_SIGNS and point[0] % 1 and point[1] % 1 and disc.radius < _FILLET and disc.tone > BLACK:
        return None
    if disc and disc.room < _ROOM_FOR_TEXT:
        # A small bold cross or digit is inked nearly all the way round too.
        dots, others = set(wanted.symbols) & set(_CIRCLES), set(wanted.symbols) - {*_CIRCLES, "bar"}
        ink, blots = find_sign_ink(ground, point)
        if blots and (others or wanted.values or wanted.arrows):
            whole = join_blots(blots)
            ring = whole.size <= 2 * disc.radius + 3 and _is_ring(disc, ground.sheet.dark[area])
            if not (dots and (ring or _is_round(whole, disc, ground.hidden[area]))):
                return _Sign(point, ink, blots)
        return _Sign(point, ground.ink[area], [], disc)
    if disc:
        inside = disc.distance < disc.room
        ink = against(ground.sheet.dark[area], disc.tone, inside)
        for axis in (0, 1):  # a line that shows through
            middle = np.moveaxis(ink, axis, 0)[CELL // 2 - 2 : CELL // 2 + 2].max(axis=0)
            if point[axis] % 1 and (middle[np.moveaxis(inside, axis, 0)[CELL // 2]] > 0.15).mean() > 0.95:
                ink = ink * ~ground.hidden[area]
        blots = find_blots(ink, inside, floor=0.3)
        return _Sign(point, ink, blots, disc)
    ink, blots = find_sign_ink(ground, point)
    return _Sign(point, ink, blots) if blots and not _is_crossing(point, join_blots(blots)) else None


def _is_crossing(point: Point, whole: Blot) -> bool:
    """Two of the grid's lines, which gaps for the signs next to them have cut loose."""
    at_corner, broad = bool(point[0] % 1 and point[1] % 1), min(whole.box.width, whole.box.height) > CELL / 4
    return bool(at_corner and broad and np.count_nonzero(whole.mask & _OFF_THE_LINES) < 0.05 * whole.area)


def _is_ring(disc: Disc, dark: Image) -> bool:
    """Unbroken and empty, as a 0 is too narrow to be."""
    outline, hole = dark[np.abs(disc.distance - disc.radius + 1.5) < 0.7], dark[disc.distance < disc.room - 2]
    return bool(hole.size and hole.max() < 0.5 * outline.min())


def _is_round(whole: Blot, disc: Disc, hidden: Image) -> bool:
    """Whether the ink reaches equally far from the centre in every direction that is clear of the lines."""
    body = filled(whole.mask | (hidden & (disc.distance < disc.radius + 2)))
    outline = np.argwhere(body & ~hidden & grown(~body, 1)).astype(np.float32)
    if len(outline) < _SMALLEST_DOT:
        return False
    centre, radius = cv2.minEnclosingCircle(outline)
    return bool(percentile(np.hypot(*(outline - centre).T), 10) > 0.85 * radius - 0.9)


def _name(ground: Ground, signs: list[_Sign], wanted: Signs, chars: Chars) -> None:
    written: list[tuple[_Sign, Writing]] = []
    for sign in signs:
        if sign.disc and (circles := [(name, p) for name, p in sign.disc.colours if name in wanted.symbols]):
            sign.seen = [("sign", _certain(circles))]
        elif sign.disc and not sign.blots and (others := [name for name in _CIRCLES if name in wanted.symbols]):
            # A grey dot is a black one in pale print, or a white one on a tint.
            sign.seen = [("sign", _certain([(name, 1.0) for name in others]))] * (
                sign.disc.colours[0][0] == _CIRCLES[1]
            )
        if not sign.blots or not (sign.disc or _is_centred(sign)):
            continue
        if drawn := _drawn(sign, wanted, ground):
            sign.seen = drawn
        elif wanted.values:
            operators = wanted.values.operators
            for line in _lines(sign.blots) if wanted.values.most > 1 else [sign.blots]:
                written.append((sign, cut_writing(ground.sheet, chars, sign.point, sign.ink, line, operators)))
        else:
            sign.seen = []
    if wanted.values and written:
        lattice = ground.sheet.lattice
        clues = read_clues([writing for _, writing in written], wanted.values, lattice.rows, lattice.cols)
        for (sign, _), values in zip(written, clues, strict=True):
            sign.seen += [("sign-value", [(text or None, p) for text, p in value]) for value in values]
        for sign in (sign for (sign, _), values in zip(written, clues, strict=True) if not values):
            sign.seen = []


def _lines(blots: list[Blot]) -> list[list[Blot]]:
    """Three or four digits may stand in two lines."""
    middle = join_blots(blots).box.y
    upper, lower = ([blot for blot in blots if (blot.box.y < middle) == above] for above in (True, False))
    apart = upper and lower and join_blots(upper).box.bottom <= join_blots(lower).box.top + 2
    return [upper, lower] if apart and min(blot.box.height for blot in blots) >= _SMALLEST_DOT else [blots]


def _certain(options: Options) -> Options:
    total = sum(chance for _, chance in options)
    return [(option, chance / total) for option, chance in options]


def _is_centred(sign: _Sign) -> bool:
    box = join_blots(sign.blots).box
    return max(abs(box.x - CELL / 2), abs(box.y - CELL / 2)) <= _CENTRED


def _drawn(sign: _Sign, wanted: Signs, ground: Ground) -> Seen:
    """A sign that is not read as text."""
    whole = join_blots(sign.blots)
    shape, chance = _shape(whole)
    if wanted.arrows and not (wanted.values and whole.size < (CELL / 2 if shape in ("+", "*") else _SHORTEST_ARROW)):
        # Bits of the line that it crosses would thicken its shaft.
        off_line = (whole.mask & ~ground.hidden[ground.sheet.around(*sign.point)]).astype(np.uint8)
        bridged = cv2.morphologyEx(
            off_line, cv2.MORPH_CLOSE, np.ones((15, 1) if sign.point[0] % 1 else (1, 15), np.uint8)
        )
        found = (arrow_heading(mask, sign.crossings) for mask in (whole.mask, bridged))
        heading, likeness = max(found, key=lambda one: one[1])
        if likeness > (SURE if wanted.values else SURE / 3):
            return [("sign-arrows", [((heading,), 1.0)])]
    letters = wanted.values.alphabet if wanted.values else ""
    if shape in _CHEVRONS and "less" in wanted.symbols and _CHEVRONS[shape] in sign.crossings:
        return [("sign", [("less", 1.0)]), ("sign-arrows", [((_CHEVRONS[shape],), 1.0)])]
    if shape == "*" and "cross" in wanted.symbols:
        return [("sign", [("cross", chance), (None, 1 - chance)])]
    if (letter := {"*": "X", "v": "V"}.get(shape)) and letter in letters:
        return [("sign-value", [(letter, 1.0)])]
    return []


def _pointer(sign: _Sign, ground: Ground, marks: Marks) -> Sighting | None:
    """A small triangle on a cell's side is that cell's arrow."""
    pointed_clues = marks.arrows and marks.values is not None and "other" not in marks.symbols
    if sign.disc or len(sign.crossings) != 2 or (_is_centred(sign) and sign.seen and not pointed_clues):
        return None
    area = ground.sheet.around(*sign.point)
    ink = join_blots(sign.blots).mask & ~ground.hidden[area]
    ys, xs = np.indices(ink.shape) - CELL // 2
    # It may stand beyond the line, with a digit close behind it.
    beyond = [(ink & (ys * HEADINGS[way][0] + xs * HEADINGS[way][1] > 0), [way]) for way in sign.crossings]
    found = (
        (*arrow_heading(part, ways, bare_head=True), part)
        for part, ways in [(ink, sign.crossings), *beyond * marks.arrows]
    )
    heading, likeness, mask = max(found, key=lambda one: one[1])
    down, right = HEADINGS[heading]
    row, col = round(sign.point[0] - down / 2), round(sign.point[1] - right / 2)
    lattice = ground.sheet.lattice
    if likeness < SURE or not (0 <= row < lattice.rows and 0 <= col < lattice.cols):
        return None
    return Sighting([("arrows", (row, col), [((heading,), 1.0)])], area, grown(mask, 3), None, marks.arrows)


def _claim(sign: _Sign, ground: Ground) -> Image:
    if sign.disc:
        return np.asarray(sign.disc.distance < sign.disc.radius + 3)
    mask = filled(join_blots(sign.blots).mask)
    area = ground.sheet.around(*sign.point)
    gaps = grown(ground.ink[area] < GREY, 1) & grown(mask, 2 * _HALO)
    return np.asarray(grown(mask, 2) | ((grown(mask, _HALO) | gaps) & ground.hidden[area]))
