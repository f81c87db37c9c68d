"""Turns the words of a rules text into terms, so that two ways of saying one thing compare as equal."""

import re
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import product
from pathlib import Path

from solvers.wording.number_words import NUMBER_WORDS
from solvers.wording.patterns import Replacement, rewritten

Phrases = Mapping[tuple[str, ...], tuple[str, ...]]  # a phrase's stems, and its terms

_TABLES: dict[str, dict[str, str]] = tomllib.loads(Path(__file__).with_name("lexicon.toml").read_text(encoding="utf-8"))
THINGS = frozenset(_TABLES["things"])
_FILLERS = frozenset(_TABLES.pop("plain")["words"].split())
TELLING = frozenset(term for term in _TABLES["telling"] if "!" not in term)

_GLUE = frozenset({"IS", "HOLD", "MUST", "AND", "OR", "THAT", "BREAK", "TELLS", "EXACT", "EVEN", "GRID", "ALL"})
_LONGEST_NOUN = 2  # words
_WORD = re.compile(r"\d+x\d+|\d+-\d+|[^\W_]+|[,;:().]")
_ENDING = re.compile(r"(?<=\w{3})(?:ings?|ed|(?<=[hxs])es|(?<![su])s)$")
_Y_ENDING = re.compile(r"(?<=\w\w)ie[sd]$")
_DOUBLED = frozenset(2 * letter for letter in "bcdfghjklmnpqrtvwxyz")
_OWN_STEMS = {"shaded", "numbered", "turned", "moved", "crossed", "painted", "counting", "counted", "bordered"}
_OWN_STEMS |= {"including", "included", "bordering", "coded", "leaving", "keeping", "ignoring", "blackened"}
_OWN_STEMS |= {"darkened", "blacked", "lits", "note", "notes", "missing"}
_NUMBERS = {word: str(value) for value, word in enumerate(NUMBER_WORDS)} | {"single": "1", "once": "1"}
_NUMBERS |= dict.fromkeys("kx", "n")


def _figure(word: str) -> str:
    return _NUMBERS.get(word, word)


def _range(found: re.Match[str]) -> str:
    return "-".join(map(_figure, filter(None, found.groups())))


# Each respelling calls for one of these, and most sentences have none.
_RESPELT = re.compile(r"[\d'’‘`/(–—•]| - |cant|can not|[ei]\. ?[eg]|by[ -]t|twice|time|(?:zero|one) (?:to|and)")
_RESPELLINGS: list[tuple[str, Replacement]] = [
    (r"[’‘`]", "'"),
    (r"\bcan'?t\b|\bcan not\b", "cannot"),
    (r"\bwon't\b", "will not"),
    (r"n't\b", " not"),
    (r"\b(?:e\. ?g|i\. ?e)\b\.?", "for example"),
    (r"\b(it|there|that)'s\b", r"\1 is"),
    (r"'re\b", " are"),
    (r"'s\b", ""),
    (r"\b(two|three|2|3)[ -]by[ -](two|three|2|3)\b", lambda found: "x".join(map(_figure, found.groups()))),
    (r"\b(than|most|exactly|least|to) twice\b", r"\1 2 times"),
    (r"(?<!than )\btwo times\b", "twice"),
    (r"\b(?:one|1) time\b", "once"),
    (r"\b(\d)-\1 (?:to|through) (\d)-\2\b", "the set"),  # of dominoes
    (r"(?<=\d) ?[x×*] ?(?=\d)", "x"),
    (r"\bsquare (?:of )?(\dx\d)", r"\1 cells"),
    (rf"\b(?:between (zero|one) and|(zero|one) to) ({'|'.join(NUMBER_WORDS)})\b(?<!one)", _range),
    (r"(?<=\d) ?(?:to|through|thru|up to|[-–—~]|\.\.+|…) ?(?=\d)", "-"),
    (r"(?<!dot )(?<!circle )\bbetween (\d+) and (\d+)", r"\1-\2"),
    (r"\b(\d) ?(?:to|through|up to|[-–—~]|\.\.+|…) ?\(?[nxk]\b(?: ?[-–−] ?\d\)?)?", r"\1-0"),  # 0 stands for N
    (r"\b([01])(?:, \d)+,? (?:and so on|etc|\.\.+|…)", r"\1-0"),
    (r"\b([01])(?:, \d)+,? (?:and|or) (\d)\b", r"\1-\2"),
    (r"\b([01])(?:, \d)+, (\d)\b", r"\1-\2"),
    (r"\([\da-f]\)|(?:^|(?<=[.;:,] )|(?<=and ))\d\)|^\d\. ", ";"),  # the numbers of a list's items
    (r" [-–—•] ", " ; "),
    (r"\b[nk] ?[-+−] ?1\b", "off by 1"),
    (r"(?<=\d)\+", " or more"),
    (r"/", " or "),
]


