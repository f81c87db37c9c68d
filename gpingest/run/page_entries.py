"""The work on one page that can be done in any process: reading its figures and solving them."""

import logging
from dataclasses import replace
from functools import partial
from pathlib import Path

from gpingest.documents.booklet import Entry
from gpingest.run.options import Options
from gpingest.run.plugins import load_plugins
from gpingest.run.print_only import Change, as_printed, is_written_on
from gpingest.run.verdicts import Worked, judge
from ingest.figures.read import read_figures
from ingest.figures.reading import Reading
from ingest.lattice.geometry import Lattice
from ingest.page import Page
from ingest.pen.patch import Patch
from ingest.planning.plan import Plan, SectionPlan
from ingest.planning.survey import Survey
from ingest.text.records import Section
from solvers.puzzles.puzzle import MAX_SIDE


def work_page(survey: Survey, sections: list[SectionPlan], options: Options, name: str) -> list[Worked]:
    load_plugins(options.plugins)  # a worker that was not forked has none yet
    page, done, drawn = survey.page, [], []
    for planned in sections:
        readings, judged = _read(page, planned), []
        for index, plan in enumerate(planned.plans):
            reading = readings[index]
            entry = _entry(page, plan, planned.section)
            if isinstance(reading, str):
                judged.append((plan, Worked(entry.model_copy(update={"status": "unreadable", "reason": reading}))))
                continue
            if _is_printed_solution(plan, reading) and not is_written_on(page, plan):
                continue
            worked = judge(entry, plan, reading, options)
            worked = as_printed(page, plan, worked, partial(_again, planned, index, options))
            if options.crops:
                from gpingest.run.crops import crop_of

                worked.crop = crop_of(page, plan.role.lattice, reading.boxes)
            judged.append((plan, worked))
            drawn.append((plan.role.lattice, reading, f"{entry.label} {entry.role} {entry.genre} {entry.status}"))
        if planned.section or any(plan.role.example for plan in planned.plans):
            from gpingest.run.printed_examples import compare_examples  # a lone grid is spared its import

            done += compare_examples(page, planned, judged)
        else:
            done += [worked for _, worked in judged]
    if options.debug:
        from gpingest.documents.storage import write_whole
        from ingest.figures.overlay import overlay

        prose = sections[0].setting.prose.tolist() if sections else []
        write_whole(options.debug / f"{Path(name).stem}-page-{page.number}.png", overlay(survey, prose, drawn))
    return done


def _read(page: Page, planned: SectionPlan) -> list[Reading | str]:
    """For each figure its reading, or why there is none."""
    skipped = [_not_to_read(plan.role.lattice) for plan in planned.plans]
    figures = [plan.figure for plan, instead in zip(planned.plans, skipped, strict=True) if instead is None]
    try:
        readings = iter(read_figures(page, figures, planned.setting) if figures else [])
    except Exception as error:  # one figure must not cost the rest of the page
        logging.getLogger(__name__).exception("page %d: the reader failed", page.number)
        return [f"the reader failed on it ({type(error).__name__}); type the puzzle into the JSON"] * len(planned.plans)
    return [instead or next(readings) for instead in skipped]


def _not_to_read(lattice: Lattice) -> str | None:
    if max(lattice.rows, lattice.cols) > MAX_SIDE:
        return f"{lattice.rows}x{lattice.cols} cells is over the limit of {MAX_SIDE}x{MAX_SIDE}"
    return None


def describe_section(entry: Entry, section: Section | None) -> Entry:
    if section:
        entry.title, entry.author, entry.section = section.title, section.author, section.label
        entry.section_id, entry.round = section.id, section.round
        entry.rules, entry.answer_text = section.rules or None, section.answer_text
        entry.inherited_rules = section.inherited_rules or None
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
    marks = plan.figure.marks
    if plan.unsupported or plan.role.example or marks.in_every_cell or marks.may_be_full:
        return False
    filled = {mark.at for mark in reading.marks if mark.kind == "value" and mark.best}
    closed = {mark.at for mark in reading.marks if mark.kind == "symbol" and mark.best == "block"}
    return len(filled) > len(closed) / 2 and len(filled | closed) == reading.rows * reading.cols


def _again(planned: SectionPlan, index: int, options: Options, patch: Patch, change: Change) -> Worked | None:
    """One figure read on another picture of its page, and solved."""
    page, plans = patch.page, list(planned.plans)
    plan = plans[index] = replace(plans[index], figure=replace(plans[index].figure, lattice=patch.lattice))
    reading = _read(page, replace(planned, plans=plans))[index]
    if isinstance(reading, str):
        return None
    return judge(_entry(page, plan, planned.section), plan, change(reading) if change else reading, options)
