"""The signs beside a grid that are told by their outlines: arrows at any angle, `+`, `-`, `*`, `=` and circles."""

import math
from collections.abc import Iterable, Sequence

import cv2
import numpy as np

from ingest.beside.blobs import Blob, box_of

_SLICES = 12  # along an arrow


def pointing(blob: Blob, angles: Iterable[float]) -> float | None:
    """Which of the angles, clockwise from east in degrees, the blob is an arrow along."""
    ys, xs = np.nonzero(blob.silhouette)
    if len(xs) < 12:
        return None
    points = xs + 1j * ys
    points -= points.mean()
    fits = [
        (flaw, angle) for angle in angles if (flaw := _flaw(points * np.exp(-1j * math.radians(angle)))) is not None
    ]
    return min(fits)[1] if fits else None


def _flaw(points: np.typing.NDArray[np.complex128]) -> float | None:
    """How lopsided the points are about the real axis, if they make a shaft and then a head that narrows to a tip."""
    along, across = points.real - points.real.min(), points.imag
    length, breadth = along.max() + 1, np.ptp(across) + 1
    slices = min(_SLICES, int(length / 1.5))
    if length < 0.85 * breadth or slices < 5:
        return None
    index = (along * slices / length).astype(int)
    low, high = np.full(slices, np.inf), np.full(slices, -np.inf)
    np.minimum.at(low, index, across)
    np.maximum.at(high, index, across)
    if not np.isfinite(low).all():
        return None
    widths = (high - low + 1) / breadth
    widest = int(widths.argmax())
    flaw = float(np.abs(high + low).mean() / 2 - 0.3) / breadth
    shaft = widths[: max(2, slices // 4)]
    plain_shaft = shaft.max() < 0.7 and shaft.max() - shaft[1:].min() < 0.15 + 1 / breadth
    narrows = widths[-1] < 0.62 and (np.diff(widths[widest:]) < 0.05).all()
    if flaw > 0.07 or not plain_shaft or not narrows or not slices // 4 <= widest < slices - 1:
        return None
    # A stubby arrow is nearly one from either end, but its head widens at once and narrows slowly.
    return flaw - float(np.diff(widths).max() + np.diff(widths).min()) + float(widths[-1] - widths[0])


def sign_of(blobs: Sequence[Blob]) -> str | None:
    """`+`, `-`, `=` or `*`, which the glyph reader does not know or cannot tell without a baseline."""
    box = box_of(blobs)
    if all(blob.box.width > 2 * blob.box.height and blob.solidity > 0.8 for blob in blobs):
        stacked = len(blobs) == 2 and box.width < 1.2 * blobs[0].box.width
        return "=" if stacked else "-" if len(blobs) == 1 else None
    if len(blobs) > 1 or not 0.8 < box.width / box.height < 1.25 or box.height < 6:
        return None
    body = blobs[0].silhouette
    height, width = body.shape
    corners = body[np.ix_(np.r_[: height // 3, -(height // 3) : 0], np.r_[: width // 3, -(width // 3) : 0])]
    if corners.mean() < 0.04 and body[height // 2].mean() > 0.9 and body[:, width // 2].mean() > 0.9:
        return "+"
    return "*" if body[height // 2, width // 2] and _arms(blobs[0]) >= 5 else None


def _arms(blob: Blob) -> int:
    """How often the outline swings out from near its middle."""
    (outline,), _ = cv2.findContours(blob.silhouette, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
    reach = np.linalg.norm(outline[:, 0] - outline[:, 0].mean(axis=0), axis=1)
    state = np.sign((reach > 0.8 * reach.max()).astype(int) - (reach < 0.58 * reach.max()))
    state = state[state != 0]
    return int((state > np.roll(state, 1)).sum())


def is_circle(blob: Blob) -> bool:
    _, radius = cv2.minEnclosingCircle(blob.outline)
    return radius > 3 and cv2.contourArea(blob.outline) > 0.87 * math.pi * radius**2
