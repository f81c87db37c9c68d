"""The clues that stand outside a grid, in line with its rows and columns."""

from collections.abc import Sequence
from functools import partial

from ingest.beside.blobs import Blob, box_of, words_of
from ingest.beside.lanes import LaneInk, in_lanes, read_entries, split, without_captions
from ingest.beside.layers import enter_layers
from ingest.beside.outlines import is_circle
from ingest.beside.rim import place_beside
from ingest.figures.reading import Reading
from ingest.lattice.geometry import Lattice
from ingest.ocr.glyphs import Ranked
from ingest.ocr.tokens import narrowed
from ingest.page import Page
from solvers.puzzles.coordinates import SIDES
from solvers.puzzles.marks import DIGITS, LETTERS, Marks, Values

_FIRST_GAP = 1.0  # cells between the frame and the nearest clue, at most
_NEXT_GAP = 0.95
_SPACE = 0.28  # of a character's height: less than a typed space, more than the gap within a number
_TELLING = 3  # so many like things in the lanes are no accident of the layout


def find_leading_arrows(lattice: Lattice, blobs: Sequence[Blob]) -> tuple[list[Blob], list[Blob]]:
    """Arrows that only lead from the outside clues to their lines, and those clues. Key arrows stand beyond clues."""
    near = [blob for blob in blobs if lattice.box.gap(blob.box) < 3 * lattice.pitch]
    lanes: dict[str, list[LaneInk]] = {}
    for entry in sorted((entry for side in SIDES for entry in in_lanes(lattice, near, side)), key=lambda e: e.near):
        lanes.setdefault(entry.where, []).append(entry)
    first = [lane for lane in lanes.values() if lane[0].near < _FIRST_GAP]
    led = [lane for lane in first if len(lane) > 1 and lane[1].near - lane[0].far < _NEXT_GAP and lane[0].points_in]
    if len(led) < max(_TELLING, 0.8 * len(first)):
        return [], []
    return [blob for lane in led for blob in lane[0].blobs], [blob for lane in led for blob in lane[1].blobs]


def read_outside(
    page: Page, lattice: Lattice, blobs: Sequence[Blob], marks: Marks, reading: Reading, *, strip: bool, led: bool
) -> list[Blob]:
    """Record the clues, and return their ink. Whatever else in the lanes looks like clues is unexplained."""
    blobs = without_captions(blobs, lattice)
    if lattice.honeycomb:
        loose = [word for word in words_of(blobs) if place_beside(lattice, box_of(word))]
        reading.stray += ["the rim"] * (len(loose) >= _TELLING)
        return []
    values = marks.outside
    slashes = _box_diagonals(lattice, blobs) if values else []
    blobs = [blob for blob in blobs if blob not in slashes]
    entries = [entry for side in SIDES for entry in in_lanes(lattice, blobs, side, cornered=bool(slashes))]
    numbering = _column_numbering(page, lattice, entries) if strip else []
    entries = [entry for entry in entries if entry not in numbering]
    # An equals sign or an arrow keeps its clue further from the frame.
    first_gap = _FIRST_GAP + (led or any(entry.sign == "=" and entry.near < _FIRST_GAP for entry in entries))
    entries = [entry for entry in entries if entry.sign != "="]
    if values is None:
        _note_unexpected(page, _stacks(entries, 1, _FIRST_GAP), reading)
        return []
    if marks.outside_layers:
        clues = [entry for entry in entries if entry.near < len(marks.outside_layers) + 0.5]
        choices = _read(page, lattice, clues, values)
        return enter_layers(lattice, blobs, dict(zip(clues, choices, strict=True)), marks.outside_layers, reading)
    if values.most > 1:
        entries = _parted(page, lattice, _stacks(entries, values.most, first_gap), values)
    clues = _stacks(entries, values.most, first_gap)
    choices = _read(page, lattice, clues, values)
    # A side without one likely clue has something else there, such as a caption.
    clued = {
        clue.side
        for clue, options in zip(clues, choices, strict=True)
        if options and options[0][0] and options[0][1] > 0.5
    }
    for clue, options in zip(clues, choices, strict=True):
        if clue.side in clued and not options:
            reading.illegible.append(clue.where)
        elif clue.side in clued:
            reading.add("outside", (clue.side, clue.line), [(text or None, chance) for text, chance in options])
    read = [clue for clue in clues if clue.side in clued]
    _note_unexpected(page, [one for one in _stacks(entries, values.most + 1, first_gap) if one not in read], reading)
    if not read and sum(lattice.box.gap(blob.box) < lattice.pitch / 2 for blob in blobs) >= lattice.rows + _TELLING:
        reading.stray.append("the rim")  # its clues may be drawn in a way that is not known
    return [blob for clue in read for blob in clue.blobs]


