"""The booklet document: what `solve --json` prints and `convert` writes."""

from typing import Literal

from pydantic import Field

from gpingest.documents.doubt import Doubt
from solvers.answers.scheme import Scheme
from solvers.puzzles.coordinates import NamedCell
from solvers.puzzles.outcome import SolutionLayers, Status
from solvers.puzzles.puzzle import Puzzle
from solvers.puzzles.record import Record

FORMAT = 1


class Entry(Record):
    """One puzzle or example."""

    label: str | None = None
    role: Literal["competition", "example"] = "competition"
    page: int = Field(1, ge=1)
    title: str | None = None
    author: str | None = None
    points: int | None = None
    genre: str | None = None
    rows: int | None = None
    cols: int | None = None
    puzzle: Puzzle | None = Field(None, description="Null for a heading without a grid.")
    status: Status | None = Field(None, description="Null when the puzzle was read but not solved.")
    reason: str | None = Field(None, description="Why it is `unreadable` or `unsupported`.")
    answer: list[str] = []
    grid: list[list[str]] | None = None
    solution: SolutionLayers | None = Field(None, description="Of a unique puzzle.")
    solution_agrees: bool | None = Field(
        None, description="Whether the printed solution is the one found. Null if none was compared."
    )
    solution_differs: list[NamedCell] = Field([], description="Where the printed solution is not the one found.")
    solution_doubt: str | None = Field(None, description="Why a printed solution could not be compared.")
    assumed: list[str] = Field([], description="The rules that it was solved under.")
    unaccounted: list[str] = Field(
        [],
        description="The printed rules sentences that those do not account for. Left out when there are none.",
        exclude_if=lambda sentences: not sentences,
    )
    accepted: list[str] = Field([], description="Those of `unaccounted` that a person has found harmless.")
    round: str | None = Field(None, description="The round that it belongs to, as printed.")
    section_id: int | None = Field(None, description="The same for all entries under one heading.")
    section: str | None = Field(None, description="The number in the heading above it, such as `5-6`.")
    rules: str | None = None
    inherited_rules: str | None = Field(
        None, description="The rules that its round states for all, or that stand with a puzzle that it points to."
    )
    answer_text: str | None = Field(None, description="The Answer paragraph.")
    scheme: Scheme | None = Field(None, description="Null when the Answer paragraph was not understood.")
    scheme_inferred: bool = Field(False, description="The example's printed key chose among several schemes.")
    spaces: list[str] = Field([], description="The name of each answer space, such as `3a`.")
    printed_spaces: list[str | None] = Field([], description="The label on each key arrow; null if none was read.")
    key_fault: str | None = Field(None, description="Why the key marks give no answer strings.")
    example_answer: list[str] = Field([], description="As printed. Never used as an answer.")
    example_agrees: bool | None = Field(
        None, description="Whether the section's example, solved, gives the printed Example Answer."
    )
    place: tuple[float, float, float, float] | None = Field(
        None, description="Left, top, right and bottom of the grid, as shares of the straightened page."
    )
    by_ocr: bool = Field(False, description="The heading and paragraphs were read by OCR, and may hold slips.")
    doubts: list[Doubt] = []
    unexplained: list[str] = Field([], description="Places with ink that `puzzle` does not hold.")
    fingerprint: str | None = Field(None, description="Of a doubtful `puzzle` as read, to tell if it was edited.")
    print_doubt: str | None = Field(
        None,
        description="Of a puzzle that is yet to be solved, why its print is too poor to blame it. Else left out.",
        exclude_if=lambda doubt: doubt is None,
    )
    proposed: bool = Field(
        False,
        description="Of a puzzle that is yet to be solved: only its title, or only its rules, name `genre`.",
        exclude_if=lambda proposed: not proposed,
    )
    warnings: list[str] = []
    warning_codes: dict[str, list[str]] = Field(
        {},
        description="Those of `warnings` that solving gives afresh, by cause. Left out when there are none.",
        exclude_if=lambda codes: not codes,
    )
    url: str | None = Field(None, description="The puzzle at puzz.link.")
    penpa_url: str | None = Field(None, description="The puzzle in Penpa+.")
    crop: str | None = Field(None, description="The picture of the grid that `convert` saved beside this file.")

    def _repr_svg_(self) -> str | None:
        """What a notebook shows: the puzzle with its solution."""
        if self.puzzle is None or not (self.puzzle.rows and self.puzzle.cols):
            return None
        from gpingest.report.drawing import standalone

        return standalone(self.puzzle, self.solution, title=self.title or self.genre or "Puzzle")


class PointsRow(Record):
    label: str
    title: str
    points: int


class Heading(Record):
    """A section's heading as printed."""

    label: str | None
    labels: list[str] = []
    page: int
    title: str
    points: list[int] = []
    round: str | None = None
    section_id: int | None = None


class Booklet(Record):
    format: Literal[1] = 1
    source: str = Field(description="The input's file name.")
    sha256: str | None = Field(None, description="Of the input.")
    version: str | None = Field(None, description="Of gpingest.")
    contest: str | None = None
    year: int | None = None
    round: str | None = None
    kind: Literal["instruction", "competition", "solution"] | None = None
    points_table: list[PointsRow] = []
    total: int | None = Field(None, description="As printed under the points table.")
    headings: list[Heading] = []
    warnings: list[str] = Field([], description="Pages that could not be read.")
    puzzles: list[Entry] = []
