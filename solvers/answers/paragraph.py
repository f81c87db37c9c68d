"""From a booklet's Answer paragraph to its scheme. Every word must be accounted for, or there is no scheme."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice

from solvers.answers.asked.request import Asked, Measure
from solvers.answers.asked.weighing import weigh
from solvers.answers.characters import as_digit
from solvers.answers.meanings import Glossary
from solvers.answers.namings import Naming, for_nothing, is_for_a_line, renaming, take_namings
from solvers.answers.phrases import PHRASES
from solvers.answers.phrases.other_requests import AFTER_PHRASES, AT_THE_END, BEFORE_PHRASES
from solvers.answers.phrases.places import DOT_ORDERS, DOTTED
from solvers.answers.remarks.taking import take_remarks
from solvers.answers.scheme import Scheme
from solvers.answers.selection import read_selection
from solvers.answers.unread import Unread
from solvers.answers.vocabulary import PrintedWord, sentences
from solvers.answers.words import GLUE
from solvers.parts.registry import Genre

_LONGEST_PARAGRAPH = 2000
_MOST_SLIPS = 4  # of those that could each be several words
_OUT_OF_PLACE = {
    "cells": {"row", "column"},
    "path": {"row", "column"},
    "missing-words": {"cell", "row", "column"},
    "grid": {"row", "column", "line", "arrow", "each", "per"},
}
_HAS_NONE = re.compile(r"(?:\w+ )*(?:if|where) (?:it contain|there is) (?:not|none|no letter|no digit|no number)")
_AT_HOME = {"path": "small|digit|number|letter|character", "missing-words": "alphabetical"}


@dataclass
class Meaning:
    """What a paragraph asks for, as far as its words tell."""

    schemes: list[Scheme] = field(default_factory=list)  # all that the words leave open
    rivals: list[Scheme] = field(default_factory=list)  # against custom, but not against the words
    faults: list[str] = field(default_factory=list)  # printed words that none of them accounts for

    @property
    def understood(self) -> bool:
        return bool(self.schemes) and not self.faults


def understand(text: str, genre: Genre, *, ocr: bool = False) -> Scheme | None:
    """The scheme that the paragraph asks for, or None if it leaves several open or asks for something unknown."""
    meaning = interpret(text, genre, ocr=ocr)
    return meaning.schemes[0].model_copy(deep=True) if meaning.understood and len(meaning.schemes) == 1 else None


def asks_for_dots(text: str, genre: Genre, *, ocr: bool) -> bool:
    """Whether dotted cells are the key, even if what to enter for them is left to the example."""
    return any(scheme.select == "cells" for scheme in interpret(text, genre, ocr=ocr).schemes)


def interpret(text: str, genre: Genre, *, ocr: bool = False) -> Meaning:
    """A slip that could be one of several words is mended if all mendings that make sense say the same.

    The result is shared, so copy a scheme that may be changed.
    """
    return _interpreted(text, genre, ocr) if len(text) <= _LONGEST_PARAGRAPH else Meaning()


@lru_cache(maxsize=64)  # each grid of a section asks, and more than once
def _interpreted(text: str, genre: Genre, ocr: bool) -> Meaning:
    glossary = Glossary(genre)
    printed = sentences(text, glossary.nouns, ocr=ocr)
    words = [word for sentence in printed for word in sentence]
    slips = [index for index, word in enumerate(words) if len(word.readings) > 1]
    tried: dict[tuple[str, ...], tuple[int, Meaning]] = {}

    def faults_with(choice: tuple[str, ...]) -> int:
        if choice not in tried:
            chosen = iter(choice)
            said = Unread([" ".join(" ".join(islice(chosen, len(sentence))).split()) for sentence in printed])
            meaning = _read(said, text, genre, glossary)
            meaning.faults = _as_printed(said.faults, words, choice)
            tried[choice] = len(said.faults) + (not meaning.schemes), meaning
        return tried[choice][0]

    best = tuple(word.readings[0] for word in words)
    faults_with(best)
    for index in slips[:_MOST_SLIPS] * 2:  # twice, since one mending can make sense of another
        best = min(((*best[:index], each, *best[index + 1 :]) for each in words[index].readings), key=faults_with)
    meaning = tried[best][1]
    differ = any(other.understood and other.schemes != meaning.schemes for _, other in tried.values())
    if differ or len(slips) > _MOST_SLIPS:
        meaning.faults += [words[index].printed for index in slips]
    return meaning


def _as_printed(faults: list[str], words: list[PrintedWord], readings: tuple[str, ...]) -> list[str]:
    at_fault = set(" ".join(faults).split())
    at_fault = at_fault - GLUE or at_fault
    found = [word.printed for word, reading in zip(words, readings, strict=True) if at_fault & set(reading.split())]
    return list(dict.fromkeys(found)) or faults


def _read(said: Unread, text: str, genre: Genre, glossary: Glossary) -> Meaning:
    if said.has(DOTTED):
        said.learn(DOT_ORDERS)
    take_remarks(said, glossary.kinds)
    said.refuse(*BEFORE_PHRASES)
    plain = " ".join(said.sentences)
    said.learn(PHRASES)
    said.refuse(*AFTER_PHRASES)
    base = read_selection(said, text, plain)
    selected = base is not None or "sums" in genre.marks.params  # such a grid is a single row
    base = base or Scheme()
    namings = take_namings(said)
    base.last_digit, base.other_characters = said.says("last-digit"), said.says("other-characters")
    said.require(not (base.last_digit and said.says("all-digits")), "digit")
    said.require(base.last_digit or said.says("all-digits") or not said.says("long-numbers"), "digit")
    said.require(namings or not said.says("binary"), "binary")
    meaning = Meaning()
    if base.select in _AT_HOME:
        said.take(_AT_HOME[base.select])
        said.require(not namings and not said.says("skip", "own-entries"), "skip")
        meaning.schemes = [base]
    else:
        bare = not said.has("content|digit|number|letter|size|length|count|column|position|width|which row|row of")
        said.require(not (base.last_digit and bare), "last digit")  # that could be the line's last digit
        if base.select == "rows" and not (namings or _has_letters(genre) or said.has("letter|shape")):
            said.take("alphabetical")  # only the arrows' labels can be meant
        if base.backwards:
            said.take("backward")
        if base.columns or any(name[0] == "c" for name in base.lines):
            said.take("down" if base.select != "rows" or base.expects == ["columns"] else "(?<=column )down")
        if (
            (said.says("each-cell") or said.has("(?:each|its) cell"))
            and len(namings) == 1
            and _HAS_NONE.fullmatch(namings[0][0])
        ):
            namings = [("empty", namings[0][1])]  # "each cell's letter, or X if it has none"
        names_cells = len(namings) > 1
        asked = Asked(said, base, glossary, names_cells=names_cells or _names_a_cell(namings, said))
        measures = weigh(asked)
        if genre.key.spell == "shapes" and {"spell": "shapes", "take": None} in measures:
            del measures[1:]
        meaning.schemes = [_completed(base, measure, namings, said, genre, glossary) for measure in measures]
        unheard = Unread([], said.facts)
        meaning.rivals = [_completed(base, measure, namings, unheard, genre, glossary) for measure in asked.rivals]
        meaning.rivals += [scheme.model_copy(update={"joined": not scheme.joined}) for scheme in meaning.schemes]
    allowed = GLUE - _OUT_OF_PLACE.get(base.select, set())
    said.faults += [word for word in said.words if word not in allowed]
    said.refuse(AT_THE_END)
    said.require(base.select != "named" or not said.has("so on"), "so on")
    if not selected and not said.faults:
        meaning.rivals, meaning.schemes = meaning.schemes, []
    return meaning


def _has_letters(genre: Genre) -> bool:
    return any(values and values.alphabet[:1].isalpha() for values in (genre.marks.values, genre.marks.outside))


def _names_a_cell(namings: list[Naming], said: Unread) -> bool:
    """Whether a lone character is for a kind of cell, and not for a line with nothing to enter."""
    if not namings or said.has("number of|count|length|size|width|first|position|largest|smallest"):
        return False
    return not is_for_a_line(namings[0])


def _completed(
    base: Scheme, measure: Measure, namings: list[Naming], said: Unread, genre: Genre, glossary: Glossary
) -> Scheme:
    scheme = base.model_copy(update=measure, deep=True)
    by_cell = scheme.spell in ("symbols", "values", "areas")
    if by_cell and (len(namings) != 1 or not is_for_a_line(namings[0])):
        scheme.rename = renaming(namings, said, glossary) if namings else {}
        said.require(not (namings and scheme.spell == "areas"), "size")
    elif empty := for_nothing(namings, scheme.of, said, glossary):
        scheme.empty = (empty if scheme.spell == "shapes" or scheme.letters else as_digit(empty)).upper()
    if scheme.spell == "symbols" and not namings and scheme.select != "cells":
        said.require(not genre.key.of, "content")  # the "contents" of a shaded grid could be its clues
    said.require(scheme.select != "cells" or (by_cell and not scheme.take), "dot circle")
    said.require(scheme.select != "grid" or scheme.spell == "count", "grid")
    said.require(not said.says("no-borders") or scheme.spell in ("runs", "colour-runs", "count", "line-runs"), "border")
    # Clues are no part of a shading or a loop, so to include them is to ask for something else.
    counts_clues = scheme.of in (["shaded"], ["loop"]) and scheme.spell != "colour-runs" and said.says("with-clues")
    said.require(not counts_clues, "include")
    said.require(not said.says("unbroken") or (scheme.of[:1] and scheme.of[0].startswith("not ")), "break")
    said.require(not said.says("by-cells") or not by_cell, "both end")
    said.require(not said.says("each-time") or scheme.spell.endswith(("runs", "run-areas")), "twice time")
    said.require(not said.says("commas") or scheme.take or scheme.spell == "count", "comma")
    every = scheme.select.startswith("every")
    scheme.joined = said.says("joined") or (every and not said.says("apart", "commas"))
    said.require(not (said.says("joined") and said.says("apart")), "comma string")
    _set_skips(scheme, said, genre, glossary)
    # With a character for every cell, no line is left with nothing, so something else was meant.
    said.require(not scheme.empty or scheme.spell != "symbols" or scheme.skip, f"<{scheme.empty}>")
    return scheme


def _set_skips(scheme: Scheme, said: Unread, genre: Genre, glossary: Glossary) -> None:
    skip = list(scheme.skip)
    names_gaps = any(kind in ("shaded", "empty", "block", "cross", "any") or " " in kind for kind in scheme.rename)
    if scheme.spell == "shapes":
        skip += genre.key.skip or ["empty"]
    elif scheme.spell in ("symbols", "values") and scheme.select != "cells" and not names_gaps:
        skip += genre.key.skip
    for about in said.facts.get("skip", ()):
        if about == "clue" and genre.marks.outside:
            continue  # those beside the grid
        kinds = glossary.meant("crossed" if about in ("uncrossed", "not crossed") else about)
        said.require(kinds, about)
        # A printed clue that is one of the grid's own numbers is a given.
        skip += [each for kind in kinds or () for each in (("clue", "given") if kind in ("clue", "given") else (kind,))]
    if said.says("own-entries"):
        skip.append("not written")
    for about in said.facts.get("counts-as", ()):
        kinds = glossary.meant(about) or ["shaded"]
        said.require(all(kind.startswith("not ") or kind in ("empty", "inside") for kind in kinds), about)
    scheme.skip = list(dict.fromkeys(skip))
