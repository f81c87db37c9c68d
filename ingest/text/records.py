"""What the words of a booklet say."""

from dataclasses import dataclass, field
from typing import Literal

from ingest.page import Box

PageKind = Literal["answers", "hints"]


@dataclass(frozen=True)
class Caption:
    """A label that stands by one grid, such as "Puzzle 2.13 (3 points)", "Example" or "Solution"."""

    page: int
    box: Box
    label: str | None = None
    points: int | None = None
    names: str | None = None  # "example", "solution" or "scratch", where it says so


@dataclass
class Section:
    """A heading and the text under it. It owns what lies below its heading, up to the next one."""

    page: int
    box: Box  # of the heading; as wide as the column of the page that the section fills
    title: str
    label: str | None = None  # "3", or "5-6" for a group
    labels: list[str] = field(default_factory=list)  # each puzzle's own number
    author: str | None = None
    points: list[int] = field(default_factory=list)  # as printed, one for each of `labels`
    table_points: list[int] = field(default_factory=list)  # as its round's points table gives them
    rules: str = ""
    answer_text: str | None = None  # the Answer paragraph, without its lead word
    example_answer: list[str] = field(default_factory=list)
    captions: list[Caption] = field(default_factory=list)
    by_ocr: bool = False
    id: int = 0  # from 1, in reading order
    round: str | None = None
    opens_round: bool = False  # it is a round's title, and heads a grid only if it also has rules for it
    round_rules: str = ""  # what its round states once for all its puzzles
    inherited_rules: str = ""  # those, and the rules of an earlier puzzle that it points to

    @property
    def all_rules(self) -> str:
        return f"{self.rules} {self.inherited_rules}".strip()

    @property
    def names_genre(self) -> bool:
        from solvers.parts.titles import match_title  # a bare grid has no section, and is spared the import

        return match_title(self.title, self.by_ocr) is not None


@dataclass
class FrontMatter:
    contest: str | None = None
    year: int | None = None
    round: str | None = None
    kind: str | None = None  # "instruction", "competition" or "solution"
    kind_spelt_out: bool = False  # "Instruction Booklet"; a bare "Instructions" may head a competition's notes
    points_table: list[tuple[str, str, int]] = field(default_factory=list)  # label, title, points
    total: int | None = None
