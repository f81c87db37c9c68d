"""Fleets: ships drawn beside a grid, in one piece or in segments."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from ingest.beside.bank import Bank
from ingest.beside.blobs import Blob, area_of, box_of, clusters, same_line
from ingest.marks.shapes import corner_gaps
from ingest.page import Page

_ROUNDED = 0.115  # between the corner gaps of a square and of a circle


@dataclass(eq=False)
class _Piece:
    blob: Blob
    bow: bool  # rounded on the left
    stern: bool


def find_fleets(page: Page, blobs: Sequence[Blob], pitch: float) -> list[Bank]:
    pieces = [piece for blob in blobs if (piece := _as_piece(page, blob, pitch))]
    banks = []
    for group in clusters(pieces, _one_fleet):
        ships = [_length(ship) for ship in _ships(group)]
        if len(ships) > 1:
            fleet = tuple(sorted((length for length, _ in ships), reverse=True))
            sure = all(whole for _, whole in ships)
            ink = [piece.blob for piece in group]
            banks.append(Bank(box_of(ink), ink, [("param", "fleet", [(fleet, 1.0 if sure else 0.7)])]))
    return banks


def _as_piece(page: Page, blob: Blob, pitch: float) -> _Piece | None:
    box = blob.box
    if not 0.18 * pitch < box.height < 1.6 * pitch or box.width < 0.75 * box.height or blob.solidity < 0.7:
        return None
    hull = cv2.convexHull(blob.outline)
    if cv2.contourArea(blob.outline) < 0.88 * cv2.contourArea(hull):
        return None
    body = blob.silhouette() > 0
    tones = page.image[area_of(box)]
    light = (tones > (255 + int(tones.min())) // 2) & cv2.erode(
        body.astype(np.uint8), np.ones((3, 3), np.uint8), borderValue=(0,)
    ).astype(bool)
    # Light may run across a ship between its segments, but a light core makes it a bold 0.
    if light.sum() > (0.2 if box.width > 1.5 * box.height else 0.03) * body.sum():
        return None
    points = blob.outline.reshape(-1, 2)
    # Only the ends of a long piece are measured, so that its length does not flatten their curve.
    left = np.minimum(points, (box.left + box.height - 1, box.bottom))
    right = np.maximum(points, (box.right - box.height, box.top))
    (north_west, _, _, south_west), (_, north_east, south_east, _) = corner_gaps(left), corner_gaps(right)
    return _Piece(blob, north_west + south_west > 2 * _ROUNDED, north_east + south_east > 2 * _ROUNDED)


def _one_fleet(first: _Piece, second: _Piece) -> bool:
    a, b = first.blob.box, second.blob.box
    return abs(a.height - b.height) < 0.2 * a.height and a.gap(b) < 2.2 * a.height


def _ships(pieces: list[_Piece]) -> list[list[_Piece]]:
    square_ended = not any(piece.bow for piece in pieces)

    def one_ship(first: _Piece, second: _Piece) -> bool:
        a, b = first.blob.box, second.blob.box
        close = a.gap(b) < (0.25 if square_ended else 0.6) * a.height
        return same_line(a, b) and close and not first.stern and not second.bow

    return clusters(sorted(pieces, key=lambda piece: piece.blob.box.left), one_ship)


def _length(ship: list[_Piece]) -> tuple[int, bool]:
    """The ship's cells, and whether it was drawn plainly enough to be sure of that."""
    # Segments that blur into one keep the narrow gaps between them.
    spans = [(piece.blob.box.width / piece.blob.box.height + 0.04) / 1.04 for piece in ship]
    whole = all(abs(span - round(span)) < 0.35 for span in spans) and ship[0].bow == ship[-1].stern
    return sum(round(span) for span in spans), whole
