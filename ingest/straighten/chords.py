"""Pairs of points that lie on one printed line, be it a rule of a grid or a line of text."""

import cv2
import numpy as np

from ingest.page import Image

PIECE = 16  # pixels of line that are averaged into one point
SPANS = (2, 5)  # pieces between the ends of a chord


def main_angle(grey: Image) -> float:
    """The direction of most edges, in degrees from -45 to 45, to a degree or two."""
    smooth = cv2.GaussianBlur(grey.astype(np.float32), (0, 0), 1.2)
    strength, angle = cv2.cartToPolar(cv2.Scharr(smooth, -1, 1, 0), cv2.Scharr(smooth, -1, 0, 1), angleInDegrees=True)
    edges = strength > 40
    counts = np.bincount(np.rint(angle[edges] + 45).astype(int) % 90, np.sqrt(strength[edges]), minlength=90)
    votes = np.convolve(np.tile(counts, 3), np.hanning(11), "same")[90:180]
    degrees = np.arange(-45, 45)
    # Hexagons and diagonals give several peaks: the one nearest to upright wins a close vote.
    return float(degrees[np.argmax(votes * (1 - np.abs(degrees) / 150))]) if edges.any() else 0.0


def level_chords(grey: Image) -> Image:
    """Chords of the lines that run roughly left to right: chord, end, x and y."""
    along = np.convolve(cv2.getGaussianKernel(5, 1.3).ravel(), np.full(9, 1 / 9))
    smooth = cv2.sepFilter2D(grey, cv2.CV_32F, along, cv2.getGaussianKernel(7, 1.3))
    tone, crest = smooth[3:-3], np.zeros(grey.shape, np.uint8)
    deep = np.minimum(smooth[:-6], smooth[6:]) > tone + 2.5
    crest[3:-3] = deep & (tone <= smooth[2:-4]) & (tone <= smooth[4:-2])
    _, labels = cv2.connectedComponents(crest, connectivity=8)
    ys, xs = np.divmod(np.flatnonzero(crest.view(bool)), grey.shape[1])
    upper, middle, lower = smooth[ys - 1, xs], smooth[ys, xs], smooth[ys + 1, xs]
    exact = ys + (upper - lower) / np.maximum(2 * (upper + lower - 2 * middle), 1e-3)
    stride = grey.shape[1] // PIECE + max(SPANS) + 1
    pieces, piece, counts = np.unique(labels[ys, xs] * stride + xs // PIECE, return_inverse=True, return_counts=True)
    points = np.stack([np.bincount(piece, xs), np.bincount(piece, exact)], axis=1) / counts[:, None]
    whole = np.abs(counts - PIECE) <= 3
    pieces, points = pieces[whole], points[whole]
    chords = []
    for span in SPANS:
        _, ends, starts = np.intersect1d(pieces, pieces + span, assume_unique=True, return_indices=True)
        chords.append(np.stack([points[starts], points[ends]], axis=1))
    return np.concatenate(chords)
