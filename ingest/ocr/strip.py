"""Turn a crop into what the classifier sees: the token alone, at one height and one contrast."""

import cv2
import numpy as np

from ingest.page import Image

HEIGHT = 24
INK_HEIGHT = 20
FRAME = 4  # columns of a strip to one output of the network
WIDEST = 400
FAINTEST = 8  # grey levels between paper and ink


def to_strip(crop: Image) -> Image | None:
    """Ink as 255 on 0, HEIGHT high and a whole number of frames wide, in its own proportions. None without ink."""
    ink = _ink(crop)
    if ink is None:
        return None
    left, top, right, bottom = _token_bounds(ink)
    scale = min(INK_HEIGHT / (bottom - top), WIDEST / (right - left))
    width = FRAME * max(5, round((right - left) * scale / FRAME) + 2)
    x, y = (left + right) / 2, (top + bottom) / 2
    if scale < 0.75:  # warping only samples, and would lose thin strokes
        rows, columns = ink.shape
        ink = cv2.resize(ink, (max(1, round(columns * scale)), max(1, round(rows * scale))), None, 0, 0, cv2.INTER_AREA)
        x, y, scale = x * ink.shape[1] / columns, y * ink.shape[0] / rows, 1.0
    move = [[scale, 0, (width - 1) / 2 - scale * (x - 0.5)], [0, scale, (HEIGHT - 1) / 2 - scale * (y - 0.5)]]
    return cv2.warpAffine(ink, np.array(move), (width, HEIGHT), flags=cv2.INTER_CUBIC)


def _ink(crop: Image) -> Image | None:
    if crop.size == 0:
        return None
    levels = np.sort(crop, axis=None)
    darkest, paper = int(levels[levels.size // 200]), int(levels[levels.size * 17 // 20])
    if paper - darkest < (int(levels[-1]) - darkest) / 2:  # nearly all ink, or nearly all paper
        darkest, paper = int(levels[0]), int(levels[-1])
    if paper - darkest < FAINTEST:
        return None
    ramp = np.clip((paper - np.arange(256)) * (255 / (paper - darkest)), 0, 255)
    return cv2.LUT(crop, ramp.astype(np.uint8))


def _token_bounds(ink: Image) -> tuple[int, int, int, int]:
    """The box round the ink, less specks and what lies above or below the line of text."""
    _, _, stats, _ = cv2.connectedComponentsWithStats((ink > 90).view(np.uint8))
    blots = stats[1:].tolist()
    _, line_top, _, line_height, largest = max(blots, key=lambda blot: blot[4] * blot[3])
    kept = []
    for left, top, width, height, area in blots:
        apart = max(top - line_top - line_height, line_top - top - height)
        sliver = apart >= 0 and width > 3 * height and line_height > 3 * height
        if area >= 0.06 * largest and not sliver and (apart < 0.4 * line_height or area > 0.5 * largest):
            kept.append((left, top, left + width, top + height))
    lefts, tops, rights, bottoms = zip(*kept, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)
