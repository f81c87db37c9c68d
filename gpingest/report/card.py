"""What is shown of one puzzle, in the report and on the review page: as printed, as read and as solved."""

import re
from base64 import b64encode
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from markupsafe import Markup

from gpingest.documents.booklet import Entry
from gpingest.documents.entries import FAULTS, entry_name, is_solved, name_spaces, open_sentences, space_names
from gpingest.report.drawing import CELL_PIXELS, draw
from gpingest.run.options import Result
from gpingest.verify.problem import Problem, Verdict
from gpingest.verify.quoting import counted, sentence
from solvers.answers.lines import marked_lines
from solvers.penpa.settings import write_params
from solvers.puzzles.coordinates import Cell, place_name
from solvers.puzzles.outcome import Solution

_CROP_MARGIN = 4  # about how many cells wider than its grid a crop is


@dataclass
class Card:
    result: Result
    index: int
    verdict: Verdict

    @property
    def entry(self) -> Entry:
        return self.result.booklet.puzzles[self.index]

    @property
    def problems(self) -> list[Problem]:
        return [problem for problem in self.verdict.problems if problem.index == self.index]

    @property
    def waived(self) -> list[Problem]:
        return [problem for problem in self.verdict.waived if problem.index == self.index]

    @property
    def name(self) -> str:
        return ": ".join(filter(None, (entry_name(self.entry), self.entry.title or self.entry.genre)))

    @property
    def tone(self) -> str:
        if self.entry.status in FAULTS:
            return "bad"
        return "good" if is_solved(self.entry) and not self.open_sentences else "open"

    @property
    def open_sentences(self) -> list[str]:
        return open_sentences(self.entry)

    @property
    def answers(self) -> list[tuple[str, str]]:
        return list(zip(space_names(self.entry), self.entry.answer, strict=True))

    @property
    def has_grid(self) -> bool:
        return bool(self.entry.puzzle and self.entry.puzzle.rows and self.entry.puzzle.cols)

    @property
    def faulty(self) -> set[Cell]:
        return {cell for problem in self.problems + self.waived if problem.is_fault for cell in problem.cells}

    @property
    def doubtful(self) -> set[Cell]:
        inked = re.findall(r"\br([0-9]{1,3})c([0-9]{1,3})(?![0-9.])", " ".join(self.entry.unexplained))
        return {cell for doubt in self.entry.doubts for cell in doubt.cells} | {
            (int(r) - 1, int(c) - 1) for r, c in inked
        }

    def facts(self) -> Iterator[str]:
        entry = self.entry
        if entry.round:
            yield f"round {entry.round}"
        yield f"page {entry.page}"
        if entry.rows and entry.cols:
            yield f"{entry.rows}×{entry.cols}"
        if entry.points is not None and entry.role == "competition":
            yield counted(entry.points, "point")
        if entry.author:
            yield entry.author

    def links(self) -> list[tuple[str, str]]:
        """An edited document can hold any text here, so only web addresses become links."""
        named = (("puzz.link", self.entry.url), ("Penpa+", self.entry.penpa_url))
        return [(name, url) for name, url in named if url and url.startswith("https://")]

    def crop(self) -> tuple[str, int] | None:
        """The picture's address and width."""
        if crop := self.result.crops.get(self.index):
            width = CELL_PIXELS * ((self.entry.cols or 10) + _CROP_MARGIN)
            return f"data:image/png;base64,{b64encode(crop).decode()}", width
        return None

    def as_read(self) -> Markup:
        printed = [name or "" for name in self.entry.printed_spaces]
        faulty = () if self.result.solutions.get(self.index) else self.faulty
        return self._drawn("As read", None, printed, doubtful=self.doubtful, faulty=faulty)

    def _drawn(self, title: str, solution: Solution | None, spaces: list[str], **flagged: Collection[Cell]) -> Markup:
        assert self.entry.puzzle is not None
        return Markup(draw(self.entry.puzzle, solution, title=title, genre=self.entry.genre, spaces=spaces, **flagged))

    def solutions(self) -> Iterator[tuple[str, Markup]]:
        entry, puzzle = self.entry, self.entry.puzzle
        if puzzle is None or entry.status not in ("unique", "multiple"):
            return
        solutions = self.result.solutions.get(self.index, [])
        spaces = name_spaces(entry.label, len(marked_lines(puzzle.key))) if entry.role == "competition" else []
        if entry.scheme and entry.scheme.columns_first and not puzzle.key.order and spaces:
            columns, rows = len(puzzle.key.columns), len(puzzle.key.rows)
            spaces = [*spaces[columns : columns + rows], *spaces[:columns], *spaces[columns + rows :]]
        differing = set(entry.solution_differs)
        faulty = self.faulty - differing
        captions = ("One solution", "Another solution") if len(solutions) > 1 else ("Solution",)
        for title, solution in zip(captions, solutions, strict=False):
            yield title, self._drawn(title, solution, spaces, faulty=faulty, differing=differing)

    def settings(self) -> list[str]:
        return write_params(self.entry.puzzle.params) if self.entry.puzzle else []

    def printed_rules(self) -> Iterator[tuple[str, str | None]]:
        """The rules in pieces, each None, `unaccounted` or `accepted`. A sentence from elsewhere comes last."""
        entry = self.entry
        rules = " ".join((entry.rules or "").split())
        marked = {" ".join(text.split()): text in entry.accepted for text in entry.unaccounted if text.strip()}
        rules = " ".join([rules, *(text for text in marked if text not in rules)])
        pattern = "|".join(map(re.escape, sorted(marked, key=len, reverse=True)))
        for piece in re.split(f"({pattern})", rules) if marked else [rules]:
            yield piece, None if piece not in marked else "accepted" if marked[piece] else "unaccounted"

    def notes(self) -> Iterator[str]:
        entry = self.entry
        if entry.role == "example" and entry.example_answer:
            yield f"Printed Example Answer: {', '.join(entry.example_answer)}"
        if entry.solution_agrees:
            yield "The printed solution is the one found."
        if entry.solution_differs:
            yield f"The printed solution differs in {', '.join(map(place_name, entry.solution_differs))}."
        if entry.solution_doubt:
            yield sentence(f"The printed solution was not compared: {entry.solution_doubt}")
        if entry.unexplained:
            yield f"Ink that the reading does not hold: {', '.join(entry.unexplained)}."
        yield from (f"Waived ({problem.kind}): {problem.message}" for problem in self.waived)
        for doubt in entry.doubts:
            outcome = f"; the solver settled on {doubt.settled}" if doubt.settled else ""
            readings = " or ".join(doubt.readings)
            yield f"Doubtful: {doubt.where} may be {readings}{outcome}."
        if not (self.problems or self.waived):
            yield from map(sentence, entry.warnings)
