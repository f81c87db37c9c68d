"""Arrows just off a grid: slanting ones with a number at their tail, and those that cross the frame."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from ingest.beside.blobs import INK, Blob, area_of, box_of, token_of, words_of
from ingest.beside.lanes import INWARDS
from ingest.beside.outlines import pointing
from ingest.figures.reading import Reading
from ingest.lattice.geometry import Lattice
from ingest.marks.sheet import resample
from ingest.ocr.tokens import narrowed, printed_text, read_tokens
from ingest.page import Box, Image, Page
from solvers.puzzles.coordinates import HEADINGS, Cell, Heading, place_name
from solvers.puzzles.geometry import HEX_STEPS
from solvers.puzzles.marks import DIGITS, Values

ANGLES: dict[int, Heading] = {round(math.degrees(math.atan2(*step))) % 360: name for name, step in HEADINGS.items()}
_SURE = 0.95
_CAPTION = 5  # so many characters in a row, as in `{1-3}`, are not an arrow with its `OUT`
_SAMPLES = 40  # to a cell, in the search for arrows across the frame


@dataclass(eq=False)
class RimArrow:
    place: Cell
    heading: Heading | None  # a number beside a hexagon may have no arrow
    box: Box
    tail: complex  # on the page
    ink: list[Blob] = field(default_factory=list)  # with its number's
    angle: float = 0.0
    number: list[Blob] = field(default_factory=list)


def find_rim_arrows(page: Page, lattice: Lattice, blobs: Sequence[Blob], values: Values | None) -> list[RimArrow]:
    crossing = [] if lattice.honeycomb else _across_frame(page, lattice)
    arrows = list(crossing)
    for arrow in arrows:
        arrow.ink = [blob for blob in blobs if arrow.box.holds(blob.box)]
    near = [blob for blob in blobs if lattice.box.gap(blob.box) < 2 * lattice.pitch]
    captions = {blob for word in words_of(near) if len(word) >= _CAPTION and not values for blob in word}
    for blob in (blob for blob in near if blob not in captions):
        size = max(blob.box.width, blob.box.height) / lattice.pitch
        if lattice.box.gap(blob.box) < 0.6 * lattice.pitch and 0.15 < size < 1.3:
            taken = any(blob.box.gap(arrow.box) < 0.5 * lattice.pitch for arrow in crossing)  # or its `IN`
            if (
                not taken
                and not (printed_text(blob.box, page.chars) or "").isalnum()
                and (loose := _loose(lattice, blob, inwards=values is not None))
                and not (values and _is_digit(page, blob))
            ):
                arrows.append(loose)
    if values:
        _add_numbers(lattice, arrows, blobs)
    return arrows


def _directions(lattice: Lattice) -> dict[float, tuple[Heading, Cell]]:
    """By their angles on the page."""
    if not lattice.honeycomb:
        return {angle: (heading, HEADINGS[heading]) for angle, heading in ANGLES.items()}
    angles = {
        step: math.degrees(cmath.phase(lattice.honeycomb.at(*step) - lattice.honeycomb.origin)) for step in HEX_STEPS
    }
    return {angle: (ANGLES[round(angle / 45) * 45 % 360], step) for step, angle in angles.items()}


def _is_digit(page: Page, blob: Blob) -> bool:
    """A 4 has a head and a shaft too. Unlike a slanting arrow it is clearly higher than wide."""
    return blob.box.height > 1.12 * blob.box.width and read_tokens([token_of(page, [blob])], DIGITS, 1)[0][0][1] > _SURE


def _loose(lattice: Lattice, blob: Blob, *, inwards: bool) -> RimArrow | None:
    """An arrow that leads from a number points `inwards`, which settles a small one's direction."""
    directions = _directions(lattice)
    if inwards:
        row, col = lattice.place(blob.box.x, blob.box.y)
        directions = {
            angle: (heading, (down, right))
            for angle, (heading, (down, right)) in directions.items()
            if any(lattice.has((round(row + far * down), round(col + far * right))) for far in (0.8, 1.2))
        }
    angle = pointing(blob, directions)
    if angle is None:
        return None
    (heading, (down, right)), box = directions[angle], blob.box
    if len(heading) == 1 and blob.solidity > 0.5:
        return None  # a block arrow along a line is a key mark
    row, col = lattice.place(box.x, box.y)
    # The place beside the grid that lies on the arrow's line, and from which one step along it enters the grid.
    places = [
        (round(abs((r - row) * right - (c - col) * down), 3), math.dist((r, c), (row, col)), (r, c))
        for r, c in _round_about(row, col)
        if not lattice.has((r, c)) and (lattice.has((r + down, c + right)) or lattice.has((r - down, c - right)))
    ]
    aside, _, place = min(places, default=(1.0, 0.0, (0, 0)))
    tail = complex(box.x, box.y) - cmath.rect(math.hypot(box.width, box.height) / 2, math.radians(angle))
    return RimArrow(place, heading, box, tail, [blob], angle) if aside < 0.45 else None


def _round_about(row: float, col: float) -> list[Cell]:
    return [(round(row) + down, round(col) + right) for down in (-1, 0, 1) for right in (-1, 0, 1)]


def place_beside(lattice: Lattice, box: Box) -> Cell | None:
    """The place next to a grid of hexagons at which a mark of a clue's size stands."""
    row, col = lattice.place(box.x, box.y)
    apart, place = min((math.dist(lattice.centre(cell), (box.x, box.y)), cell) for cell in _round_about(row, col))
    touches = any(lattice.has((place[0] + down, place[1] + right)) for down, right in HEX_STEPS)
    sized = 0.2 * lattice.pitch < box.height < 0.9 * lattice.pitch and box.width < lattice.pitch
    return place if sized and touches and not lattice.has(place) and apart < 0.45 * lattice.pitch else None


