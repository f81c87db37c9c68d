"""One PDF page in pdfium: its render, and what its text adds to that render."""

import ctypes
import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

import cv2
import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw

from ingest.page import Box, Image

DPI = 300
MAX_PIXELS = 20_000_000
MAX_SIDE = 16_000
_CONTRAST = 40  # grey levels by which text must differ from what lies behind it
_SCAN_SHARE = 0.6  # of the page that pictures cover in a scan

Handle = Any  # a pdfium page object


class Canvas:
    def __init__(self, sheet: pdfium.PdfPage) -> None:
        self.sheet = sheet
        width, height = (max(side, 1.0) for side in sheet.get_size())
        scale = min(DPI / 72, math.sqrt(MAX_PIXELS / (width * height)), MAX_SIDE / max(width, height))
        self.dpi = scale * 72
        self.width, self.height = max(1, round(width * scale)), max(1, round(height * scale))
        self._matrix = self._user_to_pixels()
        self.texts: list[Handle] = []
        self._picture_area = 0.0
        self._survey()
        self.image = self._render(0, 0, self.width, self.height)

    @property
    def is_one_picture(self) -> bool:
        width, height = self.sheet.get_size()
        return bool(self._picture_area >= _SCAN_SHARE * width * height)

    @cached_property
    def text_ink(self) -> Image:
        """Not zero wherever the page would look different without its text."""
        return self.ink_of(self.texts, Box(0, 0, self.width, self.height))

    @property
    def shows_text(self) -> bool:
        return bool(self.texts) and cv2.hasNonZero(self.text_ink)

    def ink_of(self, objects: Sequence[Handle], box: Box) -> Image:
        """The pixels of the box that change when these objects are taken away."""
        left, top, right, bottom = self.clamp(box)
        for handle in objects:
            raw.FPDFPageObj_SetIsActive(handle, False)
        without = self._render(left, top, right - left, bottom - top)
        for handle in objects:
            raw.FPDFPageObj_SetIsActive(handle, True)
        cv2.absdiff(without, self.image[top:bottom, left:right], without)
        return cv2.threshold(without, _CONTRAST, 255, cv2.THRESH_BINARY, without)[1]

    def clamp(self, box: Box) -> tuple[int, int, int, int]:
        """The box in whole pixels, cut to the page but never empty."""
        left, top = min(max(int(box.left), 0), self.width - 1), min(max(int(box.top), 0), self.height - 1)
        right = min(max(math.ceil(box.right), left + 1), self.width)
        return left, top, right, min(max(math.ceil(box.bottom), top + 1), self.height)

    def pixel(self, x: float, y: float) -> tuple[float, float]:
        """Where a point of the PDF's own space lands in the render."""
        a, b, c, d, e, f = self._matrix
        return a * x + c * y + e, b * x + d * y + f

    def _user_to_pixels(self) -> tuple[float, ...]:
        corners = []
        for column, row in ((0, 0), (self.width, 0), (0, self.height)):
            x, y = ctypes.c_double(), ctypes.c_double()
            raw.FPDF_DeviceToPage(self.sheet, 0, 0, self.width, self.height, 0, column, row, x, y)
            corners.append((x.value, y.value))
        matrix = cv2.getAffineTransform(
            np.array(corners, np.float32), np.array([(0, 0), (self.width, 0), (0, self.height)], np.float32)
        )
        return tuple(matrix.T.ravel().tolist())

    def _render(self, left: int, top: int, width: int, height: int) -> Image:
        pixels = np.full((height, width), 255, np.uint8)
        bitmap = raw.FPDFBitmap_CreateEx(width, height, raw.FPDFBitmap_Gray, pixels.ctypes.data, width)
        if not bitmap:
            raise pdfium.PdfiumError("no bitmap")
        raw.FPDF_RenderPageBitmap(
            bitmap, self.sheet, -left, -top, self.width, self.height, 0, raw.FPDF_RENDER_LIMITEDIMAGECACHE
        )
        raw.FPDFBitmap_Destroy(bitmap)
        return pixels

    def _survey(self) -> None:
        sheet = self.sheet.raw
        self._visit((raw.FPDFPage_GetObject(sheet, index) for index in range(raw.FPDFPage_CountObjects(sheet))), 1.0)

    def _visit(self, objects: Iterator[Handle], area_scale: float) -> None:
        for handle in objects:
            kind = raw.FPDFPageObj_GetType(handle)
            if kind == raw.FPDF_PAGEOBJ_TEXT:
                if raw.FPDFTextObj_GetTextRenderMode(handle) != raw.FPDF_TEXTRENDERMODE_INVISIBLE:
                    self.texts.append(handle)
            elif kind == raw.FPDF_PAGEOBJ_IMAGE:
                self._picture_area += area_scale * _area_scale(handle)
            elif kind == raw.FPDF_PAGEOBJ_FORM:
                count = raw.FPDFFormObj_CountObjects(handle)
                inner = (raw.FPDFFormObj_GetObject(handle, index) for index in range(count))
                self._visit(inner, area_scale * _area_scale(handle))


def _area_scale(handle: Handle) -> float:
    matrix = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(handle, matrix)
    return float(abs(matrix.a * matrix.d - matrix.b * matrix.c))
