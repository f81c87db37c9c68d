"""Finds the genre and modifiers that a title names. A title only proposes: the printed rules decide."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple, TypeVar

from rapidfuzz import process, utils
from rapidfuzz.distance import Levenshtein

from solvers.parts.foreign_titles import FOREIGN_TITLES
from solvers.parts.registry import (
    Genre,
    UnknownGenreError,
    added,
    find_genre,
    find_modifier,
    genre_names,
    modifier_names,
)

T = TypeVar("T")

_LOOK_ALIKES = str.maketrans(
    "АВЕКМНОРСТУХІЅавекмнорстухіѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧοı⊥", "ABEKMHOPCTYXISabekmhopctyxisABEZHIKMNOPTYXoiI"
)
_REMARK = (  # says nothing of the rules
    r"(?:from|see|as in|cf\.?|same as|moved)\b[^()]*\d[^()]*|(?:round|page|part|puzzle|grid|no\.?) ?\d+|continued"
    r"|cont\.?|example|classic|standard|(?:very )?(?:easy|hard)|medium|difficult|expert|small|large|big|giant"
    r"|\d+ ?[x×] ?\d+"
)
_ASIDE = re.compile(rf"\((?:{_REMARK})\)|(?: [-–—]|[:,]) (?:{_REMARK})$| \d+ ?[x×] ?\d+$", re.IGNORECASE)
_USUAL = r"classics?|standard|basic|normal|regular|traditional|original"
_PLAIN = re.compile(
    rf"^(?:(?:{_USUAL}|giant|mini|small|big|large|easy|hard|\d+ ?[x×] ?\d+) )+"
    rf"|(?: (?:{_USUAL}|#?[1-9]|\d\d? ?[-–&] ?\d\d?|(?-i:II|III|IV|I)))+$",
    re.IGNORECASE,
)
_MARK = r"(?:\w+ )?(?:numbers|letters|circles|regions|stars|clues|arrows)"
_HOW_IT_LOOKS = re.compile(rf" \({_MARK}(?:(?:,| and| with) [a-z ]+)?\)$| [-–—] (?:mark|find|draw) the [^()]*$")
_EASY_AS_A_WORD = re.compile(r"\b((?i:easy as)) [A-Z]{3,6}\b")
_ALIAS = re.compile(r"[ ,(]+(?:a\.? ?k\.? ?a\b\.?|also known as|also called) +", re.IGNORECASE)
_SIGN_OF_A_TWIST = re.compile(r"\([^\w()]+\)|[+²³]\s*$")  # "Kakuro (?)", "LITS+"
_NO_LETTER = re.compile(r"[\W_]+")
_NEAREST = 3  # names to suggest
_OCR_TWINS = (("rn", "m"), ("vv", "w"), ("1", "i"), ("l", "i"), ("0", "o"), ("5", "s"))
_JOINING_WORDS = ("with", "and", "plus", "variant", "variation", "hybrid")
_MOST_WORDS = 10
_OWN_NAMES = {  # variants whose names do not hold their genre's
    "duodoku": "sudoku+overlapping",
    "dualdoku": "sudoku+overlapping",
    "multisudoku": "sudoku+overlapping",
    "antiwindoku": "sudoku+anti-windoku",
    "sumscrapers": "skyscrapers+sums",
    "haido": "skyscrapers+haido",
    "pata": "tapa+pata",
    "polygraph": "slitherlink+polygraph",
    "litsplus": "lits+empty-regions",
    "nuriminous": "nurikabe+pentomino-islands",
    "nurikabetapa": "nurikabe+tapa-clues",
    "shikakufillomino": "fillomino+all-rectangles",
    "sumfillomino": "fillomino+killer",
    "notaseasyasabc": "easy-as+not-first",
}
_AMBIGUOUS = {
    **dict.fromkeys(("pentomino", "pentominos", "pentominoes"), ("pentominous", "pentomino-division")),
    "islands": ("nurikabe",),
}


class _Part(NamedTuple):
    """What some words of a title may name."""

    genre: str | None
    modifiers: tuple[str, ...]  # one name may mean another thing in another genre, as "Full" does


def match_title(title: str, by_ocr: bool = False, implied: str | None = None) -> Genre | None:
    """None unless every word is understood. `implied` is the genre of a title that names only modifiers."""
    name, *aliases = _ALIAS.split(_ASIDE.sub("", title).strip())
    plainer = _EASY_AS_A_WORD.sub(r"\1", _HOW_IT_LOOKS.sub("", name))
    found = _match(name, by_ocr, implied) or (_match(plainer, by_ocr, implied) if plainer != name else None)
    if found or not aliases:
        return found
    # An unknown name goes by its alias, but "Tapa (Rotator) a.k.a. Tapa" has a twist that the alias hides.
    return None if "(" in name else _match(aliases[0], by_ocr, implied)


def match_bare_variant(title: str, by_ocr: bool) -> Genre | None:
    """Outside a Sudoku contest, a title such as "X-Sums" most likely means a Latin square with that rule."""
    return match_title(title, by_ocr, "latin-square")


def _match(title: str, by_ocr: bool, implied: str | None) -> Genre | None:
    genres, plain = _genres(len(added)), _PLAIN.sub("", title.strip())
    slug = _look_up(_fold(title), genres, by_ocr) or _look_up(_fold(plain), genres, by_ocr)
    if slug and not (implied and _fold(title) in _modifiers(len(added))):
        return find_genre("+".join([slug, *_made_for(slug, _Part(slug, _modifiers(len(added)).get(_fold(title), ())))]))
    if own := _OWN_NAMES.get(_fold(plain)) or (re.fullmatch(_USUAL, plain, re.IGNORECASE) and implied):
        return find_genre(own)
    if _SIGN_OF_A_TWIST.search(title):
        return None
    for text in dict.fromkeys((title, plain)):  # "Search 9" is a name, and "Tapa 2" is not
        words = tuple(word for word in re.findall(r"[^\s()\[\]/,:+&–—-]+", text) if _fold(word))
        # Only the cut into the longest names counts: "X-Sums" that does not fit is no "X" with "Sums".
        parts = next(_splittings(words, by_ocr), []) if len(words) <= _MOST_WORDS else []
        if found := _joined(parts, implied):
            return found
    return find_genre(slug) if slug else None


def _made_for(genre: str, part: _Part) -> list[str]:
    """A genre's other name may also be that of a modifier made for it alone, and then means both: "Tango"."""
    return [slug for slug in part.modifiers if (each := find_modifier(slug)) and list(each.only) == [genre]][:1]


