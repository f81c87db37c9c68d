"""Reads the parameters that hide in the rules text, such as "two stars (one in the example)"."""

import re
from collections.abc import Callable, Collection, Iterable
from functools import lru_cache
from typing import Any

from solvers.puzzles.marks import Marks, ParamName
from solvers.puzzles.puzzle import MAX_SIDE, Params
from solvers.wording.number_words import NUMBER_WORDS
from solvers.wording.patterns import matches, search
from solvers.wording.piece_sets import named_pieces

_VALUES = {word: value for value, word in enumerate(NUMBER_WORDS)} | {"a single": 1}
_ORDINALS = {"first": 0, "second": 1, "third": 2, "fourth": 3, "fifth": 4, "1st": 0, "2nd": 1, "3rd": 2, "4th": 3}
_ORDINAL = "|".join(_ORDINALS)
_COUNT = rf"\b(\d{{1,3}}|(?i:{'|'.join(_VALUES)}))\b"
_TO = r" ?(?:to|through|thru|[-–—~]|\.\.+) ?"
_NUMBERS = rf"\b(\d{{1,2}}{_TO}\d{{1,2}}|\d{{1,2}}(?:, ?\d{{1,2}})+(?:,? (?:and|or) \d{{1,2}})?)\b"
_LETTERS = rf"\b([A-Z](?:-[A-Z]){{2,}}|[A-Z]{_TO}[A-Z]|[A-Z](?:, ?[A-Z])+(?:,? (?:and|or) [A-Z])?)\b"
_WORD = r"[\"“'‘]?\b([A-Z]{2,})\b"

# A remark in brackets, or after a comma, that gives another value for some of the grids.
_SCOPE = rf"(?:[Ee]xample|[Ss]ample|(?:{_ORDINAL}|last|small\w*|larg\w+|big\w*)(?: \w+){{0,2}} (?:puzzle|grid|one)s?)"
_ASIDE = rf" ?\(([^()]*\b{_SCOPE}\b[^()]*)\)|[,;] (?:or|but|and) ([^(),;.]* (?:in|for) the {_SCOPE})"


def _count(text: str) -> int:
    return int(text) if text.isdecimal() else _VALUES[text.lower()]


def _numbers(text: str) -> list[int]:
    numbers = [int(number) for number in re.findall(r"\d+", text)]
    return numbers if "," in text else list(range(numbers[0], min(numbers[1], MAX_SIDE) + 1))


def _letters(text: str) -> list[str]:
    if text.isalpha() and text.isupper():
        return list(dict.fromkeys(text))
    letters = re.findall("[A-Z]", text)
    is_spelt_out = "," in text or len(letters) > 2
    return (
        list(dict.fromkeys(letters))
        if is_spelt_out
        else [chr(code) for code in range(ord(letters[0]), ord(letters[1]) + 1)]
    )


_NOT_FOUND = r"(?:will not|won't|cannot|can not|can't|do(?:es)? not|(?:is|are|will be) (?:not|missing|absent|left))"

# For each parameter: how a value is written, how it is converted, and the phrases in which it is stated.
_PHRASES: dict[ParamName, tuple[str, Callable[[str], Any], tuple[str, ...]]] = {
    "stars": (
        _COUNT,
        _count,
        (
            rf"(?:exactly|precisely|contains?|holds?|has|have|are|is|[Pp]lace|[Pp]ut) {_COUNT} stars?\b"
            r"(?! (?:per|in each|in a|in any) cell)",
            rf"(?<!than )(?<!most ){_COUNT} stars? (?:per|in each|in every) (?:row|column|region)",
            rf"number of stars[^.]* is {_COUNT}",
        ),
    ),
    "missing": (
        _COUNT,
        _count,
        (
            rf"{_COUNT} (?:of the (?:\w+ )?)?(?:words?|names?|entries|numbers?)"
            rf"(?: (?:in|from|on|of) the list)? {_NOT_FOUND}",
            rf"(?:all but|except(?: for)?) {_COUNT}",
            rf"{_COUNT} missing (?:words?|names?)",
        ),
    ),
    "total": (
        _COUNT,
        _count,
        (
            rf"(?:exactly|total of|[Pp]lace|[Ll]ocate|[Ff]ind|are|hides|contains|all)(?: the)? "
            rf"{_COUNT} (?:hidden )?mines\b(?! (?:per|in each|in every|in a))",
            rf"{_COUNT}[ -](?:(?:cells?|squares?|units?)[ -])?long\b",
            rf"length (?:of |is |of the snake is )?(?:exactly )?{_COUNT}",
            rf"snake (?:of|occupies|covers|has|consists of) (?:exactly )?{_COUNT} (?:cells|squares)(?! wide)",
            rf"number of mines[^.]* is {_COUNT}",
        ),
    ),
    "numbers": (
        _NUMBERS,
        _numbers,
        (
            rf"(?:[Dd]igits?|[Nn]umbers?|[Ii]ntegers?|range|heights?|sizes?|coins|[Pp]lace|[Ee]nter|[Ii]nsert)"
            rf"(?: (?:from|of|in|the|range|set))* [(\[{{]?{_NUMBERS}",
            rf"\bfrom {_NUMBERS}",
        ),
    ),
    "letters": (
        rf"(?:{_LETTERS}|{_WORD})",
        _letters,
        (rf"{_LETTERS}", rf"[Ll]etters (?:of |from |in )?(?:the word )?{_WORD}", rf"{_WORD} set\b"),
    ),
    "password": (_WORD, str, (rf"[Pp]assword(?: is|:)? \(?{_WORD}", rf"(?:word|sequence|letters|repeats?) {_WORD}")),
}
_COUNTS = [name for name, (_, convert, _) in _PHRASES.items() if convert is _count]


