"""Settling the scheme where an Answer paragraph's words leave it open, by the section's example if need be."""

from gpingest.documents.booklet import Entry
from gpingest.documents.warnings import add_warning
from solvers.answers.describe import describe_scheme
from solvers.answers.inference import reproducing
from solvers.answers.kinds import Kinds
from solvers.answers.paragraph import Meaning, interpret
from solvers.answers.scheme import Scheme
from solvers.answers.spell import same_answer, strings
from solvers.parts.registry import find_genre
from solvers.puzzles.outcome import Solution

_INFERRED = "scheme-inferred"
_MOST_QUOTED = 8

Solved = tuple[Entry, Kinds]


def settle_schemes(section: list[tuple[Entry, Solution]]) -> list[str | None]:
    """Gives each solved entry its scheme where one can be had. For the others, says why not."""
    solved = [(entry, Kinds(entry.puzzle, solution)) for entry, solution in section if entry.puzzle]
    examples = [
        (entry, kinds)
        for entry, kinds in solved
        if entry.role == "example" and entry.example_answer and not entry.key_fault
    ]
    at_odds = bool(examples) and not any(_gives_its_key(*example) for example in examples)
    return [_settle(entry, kinds, examples) if entry.scheme is None or at_odds else None for entry, kinds in solved]


def _gives_its_key(example: Entry, kinds: Kinds) -> bool:
    scheme = example.scheme
    return scheme is not None and same_answer(scheme, strings(scheme, kinds), example.example_answer, example.by_ocr)


def _settle(entry: Entry, kinds: Kinds, examples: list[Solved]) -> str | None:
    if not (entry.answer_text and entry.genre):
        return None
    meaning = interpret(entry.answer_text, find_genre(entry.genre), ocr=entry.by_ocr)
    if entry.scheme is not None and [entry.scheme] != meaning.schemes:
        return None  # it was edited, or settled in an earlier run
    fitting = [
        scheme
        for example, its_kinds in examples
        for scheme in reproducing(meaning, its_kinds, example.example_answer, ocr=example.by_ocr)
    ]
    needless = meaning.understood and all(scheme in fitting for scheme in meaning.schemes)
    if fitting and not needless:
        entry.scheme = _agreed(fitting, kinds)
        if entry.scheme is None:
            return "the Answer paragraph and the example's key leave several schemes open, and they differ here"
        entry.scheme_inferred = True
        add_warning(
            entry, _INFERRED, f"the scheme was inferred from the example's key: {describe_scheme(entry.scheme)}"
        )
    elif meaning.understood:
        entry.scheme = _agreed(meaning.schemes, kinds)
    return None if entry.scheme else _why_not(meaning)


def _agreed(schemes: list[Scheme], kinds: Kinds) -> Scheme | None:
    agree = len({tuple(strings(scheme, kinds)) for scheme in schemes}) == 1
    return schemes[0].model_copy(deep=True) if agree else None


def _why_not(meaning: Meaning) -> str:
    if meaning.understood:
        return "the Answer paragraph could mean " + "; or ".join(map(describe_scheme, meaning.schemes))
    if not meaning.faults:
        return "the Answer paragraph was not understood: it does not say which lines or cells to enter"
    words = ", ".join(f'"{word}"' for word in meaning.faults[:_MOST_QUOTED])
    return f"the Answer paragraph was not understood, at {words}"