def namesakes(title: str) -> list[Genre]:
    """The other genres that go by this title too. The printed rules tell which is meant."""
    return [find_genre(slug) for slug in _AMBIGUOUS.get(_fold(_PLAIN.sub("", _ASIDE.sub("", title).strip())), ())]


def nearest_names(title: str) -> list[str]:
    names = dict.fromkeys(name for own in (*genre_names().values(), *modifier_names().values()) for name in own)
    return [name for name, _, _ in process.extract(title, [*names], processor=utils.default_process, limit=_NEAREST)]


def _splittings(words: tuple[str, ...], by_ocr: bool) -> Iterator[list[_Part]]:
    """The ways to cut the words into names, the longest names first."""
    if not words:
        yield []
    for length in range(len(words), 0, -1):
        folded = _fold("".join(words[:length]))
        genre, modifiers = _look_up(folded, _genres(len(added)), by_ocr), _modifiers(len(added))
        part = _Part(genre, _look_up(folded, modifiers, by_ocr) or ())
        if any(part) or (length == 1 and folded in _JOINING_WORDS):
            yield from ([part, *rest] if any(part) else rest for rest in _splittings(words[length:], by_ocr))


def _joined(parts: list[_Part], implied: str | None) -> Genre | None:
    genres = [part.genre for part in sorted(parts, key=lambda part: bool(part.modifiers)) if part.genre]
    only_modifiers = all(part.modifiers for part in parts) and bool(parts)
    for base in ([implied] if implied and only_modifiers else []) + genres:
        # "Akari (Light Up)" names one genre twice.
        meanings = [own for part in parts if (own := _made_for(base, part) if part.genre == base else _meanings(part))]
        for others in product(*meanings):
            with suppress(UnknownGenreError):
                return find_genre("+".join([base, *sorted(set(others))]))
    return None


def _meanings(part: _Part) -> list[str]:
    """A modifier that is made for certain genres, or changes a rule of theirs, comes before one that fits any."""

    def fits_any(slug: str) -> bool:
        modifier = find_modifier(slug)
        return not (modifier and (modifier.only or modifier.drops or modifier.switches))

    return [*sorted(part.modifiers, key=fits_any), *filter(None, [part.genre])]


@cache
def _genres(_plugged_in: int) -> dict[str, str]:
    own = genre_names()
    foreign = {_fold(name): slug for slug in own for name in FOREIGN_TITLES.get(slug, ())}
    return foreign | {_fold(name): slug for slug, names in own.items() for name in (slug, *names)}


@cache
def _modifiers(_plugged_in: int) -> dict[str, tuple[str, ...]]:
    """Under each name, the modifier whose own name it is comes first."""
    ranked = sorted((place > 0, slug, name) for slug, own in modifier_names().items() for place, name in enumerate(own))
    found: dict[str, tuple[str, ...]] = {}
    for _, slug, name in ranked:
        found[_fold(name)] = (*found.get(_fold(name), ()), slug)
    return found


@lru_cache(maxsize=4096)
def _fold(text: str) -> str:
    if not text.isascii():
        text = unicodedata.normalize("NFKD", text).translate(_LOOK_ALIKES)
    letters = text.casefold().replace("+", "plus")
    return letters if letters.isalnum() else _NO_LETTER.sub("", _SIGN_OF_A_TWIST.sub("variant", letters))


def _look_up(folded: str, names: dict[str, T], by_ocr: bool) -> T | None:
    if folded in names or not by_ocr:
        return names.get(folded)
    near: dict[int, set[T]] = {}
    close = process.extract_iter(folded, [*names], scorer=Levenshtein.distance, processor=_blur, score_cutoff=2)
    for name, distance, _ in close:
        # Short names get no slack: Kakuro and Kazuro, or Tapa and Tapas, are different puzzles.
        if distance <= (0 if len(name) < 7 else 1 if len(name) < 16 else 2):
            near.setdefault(distance, set()).add(names[name])
    nearest = near[min(near)] if near else set()
    return nearest.pop() if len(nearest) == 1 else None


@lru_cache(maxsize=4096)
def _blur(folded: str) -> str:
    for seen, meant in _OCR_TWINS:
        folded = folded.replace(seen, meant)
    return folded