def _across_frame(page: Page, lattice: Lattice) -> list[RimArrow]:
    half = _SAMPLES // 2
    grey = resample(page.image, lattice, _SAMPLES, half)
    arrows = []
    for side, view in (("top", grey), ("bottom", grey[::-1]), ("left", grey.T), ("right", grey.T[::-1])):
        for line in range(view.shape[1] // _SAMPLES - 1):
            middle = (line + 1) * _SAMPLES
            inwards = _crossing(view[:_SAMPLES, middle - _SAMPLES // 4 : middle + _SAMPLES // 4])
            if inwards is None:
                continue
            angle = INWARDS[side]  # type: ignore[index]
            upright, far = side in ("top", "bottom"), side in ("bottom", "right")
            lines, stops = (lattice.xs, lattice.ys) if upright else (lattice.ys, lattice.xs)
            along, across, beyond = (lines[line] + lines[line + 1]) / 2, stops[-far], len(stops) - 1 if far else -1
            x, y = (along, across) if upright else (across, along)
            wide, high = (share * lattice.pitch for share in ((0.27, 0.45) if upright else (0.45, 0.27)))
            heading = ANGLES[angle if inwards else (angle + 180) % 360]
            tail = complex(x, y) - cmath.rect(0.4 * lattice.pitch, math.radians(angle))
            box = Box(x - wide, y - high, x + wide, y + high)
            arrows.append(RimArrow((beyond, line) if upright else (line, beyond), heading, box, tail, angle=angle))
    return arrows


def _crossing(patch: Image) -> bool | None:
    """Whether an arrow through the middle of a patch, with the frame across it, points down. None if there is none."""
    ink = patch < np.minimum(INK, np.percentile(patch, 80, axis=1, keepdims=True) - 60)
    frame = (patch < INK).mean(axis=1) > 0.9
    middle, third = len(patch) // 2, patch.shape[1] // 3
    on_axis = ink[:, third:-third].any(axis=1) | frame
    # An open head is two strokes, so the breadth is from the first ink to the last.
    breadth = np.where(ink.any(axis=1) & ~frame, patch.shape[1] - ink[:, ::-1].argmax(axis=1) - ink.argmax(axis=1), 0)
    halves = []
    for outwards in (np.s_[middle - 1 :: -1], np.s_[middle:]):
        length = int(np.append(on_axis[outwards], False).argmin())
        part = breadth[outwards][3:length]
        if np.count_nonzero(part) < 3 or length == middle:
            return None
        halves.append(int(part.max()))
    return halves[1] > halves[0] if abs(halves[1] - halves[0]) >= 2 else None


def without_arrows(image: Image, lattice: Lattice, arrows: Sequence[RimArrow]) -> Image:
    """A copy in which each arrow across the frame is painted over with what stands beside it."""
    crossing = [arrow for arrow in arrows if arrow.box.gap(lattice.box.grown(-2)) == 0 and not lattice.honeycomb]
    image = image.copy() if crossing else image
    for arrow in crossing:
        patch = image[area_of(arrow.box)]
        patch = patch if arrow.heading in ("N", "S") else patch.T
        patch[:] = np.maximum(patch[:, :1], patch[:, -1:])
    return image


def _add_numbers(lattice: Lattice, arrows: list[RimArrow], blobs: Sequence[Blob]) -> None:
    """Give each arrow the number or letter that is nearest to its tail."""
    taken = {blob for arrow in arrows for blob in arrow.ink}
    near = [blob for blob in blobs if blob not in taken and lattice.box.gap(blob.box) < 2 * lattice.pitch]
    words = [word for word in words_of(near) if 0.15 < box_of(word).height / lattice.pitch < 1]
    pairs = sorted(
        ((_apart(arrow, box_of(word)), arrow, word) for arrow in arrows for word in words), key=lambda p: p[0]
    )
    for distance, arrow, word in pairs:
        if distance < lattice.pitch and not arrow.number and word[0] not in taken:
            arrow.number = word
            arrow.ink += word
            taken.update(word)
    for word in (word for word in words if lattice.honeycomb and word[0] not in taken):
        if place := place_beside(lattice, box_of(word)):
            arrows.append(RimArrow(place, None, box_of(word), 0j, word, number=word))


def enter_rim(page: Page, arrows: Sequence[RimArrow], values: Values | None, reading: Reading) -> None:
    for arrow in arrows:
        reading.add("rim-arrows", arrow.place, [(arrow.heading and (arrow.heading,), 1.0)])
    if len({arrow.place for arrow in arrows}) < len(arrows):
        places = [arrow.place for arrow in arrows]
        reading.illegible += [place_name(place) for place in places if places.count(place) > 1]
    if values:
        allows = partial(values.allows, rows=reading.rows, cols=reading.cols)
        numbered = [arrow for arrow in arrows if arrow.number]
        readings = read_tokens([token_of(page, arrow.number) for arrow in numbered], values.alphabet, 3)
        for arrow, ranked in zip(numbered, readings, strict=True):
            if options := narrowed(ranked, allows):
                reading.add("rim-value", arrow.place, [(text or None, chance) for text, chance in options])
            else:
                reading.illegible.append(place_name(arrow.place))


def _apart(arrow: RimArrow, box: Box) -> float:
    """Standing off the arrow's line counts double."""
    offset = (complex(box.x, box.y) - arrow.tail) / cmath.rect(1, math.radians(arrow.angle))
    return abs(offset) + 0.5 * abs(offset.imag)
