"""The mapping that makes a page's lines level and upright: a turn, a perspective, and a gentle bend."""

from dataclasses import dataclass

import cv2
import numpy as np

from ingest.averages import median
from ingest.page import Image
from ingest.straighten.chords import level_chords, main_angle
from ingest.straighten.light import PAPER, shrunk

KNOTS = 11  # bumps along each side, of which the bend is a sum
FEWEST_CHORDS = 12
MOST_CHORDS = 1500
MESH_STEP = 8
_BAND = 24  # rows of the mesh that are worked at once


@dataclass(frozen=True)
class Warp:
    """Positions are measured from the picture's centre, in halves of its longer side."""

    matrix: Image  # from the picture to the flat page
    bend: Image | None = None  # then a shift in x and y, as the heights of the bumps

    @property
    def is_turn(self) -> bool:
        return self.bend is None and not self.matrix[2, :2].any()

    def apply(self, image: Image, paper: int) -> Image:
        """The straight picture, on a sheet large enough for its corners."""
        half, centre = max(image.shape) / 2, (np.array(image.shape[1::-1]) - 1) / 2
        to_units = np.array([[1, 0, -centre[0]], [0, 1, -centre[1]], [0, 0, half]]) / half
        corners = _project(self.matrix, centre / half * np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]))
        margin = 0 if self.is_turn else 0.03
        low, high = np.maximum(corners.min(axis=0) - margin, -1.5), np.minimum(corners.max(axis=0) + margin, 1.5)
        width, height = (int(side) + 1 for side in (high - low) * half)
        from_sheet = np.array([[1 / half, 0, low[0]], [0, 1 / half, low[1]], [0, 0, 1]])
        to_picture = np.linalg.inv(self.matrix @ to_units)
        smooth = cv2.INTER_CUBIC if half < 1400 else cv2.INTER_LINEAR
        if self.bend is None:
            move = to_picture @ from_sheet
            warp, move = (cv2.warpAffine, move[:2] / move[2, 2]) if self.is_turn else (cv2.warpPerspective, move)
            return warp(image, move, (width, height), flags=smooth | cv2.WARP_INVERSE_MAP, borderValue=(paper,) * 3)
        xs, ys = ((np.arange(-(-side // MESH_STEP)) + 0.5) * MESH_STEP - 0.5 for side in (width, height))
        xs, ys = xs / half + low[0], ys / half + low[1]
        shift = np.stack([_bumps(ys) @ heights.reshape(KNOTS, KNOTS).T @ _bumps(xs).T for heights in self.bend], axis=2)
        mesh = _project(to_picture, np.stack(np.meshgrid(xs, ys), axis=2) + shift).astype(np.float32)
        sheet = np.empty((height, width, *image.shape[2:]), np.uint8)
        for row in range(0, len(mesh), _BAND):  # the maps of a whole page would be eight times its size
            start, band = max(0, row - 1), sheet[row * MESH_STEP : (row + _BAND) * MESH_STEP]
            across, down = (
                cv2.resize(part, None, fx=MESH_STEP, fy=MESH_STEP)[(row - start) * MESH_STEP :][: len(band), :width]
                for part in cv2.split(mesh[start : row + _BAND + 1])
            )
            band[:] = cv2.remap(image, across, down, smooth, borderValue=(paper,) * 3)
        return sheet


def find_warp(grey: Image, clean: bool) -> Warp | None:
    """The simplest warp that straightens the lines of a levelled picture, or None if they are straight."""
    small = shrunk(grey, 1200)
    chords = _chords(small)
    if sum(map(len, chords)) < FEWEST_CHORDS:
        return None
    # A picture drawn by a program has lines that are exactly level, whatever slants beside them.
    if clean and _error(chords, 0.3) < 0.001:
        return None
    turn = _turn(chords)
    turned = [_project(turn, some) for some in chords]
    # A page curled one way keeps half of its lines straight, so the curl shows only in the worst of them.
    usual, worst = _error(turned), _error(turned, 0.8)
    if usual > 0.002 or worst > 0.012:
        view = _perspective(turned) @ turn
        bend, bent = _bend([_project(view, some) for some in chords])
        if (usual > 0.002 and _error(bent) < 0.7 * usual) or _error(bent, 0.8) < 0.15 * worst:
            return Warp(view, bend)
    # A turn that moves nothing by a whole pixel is not worth its blur.
    return Warp(turn) if abs(turn[0, 1]) * max(grey.shape) > 2 else None


def _chords(small: Image) -> list[Image]:
    """The level chords and the upright ones."""
    angle = main_angle(shrunk(small, 640))
    # Bold diamonds or diagonals may outvote a faint grid, but its lines are longer than theirs.
    angles = [angle] if abs(angle) < 25 else [angle - np.copysign(45, angle), angle]
    return max((_chords_at(small, one) for one in angles), key=lambda chords: sum(map(len, chords)))


def _chords_at(small: Image, angle: float) -> list[Image]:
    centre = (np.array(small.shape[::-1]) - 1) / 2
    half = max(small.shape) / 2
    back = np.eye(3)
    if abs(angle) > 4:
        back = _rotation(np.radians(angle))
        small = Warp(back.T).apply(small, PAPER)
        centre = (np.array(small.shape[::-1]) - 1) / 2
    found = level_chords(small), level_chords(cv2.transpose(small))[..., ::-1]
    return [_project(back, (some[:: len(some) // MOST_CHORDS + 1] - centre) / half) for some in found]


def _rotation(angle: float) -> Image:
    return np.array([[np.cos(angle), -np.sin(angle), 0], [np.sin(angle), np.cos(angle), 0], [0, 0, 1]])


def _project(matrix: Image, points: Image) -> Image:
    moved = points @ matrix[:, :2].T + matrix[:, 2]
    return np.asarray(moved[..., :2] / np.maximum(moved[..., 2:], 0.2))


def _slopes(chords: Image, axis: int) -> tuple[Image, Image]:
    """How far chords along this axis stray from it, and their lengths."""
    step = chords[:, 1] - chords[:, 0]
    return step[:, 1 - axis] / step[:, axis], np.abs(step[:, axis])


def _error(chords: list[Image], share: float = 0.5) -> float:
    """The slope that this share of the chords keep within. Long ones count for most: they are rules, not words."""
    slopes, lengths = np.concatenate([_slopes(some, axis) for axis, some in enumerate(chords)], axis=1)
    return float(np.quantile(np.abs(slopes), share, weights=lengths**2, method="inverted_cdf"))


def _turn(chords: list[Image]) -> Image:
    (level, level_lengths), (upright, upright_lengths) = (_slopes(some, axis) for axis, some in enumerate(chords))
    angles = np.arctan(np.concatenate([level, -upright]))
    middle = median(angles)
    lengths = np.concatenate([level_lengths, upright_lengths])
    rest = _robust_fit(np.ones((len(angles), 1)), angles - middle, lengths, (0.01, 0.004, 0.002), 1e-9)
    return _rotation(-middle - rest[0])


def _perspective(chords: list[Image]) -> Image:
    """The lines along each axis meet in a vanishing point, and their slopes are linear in its coordinates."""
    to_picture = np.eye(3)
    for axis, some in enumerate(chords):
        if len(some) >= FEWEST_CHORDS:
            slopes, lengths = _slopes(some, axis)
            middle = some.mean(axis=1)
            terms = np.stack([np.ones(len(some)), slopes * middle[:, axis] - middle[:, 1 - axis]], axis=1)
            lean, closeness = _robust_fit(terms, slopes, lengths, (0.1, 0.05, 0.03, 0.02, 0.01, 0.01), 0.05)
            to_picture[1 - axis, axis], to_picture[2, axis] = lean, np.clip(closeness, -0.45, 0.45)
    return np.linalg.inv(to_picture)


def _bend(chords: list[Image]) -> tuple[Image, list[Image]]:
    """The shift from the straight page to the curled one, and the chords without it."""
    bend = np.zeros((2, KNOTS * KNOTS))
    straight = chords
    for _ in range(2):  # the bumps stand on the straight page, which the first round only estimates
        terms = [_surface(some) for some in straight]
        for axis, some in enumerate(chords):
            if len(some) >= FEWEST_CHORDS:
                slopes, lengths = _slopes(some, axis)
                rise = (terms[axis][:, 1] - terms[axis][:, 0]) / (some[:, 1, axis] - some[:, 0, axis])[:, None]
                bend[1 - axis] = _robust_fit(rise, slopes, lengths, (0.04, 0.02, 0.01, 0.006), 3.0)
        straight = [some - surface @ bend.T for some, surface in zip(chords, terms, strict=True)]
    return bend, straight


def _bumps(positions: Image) -> Image:
    knots = np.linspace(-1.1, 1.1, KNOTS)
    return np.asarray(np.exp(-0.5 * ((positions[..., None] - knots) / (knots[1] - knots[0])) ** 2))


def _surface(points: Image) -> Image:
    heights = _bumps(points[..., 0])[..., :, None] * _bumps(points[..., 1])[..., None, :]
    return heights.reshape(*points.shape[:-1], KNOTS * KNOTS)


def _robust_fit(terms: Image, values: Image, lengths: Image, tolerances: tuple[float, ...], stiffness: float) -> Image:
    """Least squares that listens less and less to the chords that disagree."""
    solution = np.zeros(terms.shape[1])
    for tolerance in tolerances:
        weights = lengths / lengths.mean() / (1 + ((terms @ solution - values) / tolerance) ** 2) ** 2
        weighted = terms * np.sqrt(weights)[:, None]  # a matrix times its own transpose takes half the time
        solution = np.linalg.solve(weighted.T @ weighted + stiffness * np.eye(len(solution)), values * weights @ terms)
    return solution
