"""The sentences of printed rules that the rules in force do not account for."""

import re
from collections.abc import Iterator
from functools import lru_cache

from solvers.parts.registry import Genre
from solvers.wording.fact import CONTACTS, Fact, fact
from solvers.wording.knowledge import Context, Knowledge, knowledge_of
from solvers.wording.lexicon import is_foreign, terms_of, words_of
from solvers.wording.references import without_references
from solvers.wording.sentences import sentences_of
from solvers.wording.slips import mended

LeftOvers = dict[str, list[Fact]]  # each sentence as printed, with those of its claims that nothing accounts for

_TEXTS_KEPT = 256  # each grid of a section asks about the same ones, and more than once
_OTHER_COLOUR = {"SHADED": "UNSHADED", "UNSHADED": "SHADED"}
_ACROSS = re.compile(r"\b(?:horizontal|rows?\b|across|left\b|right\b)", re.IGNORECASE)
_DOWN = re.compile(r"\b(?:vertical|columns?\b|down|up\b|above|below|top\b|direction|orthogonal)", re.IGNORECASE)
_ONE_AXIS = re.compile(r"\b(?:horizontal|vertical|(?:its|that|any|same) (?:row|column)\b)", re.IGNORECASE)
_ONLY_ONE_AXIS = re.compile(
    r"\b(?:only (?:(?:in|to|along|its|the|each) ){0,2}(?:row|column|horizontal|vertical)|(?:rows?|columns?) only)"
)
_FREE_AXIS = re.compile(r"(?:^|[;,] |but )(?:the )?(?:rows|columns) (?:are free|are un|are not re|may \w+ any)", re.I)


def left_overs(genre: Genre, rules: str, context: Context) -> LeftOvers:
    knowledge = knowledge_of(genre)
    found = _left_overs(knowledge, rules, context, other_colour=False)
    if found and context.either_colour and "shaded" in knowledge.words:
        # Publishers differ on which colour of a Cave they shade.
        return found if _left_overs(knowledge, rules, context, other_colour=True) else {}
    return found


def sentence_terms(knowledge: Knowledge, sentence: str, context: Context) -> list[str]:
    return _terms(knowledge, sentence, context.by_ocr)


@lru_cache(maxsize=_TEXTS_KEPT)
def _terms(knowledge: Knowledge, sentence: str, by_ocr: bool) -> list[str]:
    words = words_of(sentence)
    return terms_of(mended(words, knowledge.words) if by_ocr else words, knowledge.nouns)


def _left_overs(knowledge: Knowledge, rules: str, context: Context, *, other_colour: bool) -> LeftOvers:
    claims, departures = _claims(knowledge, rules, context.by_ocr, other_colour)
    found = {sentence: _unmet(knowledge, own, context) for sentence, own in claims.items()}
    for sentence, claim in departures:
        found[sentence].append(claim)
    return {sentence: own for sentence, own in found.items() if own}


@lru_cache(maxsize=_TEXTS_KEPT)
def _claims(
    knowledge: Knowledge, rules: str, by_ocr: bool, other_colour: bool
) -> tuple[dict[str, list[Fact]], list[tuple[str, Fact]]]:
    """Those of each sentence, and those that only the text as a whole makes, which nothing accounts for."""
    renamed = _OTHER_COLOUR if other_colour else {}
    claims: dict[str, list[Fact]] = {}
    for sentence in sentences_of(rules):
        text, others = without_references(sentence, knowledge.genre, by_ocr)
        terms = [renamed.get(term, term) for term in _terms(knowledge, text, by_ocr)]
        claims[sentence] = [*knowledge.claims(terms), *(fact("refers", other) for other in others)]
        if sentence[-1] in "!?" and any(map(is_foreign, terms)):  # a story's opening line
            claims[sentence] = [claim for claim in claims[sentence] if claim.kind != "mentions"]
    return claims, [*_lesser_contact(knowledge, claims), *_one_axis(knowledge, claims)]


def _unmet(knowledge: Knowledge, claims: list[Fact], context: Context) -> list[Fact]:
    left = [claim for claim in claims if not knowledge.accounts_for(claim, context)]
    # In "1 to 9 (1 to 6 in the first puzzle)", one range is for this grid and the other is not.
    if any(claim.kind == "range" and claim not in left for claim in claims):
        return [claim for claim in left if claim.kind != "range"]
    return left


def _lesser_contact(knowledge: Knowledge, claims: dict[str, list[Fact]]) -> Iterator[tuple[str, Fact]]:
    """Rules that forbid only sharing an edge, where the genre forbids corners too."""

    def is_ban(claim: Fact) -> bool:
        return claim.kind == "forbids" and "TOUCH" in claim.terms

    known = [claim.terms for claim in knowledge.facts if is_ban(claim)]
    printed = {sentence: claim.terms for sentence, own in claims.items() for claim in own if is_ban(claim)}
    every_ban = [claim.terms for own in claims.values() for claim in own if is_ban(claim)]
    only_sides = all(terms & CONTACTS == {"SIDE"} for terms in every_ban)
    always_corners = all("CORNER" in terms or "SIDE" not in terms for terms in known)
    if only_sides and always_corners and any("CORNER" in terms for terms in known):
        yield from ((sentence, fact("allows", "TOUCH", "CORNER")) for sentence in printed)


def _one_axis(knowledge: Knowledge, claims: dict[str, list[Fact]]) -> Iterator[tuple[str, Fact]]:
    """Rules that speak of rows and never of columns, or the reverse."""
    text, own = " ".join(claims), " ".join(knowledge.genre.sentences)
    if bool(_ACROSS.search(text)) != bool(_DOWN.search(text)) and bool(_ACROSS.search(own)) == bool(_DOWN.search(own)):
        yield from ((sentence, fact("one axis")) for sentence in claims if _ONE_AXIS.search(sentence))
    yield from ((sentence, fact("one axis")) for sentence in claims if _FREE_AXIS.search(sentence))
    for sentence in claims:
        if _ONLY_ONE_AXIS.search(sentence) and bool(_ACROSS.search(sentence)) != bool(_DOWN.search(sentence)):
            yield sentence, fact("one axis")
