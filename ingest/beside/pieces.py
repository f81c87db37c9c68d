"""A bank of tetrominoes or pentominoes to place."""

import math
from collections.abc import Sequence

import cv2
import numpy as np

from ingest.beside.bank import Bank
from ingest.beside.blobs import Blob, box_of, clusters

_PENTOMINOES = 12
Piece = tuple[str, ...]


def find_piece_banks(blobs: Sequence[Blob], pitch: float) -> list[Bank]:
    pieces = {blob: piece for blob in blobs if (piece := _as_piece(blob, pitch))}
    banks = []
    for group in clusters(list(pieces), lambda a, b: a.box.gap(b.box) < 3 * pitch):
        if len(group) > 2:
            group.sort(key=lambda blob: blob.box.left)
            shapes = tuple(pieces[blob] for blob in group)
            # Part of the full set may be a legend that was only partly read, so the solver has the last word.
            full = len(shapes) >= _PENTOMINOES - 1
            banks.append(
                Bank(
                    box_of(group), group, [("param", "shapes", [(None, 1.0)] if full else [(shapes, 0.7), (None, 0.3)])]
                )
            )
    return banks


def _as_piece(blob: Blob, pitch: float) -> Piece | None:
    if not 0.5 * pitch < max(blob.box.width, blob.box.height) < 6 * pitch:
        return None
    shape = blob.silhouette().astype(np.float32)
    for size in (5, 4):
        unit = math.sqrt(float(shape.sum()) / size)
        rows, cols = round(blob.box.height / unit), round(blob.box.width / unit)
        if not rows or not cols or abs(math.log(blob.box.height * cols / (blob.box.width * rows))) > 0.15:
            continue
        cells = cv2.resize(shape, (cols, rows), interpolation=cv2.INTER_AREA)
        if (np.abs(cells - 0.5) > 0.25).all() and (cells > 0.5).sum() == size and cells[cells > 0.5].min() > 0.9:
            return tuple("".join("#" if cell > 0.5 else "." for cell in row) for row in cells)
    return None
