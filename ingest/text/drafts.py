"""What is kept of a booklet's pages while they are read."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from ingest.page import Box
from ingest.text.records import FrontMatter, PageKind, Section

if TYPE_CHECKING:
    from ingest.text.rounds import Round

Place = tuple[int, float]  # a column's turn in the reading order, and a height in it


@dataclass
class Draft:
    section: Section
    listed: bool  # a doubtful heading is listed once a grid turns up under it
    round: "Round"
    text: list[str] = field(default_factory=list)


@dataclass
class Sheet:
    """What is remembered of a page."""

    columns: list[Box]
    starts: list[tuple[Place, Draft | None]]  # in reading order; None ends a section without starting one
    claimed: NDArray[np.float32]  # packed, since a long booklet has a great many
    kind: PageKind | None = None

    def place(self, box: Box) -> Place:
        # A grid beside its text may begin a little above the heading.
        top = box.top + box.height / 4
        if len(self.columns) == 1:
            return 0, top
        point = Box(box.x, top, box.x, top)
        return min(range(len(self.columns)), key=lambda index: self.columns[index].gap(point)), top

    def draft_at(self, box: Box) -> Draft | None:
        place = self.place(box)
        return [draft for start, draft in self.starts if start <= place][-1]


@dataclass
class Outline:
    front: FrontMatter = field(default_factory=FrontMatter)
    drafts: list[Draft] = field(default_factory=list)
    sheets: dict[int, Sheet] = field(default_factory=dict)  # by the page's number
