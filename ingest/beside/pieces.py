"""A bank of polyominoes to place: solid, outlined, or made of separate tiles."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import median

import cv2
import numpy as np

from ingest.beside.bank import Bank, apart
from ingest.beside.blobs import Blob, box_of, clusters, within
from ingest.page import Box, Image

Shape = tuple[str, ...]

_PENTOMINOES = 12
_SMALLEST_UNIT = 0.15  # of the grid's cell; the strokes of letters are thinner
_TILE_GAP = 0.3  # of a tile, between two of one piece
_MOST_CELLS = 16


@dataclass(eq=False)
class Piece:
    """One blob, or tiles that nearly touch."""

    ink: list[Blob]

    @cached_property
    def box(self) -> Box:
        return box_of(self.ink)

    @cached_property
    def body(self) -> Image:
        """Tiles count as their whole boxes, since a ship's end is rounded."""
        if len(self.ink) == 1:
            return self.ink[0].silhouette.astype(np.float32)
        body = np.zeros((int(self.box.height), int(self.box.width)), np.float32)
        for tile in self.ink:
            left, top, right, bottom = map(int, tile.box.shifted(-self.box.left, -self.box.top))
            body[top:bottom, left:right] = 1
        reach = 2 * round(_TILE_GAP * self.ink[0].box.height / 2) + 1
        return cv2.morphologyEx(body, cv2.MORPH_CLOSE, np.ones((reach, reach), np.uint8))

    def shape(self, unit: float, fullest: float = 0.82) -> Shape | None:
        """Its cells, if it is made of squares of this size."""
        spans = self.box.height / unit, self.box.width / unit
        rows, cols = map(round, spans)
        if not rows or not cols or any(abs(span - round(span)) > 0.2 + 0.03 * span for span in spans):
            return None
        cover = cv2.resize(self.body, (cols, rows), interpolation=cv2.INTER_AREA)
        cells = cover > fullest
        if ((cover > 0.36) & ~cells).any() or not 0 < cells.sum() <= _MOST_CELLS:
            return None
        if not (cells.any(axis=0).all() and cells.any(axis=1).all()):
            return None
        return tuple("".join("#" if cell else "." for cell in row) for row in cells)


def find_piece_banks(blobs: Sequence[Blob], pitch: float, grids: Sequence[Box]) -> list[Bank]:
    smallest = max(6.0, _SMALLEST_UNIT * pitch)
    sizeable = [blob for blob in blobs if min(blob.box.width, blob.box.height) >= smallest and _is_square_cut(blob)]
    outer = [
        blob for blob in sizeable if not any(blob in within([other], [blob]) for other in sizeable if other is not blob)
    ]
    pieces = [Piece(tiles) for tiles in clusters(outer, _one_piece)]
    banks = []
    for group in clusters(pieces, lambda a, b: a.box.gap(b.box) < 2.5 * pitch):
        for part in apart(group, lambda piece: piece.box, grids):
            if bank := _as_bank(sorted(part, key=lambda piece: piece.box.left), blobs, smallest):
                banks.append(bank)
    return banks


def _is_square_cut(blob: Blob) -> bool:
    """Whether the outline runs along the axes, as that of a digit or a round letter does not."""
    corners = cv2.approxPolyDP(blob.outline, max(1.5, 0.03 * min(blob.box.width, blob.box.height)), True)[:, 0]
    steps = np.abs(corners - np.roll(corners, 1, axis=0))
    return bool(steps.min(axis=1).sum() < 0.1 * steps.max(axis=1).sum())


def _one_piece(first: Blob, second: Blob) -> bool:
    a, b = first.box, second.box
    sides = (a.width, a.height, b.width, b.height)
    if max(sides) > 1.2 * min(sides) + 1 or min(first.solidity, second.solidity) < 0.85:
        return False
    return a.gap(b) < _TILE_GAP * a.height and min(abs(a.x - b.x), abs(a.y - b.y)) < 0.2 * a.height


def _as_bank(pieces: list[Piece], blobs: Sequence[Blob], smallest: float) -> Bank | None:
    shapes = _at_one_size(pieces, smallest)
    # Letters such as L and T are polyominoes too, but a line of them has no tiles and is all of one height.
    heights = [piece.box.height for piece in shapes]
    if sum(_size(shape) > 1 for shape in shapes.values()) < 2 or max(heights) < 2.5 * smallest:
        return None
    ink = within([blob for piece in shapes for blob in piece.ink], blobs)
    found = tuple(shapes.values())
    box = box_of(ink)
    smallest_piece = min(max(piece.box.width, piece.box.height) for piece in shapes)
    unread = any(
        box.holds(blob.box) and max(blob.box.width, blob.box.height) > 0.9 * smallest_piece
        for blob in blobs
        if blob not in ink
    )
    options: list[tuple[object, float]] = [(found, 0.7), (None, 0.3)] if unread else [(found, 1.0)]
    if {_size(shape) for shape in found} == {5} and len(set(map(_upright, found))) == len(found):
        # The full set is what the rules fall back on, and most of it may be a legend that was only partly read.
        if len(found) == _PENTOMINOES:
            options = [(None, 1.0)]
        elif len(found) >= _PENTOMINOES - 2:
            options = [(found, 0.5), (None, 0.5)]
    return Bank(box, ink, [("param", "shapes", options)])


def _at_one_size(pieces: list[Piece], smallest: float) -> dict[Piece, Shape]:
    """The pieces' cells, at the largest size of cell that suits about as many as any does."""
    tiled = [piece for piece in pieces if len(piece.ink) > 1]
    if tiled:
        steps = [
            min(max(abs(a.box.x - b.box.x), abs(a.box.y - b.box.y)) for a in p.ink[:1] for b in p.ink[1:])
            for p in tiled
        ]
        units = [median(steps) - 0.25 * (median(steps) - tiled[0].ink[0].box.height)]
    else:
        sides = {max(piece.box.width, piece.box.height) for piece in pieces}
        units = sorted({round(side / cells) for side in sides for cells in range(1, 7)}, reverse=True)
    best: dict[Piece, Shape] = {}
    best_unit = float("inf")
    for unit in (unit for unit in units if unit >= smallest):
        shapes = {piece: shape for piece in pieces if (shape := piece.shape(unit))}
        if len(shapes) > len(best) * (1 if unit > 0.7 * best_unit else 1.5):
            best, best_unit = shapes, unit
    return best


def _size(shape: Shape) -> int:
    return "".join(shape).count("#")


def _upright(shape: Shape) -> Shape:
    """The same for every turn and reflection of a shape."""
    cells = np.array([list(row) for row in shape])
    return min(tuple(map("".join, np.rot90(side, turn))) for side in (cells, cells.T) for turn in range(4))
