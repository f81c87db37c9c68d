"""Splits a page into the columns in which it is read."""

from itertools import pairwise

from ingest.page import Box


def find_columns(page: Box, headings: list[Box], prose: list[Box], grids: list[Box]) -> list[Box]:
    """Boxes that cover the page, in reading order."""
    if not headings:
        return [page]
    tops = sorted(heading.top for heading in headings)
    if columns := _split(page, tops[0], headings, prose, grids):
        return columns
    # Only part of the page may be in columns: try each band between two headings that nothing straddles.
    blocks = [*headings, *prose, *grids]
    cuts = [top for top in tops if not any(block.top < top < block.bottom for block in blocks)]
    bands = [Box(page.left, top, page.right, bottom) for top, bottom in pairwise([page.top, *cuts, page.bottom])]
    return [column for band in bands for column in _split(band, band.top, headings, prose, grids) or [band]]


def _split(area: Box, start: float, headings: list[Box], prose: list[Box], grids: list[Box]) -> list[Box]:
    """The columns between gutters that run from `start` down and have a heading to their right."""
    below = area._replace(top=start)
    headings, prose, grids = ([box for box in boxes if below.holds(box)] for boxes in (headings, prose, grids))
    edges, reach = [area.left], area.left
    for block in sorted([*headings, *prose, *grids]):
        text_before = any(edges[-1] <= box.left < reach for box in [*headings, *prose])
        if block.left > reach and text_before and _starts_column(block, headings, [*prose, *grids]):
            edges.append((reach + block.left) / 2)
        reach = max(reach, block.right)
    if len(edges) == 1:
        return []
    return [Box(left, area.top, right, area.bottom) for left, right in pairwise([*edges, area.right])]


def _starts_column(block: Box, headings: list[Box], others: list[Box]) -> bool:
    """Whether a heading stands over or under the block. A solution beside its puzzle has none."""
    right = max(box.right for box in [block, *others] if block.left <= box.left < block.right)
    return any(block.left <= heading.left < right for heading in headings)