def read_parameters(rules: str, wanted: Collection[ParamName], example: bool, position: int = 0) -> Params:
    """`position` counts the section's competition puzzles from 0. What the text leaves open stays unset."""
    text = " ".join(rules.split())
    values = {name: _read(text, name, example, position) for name in wanted if name in _PHRASES}
    if "shapes" in wanted:
        values["shapes"] = named_pieces(text, example)
    return Params.model_validate({name: value for name, value in values.items() if value})


def stated_numbers(rules: str, marks: Marks) -> set[int]:
    """The counts that the rules give for any of a section's grids."""
    grids = [(True, 0), *((False, position) for position in set(_ORDINALS.values()))]
    wanted = [name for name in marks.params + marks.optional_params if name in _COUNTS]
    text = " ".join(rules.split())
    return {_read(text, name, *grid) for name in wanted for grid in grids} - {None}


def contradicted(sentences: list[str], marks: Marks, params: Params) -> list[str]:
    """The sentences that give a parameter only other values than the one that stands beside the grid."""
    found = []
    for name in set(marks.params + marks.optional_params).intersection(_PHRASES):
        if not params.named(name):
            continue
        stated = [_read(" ".join(sentences), name, False, position) for position in set(_ORDINALS.values())]
        if all(stated) and str(params.named(name)) not in map(str, stated):
            found += [sentence for sentence in sentences if _read(sentence, name, False, 0)]
    return found


def _read(text: str, name: ParamName, example: bool, position: int) -> Any:
    value, convert, phrases = _PHRASES[name]
    main, asides = _without_asides(text)
    stated = _first(phrases, main)
    for place, aside in asides:
        # A bare value counts only in the sentence that states the parameter, or in the next.
        follows = stated and stated.start() <= place and main[stated.end() : place].count(".") <= 1
        for clause in re.split(r";|(?<=example),|(?<=puzzle),(?! (?:the|there|it)\b)", aside):
            if not _applies(clause, example, position):
                continue
            clause = re.sub(rf"(?:{_ORDINAL}|last) (?:two|three|one)\b", "", clause)
            patterns = [*phrases, value] if follows or (name == "password" and "password" in text.lower()) else phrases
            if special := _first(patterns, clause):
                return convert(next(filter(None, special.groups())))
            if stated and stated.start() <= place <= stated.end():
                return None  # these grids have another value, and it was not understood
    return convert(next(filter(None, stated.groups()))) if stated else None


@lru_cache(maxsize=16)  # each grid of a section asks, for each parameter
def _without_asides(text: str) -> tuple[str, list[tuple[int, str]]]:
    """What holds for all grids, and each remark on some of them with its place in that."""
    main, asides, end = "", [], 0
    for found in matches(_ASIDE, text):
        main, end = main + text[end : found.start()], found.end()
        asides.append((len(main), found[1] or found[2]))
    main += text[end:]
    for found in re.finditer(r"[^.]+", main):
        if search(rf"\b{_SCOPE}\b", found[0]) and "or example" not in found[0]:
            asides.append((found.start(), found[0]))
            main = main[: found.start()] + " " * len(found[0]) + main[found.end() :]
    return main, asides


def _first(patterns: Iterable[str], text: str) -> re.Match[str] | None:
    return next(filter(None, (search(pattern, text) for pattern in patterns)), None)


def _applies(clause: str, example: bool, position: int) -> bool:
    if re.search(r"[Ee]xample|[Ss]ample", clause):
        return example
    if example:
        return False
    if several := re.search(r"first (two|three)\b", clause):
        return position < _VALUES[several[1]]
    return any(_ORDINALS[ordinal] == position for ordinal in re.findall(_ORDINAL, clause))
