"""What pdfium knows of each character of a page, fetched a whole column at a time, as a page has thousands."""

import ctypes
from collections.abc import Iterator
from itertools import repeat
from typing import Any

import numpy as np
import pypdfium2.raw as raw

from ingest.page import Image
from ingest.sources.canvas import Canvas, Handle, address


def list_chars(text: Handle, canvas: Canvas) -> Iterator[tuple[int, int | None, int, list[float], float, list[float]]]:
    """Each one's code, text object and whether the code is a guess; then in pixels its origin, end and outline."""
    count = max(0, raw.FPDFText_CountChars(text))
    origins, tight, loose = np.zeros((count, 2)), np.zeros((count, 4)), np.zeros((count, 4), np.float32)

    def each(function: Any, *outputs: Image, result: Any = ctypes.c_int) -> list[Any]:
        """It writes to the next row of each output. ctypes passes plain addresses several times faster."""
        # Unlike CFUNCTYPE, this does not let go of the GIL at every call.
        plain = ctypes.PYFUNCTYPE(result, ctypes.c_void_p, ctypes.c_int, *[ctypes.c_void_p] * len(outputs))
        places = [(one.ctypes.data + one.strides[0] * np.arange(count)).tolist() for one in outputs]
        return list(map(ctypes.cast(function, plain), repeat(address(text)), range(count), *places))

    each(raw.FPDFText_GetCharOrigin, *origins.T)
    each(raw.FPDFText_GetCharBox, *(tight[:, side] for side in (0, 2, 1, 3)))  # left, right, bottom, top
    each(raw.FPDFText_GetLooseCharBox, loose)
    return zip(
        each(raw.FPDFText_GetUnicode, result=ctypes.c_uint),
        each(raw.FPDFText_GetTextObject, result=ctypes.c_void_p),
        each(raw.FPDFText_HasUnicodeMapError),
        canvas.pixels(origins).tolist(),
        canvas.boxes(loose[:, [0, 3, 2, 1]].astype(float))[:, 2].tolist(),
        canvas.boxes(tight).tolist(),
        strict=True,
    )
