"""Sorts one page's words into headings, captions, prose, tables, page furniture and loose words."""

import re
from dataclasses import dataclass, field

from rapidfuzz import fuzz

from ingest.page import Box, Word
from ingest.text.asides import is_aside
from ingest.text.heading_lines import Heading, split_run_in_headings
from ingest.text.headings import HeadingFinder
from ingest.text.labels import parse_caption, parse_heading
from ingest.text.lettering import read_lines
from ingest.text.lines import Line, has_lower_case_word, next_below
from ingest.text.prose import find_prose, has_lead, reads_as_prose
from ingest.text.records import Caption
from ingest.text.rounds import RoundTitle, find_round_titles
from ingest.text.sideways import take_sideways_titles
from ingest.text.tables import Row, find_table_rows, find_total

_MARGIN = 0.085  # of the page's height: where banners and footers run
_DEEP_MARGIN = 0.14
_PAGE_NUMBER = re.compile(r"(?:(?:Page|Pg|p)\.? ?\d+|\d+(?= of ))(?: ?(?:of|/) ?\d+)?", re.IGNORECASE)
_REMARK = re.compile(r"\b(?:[Ee]xamples?|[Ss]olutions?|[Mm]inutes|[Pp]oints|Round|Booklet|BOOKLET|Country)\b")


@dataclass
class Layout:
    number: int
    page: Box
    lines: list[Line]  # all that stand outside the grids
    headings: list[Heading] = field(default_factory=list)
    captions: list[Caption] = field(default_factory=list)
    prose: list[Line] = field(default_factory=list)
    table: list[Row] = field(default_factory=list)
    total: int | None = None
    rounds: list[RoundTitle] = field(default_factory=list)
    furniture: list[Line] = field(default_factory=list)  # banners and footers
    claimed: list[Box] = field(default_factory=list)  # of all words but clues, arrow labels, word lists and the like

    def in_margin(self, line: Line, margin: float = _MARGIN) -> bool:
        return not margin < line.y / self.page.height < 1 - margin

    @property
    def edge_lines(self) -> list[Line]:
        """What may come again on the next page as a banner or footer, even a deep one."""
        return [
            line
            for line in self.lines
            if (len(line.text) > 3 or line.text == str(self.number)) and self.in_margin(line, _DEEP_MARGIN)
        ]


def lay_out(
    number: int, words: list[Word], page: Box, grids: list[Box], by_ocr: bool, style: Heading | None, seen: list[Line]
) -> Layout:
    """`style` is the booklet's last heading so far, and `seen` the lines in the margins of the pages before."""
    # Running text may reach into the box of a ragged grid, and a ruled table may be taken for a grid.
    sideways, turned = take_sideways_titles(words, grids)
    words = [word for word in words if word not in turned] if turned else words
    repeats = dict(read_lines(words))
    lines = [
        line for line in repeats if has_lower_case_word(line.text) or not any(grid.holds(line.box) for grid in grids)
    ]
    layout = Layout(number, page, split_run_in_headings(lines, bool(style and style.wording.label)))
    free = list(layout.lines)

    def claim(lines: list[Line]) -> None:
        taken = set(lines)
        free[:] = [line for line in free if line not in taken]

    layout.table = find_table_rows(free, by_ocr)
    if layout.table and (total := find_total(free)):
        layout.total = total[0]
        claim(total[1])
    claim([line for row in layout.table for line in row.lines])
    for caption, line in _group_members(number, free):
        layout.captions.append(caption)
        claim([line])
    headings = HeadingFinder(list(free), grids, by_ocr, style).find()
    layout.headings = [heading for heading in headings if not _is_banner(heading, layout, seen)]
    claim([line for heading in layout.headings for line in heading.lines])
    layout.headings = layout.headings or sideways  # beside other headings they are mottoes or credits
    for caption, parts in _captions(number, list(free)):
        layout.captions.append(caption)
        claim(parts)
    prose = find_prose(free)
    in_prose = _words(prose)
    claim([line for line in free if id(line.words[0]) in in_prose])
    layout.furniture = [line for line in [*prose, *free] if _is_furniture(line, layout, prose, grids, seen)]
    footer = [line for line in layout.furniture if _PAGE_NUMBER.fullmatch(line.text)]
    layout.furniture += [line for line in free if len(line.text) > 3 and any(map(line.level_with, footer))]
    layout.rounds = find_round_titles(layout.lines, prose, bool(grids or any(h.sure for h in layout.headings)))
    layout.furniture += [title.line for title in layout.rounds]
    layout.prose = [line for line in prose if line not in layout.furniture and not is_aside(line, prose, grids)]
    claim([*layout.furniture, *(line for line in free if _REMARK.search(line.text))])
    claimed = _words(lines) - _words(free)
    claimed |= {id(twin) for line in lines if id(line.words[0]) in claimed for twin in repeats[line]}
    layout.claimed = [word.box for word in words if id(word) in claimed] + [word.box for word in turned]
    return layout


