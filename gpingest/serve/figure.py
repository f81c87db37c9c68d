"""The reading laid over the crop, with a target to click at every place that can be changed."""

from collections.abc import Iterator, Set
from html import escape
from io import BytesIO

from markupsafe import Markup
from PIL import Image

from gpingest.report import given
from gpingest.report.card import Card
from gpingest.report.drawing import Frame, flags, frame_of, layers, picture
from gpingest.report.layout import Layout
from gpingest.report.svg import box, circle, scaled, strokes
from gpingest.run.crops import GRID_NOTE
from solvers.puzzles.coordinates import SIDES, Cell, Point, place_name
from solvers.puzzles.geometry import line_count, middle
from solvers.puzzles.outcome import Solution


def crop_frame(layout: Layout, crop: bytes) -> Frame | None:
    """Where the crop lies on the drawing, if it says where its grid is."""
    try:
        left, top, right, bottom = map(float, Image.open(BytesIO(crop)).info[GRID_NOTE].split())
    except (OSError, KeyError, ValueError, Image.DecompressionBombError):
        return None
    if not (layout.cells and -1 < left < right < 2 and -1 < top < bottom < 2):
        return None
    rows, cols = zip(*(corner for between in layout.edges() for corner in layout.side(between)), strict=True)
    width, height = (max(cols) - min(cols)) / (right - left), (max(rows) - min(rows)) / (bottom - top)
    return min(cols) - left * width, min(rows) - top * height, width, height


def editable(card: Card, crop: bytes | None, address: str, suspects: Set[Cell]) -> tuple[Markup, bool]:
    """The figure, and whether the crop, which is served at `address`, lies under it."""
    assert card.entry.puzzle is not None
    layout, blank = Layout(card.entry.puzzle), Solution(grid=[])
    frame, image = frame_of(layout, blank, room=1), ""
    if under := crop and crop_frame(layout, crop):
        place = " ".join(
            f'{name}="{scaled(at)}"' for name, at in zip(("x", "y", "width", "height"), under, strict=True)
        )
        image = f'<image href="{escape(address)}" {place} preserveAspectRatio="none"/>'
        frame = _holding(frame, under) if card.settings() else frame  # a fleet or word list is checked against it
    reading = "".join(layers(layout, blank, [name or "" for name in card.entry.printed_spaces]))
    flagged = "".join(flags(layout, doubt=card.doubtful, fault=card.faulty | suspects))
    content = f'{image}<g class="{"over" if image else "alone"}">{reading}</g>{flagged}{"".join(_targets(layout))}'
    return Markup(picture(frame, "The reading", content)), bool(image)


def _holding(one: Frame, other: Frame) -> Frame:
    left, top = min(one[0], other[0]), min(one[1], other[1])
    return left, top, max(one[0] + one[2], other[0] + other[2]) - left, max(one[1] + one[3], other[1] + other[3]) - top


def _targets(layout: Layout) -> Iterator[str]:
    def target(name: str, shape: str, kind: str = "place") -> str:
        return f'<g class="target {kind}" data-at="{name}"><title>{name}</title>{shape}</g>'

    puzzle = layout.puzzle
    for side in SIDES:
        for line in range(line_count(puzzle, side)):
            depth = max(1.0, given.margin(layout, side))
            size = (depth, 0.9) if side in ("top", "bottom") else (0.9, depth)
            yield target(f"{side} {line + 1}", box(layout.beyond(side, line, depth / 2 + 0.1), "", *size))
    yield from (target(name, box(at, "", 0.8, 1), "fine") for at, _, name in given.key_pointers(layout) if name)
    for cell in (*layout.cells, *puzzle.rim):
        if cell == layout.parts(cell)[0]:
            yield target(place_name(cell), layout.patch(cell, ""))
    corners: set[Point] = set()
    for between in layout.edges():
        ends = layout.side(between)
        yield target(place_name(middle(between)), strokes([ends], "edge"), "fine")
        corners |= set() if layout.hexagonal else set(ends)
    yield from (target(place_name(corner), circle(corner, "", 0.13), "fine") for corner in sorted(corners))
