"""A section's examples against the solutions that are printed with them."""

import logging
from collections.abc import Sequence

from gpingest.documents.booklet import Entry
from gpingest.documents.entries import FAULTS
from gpingest.run.printed_findings import NO_SLIP, NOT_FOUND, NOT_SINGLE, record
from gpingest.run.verdicts import Worked
from ingest.page import Box, Page
from ingest.planning.plan import Plan, SectionPlan
from ingest.printed.compare import compare
from ingest.printed.finding import doubted
from ingest.printed.hexagons import drawing_of
from ingest.printed.matching import Match, Sought, best_match, fitted, search_closely, search_page
from ingest.printed.slips import is_beyond_a_slip
from ingest.printed.values import Values
from solvers.parts.registry import find_genre


def compare_examples(page: Page, planned: SectionPlan, judged: Sequence[tuple[Plan, Worked]]) -> list[Worked]:
    """The entries, less any that has turned out to be another's printed solution."""
    drawings: list[Box] = []
    # A grid under its rules with no example about may be the example, whose solution was not taken for its twin.
    unpaired = bool(planned.section and planned.section.rules) and not any(plan.role.example for plan, _ in judged)
    for plan, worked in judged:
        entry = worked.entry
        if entry.status in FAULTS and plan.role.solution:
            entry.solution_doubt = NO_SLIP if _is_beyond_a_slip(page, plan, entry) else NOT_SINGLE
        if entry.status != "unique" or entry.puzzle is None or not (plan.role.example or unpaired):
            continue
        try:
            match = _match(page, planned, plan, Sought(entry.puzzle, worked.solutions[0], plan.role.lattice.box))
            finding = match.finding if match else doubted(NOT_FOUND)
        except Exception as error:  # the example's own answer stands
            logging.getLogger(__name__).exception("page %d: comparing a printed solution failed", page.number)
            match, finding = None, doubted(f"the reader failed on it ({type(error).__name__})")
        if match and finding.agrees:
            drawings.append(match.box)
            if not plan.role.example:
                entry.role, entry.label, entry.points = "example", entry.section or entry.label, None
        if entry.role == "example":
            record(entry, finding)
    return [worked for plan, worked in judged if not any(box.holds(plan.role.lattice.box) for box in drawings)]


def _is_beyond_a_slip(page: Page, plan: Plan, entry: Entry) -> bool:
    if entry.status != "no-solution" or not (entry.puzzle and entry.genre and plan.role.solution):
        return False
    if not (lattice := fitted(plan.role.solution, entry.puzzle)):
        return True
    try:
        return is_beyond_a_slip(Values(drawing_of(page, lattice)), find_genre(entry.genre), entry.puzzle)
    except Exception:
        logging.getLogger(__name__).exception("page %d: comparing a printed solution failed", page.number)
        return False


def _match(page: Page, planned: SectionPlan, plan: Plan, sought: Sought) -> Match | None:
    paired, setting = None, planned.setting
    if plan.role.solution and (lattice := fitted(plan.role.solution, sought.puzzle)):
        finding = compare(Values(drawing_of(page, lattice)), sought.puzzle, sought.solution)
        paired = Match(finding, page.number, lattice.box)
        if finding.agrees:
            return paired
    # It may have been paired with a step on the way, with a neighbour's solution, or with nothing.
    search_page(page, setting.lattices, [sought], setting.area)
    if plan.role.example and not paired and not sought.matches:
        search_closely(page, [sought], setting.area)
    match = best_match(sought, [])
    return match if match and (match.finding.agrees or not paired) else paired
