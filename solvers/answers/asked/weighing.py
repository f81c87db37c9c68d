"""Trying each measure in turn. Words that ask for none of them ask for the contents."""

from solvers.answers.asked.counts import changes, count, crossings, gaps, positions
from solvers.answers.asked.lengths import runs, segments
from solvers.answers.asked.regions import regions
from solvers.answers.asked.request import Asked, Measure
from solvers.answers.phrases.parts import CELL, THE
from solvers.answers.scheme import Take

_READERS = (crossings, changes, regions, gaps, positions, segments, runs, count)
_OF_NUMBERS = r"number|digit|count|separate|one|distinct"  # words that any measure in numbers may use
_AREAS = ("areas", "region-areas", "region-run-areas")
_TAKES: dict[str, Take] = {"largest": "largest", "smallest": "smallest", "sum|total": "sum"}


def weigh(asked: Asked) -> list[Measure]:
    said = asked.said
    one_of_each = len(asked.kinds) > 1 and said.has("(?:largest|smallest) .* (?:largest|smallest)")
    said.require(not one_of_each, "largest smallest")
    # "The cells in the largest region" may be all its cells, or those in the line.
    of_a_region = said.has(rf"{CELL} (?:in|of) the (?:largest|smallest) (?:region|shape)")
    asks_where = said.has(r"enter the (?:column|row)(?: number)? (?:of|in which|where) the")
    take = next((take for words, take in _TAKES.items() if said.take(words)), None)
    dangling = said.has("(?:first|second|last)(?: to| the| and|$)")  # it is not the first of anything
    measures = next((found for read in _READERS if (found := read(asked))), None)
    if measures is None:
        measures = _contents(asked)
    else:
        said.take(_OF_NUMBERS)
    measures += asked.rivals if of_a_region else []
    spell = measures[0]["spell"]
    said.require(spell == "positions" or not dangling, "first second last")
    names_a_line = asks_where or said.has("(?:first|second|last) (?:row|column)")
    said.require(spell == "positions" or not names_a_line, "row column")
    said.require(spell in _AREAS or not said.says("whole"), "whole entire")
    said.require(spell in ("count", "crossings", "changes", "borders") or not said.says("times"), "time")
    ends = [end for end in ("first", "second", "last") if said.take(end)]
    for measure in (*measures, *(rival for rival in asked.rivals if rival not in measures)):
        takes = [each for each in (measure.get("take"), take, *ends) if each]
        said.require(len(takes) <= 1 and not (takes and measure["spell"] == "count"), " ".join(takes))
        measure["take"] = takes[0] if takes else None
    return measures


def _contents(asked: Asked) -> list[Measure]:
    said = asked.said
    by_cell = asked.each_cell or asked.names_cells or asked.scheme.select == "cells"
    if said.take("shape"):
        said.take("letter|name")
        if asked.kinds == ["shaded"] and said.take(f"(?<=each )shaded(?= {CELL})"):
            return [{"spell": "symbols"}]
        if said.says("once"):
            return [{"spell": "shapes"}]
        return [{"spell": "symbols"}] if by_cell else [{"spell": "shapes"}, {"spell": "symbols"}]
    said.require(not said.says("once"), "once")
    counts = said.has(rf"number of (?:{CELL}|height|digit|letter|number|distinct|the line)|count")
    said.require(not counts, "number count")
    of_groups = said.has(rf"(?:digit|number|letter) of {THE}{asked.a_kind}(?! {CELL})")  # "the values of the pills"
    values = said.take(r"(?:small )?(?:digit|number|letter|height)")
    if asked.names_cells:
        said.take(r"colour|circle|character|loop")
    if values and asked.kinds and not asked.names_cells and asked.kinds[0] not in ("clue", "given"):
        kinds = asked.take_kinds()
        return [{"spell": spell, "of": kinds} for spell in (("shapes", "values") if of_groups else ("values",))]
    if values and not by_cell and said.says("only-letters") and "skip" not in said.facts:
        return [{"spell": "values", "skip": ["not value"]}]
    if values and not by_cell:
        asked.rivals = [{"spell": "symbols"}, {"spell": "values", "skip": ["not value"]}]
        return [{"spell": "values"}]
    return [{"spell": "symbols"}]
