"""A part of a sentence that says one thing."""

from dataclasses import dataclass
from enum import Enum
from itertools import pairwise

from solvers.wording.fact import COLOURS
from solvers.wording.lexicon import THINGS

_ATTRIBUTES = frozenset({"AREA", "LENGTH", "SHAPE", "COLOUR", "COUNT", "SUM", "NUMBER", "ORIENTATION", "ROW"})


class Mood(Enum):
    STATES = "states"
    FORBIDS = "forbids"
    ALLOWS = "allows"
    WAIVES = "waives"  # "need not"
    SUPPOSES = "supposes"  # "if ..."


@dataclass
class Clause:
    terms: list[str]
    mood: Mood = Mood.STATES
    topic: str | None = None  # the thing spoken of before, for a clause that names none
    before: "Clause | None" = None
    is_alone: bool = False  # it is the whole sentence
    is_conditional: bool = False  # "as long as ..." follows
    is_plain: bool = True  # every word is understood, so that it can be held to its letter
    is_figurative: bool = False  # a story is told in it, so a word like "first" or "half" may mean nothing

    def __post_init__(self) -> None:
        self._set, self._text = set(self.terms), f" {' '.join(self.terms)} "

    def has(self, *terms: str) -> bool:
        return not self._set.isdisjoint(terms)

    def reads(self, terms: str) -> bool:
        """Whether these follow each other in it."""
        return f" {terms} " in self._text

    def subjects(self, *verbs: str) -> list[str | None]:
        """The thing named last before the verb, or else first after it. A colour says more than its noun."""
        if self.reads("the EMPTY by") or self.reads("ALL EMPTY by"):  # "the cells not used by the snake"
            return ["EMPTY"]
        at = next((at for at, term in enumerate(self.terms) if term in verbs), len(self.terms))
        for terms in (self.terms[:at][::-1], self.terms[at:]):
            if any({*terms[at : at + 3]} == {"OR", *COLOURS} for at in range(len(terms))):
                return [*COLOURS]
            if things := [term for term in terms if term in THINGS and term not in ("CELL", "GROUP")]:
                near = self.terms if things[0] == "NUMBER" else things[:2]
                return [next((thing for thing in near if thing in COLOURS), things[0])]
        return [self.topic]

    def compared(self) -> list[tuple[str, str]]:
        """Each SAME or DIFFERENT, with what it is said of."""
        known = (term for term in self.terms if term.isupper() or term == "in")
        return [pair for pair in pairwise(known) if pair[0] in ("SAME", "DIFFERENT") and pair[1] in _ATTRIBUTES]
