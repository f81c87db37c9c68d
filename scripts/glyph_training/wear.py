"""What printing, scanning, photographing and cutting out do to a token."""

import math
from random import Random

import cv2
import numpy as np

from ingest.page import Image
from scripts.glyph_training.fonts import CAP_HEIGHT

_GRAIN = np.random.default_rng(0).standard_normal((256, 2048), np.float32)


def worn(token: Image, rng: Random, harm: float) -> Image:
    """A grey crop, dark on light. `harm` runs from 0, clean print, to 1, the edge of legibility."""
    ink = _placed(token, rng, harm)
    if rng.random() < 0.18:
        _add_clutter(ink, rng)
    if rng.random() < 0.03:
        _add_grey_dot(ink, rng)
    smallest = 6 + 8 * (1 - harm) ** 2
    height = smallest * (CAP_HEIGHT / smallest) ** (rng.random() ** 1.4)
    scale = height / CAP_HEIGHT
    # The loss of sharpness that harm allows is shared between the size of the pixels and the lens.
    blur = math.sqrt(max(0.0, (0.14 * harm * CAP_HEIGHT) ** 2 - (0.5 / scale) ** 2))
    sampled = harm > 0.3 and height > 11 and rng.random() < 0.08
    size = max(3, round(ink.shape[1] * scale)), max(3, round(ink.shape[0] * scale))
    ink = cv2.resize(ink, size, interpolation=cv2.INTER_LINEAR if sampled else cv2.INTER_AREA)
    grey = _exposed(_blurred(ink.astype(np.float32), blur * scale, rng), rng, harm, height)
    if rng.random() < 0.7 * harm + 0.1:
        quality = rng.randint(25 if height > 14 else 60, 95)
        grey = np.asarray(cv2.imdecode(cv2.imencode(".jpg", grey, (cv2.IMWRITE_JPEG_QUALITY, quality))[1], 0))
    if height < 24 and rng.random() < 0.65:
        zoom = rng.uniform(1.2, 36 / height)
        how = rng.choices((cv2.INTER_LINEAR, cv2.INTER_CUBIC, cv2.INTER_NEAREST), (3, 8, 1))[0]
        grey = cv2.resize(grey, None, fx=zoom, fy=zoom, interpolation=how)
    return _cut_out(grey, rng, two_tone=height > 13 and harm < 0.65 and rng.random() < 0.12)


def _placed(token: Image, rng: Random, harm: float) -> Image:
    """Stretched, turned and made bolder or thinner, with a margin."""
    rows, columns = token.shape
    turn = rng.gauss(0, 0.02 + 0.04 * harm) * min(1.0, 1.5 * rows / columns)
    stretch = math.exp(rng.gauss(-0.01, 0.14))
    linear = np.array([[stretch, rng.gauss(0, 0.05) - turn], [turn, 1]])
    width, height = np.abs(linear) @ (columns, rows)
    left, top, right, bottom = (rng.uniform(1, 11) + 3 * harm for _ in range(4))
    shift = (left + width / 2, top + height / 2) - linear @ (columns / 2, rows / 2)
    size = round(left + width + right), round(top + height + bottom)
    ink = cv2.warpAffine(token, np.column_stack((linear, shift)), size)
    weight = rng.random()
    if weight < 0.2:
        return cv2.dilate(ink, np.ones((rng.randint(1, 3), rng.randint(2, 3)), np.uint8))
    if weight < 0.32:
        thin = cv2.erode(ink, np.ones((2, rng.randint(1, 3)), np.uint8))
        return thin if cv2.sumElems(thin)[0] > 0.55 * cv2.sumElems(ink)[0] else ink
    return ink


