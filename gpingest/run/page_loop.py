"""Reading a booklet page by page. Only a few pages are in hand at once, so memory does not grow with its length."""

import logging
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from gpingest.documents.booklet import Booklet, Entry, Heading, PointsRow
from gpingest.processes.page_workers import Workers
from gpingest.run.answer_strings import check_arrow_labels
from gpingest.run.options import Found, Options, Progress, Result
from gpingest.run.page_entries import describe_section, work_page
from gpingest.run.verdicts import Worked
from ingest.errors import GpingestError, InputError, TesseractFailedError, TesseractMissingError
from ingest.planning.plan import Planner
from ingest.planning.survey import Survey
from ingest.text.records import Section
from ingest.text.round_names import require_round, same_round

T = TypeVar("T")


@dataclass
class PageLoop:
    path: Path
    options: Options
    planner: Planner
    reported: set[int]
    length: int
    found: Found | None
    worked: list[Worked] = field(default_factory=list)
    failures: dict[int, Exception] = field(default_factory=dict)
    answer_pages: list[Survey] = field(default_factory=list)

    def read_pages(self, workers: Workers, numbers: list[int], progress: Progress) -> None:
        waiting, ahead = deque(numbers), 2 * self.options.jobs - 1
        surveys: deque[tuple[int, Callable[[], Survey]]] = deque()
        readings: deque[tuple[int, Callable[[], list[Worked]]]] = deque()
        previous: Survey | None = None
        done, steps = 0, len(numbers) + len(self.reported)
        while waiting or surveys or previous or readings:
            # The last surveys start early, so that the workers end together, on short readings.
            while waiting and (len(surveys) < ahead or len(waiting) < self.options.jobs):
                surveys.append((waiting[0], workers.survey(waiting.popleft())))
            survey = None
            if surveys:
                survey, done = self._survey(*surveys.popleft()), done + 1
            if previous and (started := self._start_reading(workers, previous)):
                readings.append((previous.page.number, started))
            previous = survey
            if len(readings) >= 2 * ahead - 1 or (readings and not (surveys or waiting or previous)):
                worked = self._guarded(*readings.popleft()) or []
                self.worked += worked
                if self.found:
                    self.found(worked)
                done += 1
            progress(done, steps)

    def _survey(self, number: int, wait: Callable[[], Survey]) -> Survey | None:
        def fed() -> Survey:
            survey = wait()
            self.planner.feed(survey)
            return survey

        return self._guarded(number, fed)

    def _start_reading(self, workers: Workers, survey: Survey) -> Callable[[], list[Worked]] | None:
        if self.planner.text.page_kind(survey.page.number) == "answers":
            from gpingest.run.printed_answers import shelved

            self.answer_pages.append(shelved(survey))
        sections = self._guarded(survey.page.number, lambda: self.planner.plan(survey))
        if sections is None or survey.page.number not in self.reported:
            return None
        return workers.start(work_page, survey, sections, self.options, self.path.name)

    def _guarded(self, number: int, work: Callable[[], T]) -> T | None:
        """One bad page does not stop the rest."""
        try:
            return work()
        except (InputError, TesseractMissingError, TesseractFailedError) as error:
            self.failures[number] = error
        except GpingestError:
            raise
        except Exception as error:
            logging.getLogger(__name__).exception("page %d: the reader failed", number)
            self.failures[number] = RuntimeError(f"the reader failed ({type(error).__name__}); try a picture of it")
        return None

    def finish(self) -> Result:
        failures = {number: error for number, error in sorted(self.failures.items()) if number in self.reported}
        if len(failures) == len(self.reported) and all(isinstance(error, InputError) for error in failures.values()):
            raise next(iter(failures.values()))
        text = self.planner.text
        sections = [s for s in text.sections if s.page in self.reported and self.planner.is_heading(s)]
        self.worked += [Worked(entry) for section in sections for entry in self._without_grid(section)]
        if self.options.round:
            sections = self._keep_round(self.options.round, sections)
        self.worked.sort(key=lambda worked: (worked.entry.page, worked.entry.section_id or 0))
        entries = [worked.entry for worked in self.worked]
        check_arrow_labels(entries)
        _give_examples_points(entries, text.sections)
        front = text.front
        booklet = Booklet.model_validate(
            {"source": self.path.name, "kind": front.kind, "year": front.year, "total": front.total}
        )
        booklet.contest, booklet.round, booklet.puzzles = front.contest, front.round, entries
        booklet.points_table = [PointsRow(label=label, title=title, points=p) for label, title, p in front.points_table]
        booklet.headings = [_heading(section) for section in sections]
        if self.options.round and sections:
            booklet.round = sections[0].round
        if len({section.round for section in text.sections if section.label} | {booklet.round} - {None}) > 1:
            booklet.points_table, booklet.total = [], None  # it is the table of one round among several
        booklet.warnings = [
            f"page {number} was not read: {str(error).removeprefix(f'{self.path}: ')}"
            for number, error in failures.items()
        ]
        return Result(
            booklet,
            {index: worked.solutions for index, worked in enumerate(self.worked) if worked.solutions},
            {index: worked.crop for index, worked in enumerate(self.worked) if worked.crop},
            needs_tesseract=any(isinstance(error, TesseractMissingError) for error in failures.values()),
        )

    def _keep_round(self, number: str, sections: list[Section]) -> list[Section]:
        """Drops the entries of other rounds, and returns the sections of this one."""
        text = self.planner.text
        require_round(number, [text.front.round, *(section.round for section in text.sections)], str(self.path))
        self.worked = [worked for worked in self.worked if same_round(number, worked.entry.round or text.front.round)]
        return [section for section in sections if same_round(number, section.round)]

    def _without_grid(self, section: Section) -> list[Entry]:
        """An entry for each puzzle that the heading promises and no grid was found for."""
        roles = self.planner.roles_of(section)
        found = [role.label for role in roles if not role.example]
        examples_only = bool(roles) and not found and self.planner.text.front.kind != "competition"
        is_last = section is [s for s in self.planner.text.sections if s.page == section.page][-1]
        runs_on_unread = is_last and section.page < self.length and section.page + 1 not in self.reported
        if examples_only or (roles and runs_on_unread) or len(found) >= max(1, len(section.labels)):
            return []
        labels: list[str | None] = [label for label in section.labels if label not in found] or [section.label]
        points = dict(zip(section.labels, section.points or section.table_points, strict=False))
        entries = []
        for label in labels[: max(1, len(section.labels)) - len(found)]:
            genre, unsupported, *_ = self.planner.ruling(section, label)
            entry = Entry(label=label, page=section.page, points=points.get(label or ""), genre=genre and genre.slug)
            entry.status = "unsupported" if unsupported else "unreadable"
            entry.reason = unsupported or "no grid was found under this heading"
            entries.append(describe_section(entry, section))
        return entries


def _heading(section: Section) -> Heading:
    heading = Heading(label=section.label, labels=section.labels, page=section.page, title=section.title)
    heading.points, heading.round, heading.section_id = section.points, section.round, section.id
    return heading


def _give_examples_points(entries: list[Entry], sections: list[Section]) -> None:
    """Where a section prints no puzzle, as in an instruction booklet, its first example stands for all of them."""
    worth = {section.id: sum(section.points or section.table_points) for section in sections}
    with_puzzles = {entry.section_id for entry in entries if entry.role == "competition"}
    for entry in entries:
        if entry.section_id and entry.section_id not in with_puzzles:
            entry.points = worth.pop(entry.section_id, None) or None
