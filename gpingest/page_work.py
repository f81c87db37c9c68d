"""The work on one page that can be done in any process: reading its figures and solving them."""

from dataclasses import dataclass, field, replace
from pathlib import Path

import cv2

from gpingest.document import Doubt, Entry
from gpingest.edits import fingerprint
from gpingest.job import Options
from gpingest.storage import write_whole
from ingest.any_genre import fitting_genres
from ingest.beside.blobs import area_of
from ingest.debug import overlay
from ingest.figures import read_figures
from ingest.normalize import build_puzzle
from ingest.page import Chars, Page
from ingest.plan import Plan, SectionPlan
from ingest.reading import Reading
from ingest.settle import Verdict, name_places, settle
from ingest.survey import Survey
from ingest.text.model import Section
from solvers.outcome import Solution
from solvers.puzzle import Puzzle
from solvers.registry import all_genres

_CROP_PITCH = 56  # pixels a cell, at most
_SUGGESTIONS = 12


@dataclass
class Worked:
    entry: Entry
    solutions: list[Solution] = field(default_factory=list)
    crop: bytes | None = None


def work_page(survey: Survey, sections: list[SectionPlan], options: Options, name: str) -> list[Worked]:
    page, done, drawn = survey.page, [], []
    for planned in sections:
        readings = _read(page, planned)
        for index, plan in enumerate(planned.plans):
            reading = readings[index]
            entry = _entry(page, plan, planned.section)
            if isinstance(reading, str):
                done.append(Worked(entry.model_copy(update={"status": "unreadable", "reason": reading})))
                continue
            if _is_printed_solution(plan, reading):
                continue
            worked = _judge(entry, plan, reading, options)
            if entry.status in ("multiple", "no-solution") and page.chars:
                worked = _check_text_layer(page, planned, index, worked, options)
            worked.crop = _crop(page, plan) if options.crops else None
            done.append(worked)
            drawn.append((plan.role.lattice, reading, f"{entry.label} {entry.role} {entry.genre} {entry.status}"))
    if options.debug:
        prose = sections[0].setting.prose if sections else []
        write_whole(options.debug / f"{Path(name).stem}-page-{page.number}.png", overlay(survey, prose, drawn))
    return done


def _read(page: Page, planned: SectionPlan) -> list[Reading] | list[str]:
    """The readings, or for each figure why there is none."""
    figures = [plan.figure for plan in planned.plans if plan.role.lattice.kind == "square"]
    try:
        square = iter(read_figures(page, figures, planned.setting) if figures else [])
    except Exception as error:  # one figure must not cost the rest of the page
        return [f"the reader failed on it ({type(error).__name__}); type the puzzle into the JSON"] * len(planned.plans)
    return [next(square) if plan.role.lattice.kind == "square" else Reading(0, 0) for plan in planned.plans]


def describe_section(entry: Entry, section: Section | None) -> Entry:
    if section:
        entry.title, entry.author, entry.section = section.title, section.author, section.label
        entry.rules, entry.answer_text = section.rules or None, section.answer_text
        entry.example_answer, entry.by_ocr = list(section.example_answer), section.by_ocr
    return entry


def _entry(page: Page, plan: Plan, section: Section | None) -> Entry:
    role, box = plan.role, plan.role.lattice.box
    height, width = page.image.shape
    square = role.lattice.kind == "square"
    left, top, right, bottom = (round(at / size, 4) for at, size in zip(box, (width, height) * 2, strict=True))
    entry = Entry(
        label=role.label,
        role="example" if role.example else "competition",
        page=page.number,
        points=role.points,
        genre=plan.genre,
        rows=role.lattice.rows if square else None,
        cols=role.lattice.cols if square else None,
        scheme=plan.scheme,
        place=(left, top, right, bottom),
    )
    return describe_section(entry, section)


