"""How heavy print is, for telling bold from plain where no font's name says so."""

import cv2
import numpy as np

from ingest.page import Image

BOLD = 1.27  # times the weight of the page's ordinary text


def stroke_width(ink: Image) -> float:
    """Of light strokes on black: their mass over half their outline, which blur hardly changes."""
    solid = ink > 105
    outline = np.count_nonzero(solid[1:] != solid[:-1]) + np.count_nonzero(solid[:, 1:] != solid[:, :-1])
    return float(cv2.sumElems(ink)[0] / 255 / max(outline / 2, 1))
