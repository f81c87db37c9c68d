"""A grid that the reader missed, read from the box that a person drags round it."""

from dataclasses import replace
from pathlib import Path

import cv2

from gpingest.run.any_input import process
from gpingest.run.held_input import Held
from gpingest.serve.review import READER, Item, Review, items_of
from ingest.errors import UsageError
from ingest.sources.opening import open_source, sniff

Box = tuple[float, float, float, float]  # left, top, right and bottom, as shares of the page
WHOLE: Box = (0, 0, 1, 1)

_LEAST_SIDE = 16  # pixels
_DOUBTS = ("doubts", "unexplained", "print_doubt", "fingerprint")
_FROM_THE_GRID = ("puzzle", "rows", "cols", "key_fault", "printed_spaces", *_DOUBTS)


def has_pages(review: Review) -> bool:
    return isinstance(review.source, Path) and review.source.exists() and sniff(review.source) != "json"


def page_picture(review: Review, number: int, box: Box = WHOLE) -> bytes:
    if not isinstance(review.source, Path) or not has_pages(review):
        raise UsageError(f"{review.name} has no pages; open the booklet itself")
    with READER, open_source(review.source, review.options.password) as source:
        if not 1 <= number <= len(source):
            raise UsageError(f"{review.name} has {len(source)} pages")
        image = source.page(number).image
    if not all(0 <= share <= 1 for share in box):
        raise UsageError("the box lies off the page; drag it again")
    left, top, right, bottom = (round(share * size) for share, size in zip(box, image.shape[::-1] * 2, strict=True))
    if min(right - left, bottom - top) < _LEAST_SIDE:
        raise UsageError("the box is too small; drag it round the grid and its outside clues")
    return cv2.imencode(".png", image[top:bottom, left:right])[1].tobytes()


def read_box(review: Review, page: int, box: Box, genre: str | None, into: int | None) -> int:
    """Adds a puzzle, or gives the entry at `into` this grid. Returns its position."""
    genre = genre or (None if into is None else review.items[into].entry.genre)
    options = replace(review.options, genre=genre, overrides={}, password=None)
    with READER:
        result = process(Held(page_picture(review, page, box), "box.png"), options)
    found = [item for item in items_of(result) if item.entry.puzzle and item.entry.puzzle.rows]
    if not found:
        raise UsageError("no grid was found in the box; leave a little paper round the grid and its outside clues")
    new = max(found, key=lambda item: (item.entry.rows or 0) * (item.entry.cols or 0))
    new.entry.page, new.entry.place, new.entry.section_id = page, None, None
    with review.change() as items:
        if into is None:
            into = sum(item.entry.page <= page for item in items)
            items.insert(into, new)
        else:
            taken = {name: getattr(new.entry, name) for name in (*_FROM_THE_GRID, "genre", "page", "place")}
            entry = items[into].entry.model_copy(update=taken | {"crop": None})
            items[into] = Item(entry, [], new.crop)
            if new.entry.status in ("unreadable", "unsupported"):
                entry.status, entry.reason = new.entry.status, new.entry.reason
            else:
                review.solve(items[into])
    return into
