"""Dots and circles round a given point, however the grid's lines run through or up to them."""

from dataclasses import dataclass

import cv2
import numpy as np

from ingest.averages import quantile
from ingest.marks.ground import Ground
from ingest.marks.sheet import CELL
from ingest.marks.tiles import GREY
from ingest.page import Image
from solvers.puzzles.coordinates import Point
from solvers.puzzles.symbols import Symbol

_RADII = np.arange(4, 35)
_ANGLES = np.radians(np.arange(32) * 11.25 + 5.625)
_SHIFTS = np.array([(x, y) for x in (0, -2, 2) for y in (0, -2, 2)])
_PAD = 6
_MIDDLE = CELL / 2 - 0.5
_XS, _YS = (
    np.rint(_MIDDLE + _PAD + _SHIFTS[:, axis, None, None] + np.outer(_RADII, turn(_ANGLES))).astype(int)
    for axis, turn in enumerate((np.cos, np.sin))
)
_BEYOND = 3  # pixels outside its rim where a disc must have ended
_FEWEST_SEEN = 8  # of the angles, off the grid's lines
_THICKEST = 11  # an outline
_OUTLINE = 0.22  # the palest one that still closes a hole
_OFF_CENTRE = 5
_SMALLEST_OVAL, _WIDEST = 20, 1.8  # pixels of height, and width over height
_ELLIPTIC = (0.73, 0.86)  # of its box that an oval fills
_GRID_Y, _GRID_X = np.indices((CELL, CELL))
_PALE, _DARK, _UNSURE = 0.12, 0.66, 0.04  # where white turns grey and grey black, and how gradually


@dataclass
class Disc:
    radius: float
    distance: Image  # of each pixel of the tile from its centre
    tone: float  # within its rim, from 0 for white to 1 for black
    room: float  # the radius within its outline

    @property
    def colours(self) -> list[tuple[Symbol, float]]:
        tinted, black = (float(np.clip(0.5 + (self.tone - at) / (2 * _UNSURE), 0, 1)) for at in (_PALE, _DARK))
        chances = {"white-circle": 1 - tinted, "grey-circle": tinted - black, "black-circle": black}
        return sorted(((name, p) for name, p in chances.items() if p > 0), key=lambda option: -option[1])


def find_disc(ground: Ground, point: Point, smallest: float) -> Disc | None:
    """The largest circle that is inked all the way round, with next to nothing just outside it."""
    area = ground.sheet.around(*point)
    hidden = ground.hidden[area]
    ink = np.pad(ground.ink[area] * ~hidden, _PAD)
    if np.count_nonzero(ink > GREY) < _FEWEST_SEEN:
        return None
    seen = ~np.pad(hidden, _PAD)[_YS, _XS]
    count = seen.sum(axis=2)
    # Unseen samples sort last, so that ranks count the seen ones only.
    rim = np.sort(np.where(seen, cv2.dilate(ink, np.ones((3, 3), np.uint8))[_YS, _XS], 2))[..., 1]
    ranked = np.sort(np.where(seen, ink[_YS, _XS], 2))
    most, half = (np.take_along_axis(ranked, (count * q).astype(int)[..., None], axis=2)[..., 0] for q in (0.7, 0.5))
    rim, outside = rim[:, :-_BEYOND], most[:, _BEYOND:]
    closed = (count[:, :-_BEYOND] >= _FEWEST_SEEN) & (rim > GREY) & (outside < 0.4 * rim)
    closed &= seen.reshape(*count.shape, 4, -1).any(axis=3).all(axis=2)[:, :-_BEYOND]  # in every quarter
    closed &= (rim > 0.35 * half[:, :-_BEYOND]) & (_RADII[:-_BEYOND] >= smallest - 1)
    if not closed.any():
        return None
    outermost = int(np.flatnonzero(closed.any(axis=0))[-1])
    near = slice(max(0, outermost - 2), outermost + 1)
    shift = int((np.where(closed, rim, 0)[:, near]).sum(axis=1).argmax())
    radius = float(_RADII[np.flatnonzero(closed[shift])[-1]])
    distance = np.hypot(_GRID_X - _MIDDLE - _SHIFTS[shift, 0], _GRID_Y - _MIDDLE - _SHIFTS[shift, 1])
    # Only a gap where a line would be tells a ring from a pair of digits.
    whole = np.pad(ground.sheet.dark[area], _PAD)[_YS[shift, near], _XS[shift, near]].max(axis=0)
    if np.count_nonzero(whole < 0.25 * quantile(whole, 0.5)) > 2:
        return None
    return Disc(radius, distance, *_inside(ground.sheet.dark[area], hidden, distance, radius))


def find_oval(ground: Ground, point: Point) -> Disc | None:
    """A white circle or a wider oval with print in it. It is found by its hole, so it need not be well centred."""
    inked = ground.sheet.dark[ground.sheet.around(*point)] > _OUTLINE
    outlines, family = cv2.findContours(inked.view(np.uint8), cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    for index, outline in enumerate(outlines):
        left, top, width, height = cv2.boundingRect(outline)
        x, y = left + (width - 1) / 2, top + (height - 1) / 2
        if family[0, index, 3] < 0 or max(abs(x - _MIDDLE), abs(y - _MIDDLE)) > _OFF_CENTRE:
            continue
        share = cv2.contourArea(cv2.convexHull(outline)) / max(1, (width - 1) * (height - 1))
        if height < _SMALLEST_OVAL or not 0.92 < width / height < _WIDEST or not _ELLIPTIC[0] < share < _ELLIPTIC[1]:
            continue
        distance = np.hypot((_GRID_X - x) * height / width, _GRID_Y - y)
        room = height / 2 - 2
        if inked[distance < room - 1].any():
            rings = np.arange(room + 2, room + _THICKEST).tolist()
            radius = next((at for at in rings if inked[np.abs(distance - at) < 0.7].mean() < 0.6), room + 3)
            return Disc(radius, distance, 0.0, room)
    return None


def _inside(dark: Image, hidden: Image, distance: Image, radius: float) -> tuple[float, float]:
    """The tone and the room. A number may fill the middle, so the tone is taken just within the outline."""

    def band(inner: float, outer: float) -> Image:
        within = (distance > inner) & (distance <= outer)
        return np.asarray(dark[within & ~hidden if (within & ~hidden).sum() >= _FEWEST_SEEN else within])

    outline = max(quantile(band(at - 1, at), 0.5) for at in np.arange(radius - 3, radius + 1))
    for room in np.arange(radius - 2, max(2.5, radius - _THICKEST), -1).tolist():
        if quantile(band(room - 1.5, room), 0.7) < 0.45 * outline:
            return quantile(band(room - 5, max(2, room - 1.5)), 0.35), min(room - 0.5, radius - 3.5)
    return quantile(band(radius - 9, max(2.5, radius - 4.5)), 0.5), radius - 3.5
