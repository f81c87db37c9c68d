"""What the rules in force claim, and whether that accounts for a claim of the printed rules."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache

from solvers.parts.registry import Genre
from solvers.wording.clauses import clauses_of
from solvers.wording.fact import COLOURS, CONTACTS, SCOPES, Fact, fact
from solvers.wording.facts import facts_of
from solvers.wording.lexicon import Phrases, phrases_of, stem, terms_of, words_of
from solvers.wording.sentences import sentences_of

_THING_OF_NOUN = {"shaded": "SHADED", "unshaded": "UNSHADED", "line": "LINE", "values": "NUMBER", "regions": "REGION"}
_THING_OF_NOUN |= {"empty": "EMPTY", "inside": "", "outside": ""}
_OPPOSITES = [{"SHADED", "UNSHADED"}, {"SHADED", "EMPTY"}, {"PIECE", "UNSHADED"}, {"PIECE", "EMPTY"}]
_OPPOSITES += [{"LINE", "EMPTY"}, {"NUMBER", "EMPTY"}, {"BORDER", "SHADED"}]
# Terms that any description of a grid may use. Where they make a rule, another kind of fact holds it.
EVERYDAY = {"OUTSIDE", "SPLIT", "BETWEEN", "CONNECT", "HIDE", "END", "STRAIGHT", "GREY", "MIDDLE", "OVERLAP"}
EVERYDAY |= {"CONSECUTIVE", "REPEAT", "CROSS_MARK", "RIM", "OUTLINED"}
_COUNTED_ALIKE = ({"SHADED", "PIECE"}, {"UNSHADED", "EMPTY"}, {"LINE", "BORDER"})
_FILLS_EVERY_CELL = re.compile(r"\b(?:in|into|visits) (?:each|every) (?:white |empty )?cell|^Divide the grid")
_WHERE = frozenset({"IN_A_LINE", "IN_A_REGION"})
_COME_WITH = {
    "PENTOMINO": [fact("number 5"), fact("number 12")],
    "TETROMINO": [fact("number 4")],
    "RECTANGLE": [fact("mentions", "SQUARE")],
    "LARGEST": [fact("mentions", "COMPARE")],
    "SMALLEST": [fact("mentions", "COMPARE")],
}


@dataclass(frozen=True)
class Context:
    """What the grid itself says, for a sentence that only repeats it."""

    sides: Collection[int] = ()  # its rows and columns
    numbers: Collection[int] = ()  # of stars, mines and the like
    example: bool = False  # may be smaller than the rules say
    by_ocr: bool = False
    either_colour: bool = False  # no answer string hangs on which colour is called shaded


class Knowledge:
    def __init__(self, genre: Genre) -> None:
        self.genre = genre
        self.nouns = _nouns(genre)
        self.sentences = own_sentences(genre)
        self.words = {word for sentence in self.sentences for word in words_of(sentence)}
        self._stems = set(map(stem, self.words))
        self._claims: dict[tuple[str, ...], list[Fact]] = {}  # an example and its puzzles share their sentences
        told = list(map(self.terms, self.sentences))
        self.vocabulary = {term for terms in told for term in terms}
        self._of_clues = [terms for terms in told if not {"NUMBER", "OUTSIDE"}.isdisjoint(terms)]
        self._rules_on_turns = any("TURN" in terms and "MAY" not in terms for terms in told)
        self.facts = {each for terms in told for each in self.claims(terms)}
        self.facts |= set(self._implied())

    def terms(self, sentence: str) -> list[str]:
        return terms_of(words_of(sentence), self.nouns)

    def claims(self, terms: list[str]) -> list[Fact]:
        if (key := tuple(terms)) not in self._claims:
            self._claims[key] = [each for clause in clauses_of(terms, self._stems) for each in facts_of(clause)]
        return self._claims[key]

    def _implied(self) -> Iterator[Fact]:
        genre = self.genre
        yield from (fact("mentions", term) for term in EVERYDAY)
        named = set(terms_of([word for nouns in genre.nouns.values() for noun in nouns for word in words_of(noun)], {}))
        yield from (fact("mentions", term) for term in named)
        for term, facts in _COME_WITH.items():
            yield from facts if term in named or fact("mentions", term) in self.facts else ()
        if genre.marks.regions or genre.marks.borders or genre.marks.cages:
            yield fact("counts each", "REGION")
        if not self.words.isdisjoint(("loop", "path")):
            yield fact("forbids", "REPEAT", subject="LINE")
        if "snake" in self.words:
            yield fact("connects", subject="SHADED")
        if "loop" in self.words and "line" not in genre.nouns:  # a fence, which cannot meet itself
            yield fact("forbids", "TOUCH", "ITSELF", subject="LINE")
        if "values" in genre.nouns:
            yield fact("counts", "NUMBER")
        if genre.marks.dots and "regions" in genre.nouns:  # no region is without its dot
            yield fact("mentions", "ALL_MARKED")
        if genre.marks.sides:
            yield fact("counts each", "ROW")
        if genre.modifiers or genre.partners or "(" in genre.name:
            yield fact("mentions", "DEPARTURE")
        if genre.marks.sides or genre.marks.arrows or not self.words.isdisjoint(("row", "straight", "direction")):
            yield fact("counts along")
        for known in list(self.facts):
            if known.kind == "fills each" or (known.kind == "counts each" and not genre.marks.sides):
                yield from (Fact(kind, known.terms) for kind in ("fills each", "counts each"))
            if known.kind == "forbids" and known.terms >= {"TOUCH", "CORNER"}:  # "not even at a corner"
                yield known._replace(terms=known.terms | {"SIDE"})
            alike = [term.removeprefix("SAME ") for term in known.terms if term.startswith("SAME ")]
            yield from (fact("equal", attribute) for attribute in alike)

    def accounts_for(self, claim: Fact, context: Context) -> bool:
        if claim in self.facts:
            return True
        kind, terms, subject = claim
        match kind.split():
            case ["mentions"] if terms == {"SOME_MARKED"}:
                return fact("mentions", "ALL_MARKED") not in self.facts
            case ["allows"] if terms == {"ROTATE", "REFLECT"}:
                return all(self.accounts_for(fact("allows", way), context) for way in terms)
            case ["allows"] if terms == {"OVERLAP"}:
                return self._holds(claim)
            case ["allows"]:
                claim = claim._replace(terms=terms | {"SIDE"}) if terms & {"TOUCH", *CONTACTS} == {"TOUCH"} else claim
                return not self._forbids(claim) or self._holds(claim)
            case ["forbids"] if terms == {"SPLIT"} and subject == "SHADED":  # "they do not cut the others apart"
                return fact("connects", subject="UNSHADED") in self.facts or self._holds(claim)
            case ["forbids"] if "IN_A_LINE" in terms:
                return self._holds(claim) or (subject != "SHADED" and fact("fills each", "ROW") in self.facts)
            case ["forbids"] if "IN_A_REGION" in terms:
                unscoped = claim._replace(terms=terms - {"IN_A_REGION"})
                return self._holds(claim) or (self._holds(unscoped) and not self._repeats_in_regions())
            case ["forbids"] if terms == {"OVERLAP"}:
                return not self._holds(claim._replace(kind="allows"))
            case ["allows" | "forbids" as mood, "on", "clues"]:
                contrary = "forbids on clues" if mood == "allows" else "allows on clues"
                return Fact(contrary, terms) not in self.facts
            case ["never"] if terms == {"LINE"}:
                return "loop" in self.words or "path" in self.words
            case ["allows", "many"]:
                return not self._has_quantity(Fact("EXACT 1", terms), named=True)
            case ["leaves", "empty"]:
                return not self._fills_every_cell()
            case ["clue", "reaches", "by"]:
                return any(terms.issubset(own) for own in self._of_clues) or (
                    terms == {"TOUCH"} and "run" in self.words
                )
            case ["mentions"] if terms == {"UNORDERED"}:
                return "ORDERED" not in self.vocabulary
            case ["EXACT", "n"] if fact("AT_LEAST n") in self.facts:
                return False
            case ["bans"] if not terms.isdisjoint(map(str, context.numbers)):  # "two words are not in the grid"
                return True
            case ["turns"]:  # that any loop may turn is no rule about turns
                return self._rules_on_turns
            case ["insists"]:
                return terms <= self.vocabulary
            case ["measures", "lengths"]:
                return "SUM" not in self.vocabulary or not self.vocabulary.isdisjoint(("LENGTH", "AREA", "COUNT"))
            case ["four", "neighbours"]:
                return "eight" not in self.words
            case ["clue", "in", "each", "group"]:
                return any(known.kind in ("EXACT 1", "AT_LEAST 1") and "NUMBER" in known.terms for known in self.facts)
            case ["compares"]:
                return not self.vocabulary.isdisjoint(("COMPARE", "ABOVE", "BELOW", "LARGEST", "SMALLEST", "INCREASE"))
            case ["stops", "at"]:
                return not {"see", "seen", "sees", "visible", "run", "lit"}.isdisjoint(self.words) or self._holds(claim)
            case ["lacks"]:
                return fact("fills each", "REGION") not in self.facts and not terms
            case ["fills", "each"] if terms == {"REGION"} and fact("lacks") in self.facts:
                return False
            case ["waives", "ends"]:
                return not re.search(r"\bends?\b", " ".join(self.genre.sentences))
            case ["waives", "connects"] if subject == "REGION":
                return self._holds(claim)
            case ["waives", "uses", "all"] if terms == {"PIECE"}:
                return self._holds(claim) or not re.search(r"\b(?:fleet|each|every|all)\b", self.genre.sentences[0])
            case ["waives", "reaches", "the", "rim"]:
                return all(known.kind != "reaches the rim" for known in self.facts)
            case ["waives", *required]:
                return self._holds(claim) or not self._holds(Fact(" ".join(required), terms, subject))
            case ["own", "cell"] | ["likeness", _] | ["unclued", "line"]:
                return all(known.kind != kind for known in self.facts)
            case ["touches", "only"]:
                return terms == {"SIDE"} and not self._counts_corners()
            case ["counts"]:
                return self._counts(*terms)
            case ["EXACT", "1"] if not self._has_quantity(claim) and self._varies(terms):
                return False
            case ["EXACT", value]:
                return self._has_quantity(claim) or not self._has_quantity(Fact(f"AT_LEAST {value}", terms), True)
            case ["AT_LEAST" | "AT_MOST", _]:
                return self._has_quantity(claim)
            case ["range"]:
                return self._fits_range(*terms, context=context)
            case ["box"]:
                return self.genre.marks.regions or self._holds(Fact("size", terms))
            case ["number", value]:
                kinds = (f"{bound} {value}" for bound in ("number", "EXACT", "AT_LEAST", "AT_MOST"))
                return int(value) in (*context.numbers, *(context.sides if terms else ())) or any(
                    self._has_quantity(Fact(each, terms)) for each in kinds
                )
        return self._holds(claim)

    def _fills_every_cell(self) -> bool:
        return any(_FILLS_EVERY_CELL.search(sentence) for sentence in self.sentences)

    def _varies(self, things: frozenset[str]) -> bool:
        """Whether a region may hold several of these clues, or none."""
        return fact("allows many", *things) in self.facts or (fact("lacks") in self.facts and things == {"NUMBER"})

    def _repeats_in_regions(self) -> bool:
        return any(known.kind == "allows" and "IN_A_REGION" in known.terms for known in self.facts)

    def _counts(self, thing: str) -> bool:
        counted = {term for known in self.facts if known.kind == "counts" for term in known.terms}
        alike = next((group for group in _COUNTED_ALIKE if thing in group and not counted.isdisjoint(group)), ())
        return thing in counted or bool(alike)

    def _has_quantity(self, claim: Fact, named: bool = False) -> bool:
        """`named` asks that both say what is counted, unless neither can."""
        scope, things = claim.terms & SCOPES, claim.terms - SCOPES
        for known in self.facts:
            if known.kind == claim.kind and scope <= known.terms:
                own = known.terms - SCOPES
                alike = any(things & group and own & group for group in _COUNTED_ALIKE) or (
                    own == {"CELL"} and things <= COLOURS
                )
                is_vague = not named and not (things and own) and things != {"TIMES"}
                if things & own or alike or is_vague or claim.kind.endswith(" n"):
                    return True
        return False

    def _counts_corners(self) -> bool:
        return fact("reaches a corner") in self.facts and fact("connects") not in {
            k._replace(subject=None) for k in self.facts
        }

    def _holds(self, claim: Fact) -> bool:
        # "No two regions have one size" says more than "no two that touch".
        needs_touch = "TOUCH" not in claim.terms and any(term.startswith("SAME ") for term in claim.terms)
        subjects = {
            known.subject
            for known in self.facts
            if known.kind == claim.kind and claim.terms <= known.terms and not (needs_touch and "TOUCH" in known.terms)
        }
        return claim.subject in subjects or (bool(subjects) and all(_same_thing(claim.subject, s) for s in subjects))

    def _forbids(self, allowed: Fact) -> bool:
        contacts = allowed.terms & CONTACTS or {"SIDE"}
        unsaid = _WHERE if _WHERE.isdisjoint(allowed.terms) else frozenset()
        return any(
            known.kind == "forbids"
            and known.terms - CONTACTS - unsaid == allowed.terms - CONTACTS
            and ("TOUCH" not in known.terms or contacts & (known.terms | {"SIDE"}))
            and _same_thing(allowed.subject, known.subject)
            for known in self.facts
        )

    def _fits_range(self, span: str, *, context: Context) -> bool:
        low, high = map(int, span.split("-"))
        marks = self.genre.marks
        if "numbers" in marks.params + marks.optional_params or all(known.kind != "range" for known in self.facts):
            return True
        if low != 1 or fact("range", "1-0") not in self.facts:
            return False
        return context.example or not context.sides or high in context.sides or high > 2 * max(context.sides)


def own_sentences(genre: Genre) -> set[str]:
    """Every way in which the rules in force are stated."""
    texts = [text for each in genre.statements for text in (each.sentence, *each.wording)]
    return {sentence for text in (*texts, *genre.wording) for sentence in sentences_of(text)}


@cache
def knowledge_of(genre: Genre) -> Knowledge:
    return Knowledge(genre)


def _same_thing(first: str | None, second: str | None) -> bool:
    return {first, second} not in _OPPOSITES


def _nouns(genre: Genre) -> Phrases:
    table = [(_THING_OF_NOUN.get(name, "PIECE"), nouns) for name, nouns in genre.nouns.items()]
    return phrases_of(entry for entry in table if entry[0])