@cache
def stem(word: str) -> str:
    if word in _OWN_STEMS:
        return "number" if word == "numbered" else word
    if word.endswith(("s", "ed", "ing")):
        word = _ENDING.sub("", _Y_ENDING.sub("y", word))
    word = word.removesuffix("e") if len(word) > 3 else word
    return word[:-1] if word[-2:] in _DOUBLED else word


@lru_cache(maxsize=4096)
def words_of(text: str) -> tuple[str, ...]:
    text = text.casefold()
    respellings = _RESPELLINGS if _RESPELT.search(text) else ()
    return tuple(_WORD.findall(rewritten(text, respellings)))


@cache
def _choices(word: str) -> list[str]:
    optional = len(word) > 1 and word.endswith("?")
    return [*map(stem, word[: -1 if optional else None].split("/")), *[""] * optional]


def _spellings(phrase: str) -> Iterable[tuple[str, ...]]:
    spellings = product(*map(_choices, phrase.split()))
    return (tuple(filter(None, chosen)) for chosen in spellings) if "?" in phrase else spellings


def phrases_of(table: Iterable[tuple[str, Iterable[str]]]) -> Phrases:
    return {stems: tuple(terms.split()) for terms, listed in table for each in listed for stems in _spellings(each)}


@cache
def common_phrases() -> Phrases:
    entries = [entry for table in _TABLES.values() for entry in table.items()]
    return phrases_of((terms, filter(None, re.split(r"(?<![ /]),\s", listed))) for terms, listed in entries)


@cache
def _longest_phrases() -> dict[tuple[str, ...], int]:
    """By their first two words."""
    return {phrase[:2]: len(phrase) for phrase in sorted(common_phrases(), key=len) if len(phrase) > 1}


def terms_of(words: Sequence[str], nouns: Phrases) -> list[str]:
    """Terms are in capitals. Numbers become figures, and any other word stays as it is."""
    stems, common, longest_from = tuple(map(stem, words)), common_phrases(), _longest_phrases()
    terms: list[str] = []
    at = 0
    while at < len(stems):
        pair = stems[at : at + _LONGEST_NOUN]
        longest = longest_from.get(pair) or (_LONGEST_NOUN if pair in nouns else 1)
        for length in range(min(longest, len(stems) - at), 0, -1):
            phrase = stems[at : at + length]
            if (found := nouns.get(phrase, common.get(phrase))) is not None:
                terms += found
                break
        else:
            terms.append(_NUMBERS.get(words[at], words[at]))
        at += length
    return terms


@cache
def known_stems() -> frozenset[str]:
    in_phrases = {word for phrase in common_phrases() for word in phrase}
    return frozenset(in_phrases | set(map(stem, [*_NUMBERS, *_FILLERS])))


@cache
def _filler_stems() -> frozenset[str]:
    return frozenset(map(stem, _FILLERS))


@cache
def is_filler(term: str) -> bool:
    return stem(term) in _filler_stems() or term in _GLUE or not term[0].isalnum()


@cache
def is_foreign(term: str) -> bool:
    """A word that no rule is told in, as most of a story's are."""
    return term.isalpha() and term.islower() and stem(term) not in _filler_stems()
