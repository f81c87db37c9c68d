"""Light print on a dark ground, as a screen in dark mode shows it."""

from dataclasses import replace

import cv2
import numpy as np

from ingest.averages import median
from ingest.lattice.strokes import FAINTEST, kernel
from ingest.page import Box, Caution, Image, Page
from ingest.straighten.light import is_flat, shrunk

LIGHT_ON_DARK = "the picture is light on dark, so white was read as black"
_STEP = 6  # pixels between those that are sampled
_SMALLEST_PANEL = 0.05  # of the page
_DARK = 120  # the lightest ground that counts as dark
_STROKE = 50  # levels by which print stands out from its ground
_GROOVE, _WIDEST_GROOVE = 170, 7  # the grey that it is given, and pixels
_MOST_LIGHT_AREAS = 0.12  # of the page: more are the white cells of a grid on a black ground


def positive(page: Page) -> Page:
    """The page with dark print on white, if it or a large panel on it has light print on a dark ground."""
    sample = page.image[::_STEP, ::_STEP]
    if median(sample[::2, ::2]) <= _DARK and (whole := _inverted(page, Box(0, 0, *page.image.shape[::-1]))):
        return whole
    panel = _dark_panel(page.image, sample) if page.raster else None
    return (panel and _inverted(page, panel)) or page


def inversion(ground: float) -> Image:
    """A table of grey levels that makes this dark ground white, and white black."""
    return np.asarray(np.clip((255 - np.arange(256)) * 255 / (255 - ground), 0, 255).round(), np.uint8)


def _inverted(page: Page, box: Box) -> Page | None:
    left, top, right, bottom = map(int, box)
    part = page.image[top:bottom, left:right]
    ground = median(part[::_STEP, ::_STEP])
    if ground > _DARK:
        return None
    grooves = _grooves(part, ground) if page.raster and is_flat(part) else None
    if not _is_negative(shrunk(part if grooves is None else np.where(grooves, round(ground), part), 1000), ground):
        return None

    def turned(picture: Image) -> Image:
        x, y, end, foot = (round(at * len(picture) / len(page.image)) for at in box)
        picture = picture.copy()
        picture[y:foot, x:end] = cv2.LUT(picture[y:foot, x:end], inversion(ground))
        return picture

    result = replace(page.redrawn(turned), cautions=[*page.cautions, Caution(LIGHT_ON_DARK)])
    if grooves is not None:
        result.image[top:bottom, left:right][grooves] = _GROOVE
    return result


def _dark_panel(image: Image, sample: Image) -> Box | None:
    """An upright dark rectangle that is large enough to be a board, and too square to be a banner."""
    dark = cv2.morphologyEx((sample <= _DARK).view(np.uint8), cv2.MORPH_OPEN, kernel(2, 2))
    if dark.mean() < _SMALLEST_PANEL:
        return None
    stats = cv2.connectedComponentsWithStats(cv2.morphologyEx(dark, cv2.MORPH_CLOSE, kernel(3, 3)))[2][1:]
    left, top, width, height, area = stats[stats[:, 4].argmax()].tolist()
    if area < max(0.85 * width * height, _SMALLEST_PANEL * dark.size) or not 0.4 < width / height < 2.5:
        return None
    left, top = (max(0, _STEP * (at - 2)) for at in (left, top))
    near = image[top : top + _STEP * (height + 3), left : left + _STEP * (width + 3)] <= _DARK
    xs, ys = (np.flatnonzero(near.mean(axis=axis) > 0.5) for axis in (0, 1))
    return Box(xs[0], ys[0], xs[-1] + 1, ys[-1] + 1).shifted(left, top) if xs.size and ys.size else None


def _grooves(grey: Image, ground: float) -> Image:
    """Some dark themes rule their grid in thin lines that are darker still."""
    long, broad = min(grey.shape) // 20 | 1, kernel(_WIDEST_GROOVE, _WIDEST_GROOVE)
    dark = ((grey < ground - FAINTEST / 2) & (cv2.morphologyEx(grey, cv2.MORPH_BLACKHAT, broad) > 0)).view(np.uint8)
    across, down = (cv2.morphologyEx(dark, cv2.MORPH_OPEN, shape) for shape in (kernel(long, 1), kernel(1, long)))
    return np.asarray(cv2.max(across, down) > 0)


def _is_negative(grey: Image, ground: float) -> bool:
    """A dim photo is dark too, but its strokes are darker still."""
    side = max(5, max(grey.shape) // 80) | 1
    opened = cv2.morphologyEx(grey, cv2.MORPH_OPEN, kernel(side, side))
    light = np.count_nonzero(cv2.subtract(grey, opened) > _STROKE)
    # The gaps between light strokes are no darker than the ground, as dark print is.
    closed = cv2.morphologyEx(grey, cv2.MORPH_CLOSE, kernel(side, side))
    dark = np.count_nonzero((cv2.subtract(closed, grey) > _STROKE / 3) & (grey < ground - _STROKE / 3))
    return bool(light > 2 * dark and (opened > ground + _STROKE).mean() < _MOST_LIGHT_AREAS)
