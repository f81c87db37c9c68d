"""The frames of a PNG, JPEG, WebP or TIFF file, as grey pages."""

import math
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from PIL import ExifTags, ImageChops, ImageFile, JpegImagePlugin, PngImagePlugin, TiffImagePlugin, WebPImagePlugin
from PIL import Image as Pillow

from ingest.errors import InputError
from ingest.page import Page

MAX_PIXELS = 150_000_000
MAX_FRAMES = 2000
KEPT_PIXELS = 20_000_000  # a larger picture is scaled down
PAGE_INCHES = 11.5  # between the heights of Letter and A4
_STRIP_PIXELS = 4_000_000
_READERS = (
    PngImagePlugin.PngImageFile,
    JpegImagePlugin.JpegImageFile,
    TiffImagePlugin.TiffImageFile,
    WebPImagePlugin.WebPImageFile,
)
_UPRIGHT = {
    2: Pillow.Transpose.FLIP_LEFT_RIGHT,
    3: Pillow.Transpose.ROTATE_180,
    4: Pillow.Transpose.FLIP_TOP_BOTTOM,
    5: Pillow.Transpose.TRANSPOSE,
    6: Pillow.Transpose.ROTATE_270,
    7: Pillow.Transpose.TRANSVERSE,
    8: Pillow.Transpose.ROTATE_90,
}


class PictureSource:
    def __init__(self, path: Path) -> None:
        self._path = path
        with self._reading("the picture"):
            self._file = _open(path)
            try:
                self._check_size()
                self._frames = self._count_frames()
            except BaseException:
                self.close()
                raise

    def __len__(self) -> int:
        return self._frames

    def page(self, number: int) -> Page:
        with self._reading("the picture" if self._frames == 1 else f"page {number}"):
            self._file.seek(number - 1)
            self._check_size()
            return _decode(self._file, number)

    def close(self) -> None:
        self._file.close()

    def _check_size(self) -> None:
        width, height = self._file.size
        if width * height > MAX_PIXELS:
            raise InputError(
                f"{self._path}: {width}x{height} is over the limit of {MAX_PIXELS // 10**6} megapixels; scale it down"
            )

    def _count_frames(self) -> int:
        # The further frames of other formats are animation or previews, not pages.
        if self._file.format != "TIFF":
            return 1
        for count in range(1, MAX_FRAMES + 1):
            try:
                self._file.seek(count)
            except EOFError:
                return count
        raise InputError(f"{self._path}: over the limit of {MAX_FRAMES:,} pages; split the file")

    @contextmanager
    def _reading(self, what: str) -> Iterator[None]:
        try:
            with warnings.catch_warnings(action="ignore"):
                yield
        except InputError:
            raise
        except Exception as error:  # Pillow's decoders answer bad bytes with nearly every kind of error
            raise InputError(f"{self._path}: {what} is damaged or cut short; download or export it again") from error


def _open(path: Path) -> ImageFile.ImageFile:
    """Pillow.open would put its own size limit, in its own words, before ours."""
    for reader in _READERS:
        try:
            return reader(path)
        except SyntaxError:
            continue
    raise SyntaxError("no reader knows this header")


def _decode(frame: ImageFile.ImageFile, number: int) -> Page:
    long_side = max(frame.size)
    factor = _reduction(frame)
    frame.draft(None, (frame.width // factor, frame.height // factor))
    frame.load()
    grey = _grey(frame, _reduction(frame))
    # The tag may be stale. Straightening looks at the print itself, and keeps this turn only when that says nothing.
    turn = _UPRIGHT.get(frame.getexif().get(ExifTags.Base.Orientation, 1))
    if turn is not None:
        grey = grey.transpose(turn)
    across, down = (float(value) for value in frame.info.get("dpi", (0, 0)))
    if min(across, down) >= 50 and 1.1 < max(across, down) / min(across, down) < 4:  # a fax has oblong pixels
        grey = grey.resize((grey.width, round(grey.height * across / down)), Pillow.Resampling.BICUBIC)
        return Page(number, np.array(grey), across, raster=True)
    # Cameras and editors write 72 or 96 whatever the picture shows.
    stated = across * max(grey.size) / long_side if 100 <= across <= 2400 else 0
    return Page(number, np.array(grey), stated or max(100, max(grey.size) / PAGE_INCHES), raster=True)


def _reduction(frame: Pillow.Image) -> int:
    return math.ceil(math.sqrt(frame.width * frame.height / KEPT_PIXELS))


def _grey(frame: Pillow.Image, factor: int) -> Pillow.Image:
    """Converted a strip at a time, so that a huge picture is in memory only once."""
    white = _white_level(frame)
    grey = Pillow.new("L", (math.ceil(frame.width / factor), math.ceil(frame.height / factor)))
    step = factor * max(1, _STRIP_PIXELS // (frame.width * factor))
    for top in range(0, frame.height, step):
        strip = frame.crop((0, top, frame.width, min(frame.height, top + step)))
        grey.paste(_grey_strip(strip, white).reduce(factor), (0, top // factor))
    return grey


def _white_level(frame: Pillow.Image) -> float | None:
    """The value of white in a picture of more than eight bits."""
    if not frame.mode.startswith(("I", "F")):
        return None
    brightest = float(np.nanmax(np.asarray(frame)))
    return next((level for level in (1, 255, 4095, 65535) if brightest <= level), brightest)


def _grey_strip(strip: Pillow.Image, white: float | None) -> Pillow.Image:
    if white:
        values = np.asarray(strip, np.float32)
        values = np.where(values == strip.info.get("transparency", np.nan), white, values)
        return Pillow.fromarray(np.rint(np.clip(values * (255 / white), 0, 255)).astype(np.uint8))
    if strip.has_transparency_data:
        strip = Pillow.alpha_composite(Pillow.new("RGBA", strip.size, "white"), strip.convert("RGBA"))
    if strip.mode in ("1", "L"):
        return strip.convert("L")
    if strip.mode == "LAB":
        return strip.getchannel("L")
    colour = strip.convert("RGB")
    red, green, blue = colour.split()
    # Brightness alone makes coloured print pale; the darkest channel alone is noisy and makes tints black.
    return Pillow.blend(colour.convert("L"), ImageChops.darker(ImageChops.darker(red, green), blue), 0.4)