def _words(lines: list[Line]) -> set[int]:
    """By their identity, which is far quicker to look up than a word."""
    return {id(word) for line in lines for word in line.words}


def _group_members(number: int, lines: list[Line]) -> list[tuple[Caption, Line]]:
    """Under the heading "Slitherlink #1-4", the line "Slitherlink #3" is a caption."""
    said = [(line, parse_heading(line.text)) for line in lines if "#" in line.text]
    members = {(group.title, label) for _, group in said if len(group.labels) > 1 for label in group.labels}
    return [(Caption(number, line.box, one.label), line) for line, one in said if (one.title, one.label) in members]


def _captions(number: int, lines: list[Line]) -> list[tuple[Caption, list[Line]]]:
    captions = []
    taken: set[Line] = set()
    for line in lines:
        if line in taken or not (said := parse_caption(line.text)):
            continue
        parts, box = [line], line.box
        below = next_below(line, lines, 2.2)
        if has_lead(line.text) and (line.text.endswith(":") or (below and reads_as_prose(below.text))):
            continue  # "Answer" opens a paragraph here
        if below and (both := parse_caption(f"{line.text} {below.text}")) and both[1] != said[1]:
            said, parts, box = both, [line, below], box.joined(below.box)
        elif line.text.isupper() and said[2] and any(_lists(line, other) for other in lines):
            continue
        taken.update(parts)
        captions.append((Caption(number, box, *said), parts))
    return captions


def _lists(line: Line, other: Line) -> bool:
    return (
        0.5 < abs(line.drop_to(other)) < 2 and other.text.isalpha() and len(other.text) > 1 and line.aligned_with(other)
    )


def _runs(line: Line, layout: Layout, seen: list[Line]) -> bool:
    """Whether an earlier page had the same line in the same margin."""
    return layout.in_margin(line, _DEEP_MARGIN) and any(
        abs(line.y - other.y) < 3 * line.size and fuzz.ratio(line.text, other.text) >= 80 for other in seen
    )


def _is_banner(heading: Heading, layout: Layout, seen: list[Line]) -> bool:
    line = heading.lines[0]
    return not heading.sure and _runs(line, layout, [other for other in seen if other.text == line.text])


def _is_page_number(line: Line, layout: Layout, grids: list[Box], seen: list[Line]) -> bool:
    """Not a clue under a grid that happens to be the page's number, unless earlier pages have theirs just there."""
    if any(other.text.isdecimal() and other.box.gap(line.box) < line.size / 4 for other in seen):
        return True
    if any(other is not line and other.text.isdecimal() and line.level_with(other) for other in layout.lines):
        return False
    stacked = [other.box for other in layout.lines if other.text.isdecimal() and other.y < line.y]
    above = [box for box in [*grids, *stacked] if box.left < line.box.x < box.right]
    return not any(box.gap(line.box) < 1.5 * line.size for box in above)


def _is_furniture(line: Line, layout: Layout, prose: list[Line], grids: list[Box], seen: list[Line]) -> bool:
    if not layout.in_margin(line) or has_lead(line.text):
        return False
    if _PAGE_NUMBER.fullmatch(line.text):
        return True
    at_top = line.y < layout.page.y
    if at_top and any(heading.box.top < line.y for heading in layout.headings):
        return False
    if line in prose:
        return not any(0.5 < abs(line.drop_to(other)) < 2.2 and line.overlap(other.box) > 0 for other in prose)
    if not (prose or layout.headings or seen):
        return False  # a picture of one grid has clues in its margins
    if line.text == str(layout.number) and not at_top:
        return _is_page_number(line, layout, grids, seen)
    if len(line.text) > 3 and _runs(line, layout, seen) and (at_top or has_lower_case_word(line.text)):
        return True
    if at_top and any(grid.top < line.y for grid in grids):
        return False
    nearest = min((grid.gap(line.box) for grid in grids), default=layout.page.height)
    return nearest > (0.04 if at_top else 0.2) * layout.page.height and not re.fullmatch(r"\d+[a-z]", line.text)
