"""The instruction booklet against the competition booklet."""

import re
from collections.abc import Iterator
from dataclasses import replace

from gpingest.documents.booklet import Booklet, Entry, Heading
from gpingest.run.options import Result
from gpingest.verify.counterparts import matching_round, paired_puzzles, same_name, split_rounds, stands_under
from gpingest.verify.printed import check_printed_solution
from gpingest.verify.problem import Problem, entry_problem, heading_problem
from gpingest.verify.puzzles import check_entry
from gpingest.verify.quoting import counted, differing_words, is_copy, listed
from gpingest.verify.structure import Announced, check_structure, read_by_ocr
from solvers.answers.scheme import Scheme
from solvers.answers.spell import same_answer
from solvers.puzzles.coordinates import place_name
from solvers.puzzles.puzzle import Puzzle

_NOTE = re.compile(r"\bNotes?:")
_FIGURE = re.compile(r"\b(?:\d+|one|two|three|four|five|six|seven|eight|nine)\b")
_SYNONYMS = {"into": "in", "squares": "cells", "insert": "place", "put": "place"}
# Every field of a puzzle but its size and its cells.
_PARTS = {
    "lattice": "the shape of the cells",
    "flat_top": "the way that the hexagons stand",
    "absent": "the outline",
    "merged": "the big cells",
    "regions": "the regions",
    "borders": "the thick borders",
    "links": "the links",
    "dots": "the dots",
    "signs": "the marks on edges and corners",
    "cages": "the cages",
    "paths": "the lines through cells",
    "rim": "the marks just off the grid",
    "outside": "the clues outside",
    "params": "what stands beside the grid",
    "key": "the key marks",
}


def check_instructions(booklet: Booklet, instructions: Result, whole: bool, timeout: float) -> Iterator[Problem]:
    other = instructions.booklet
    by_ocr = read_by_ocr(booklet) or read_by_ocr(other)
    our_rounds, their_rounds = split_rounds(booklet), split_rounds(other)
    if not (our_rounds and their_rounds):
        source = other.source if our_rounds else booklet.source
        yield Problem("unconfirmed", f"{source} has no numbered headings, so the two booklets were not compared.")
        return
    own_faults = [Problem("unreadable", warning) for warning in other.warnings]
    for ours in our_rounds:
        theirs = matching_round(ours, their_rounds, by_ocr)
        if theirs is None:
            what = f"round {ours.round}" if ours.round else "this one"
            message = f"{other.source} holds several rounds, and none is plainly {what}, so they were not compared."
            yield Problem("unconfirmed", message)
            continue
        pairs = paired_puzzles(ours, theirs)
        differences = list(_headings(pairs, whole, by_ocr))
        sections = {(id(a.heading), id(b.heading)): (a.heading, b.heading) for a, b in pairs if a and b}
        twins: dict[int, Entry] = {}
        compared: set[int] = set()
        for heading, counterpart in sections.values():
            here, there = _entries(booklet, heading), _entries(other, counterpart)
            differences += _paragraphs(here, there, by_ocr)
            differences += _examples(here, there, twins)
            compared.update(there)
        yield from (problem.softened(by_ocr and problem.is_fault) for problem in differences)
        own_faults += check_structure(theirs, whole=True)
        in_round = {id(entry) for entry in theirs.puzzles}
        for index, entry in enumerate(other.puzzles):
            if id(entry) in in_round if whole else index in compared:
                own_faults += _own_faults(instructions, index, twins.get(index), timeout)
    for problem in own_faults:
        page = f", page {problem.page}" if problem.page else ""
        yield replace(problem, message=f"In {other.source}{page}: {problem.message}", page=None, index=None)


def _own_faults(instructions: Result, index: int, twin: Entry | None, timeout: float) -> Iterator[Problem]:
    """What both booklets print alike has been checked once already. Each has its own drawing of the solution."""
    entry = instructions.booklet.puzzles[index]
    if twin is None:
        yield from check_entry(instructions, index, timeout)
    if twin is None or (twin.solution_differs, twin.solution_doubt) != (entry.solution_differs, entry.solution_doubt):
        yield from check_printed_solution(entry, index)


def _headings(pairs: list[tuple[Announced | None, Announced | None]], whole: bool, by_ocr: bool) -> Iterator[Problem]:
    for puzzle, other in pairs:
        if puzzle:
            for message in _heading_differences(puzzle, other, by_ocr):
                yield heading_problem("instructions", message, puzzle.heading, puzzle.label)
        elif other and whole:
            message = f"The instructions announce {other.heading.title} as {other.label}, but this booklet lacks it."
            yield Problem("instructions", message, other.label, "competition")


