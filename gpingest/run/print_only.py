"""Solving the puzzle as it was printed, whatever has been written on it, and blaming it only in plain print."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from gpingest.documents.booklet import Entry
from gpingest.documents.entries import FAULTS
from gpingest.documents.warnings import add_warning
from gpingest.run.doubts import UNSOLVED, call_unreadable, doubt_print
from gpingest.run.verdicts import Worked
from ingest.figures.reading import Reading
from ingest.figures.settle import name_places
from ingest.page import Page
from ingest.pen import additions
from ingest.pen.patch import Patch
from ingest.planning.plan import Plan
from ingest.straighten.negative import LIGHT_ON_DARK
from solvers.puzzles.coordinates import place_name
from solvers.puzzles.marks import Marks

PICTURE = "picture"  # the code of these warnings
_SET_ASIDE = "what looks like a solver's entries or stray marks was set aside, at "
_PENCILLED, _FEWEST_PENCILLED = 0.85, 3  # so many cells, each less surely empty than this, are more than dirt
_OTHER_CIRCLE = {"white-circle": "black-circle", "black-circle": "white-circle"}

Change = Callable[[Reading], Reading] | None  # made to a reading before it is solved


def as_printed(page: Page, plan: Plan, first: Worked, again: Callable[[Patch, Change], Worked | None]) -> Worked:
    """`first` is the figure read with all its ink. `again` reads and solves it on another picture of it."""
    lattice = plan.role.lattice
    if plan.unsupported or lattice.kind != "square":
        return first
    whole, worked = Patch(page, lattice), first
    doubts = [one.text for one in page.cautions if one.box is None or one.box.gap(lattice.box) < lattice.pitch]
    warnings = list(doubts)
    if LIGHT_ON_DARK in doubts and _has_both_circles(plan.figure.marks) and first.entry.status is not None:
        worked = first = _either_way_round(first, again(whole, _circles_swapped))
    if page.raster and first.entry.status not in (None, "timeout"):
        for patch in _cleaned(whole, plan, solved=first.entry.status == "unique"):
            places = name_places([place_name(cell) for cell in whole.changed_cells(patch)])
            tried = again(patch, None)
            if tried and tried.entry.status == "unique" and _agree(first, tried):
                worked = tried
                warnings.append(_SET_ASIDE + (places or "the lines"))
                break
            doubts += [f"the ink at {places} may be a solver's and not print"] * bool(places)
            if first.entry.status == "unique" and _only_characters(plan):
                warnings.append(
                    f"the ink at {places} has another colour, but the puzzle needs it and takes it as print"
                )
    pale = [one.where for one in worked.entry.doubts if one.readings[0] == "nothing" and one.confidence < _PENCILLED]
    if page.raster and worked.entry.status == "unique" and len(pale) >= _FEWEST_PENCILLED:
        warnings.append(_SET_ASIDE + name_places(pale))
    if page.photo and doubts and worked.entry.status == "unsupported" and worked.entry.unexplained:
        call_unreadable(worked.entry, doubts[-1])
    elif worked.entry.status in (*FAULTS, *UNSOLVED) and (doubt := _poor_print(whole, plan, worked.entry, doubts)):
        doubt_print(worked.entry, doubt)
    for text in warnings:
        add_warning(worked.entry, PICTURE, text)
    return worked


def _poor_print(whole: Patch, plan: Plan, entry: Entry, doubts: list[str]) -> str | None:
    """Why a fault could not be laid on the puzzle. `doubts` are those that have come up so far."""
    if doubts:
        return doubts[0]
    if whole.page.one_bit:
        return "the picture has only black and white, so greys may be lost"
    if whole.page.photo:
        return "a photo may hide or distort a mark"
    if faint := additions.faint_cells(whole):
        return f"something is printed too faintly to read at {name_places(list(map(place_name, faint)))}"
    if whole.page.raster and entry.status in (None, "timeout") and any(_cleaned(whole, plan, solved=False)):
        return "some of its ink may be a solver's and not print"
    return None


def is_written_on(page: Page, plan: Plan) -> bool:
    """Whether a full grid is a photo of a puzzle that someone has solved, or an app's, and no printed solution."""
    patch = Patch(page, plan.role.lattice)
    return (
        any(_cleaned(patch, plan, solved=False))
        if page.photo
        else page.raster and bool(additions.without_covers(patch))
    )


def _has_both_circles(marks: Marks) -> bool:
    return set(_OTHER_CIRCLE) <= {*marks.symbols, *(marks.signs.symbols if marks.signs else ())}


def _circles_swapped(reading: Reading) -> Reading:
    marks = [
        replace(mark, options=[(_OTHER_CIRCLE.get(option, option), chance) for option, chance in mark.options])
        for mark in reading.marks
    ]
    return replace(reading, marks=marks)


def _either_way_round(inverted: Worked, true: Worked | None) -> Worked:
    """Some dark themes turn black circles white along with the lines, and some leave them their colours."""
    if true is None or true.entry.status != "unique":
        return inverted
    if inverted.entry.status != "unique":
        add_warning(true.entry, PICTURE, "the circles were taken in their own colours, as only so it has one solution")
        return true
    if _agree(inverted, true):
        return inverted
    call_unreadable(
        inverted.entry, "on this dark ground either kind of circle may be the black one, and both give a solution"
    )
    return Worked(inverted.entry)


def _agree(first: Worked, second: Worked) -> bool:
    return first.entry.status != "unique" or first.solutions[0].grid == second.solutions[0].grid


def _is_bare(marks: Marks) -> bool:
    return not (marks.symbols or marks.fills or marks.sides or marks.arrows or marks.pips or marks.cages or marks.paths)


def _only_characters(plan: Plan) -> bool:
    marks = plan.figure.marks
    return (
        _is_bare(marks)
        and bool(marks.values and marks.values.most == 1)
        and not (marks.signs or marks.dots or marks.links)
    )


def _cleaned(patch: Patch, plan: Plan, *, solved: bool) -> Iterator[Patch]:
    """The grid with more and more taken out. Only colour is sure enough to try on a puzzle that solved as it is."""
    marks, key = plan.figure.marks, plan.figure.key
    steps: list[Callable[[Patch], Patch | None]] = [partial(additions.without_coloured_ink, beside_print=solved)]
    if not solved:
        steps.insert(0, additions.without_covers)
        steps += [additions.without_highlights] * (_is_bare(marks) and (marks.boxes or not marks.regions))
        steps += [additions.without_raised_sides] * (_only_characters(plan) and not (marks.regions or patch.page.photo))
        if not (key.dots or key.tags):  # these are small and often grey
            steps += [additions.without_pencil] + [additions.without_irregular_strokes] * _only_characters(plan)
    for step in steps:
        if cleaner := step(patch):
            patch = cleaner
            yield patch