def _is_printed_solution(plan: Plan, reading: Reading) -> bool:
    """A grid with a number in every open cell, in a genre that asks for them to be filled in."""
    if plan.unsupported or plan.role.example or plan.figure.marks.in_every_cell:
        return False
    filled = {mark.at for mark in reading.marks if mark.kind == "value" and mark.best}
    closed = {mark.at for mark in reading.marks if mark.kind == "symbol" and mark.best == "block"}
    return len(filled) > len(closed) / 2 and len(filled | closed) == reading.rows * reading.cols


def _judge(entry: Entry, plan: Plan, reading: Reading, options: Options) -> Worked:
    lattice = plan.role.lattice
    if lattice.kind != "square":
        verdict = Verdict("unsupported", Puzzle(lattice=lattice.kind, rows=0, cols=0), reason=plan.unsupported)
    elif found := _without_solving(plan, reading):
        verdict = found
    elif options.solve:
        verdict = settle(all_genres()[plan.genre or ""], reading, options.timeout)
    else:
        verdict = Verdict(None, build_puzzle(reading, plan.figure.marks))
    entry.puzzle, entry.status, entry.reason = verdict.puzzle, verdict.status, verdict.reason
    entry.printed_spaces, entry.key_fault = reading.key_labels, reading.key_fault
    for index, mark in enumerate(reading.marks):
        if mark.doubtful and not plan.unsupported:
            texts = [mark.describe(option) for option, _ in mark.options]
            settled = texts[verdict.picks[index]] if index in verdict.picks else None
            chance = round(mark.options[0][1], 2)
            entry.doubts.append(
                Doubt(where=mark.where, cells=mark.cells, readings=texts, confidence=chance, settled=settled)
            )
            if settled:
                entry.warnings.append(f"{mark.where} looks like {texts[0]}, but only {settled} gives one solution")
    if entry.doubts or entry.status == "unreadable":
        entry.fingerprint = fingerprint(verdict.puzzle)
    return Worked(entry, verdict.solutions)


def _without_solving(plan: Plan, reading: Reading) -> Verdict | None:
    puzzle = build_puzzle(reading, plan.figure.marks)
    if plan.unsupported:
        fitting = [] if plan.genre or plan.role.label else fitting_genres(puzzle)[:_SUGGESTIONS]
        advice = f"; its marks fit {', '.join(genre.slug for genre in fitting)}: name one with --genre" * bool(fitting)
        return Verdict("unsupported", puzzle, reason=plan.unsupported + advice)
    if reading.illegible:
        return Verdict("unreadable", puzzle, reason=f"the mark in {name_places(reading.illegible)} cannot be read")
    if reading.unexplained:
        reason = f"the ink at {name_places(reading.unexplained)} is no mark of this genre"
        return Verdict("unreadable" if reading.blurred else "unsupported", puzzle, reason=reason)
    return None


def _check_text_layer(page: Page, planned: SectionPlan, index: int, blamed: Worked, options: Options) -> Worked:
    """Before a puzzle is blamed, read it from its pixels too: a font's text can differ from what it shows."""
    plan, reading = planned.plans[index], _read(replace(page, chars=Chars()), planned)[index]
    if isinstance(reading, str) or build_puzzle(reading, plan.figure.marks) == blamed.entry.puzzle:
        return blamed
    seen = _judge(_entry(page, plan, planned.section), plan, reading, options)
    if seen.entry.status != "unique" or seen.entry.doubts:
        return blamed
    seen.entry.warnings.append("the text layer differs from the print, so the clues were read from the print")
    return seen


def _crop(page: Page, plan: Plan) -> bytes:
    lattice = plan.role.lattice
    crop = page.image[area_of(lattice.box.grown(min(2.2 * lattice.pitch, 0.4 * lattice.box.width)))]
    scale = _CROP_PITCH / lattice.pitch
    if scale < 1 and lattice.kind == "square":
        crop = cv2.resize(crop, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    return cv2.imencode(".png", crop, (cv2.IMWRITE_PNG_COMPRESSION, 6))[1].tobytes()
