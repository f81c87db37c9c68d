"""A page as a person sees it. Every position is in pixels of `Page.image`."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from numpy.typing import NDArray

Image = NDArray[Any]  # grey, 8 bits, white paper; OpenCV's own types allow nothing narrower


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    def holds(self, other: "Box") -> bool:
        """Whether the other box's centre is inside."""
        return self.left <= other.x <= self.right and self.top <= other.y <= self.bottom

    def grown(self, margin: float) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def shifted(self, across: float, down: float) -> "Box":
        return Box(self.left + across, self.top + down, self.right + across, self.bottom + down)

    def joined(self, other: "Box") -> "Box":
        return Box(
            min(self.left, other.left),
            min(self.top, other.top),
            max(self.right, other.right),
            max(self.bottom, other.bottom),
        )

    def gap(self, other: "Box") -> float:
        """The shortest distance between the two boxes."""
        across = max(0.0, other.left - self.right, self.left - other.right)
        down = max(0.0, other.top - self.bottom, self.top - other.bottom)
        return float((across**2 + down**2) ** 0.5)


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    box: Box
    bold: bool = False
    confidence: float = 1.0  # below 1 when it was read by OCR


@dataclass
class Page:
    number: int  # from 1
    image: Image
    dpi: float  # a guess for a picture that does not say
    words: list[Word] = field(default_factory=list)
    chars: list[Word] = field(default_factory=list)  # the visible, sound text layer, one character each
    raster: bool = False  # the whole page is a scan, photo or picture: straighten it and read its words by OCR
    photo: bool = False  # seen at a slant or in uneven light, so shadows may remain
