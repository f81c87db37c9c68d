"""Fleets: ships drawn beside a grid, in one piece or in segments, across or upright, solid or outlined."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

import cv2
import numpy as np

from ingest.beside.bank import Bank, apart
from ingest.beside.blobs import Blob, area_of, box_of, clusters, within
from ingest.beside.pieces import Piece, Shape
from ingest.marks.shapes import corner_gaps
from ingest.page import Box, Page

_ROUNDED = 0.115  # between the corner gaps of a square and of a circle
_LEFT, _TOP = 0, 1  # sides, counted as in a Box


@dataclass(eq=False)
class _Segment:
    """A convex part of a ship, or a whole straight one."""

    blob: Blob
    rounded: list[bool]  # its left, top, right and bottom ends
    hollow: bool

    @property
    def beam(self) -> float:
        return min(self.blob.box.width, self.blob.box.height)


def find_fleets(page: Page, blobs: Sequence[Blob], pitch: float, grids: Sequence[Box]) -> list[Bank]:
    segments = [segment for blob in blobs if (segment := _as_segment(page, blob, pitch))]
    others = [blob for blob in blobs if all(blob is not segment.blob for segment in segments)]
    groups = [part for group in clusters(segments, _one_fleet) for part in apart(group, lambda s: s.blob.box, grids)]
    return [bank for group in groups if (bank := _as_fleet(group, others, blobs))]


def _as_fleet(group: list[_Segment], others: Sequence[Blob], blobs: Sequence[Blob]) -> Bank | None:
    beam = median(segment.beam for segment in group)
    ships = _ships(group)
    ink = [segment.blob for segment in group]
    bent = {blob: shape for blob in others if (shape := _bent_hull(blob, beam, box_of(ink)))}
    shapes = [_shape(ship) for ship in ships]
    # Rings and empty boxes alone are no fleet, and neither is a single bar.
    if len(ships) + len(bent) < 2 or (group[0].hollow and len({shape for shape, _ in shapes}) < 2):
        return None
    chance = 1.0 if all(whole for _, whole in shapes) else 0.7
    found = sorted([*(shape for shape, _ in shapes), *bent.values()], key=lambda shape: -"".join(shape).count("#"))
    ink = within([*ink, *bent], blobs)
    if any(len(shape) > 1 for shape in found):
        return Bank(box_of(ink), ink, [("param", "shapes", [(tuple(found), chance)])])
    return Bank(box_of(ink), ink, [("param", "fleet", [(tuple(len(shape[0]) for shape in found), chance)])])


def _as_segment(page: Page, blob: Blob, pitch: float) -> _Segment | None:
    box = blob.box
    beam, length = sorted((box.width, box.height))
    # A bold 1 or I is an upright bar too, but a narrow one.
    if not (0.18 if box.width >= 0.75 * box.height else 0.3) * pitch < beam < 1.6 * pitch or blob.solidity < 0.7:
        return None
    if 0.55 < box.width / box.height < 0.75 or cv2.contourArea(blob.outline) < 0.88 * cv2.contourArea(
        cv2.convexHull(blob.outline)
    ):
        return None
    body = blob.silhouette
    tones = page.image[area_of(box)]
    core = cv2.erode(body, np.ones((3, 3), np.uint8), borderValue=(0,)) > 0
    light = ((tones > (255 + int(tones.min())) // 2) & core).sum() / body.sum()
    # Light may run across a ship between its segments. A small light core makes it a 0, and a large one an outline.
    hollow = light > 0.65
    if not hollow and light > (0.2 if length > 1.5 * beam else 0.03):
        return None
    points = blob.outline.reshape(-1, 2)
    # Only the ends of a long piece are measured, so that its length does not flatten their curve.
    first = corner_gaps(np.minimum(points, (box.left + beam - 1, box.top + beam - 1)))
    last = corner_gaps(np.maximum(points, (box.right - beam, box.bottom - beam)))
    wide = box.width >= box.height
    north_west, south_east = first[0], last[2]
    north_east, south_west = (last[1], first[3]) if wide else (first[1], last[3])
    ends = ((north_west, south_west), (north_west, north_east), (north_east, south_east), (south_west, south_east))
    return _Segment(blob, [sum(end) > 2 * _ROUNDED and min(end) > 0.5 * _ROUNDED for end in ends], bool(hollow))


def _one_fleet(first: _Segment, second: _Segment) -> bool:
    alike = first.hollow == second.hollow and abs(first.beam - second.beam) < 0.2 * max(first.beam, second.beam)
    return alike and first.blob.box.gap(second.blob.box) < 2.2 * first.beam


def _ships(segments: list[_Segment]) -> list[list[_Segment]]:
    square_ended = not any(any(segment.rounded) for segment in segments)

    def joined(first: _Segment, second: _Segment, axis: int) -> bool:
        if first.blob.box[axis] > second.blob.box[axis]:
            first, second = second, first
        a, b = first.blob.box, second.blob.box
        in_line = abs((a.y - b.y) if axis == _LEFT else (a.x - b.x)) < 0.3 * first.beam
        close = a.gap(b) < (0.25 if square_ended else 0.6) * first.beam
        if square_ended:
            return in_line and close
        # A ship's end is flat on one side only, and is joined on no other.
        return in_line and close and _opens(first, axis + 2) and _opens(second, axis)

    ships = clusters(segments, lambda first, second: joined(first, second, _LEFT))
    if square_ended and any(len(ship) > 1 for ship in ships):
        step = min(a.blob.box.gap(b.blob.box) for ship in ships for a in ship for b in ship if a is not b)
        return clusters(
            segments, lambda a, b: joined(a, b, _LEFT) or (joined(a, b, _TOP) and a.blob.box.gap(b.blob.box) < step + 2)
        )
    # Of two middles one above the other, neither is a bend if each already has both its neighbours.
    full = {segment for ship in ships for segment in sorted(ship, key=lambda s: s.blob.box.left)[1:-1]}
    return clusters(segments, lambda a, b: joined(a, b, _LEFT) or (joined(a, b, _TOP) and not {a, b} <= full))


def _opens(segment: _Segment, side: int) -> bool:
    box, rounded = segment.blob.box, segment.rounded
    if max(box.width, box.height) > 1.5 * segment.beam and (box.width > box.height) != (side % 2 == _LEFT):
        return False
    return not rounded[side] and (rounded[(side + 2) % 4] or not any(rounded))


def _shape(ship: list[_Segment]) -> tuple[Shape, bool]:
    """The ship's cells, a straight one's as a row, and whether it was drawn plainly enough to be sure of them."""
    piece = Piece([segment.blob for segment in ship])
    beam = ship[0].beam
    if min(piece.box.width, piece.box.height) > 1.5 * beam:
        step = min(max(abs(a.box.x - b.box.x), abs(a.box.y - b.box.y)) for a in piece.ink[:1] for b in piece.ink[1:])
        places = {
            (round((b.box.top - piece.box.top) / step), round((b.box.left - piece.box.left) / step)) for b in piece.ink
        }
        rows, cols = (max(place[axis] for place in places) + 1 for axis in (0, 1))
        cells = tuple("".join(".#"[(row, col) in places] for col in range(cols)) for row in range(rows))
        return cells, len(places) == len(ship)
    axis = _LEFT if piece.box.width >= piece.box.height else _TOP
    ship = sorted(ship, key=lambda segment: segment.blob.box[axis])
    # Segments that blur into one keep the narrow gaps between them.
    spans = [(max(segment.blob.box.width, segment.blob.box.height) / segment.beam + 0.04) / 1.04 for segment in ship]
    whole = (
        all(abs(span - round(span)) < 0.35 for span in spans) and ship[0].rounded[axis] == ship[-1].rounded[axis + 2]
    )
    return ("#" * sum(round(span) for span in spans),), whole


def _bent_hull(blob: Blob, beam: float, fleet: Box) -> Shape | None:
    if min(blob.box.width, blob.box.height) < 1.7 * beam or blob.box.gap(fleet) > 2.2 * beam:
        return None
    shape = Piece([blob]).shape(beam, fullest=0.7)
    return shape if shape and "." in "".join(shape) else None
