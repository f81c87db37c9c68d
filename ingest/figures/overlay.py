"""A page overlaid with what was seen on it."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

import cv2

from ingest.figures.reading import Mark, Reading
from ingest.lattice.geometry import Lattice
from ingest.page import Image
from ingest.planning.survey import Survey

_RED, _GREEN, _BLUE, _ORANGE, _VIOLET = (0, 0, 230), (0, 150, 0), (230, 110, 0), (0, 140, 255), (200, 0, 200)
Colour = tuple[int, int, int]


def overlay(survey: Survey, prose: Iterable[Sequence[float]], figures: Sequence[tuple[Lattice, Reading, str]]) -> bytes:
    """A PNG: grids in blue, clear marks in green, doubtful and unexplained ones in red, key marks in violet."""
    picture = cv2.cvtColor(survey.page.image // 2 + 128, cv2.COLOR_GRAY2BGR)
    for left, _, right, bottom in prose:
        _line(picture, (left, bottom), (right, bottom), _ORANGE, 1)
    for lattice in survey.lattices:
        for x in lattice.xs:
            _line(picture, (x, lattice.box.top), (x, lattice.box.bottom), _BLUE, 1)
        for y in lattice.ys:
            _line(picture, (lattice.box.left, y), (lattice.box.right, y), _BLUE, 1)
    for lattice, reading, caption in figures:
        _draw_reading(picture, lattice, reading, caption)
    return cv2.imencode(".png", picture)[1].tobytes()


def _draw_reading(picture: Image, lattice: Lattice, reading: Reading, caption: str) -> None:
    written: dict[tuple[float, float], int] = {}

    def write(place: tuple[float, float], text: str, colour: Colour) -> None:
        line = written[place] = written.get(place, 0) + 1
        x, y = _point(lattice, place[0] - 0.5 + 0.3 * line, place[1] - 0.42)
        scale = lattice.pitch / (90 if len(text) < 4 else 130)
        cv2.putText(picture, text, (round(x), round(y)), cv2.FONT_HERSHEY_SIMPLEX, scale, colour, 1, cv2.LINE_AA)

    notes = (lattice.rows + 0.6, 0.0)
    write(notes, caption, _BLUE)
    for mark in reading.marks:
        colour = _RED if mark.doubtful else _GREEN
        if mark.kind in ("border", "link"):
            (top, left), (bottom, right) = mark.at
            ends = ((top, left), (bottom, right))
            if mark.kind == "border":
                ends = ((bottom - 0.5, right - 0.5), (top + 0.5, left + 0.5))
            _line(picture, _point(lattice, *ends[0]), _point(lattice, *ends[1]), colour, 3)
        elif mark.kind == "path":
            for start, end in pairwise(mark.at):
                _line(picture, _point(lattice, *start), _point(lattice, *end), colour, 2)
            write(mark.at[0], mark.describe(mark.best), colour)
        elif mark.kind in ("param", "item"):
            write(notes, f"{mark.at}: {mark.describe(mark.best)}", colour)
        else:
            write(_place(mark, lattice), ("" if mark.kind != "side" else mark.at[1]) + mark.describe(mark.best), colour)
    for row in reading.key.rows:
        write((row - 1, -1.6), "key", _VIOLET)
    for col in reading.key.columns:
        write((-1.6, col - 1), "key", _VIOLET)
    for cell in (*reading.key.cells, *reading.key.tags):
        write(cell, reading.key.tags.get(cell, "key"), _VIOLET)
    for title, places in (("unexplained", reading.unexplained), ("illegible", reading.illegible)):
        if places:
            write(notes, f"{title}: {' '.join(places)}", _RED)


def _place(mark: Mark, lattice: Lattice) -> tuple[float, float]:
    if mark.kind != "outside":
        return mark.at if isinstance(mark.at[0], int | float) else mark.cells[0]
    side, line = mark.at
    return {"top": (-1, line), "bottom": (lattice.rows, line), "left": (line, -1), "right": (line, lattice.cols)}[side]


def _point(lattice: Lattice, row: float, col: float) -> tuple[float, float]:
    box = lattice.box
    return box.left + (col + 0.5) * box.width / lattice.cols, box.top + (row + 0.5) * box.height / lattice.rows


def _line(picture: Image, start: tuple[float, float], end: tuple[float, float], colour: Colour, width: int) -> None:
    cv2.line(picture, (round(start[0]), round(start[1])), (round(end[0]), round(end[1])), colour, width)
