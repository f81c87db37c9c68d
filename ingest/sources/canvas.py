"""One PDF page in pdfium: its render, and what its text adds to that render."""

import ctypes
import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property, reduce
from typing import Any

import cv2
import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw

from ingest.page import Box, Image
from ingest.sources.colours import chroma, if_coloured, pale_strokes

DPI = 300
MAX_PIXELS = 20_000_000
MAX_SIDE = 16_000
_CONTRAST = 40  # grey levels by which text must differ from what lies behind it
_PALE_PRINT = 70  # levels of darkness that a stroke loses by being drawn in grey
_SCAN_SHARE = 0.6  # of the page that pictures cover in a scan

Handle = Any  # a pdfium page object


class Canvas:
    def __init__(self, sheet: pdfium.PdfPage, unit: float = 1.0) -> None:
        """`unit` is the length of the page's own unit, in points."""
        self.sheet = sheet
        width, height = (max(side, 1.0) for side in sheet.get_size())
        scale = min(unit * DPI / 72, math.sqrt(MAX_PIXELS / (width * height)), MAX_SIDE / max(width, height))
        self.dpi = scale * 72 / unit
        self.width, self.height = max(1, round(width * scale)), max(1, round(height * scale))
        self._colour_size = (max(1, self.width // 2), max(1, self.height // 2))
        self._matrix = self._user_to_pixels()
        self.texts: list[Handle] = []
        self._drawn = False
        self._picture_area = 0.0
        self._only_grey_pictures = True
        self._survey()
        self.colour = None
        if not self._only_grey_pictures:
            self.colour = if_coloured(self._draw(0, 0, *self._colour_size, self._colour_size, colour=True))
        self._pale = self._find_pale_print()
        self.image = self._render(0, 0, self.width, self.height)

    @property
    def is_one_picture(self) -> bool:
        width, height = self.sheet.get_size()
        return bool(self._picture_area >= _SCAN_SHARE * width * height) or (
            self._picture_area > 0 and not self._drawn and not self.shows_text
        )

    @cached_property
    def text_ink(self) -> Image:
        """Not zero wherever the page would look different without its text."""
        with self.without_text():
            return _difference(self.image, self._render(0, 0, self.width, self.height))

    @property
    def shows_text(self) -> bool:
        return bool(self.texts) and cv2.hasNonZero(self.text_ink)

    @contextmanager
    def without_text(self) -> Iterator[None]:
        for handle in self.texts:
            raw.FPDFPageObj_SetIsActive(handle, False)
        yield
        for handle in self.texts:
            raw.FPDFPageObj_SetIsActive(handle, True)

    def ink_alone(self, owner: int, boxes: list[Box]) -> list[Image]:
        """What one text object adds to each box. Call it within `without_text`."""
        left, top, right, bottom = self.clamp(reduce(Box.joined, boxes))
        handle = ctypes.cast(owner, raw.FPDF_PAGEOBJECT)
        bare = self._render(left, top, right - left, bottom - top)
        raw.FPDFPageObj_SetIsActive(handle, True)
        ink = _difference(self._render(left, top, right - left, bottom - top), bare)
        raw.FPDFPageObj_SetIsActive(handle, False)
        return [ink[y - top : end - top, x - left : stop - left] for x, y, stop, end in map(self.clamp, boxes)]

    def bounds(self, handle: Handle) -> Box:
        sides = [ctypes.c_float() for _ in range(4)]
        raw.FPDFPageObj_GetBounds(handle, *sides)
        return self.box(*(side.value for side in sides))

    def clamp(self, box: Box) -> tuple[int, int, int, int]:
        """The box in whole pixels, cut to the page but never empty."""
        left, top, right, bottom = int(box.left), int(box.top), math.ceil(box.right), math.ceil(box.bottom)
        if 0 <= left < right <= self.width and 0 <= top < bottom <= self.height:
            return left, top, right, bottom
        left, top = min(max(left, 0), self.width - 1), min(max(top, 0), self.height - 1)
        return left, top, min(max(right, left + 1), self.width), min(max(bottom, top + 1), self.height)

    def clamped(self, boxes: Image) -> list[list[int]]:
        """As `clamp`, for many."""
        size = np.array([self.width, self.height])
        starts = np.clip(np.nan_to_num(boxes[:, :2]), 0, size - 1).astype(int)
        ends = np.clip(np.ceil(np.nan_to_num(boxes[:, 2:])), starts + 1, size).astype(int)
        whole: list[list[int]] = np.hstack([starts, ends]).tolist()
        return whole

    def pixels(self, points: Image) -> Image:
        """Where points of the PDF's own space land in the render."""
        (a, b, c, d, e, f), (x, y) = self._matrix, points.T
        return np.stack([a * x + c * y + e, b * x + d * y + f], axis=1)

    def step(self, x: float, y: float) -> tuple[float, float]:
        """How far a step in the PDF's own space goes in the render."""
        a, b, c, d, _, _ = self._matrix
        return a * x + c * y, b * x + d * y

    def boxes(self, rectangles: Image) -> Image:
        """Where rectangles of the PDF's own space land. Each is left, bottom, right and top."""
        one, other = self.pixels(rectangles[:, [0, 3]]), self.pixels(rectangles[:, [2, 1]])
        return np.hstack([np.minimum(one, other), np.maximum(one, other)])

    def box(self, *rectangle: float) -> Box:
        return Box(*self.boxes(np.array([rectangle]))[0].tolist())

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

    def _find_pale_print(self) -> Box | None:
        """Where strokes of a light colour stand, which grey alone would hardly show."""
        if self.colour is None:
            return None
        x, y, width, height = cv2.boundingRect((chroma(self.colour) > _PALE_PRINT).view(np.uint8))
        if not width:
            return None
        left, top = max(0, x - 8), max(0, y - 8)
        lost = pale_strokes(self.colour[top : y + height + 8, left : x + width + 8], self.dpi / 2)
        x, y, width, height = cv2.boundingRect((lost > _PALE_PRINT).view(np.uint8))
        return (
            Box(2 * x, 2 * y, 2 * (x + width), 2 * (y + height)).shifted(2 * left, 2 * top).grown(16) if width else None
        )

    def _render(self, left: int, top: int, width: int, height: int) -> Image:
        size = (self.width, self.height)
        pixels = self._draw(left, top, width, height, size, colour=False)
        if self._pale:
            x, y, right, bottom = self.clamp(self._pale)
            x, y, right, bottom = max(x, left), max(y, top), min(right, left + width), min(bottom, top + height)
            if x < right and y < bottom:
                part = pixels[y - top : bottom - top, x - left : right - left]
                colour = self._draw(x, y, right - x, bottom - y, size, colour=True)
                part[:] = cv2.subtract(part, pale_strokes(colour, self.dpi))
        return pixels

    def _draw(self, left: int, top: int, width: int, height: int, size: tuple[int, int], *, colour: bool) -> Image:
        """A part of the page as it prints at this size."""
        pixels = np.full((height, width, 3) if colour else (height, width), 255, np.uint8)
        kind = raw.FPDFBitmap_BGR if colour else raw.FPDFBitmap_Gray
        bitmap = raw.FPDFBitmap_CreateEx(width, height, kind, pixels.ctypes.data, pixels.strides[0])
        if not bitmap:
            raise pdfium.PdfiumError("no bitmap")
        flags = raw.FPDF_REVERSE_BYTE_ORDER if colour else 0
        raw.FPDF_RenderPageBitmap(bitmap, self.sheet, -left, -top, *size, 0, flags)
        raw.FPDFBitmap_Destroy(bitmap)
        return pixels

    def _survey(self) -> None:
        sheet = self.sheet.raw
        self._visit((raw.FPDFPage_GetObject(sheet, index) for index in range(raw.FPDFPage_CountObjects(sheet))), 1.0)

    def _visit(self, objects: Iterator[Handle], area_scale: float) -> None:
        for handle in objects:
            kind = raw.FPDFPageObj_GetType(handle)
            if self._only_grey_pictures:
                self._only_grey_pictures = kind == raw.FPDF_PAGEOBJ_IMAGE and self._is_grey(handle)
            if kind == raw.FPDF_PAGEOBJ_PATH:
                self._drawn = True
            elif kind == raw.FPDF_PAGEOBJ_TEXT:
                if raw.FPDFTextObj_GetTextRenderMode(handle) != raw.FPDF_TEXTRENDERMODE_INVISIBLE:
                    self.texts.append(handle)
            elif kind == raw.FPDF_PAGEOBJ_IMAGE:
                self._picture_area += area_scale * _area_scale(handle)
            elif kind == raw.FPDF_PAGEOBJ_FORM:
                count = raw.FPDFFormObj_CountObjects(handle)
                inner = (raw.FPDFFormObj_GetObject(handle, index) for index in range(count))
                self._visit(inner, area_scale * _area_scale(handle))

    def _is_grey(self, picture: Handle) -> bool:
        about = raw.FPDF_IMAGEOBJ_METADATA()
        raw.FPDFImageObj_GetImageMetadata(picture, self.sheet, about)
        return bool(about.colorspace == raw.FPDF_COLORSPACE_DEVICEGRAY)


def address(handle: Handle) -> int:
    return ctypes.addressof(handle.contents)


def _difference(image: Image, scratch: Image) -> Image:
    cv2.absdiff(image, scratch, scratch)
    return cv2.threshold(scratch, _CONTRAST, 255, cv2.THRESH_BINARY, scratch)[1]


def _area_scale(handle: Handle) -> float:
    matrix = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(handle, matrix)
    return float(abs(matrix.a * matrix.d - matrix.b * matrix.c))