def _add_clutter(ink: Image, rng: Random) -> None:
    """Bits of grid lines, diagonals, rings and dust at the margins."""
    rows, columns = ink.shape
    for _ in range(rng.choice((1, 1, 2))):
        kind, shade, thickness = rng.randrange(6), rng.randint(70, 255), rng.randint(1, 3)
        x, y = rng.choice((0, columns - 1)), rng.choice((0, rows - 1))
        if kind == 0:
            cv2.line(ink, (x, y), (rng.choice((columns - x, columns // 2)), y), shade, thickness)
        elif kind == 1:
            cv2.line(ink, (x, y), (x, rng.choice((rows - y, rows // 2))), shade, min(2, thickness))
        elif kind == 2:
            reach = rng.randint(5, 15)
            cv2.line(ink, (abs(x - reach), y), (x, abs(y - reach)), shade, thickness, cv2.LINE_AA)
        elif kind == 3:
            radius = round(math.hypot(rows, columns) * rng.uniform(0.42, 0.5))
            centre = columns // 2 + rng.randint(-2, 2), rows // 2 + rng.randint(-2, 2)
            cv2.circle(ink, centre, radius, shade, thickness, cv2.LINE_AA)
        else:
            cv2.circle(ink, (rng.randrange(columns), rng.randrange(rows)), rng.randint(1, 2), shade, -1, cv2.LINE_AA)


def _add_grey_dot(ink: Image, rng: Random) -> None:
    """An answer key's dot, printed under the token."""
    dot = np.zeros_like(ink)
    centre = ink.shape[1] // 2 + rng.randint(-4, 4), ink.shape[0] // 2 + rng.randint(-4, 4)
    cv2.circle(dot, centre, rng.randint(9, 22), rng.randint(30, 90), -1, cv2.LINE_AA)
    np.maximum(ink, dot, out=ink)


def _blurred(ink: Image, sigma: float, rng: Random) -> Image:
    if sigma < 0.25:
        return ink
    kind = rng.random()
    if kind < 0.55 or sigma < 0.8:
        return cv2.GaussianBlur(ink, (0, 0), sigma * rng.uniform(0.7, 1.1), sigmaY=sigma * rng.uniform(0.7, 1.1))
    reach = math.ceil(2.5 * sigma)
    ys, xs = np.ogrid[-reach : reach + 1, -reach : reach + 1]
    if kind < 0.73:  # out of focus
        kernel = np.clip(1.6 * sigma + 0.5 - np.hypot(xs, ys), 0, 1)
    else:  # a shaking hand
        angle = rng.uniform(0, math.pi)
        across = (xs * math.sin(angle) - ys * math.cos(angle)) / (rng.uniform(0.25, 0.6) * sigma)
        kernel = np.exp(-(across**2) / 2) * np.clip(rng.uniform(1.5, 2.3) * sigma + 0.5 - np.hypot(xs, ys), 0, 1)
        kernel *= 1 + rng.choice((0, 1)) * (xs**2 + ys**2) / sigma**2  # it lingers at the ends: a double image
    return cv2.filter2D(ink, -1, kernel / kernel.sum())


def _exposed(ink: Image, rng: Random, harm: float, height: float) -> Image:
    rows, columns = ink.shape

    def grain(rows: int, columns: int) -> Image:
        top, left = rng.randrange(256 - rows), rng.randrange(2048 - columns)
        return _GRAIN[top : top + rows, left : left + columns]

    ink = (ink.clip(0) / max(1.0, float(ink.max()))) ** math.exp(rng.gauss(0.05, 0.25))
    if rng.random() < harm:  # uneven ink and light, and print on the other side
        ink *= 1 + 0.13 * harm * cv2.resize(grain(4, 4), (columns, rows), interpolation=cv2.INTER_CUBIC)
        ink += rng.uniform(0, 0.07) * cv2.resize(grain(5, 4), (columns, rows), interpolation=cv2.INTER_CUBIC)
    if rng.random() < 0.7 * harm + 0.1:
        noise = grain(rows, columns) * (rng.uniform(0, 0.09) * min(1.0, height / 16))
        ink += 2 * cv2.GaussianBlur(noise, (0, 0), 0.9) if rng.random() < 0.5 else noise
    if rng.random() < 0.25:  # cameras sharpen
        ink += rng.uniform(0.3, 1.2) * (ink - cv2.GaussianBlur(ink, (0, 0), rng.uniform(0.8, 2)))
    paper = rng.choice((255, rng.uniform(235, 260), rng.uniform(130, 255)))
    contrast = paper * rng.uniform(1 - 0.8 * max(harm, 0.4), 1.05)
    if rng.random() < 0.15:  # levels stretched until both ends clip
        paper, contrast = rng.uniform(255, 290), rng.uniform(280, 380)
    return np.clip(paper - contrast * ink, 0, 255).astype(np.uint8)


def _cut_out(grey: Image, rng: Random, two_tone: bool) -> Image:
    """As the reader of marks hands it over: often whitened away from the ink, sometimes cropped tight."""
    darkest, paper = int(grey.min()), int(np.sort(grey, axis=None)[grey.size * 3 // 4])
    mask = (grey < paper - rng.uniform(0.3, 0.5 if two_tone else 0.58) * (paper - darkest)).view(np.uint8)
    if two_tone:
        return 255 - 255 * mask
    if rng.random() < 0.55:
        reach = 2 * rng.randint(1, 3) + 1
        near = cv2.dilate(mask, np.ones((reach, reach), np.uint8))
        grey = np.where(near, grey, 255 if paper > 225 else paper).astype(np.uint8)
    if rng.random() < 0.2 and mask.any():
        left, top, width, height = cv2.boundingRect(mask)
        margin = rng.randint(0, 2)
        grey = grey[max(0, top - margin) : top + height + margin, max(0, left - margin) : left + width + margin]
    return grey