def _box_diagonals(lattice: Lattice, blobs: Sequence[Blob]) -> list[Blob]:
    """The strokes across a rim of clue boxes that is drawn like a Kakuro's."""
    near = [blob for blob in blobs if lattice.box.gap(blob.box) < 0.3 * lattice.pitch]
    found = [
        blob for blob in near if min(blob.box.width, blob.box.height) > 0.6 * lattice.pitch and blob.solidity < 0.15
    ]
    return found if len(found) >= max(_TELLING, min(lattice.rows, lattice.cols)) else []


def _longest(lattice: Lattice, values: Values) -> int:
    high = values.high if isinstance(values.high, int) else values.high(lattice.rows, lattice.cols)
    return max(2, len(str(high))) if any(map(str.isdecimal, values.alphabet)) else 1


def _read(page: Page, lattice: Lattice, clues: Sequence[LaneInk], values: Values) -> list[Ranked]:
    allows = partial(values.allows, rows=lattice.rows, cols=lattice.cols)
    return [
        narrowed(ranked, allows)
        for ranked in read_entries(page, clues, values.alphabet + "-" * values.signed, _longest(lattice, values))
    ]


def _parted(page: Page, lattice: Lattice, entries: list[LaneInk], values: Values) -> list[LaneInk]:
    """The clues of a row may be typed with one space between, which is hardly wider than the gap beside a 1."""
    parts = {entry: split(entry, lattice, _SPACE) for entry in entries if entry.side in ("left", "right")}
    several = [entry for entry in parts if len(parts[entry]) > 1]
    readings = read_entries(page, several, values.alphabet, 4)
    whole = {
        entry
        for entry, ranked in zip(several, readings, strict=True)
        if ranked and values.allows(ranked[0][0], lattice.rows, lattice.cols)
    }
    return [
        part for entry in entries for part in (parts[entry] if entry in several and entry not in whole else [entry])
    ]


def _column_numbering(page: Page, lattice: Lattice, entries: list[LaneInk]) -> list[LaneInk]:
    """The line of numbers 1, 2, 3 that a first-column key prints above the grid."""
    above = [entry for entry in entries if entry.side == "top"]
    for first in sorted((one for one in above if one.line < 2 and one.near < 3), key=lambda one: -one.near):
        layer = [entry for entry in above if abs(entry.near - first.near) < 0.2]
        if len(layer) >= 0.7 * lattice.cols:
            in_order = [
                bool(ranked) and ranked[0][0][-1:] == str(entry.line + 1)[-1]
                for entry, ranked in zip(layer, read_entries(page, layer, DIGITS, 2), strict=True)
            ]
            if sum(in_order) > 0.6 * len(layer):
                return layer
    return []


def _stacks(entries: list[LaneInk], most: int, first_gap: float) -> list[LaneInk]:
    """The clues that run outwards from the frame without a break, in reading order."""
    kept = []
    for side in SIDES:
        on_side = sorted((entry for entry in entries if entry.side == side), key=lambda entry: entry.near)
        for line in sorted({entry.line for entry in on_side}):
            stack: list[LaneInk] = []
            for entry in (entry for entry in on_side if entry.line == line):
                limit = stack[-1].far + _NEXT_GAP if stack else min(first_gap, on_side[0].near + 0.5)
                if len(stack) < most and entry.near < limit:
                    stack.append(entry)
            kept += stack[::-1] if side in ("top", "left") else stack
    return kept


def _note_unexpected(page: Page, entries: list[LaneInk], reading: Reading) -> None:
    if len(entries) < _TELLING or reading.blurred or page.photo:  # a photo is never blamed, and takes in much else
        return
    seen = [
        (entry, ranked[0][0] if ranked and ranked[0][1] > 0.9 else "")
        for entry, ranked in zip(entries, read_entries(page, entries, DIGITS + LETTERS, 3), strict=True)
    ]
    # Numbers and letters that merely count the rows or columns are no clues.
    numbers = [entry for entry, text in seen if text.isdecimal() and text[-1] != str(entry.line + 1)[-1]]
    letters = [
        entry for entry, text in seen if len(text) == 1 and text in LETTERS and LETTERS.index(text) != entry.line
    ]
    circles = [
        entry
        for entry in entries
        if len(entry.blobs) == 1 and entry.far - entry.near < 0.7 and is_circle(entry.blobs[0])
    ]
    for like in (numbers, [entry for entry in letters if entry.near < 0.6], circles):
        if len(like) >= _TELLING:
            # A screenshot takes in whatever stands next to the puzzle.
            (reading.stray if page.raster else reading.unexplained).extend(entry.where for entry in like)