def _heading_differences(puzzle: Announced, other: Announced | None, by_ocr: bool) -> Iterator[str]:
    if other is None:
        yield "It is not in the instruction booklet."
        return
    if not same_name(puzzle.heading.title, other.heading.title, by_ocr):
        yield f"It is {puzzle.heading.title} here, but {other.heading.title} in the instructions."
    if puzzle.points is not None and other.points not in (None, puzzle.points):
        yield f"It has {counted(puzzle.points, 'point')} here, but {other.points} in the instructions."


def _entries(booklet: Booklet, heading: Heading) -> dict[int, Entry]:
    return {index: entry for index, entry in enumerate(booklet.puzzles) if stands_under(entry, heading)}


def _paragraphs(here: dict[int, Entry], there: dict[int, Entry], by_ocr: bool) -> Iterator[Problem]:
    if not here or not there:
        return
    index = min(here, key=lambda index: here[index].role != "competition")
    ours, theirs = here[index], next(iter(there.values()))
    texts = (("rules say", ours.rules, theirs.rules), ("Answer paragraph says", ours.answer_text, theirs.answer_text))
    for subject, one, other in texts[1 if _same_rules(ours, theirs) else 0 :]:
        parts = [_NOTE.split(_in_common_words(text or "")) for text in (one, other)]
        if passages := differing_words(" ".join(parts[0]), " ".join(parts[1]), by_ocr):
            said, otherwise = (f'"{passage}"' if passage else "nothing" for passage in passages)
            message = f"The {subject} {said} here, but {otherwise} in the instructions."
            only_notes = not differing_words(parts[0][0], parts[1][0], by_ocr)
            # Other words may say the same. Only a copy with a change, or other rules in force, is plainly a fault.
            reworded = one is ours.rules and ours.assumed == theirs.assumed and not is_copy(one or "", other or "")
            yield entry_problem("unconfirmed" if only_notes or reworded else "instructions", message, ours, index)


def _in_common_words(text: str) -> str:
    return re.sub(r"\w+", lambda word: _SYNONYMS.get(word[0].lower(), word[0]), text)


def _same_rules(ours: Entry, theirs: Entry) -> bool:
    """However they are worded, both texts give the same rules and leave the same sentences, and no figure changed."""
    if not (ours.assumed and ours.rules and theirs.rules and ours.assumed == theirs.assumed):
        return False
    here, there = (set(_FIGURE.findall(rules.lower())) for rules in (ours.rules, theirs.rules))
    left_over = differing_words(" ".join(ours.unaccounted), " ".join(theirs.unaccounted), by_ocr=False)
    return not left_over and (here <= there or there <= here)


def _examples(here: dict[int, Entry], there: dict[int, Entry], twins: dict[int, Entry]) -> Iterator[Problem]:
    """Notes in `twins`, by its position, each example of the instructions that one of ours repeats."""
    ours, theirs = ([item for item in side.items() if item[1].role == "example"] for side in (here, there))
    for (index, example), (other_index, other) in zip(ours, theirs, strict=False):
        if "unreadable" in (example.status, other.status) or example.puzzle is None or other.puzzle is None:
            continue  # each is a problem of its own
        printed, otherwise = example.example_answer, other.example_answer
        scheme = (example.scheme or Scheme()).model_copy(update={"other_characters": False})
        if difference := _grid_difference(example.puzzle, other.puzzle):
            if "unsupported" in (example.status, other.status):
                continue  # its marks were read without a genre to narrow them
            message = f"The example differs from the one in the instructions in {difference}."
        elif printed and otherwise and not same_answer(scheme, printed, otherwise, example.by_ocr or other.by_ocr):
            message = (
                f"The Example Answer is {', '.join(printed)} here, but {', '.join(otherwise)} in the instructions."
            )
        else:
            if printed or not otherwise:
                twins[other_index] = example
            continue
        yield entry_problem("instructions", message, example, index)
    for index, example in ours[len(theirs) :]:
        yield entry_problem("instructions", "The instructions lack this example.", example, index)


def _grid_difference(one: Puzzle, other: Puzzle) -> str:
    if (one.rows, one.cols) != (other.rows, other.cols):
        return f"size: {one.rows}x{one.cols} against {other.rows}x{other.cols}"
    cells = sorted(cell for cell in {*one.cells, *other.cells} if one.cells.get(cell) != other.cells.get(cell))
    parts = [name for field, name in _PARTS.items() if getattr(one, field) != getattr(other, field)]
    return listed([*map(place_name, cells), *parts])
