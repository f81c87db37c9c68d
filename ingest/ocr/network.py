"""A small convolutional network that gives, for each frame of a strip, the odds of each character (CTC)."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from ingest.ocr.strip import FRAME, HEIGHT
from ingest.page import Image

Floats = NDArray[np.floating[Any]]

OTHER = "¤"  # a letter or sign that has no class of its own
# Class 0 is "no character here"; these follow. A small c has the shape of a capital, so it has no class.
CHARACTERS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabdefh?-=,()[]{}" + OTHER
WEIGHTS = Path(__file__).with_name("glyphs.npz")
STRIPS_AT_ONCE = 16  # keeps the working arrays in the processor's cache


class Convolution(NamedTuple):
    """Three columns wide. One that is one row high first stacks all rows as channels."""

    rows: int
    channels: int
    pool: tuple[int, int] = (1, 1)


LAYERS = (
    Convolution(3, 32),
    Convolution(3, 48, (2, 2)),
    Convolution(3, 80),
    Convolution(3, 80, (2, 1)),
    Convolution(1, 192),
    Convolution(1, 192),
)


def pack(strips: Sequence[Image]) -> tuple[Image, Floats, list[slice]]:
    """The strips side by side, one empty frame apart; 1 for each frame in a strip; and each strip's frames."""
    spans, start = [], 0
    for strip in strips:
        spans.append(slice(start, start + strip.shape[1] // FRAME))
        start = spans[-1].stop + 1
    band, used = np.zeros((HEIGHT, start * FRAME), np.uint8), np.zeros(start, np.float32)
    for strip, span in zip(strips, spans, strict=True):
        band[:, span.start * FRAME : span.stop * FRAME] = strip
        used[span] = 1
    return band, used, spans


def frame_scores(strips: Sequence[Image]) -> list[Floats]:
    """For each strip, logits by frame and class."""
    scores = []
    for start in range(0, len(strips), STRIPS_AT_ONCE):
        band, used, spans = pack(strips[start : start + STRIPS_AT_ONCE])
        logits = _forward(band, used)
        scores += [logits[span] for span in spans]
    return scores


@cache
def weights() -> dict[str, Floats]:
    with np.load(WEIGHTS) as stored:
        return {name: stored[name].astype(np.float32) for name in stored.files}


def _forward(band: Image, used: Floats) -> Floats:
    learnt = weights()
    # Rows, columns, channels. Each square of four pixels starts as four channels.
    x: Floats = band.reshape(HEIGHT // 2, 2, -1, 2).transpose(0, 2, 1, 3).reshape(HEIGHT // 2, -1, 4) / np.float32(255)
    for number, layer in enumerate(LAYERS):
        if layer.rows == 1:
            x = x.transpose(1, 0, 2).reshape(1, x.shape[1], -1)
        x = _convolve(x, learnt[f"kernel{number}"])
        if layer.pool[0] == 2:
            x = np.maximum(x[::2], x[1::2])
        if layer.pool[1] == 2:
            x = np.maximum(x[:, ::2], x[:, 1::2])
        x *= learnt[f"scale{number}"]
        x += learnt[f"shift{number}"]
        np.maximum(x, 0, out=x)
        x *= np.repeat(used, x.shape[1] // len(used))[:, None]  # so that no strip sees its neighbour
    return np.asarray(x[0] @ learnt["head"] + learnt["bias"])


def _convolve(x: Floats, kernel: Floats) -> Floats:
    rows, columns, channels = x.shape
    reach = kernel.shape[0] // 2
    padded = np.zeros((rows + 2 * reach, columns + 2, channels), np.float32)
    padded[reach : reach + rows, 1:-1] = x
    windows = sliding_window_view(padded, kernel.shape[:3]).reshape(rows * columns, -1)
    return np.asarray(windows @ kernel.reshape(-1, kernel.shape[3])).reshape(rows, columns, -1)
