"""The characters that a paragraph names: one for each kind of cell, or one for a line with nothing in it."""

import re

from solvers.answers.characters import as_digit, as_printed
from solvers.answers.meanings import NEGATIONS, Glossary, are_opposite
from solvers.answers.unread import Unread
from solvers.answers.words import GLUE
from solvers.wording.patterns import rewritten

Naming = tuple[str, str]  # a description, and the character to enter for it

_OTHERWISE = re.compile(
    r"(?:(?:for|in|each|any|all|the|a|is|mean|of|and|enter) )*"
    r"(?:otherwise|other\b|another|remaining|rest|(?:any|every)thing otherwise|if (?:it is )?not$)"
)
_REARRANGED = (
    (r"^([^<]*cell[^<]*) is (?:enter|count)(?: as| by| with)?(?: a| the letter| the digit)? (<\S+>)$", r"\2 for \1"),
    (r"(?<=\w )((?:clue|given|number|black|tree) cell) (?:is|count as) (<\S+>)$", r"\2 for \1"),
    (r"(?:(?:as )?a (?:string|run) of (?:digit )?)?(<\S+>) (?:and|or) (<\S+>) (?=(?:where |with )?(?:\1|\2))", ""),
    (r"(<\S+>) (?:and|or) (<\S+>) for ([^<]+?) (?:and|or) ([^<]+?)(?: respectively)?$", r"\1 for \3 \2 for \4"),
    (
        r"^([^<]*?)((?:a )?\w+(?: cell)?) (?:is|mean) (<\S+>) (?:and )?([^<]+) (?:is|mean) (<\S+>)$",
        r"\1 \3 for \2 \5 for \4",
    ),
    (r"^(?:each|a) (\w+(?: cell)?) is a (<\S+>) (?:and )?([^<]+) is a (<\S+>)$", r"\2 for \1 \4 for \3"),
    (r"(<\S+>) or (<\S+>) for each ([^<]+) or ([^<]+)$", r"\1 for \3 \2 for \4"),
    (r"(?:where|if) there is not one", "otherwise"),
    (r"(<\S+> (?:for|if|mean) [^<]+) otherwise (?:enter )?(<\S+>)$", r"\1 \2 otherwise"),
    (r"^((?:if|for)(?: (?!enter)\w+)+) enter (<\S+>)(?= [^<]*$)(?! instead| for| if)", r"\2 \1 <>"),
)
_NOTHING = NEGATIONS | {"none", "nothing", "empty"}
_ABOUT_NOTHING = {"if", "run", "block", "piece", "horizontal", "vertical", "instead", "character", "digit", "letter"}
_THROUGHOUT = {"only", "all", "whole", "entire", "entirely"}
# The characters of the Grand Prix, which slips of OCR are mended towards.
_USUAL = {"straight": "I", "rectangular": "I", "turn": "L", "not rectangular": "L", "star": "S", "outside": "X"}
_BROAD = ("shaded", "number", "loop", "inside", "outside", "empty")  # after any other kind, and in this order


def take_namings(said: Unread) -> list[Naming]:
    """Takes "<X> for an empty cell" and "if the cell is empty enter <X>" out of the sentences."""
    namings = [
        (re.sub(r" ?<\S+>", "", clause), re.split("[<>]", clause)[1]) for clause in said.facts.get("nothing", ())
    ]
    for index, sentence in enumerate(said.sentences):
        clause, _, rest = rewritten(sentence, _REARRANGED).partition(" <>")
        parts = [part.strip() for part in re.split(r"<(\S+)>", clause)]
        texts, characters = parts[::2], parts[1::2]
        if not characters:
            lead, texts = texts[0], []
        elif not set(texts[-1].split()) <= GLUE | {"instead"}:
            lead, texts = re.sub(r"\b(?:a|the|single) (?:single )?(?:character|letter|digit)$", "", texts[0]), texts[1:]
        else:
            cut = re.search(r".*(?=\bif\b)|.*(?=\benter (?!.*\benter\b).*\b(?:as|with|by)$)|", texts[0])
            assert cut is not None
            lead, texts = cut[0], [texts[0][cut.end() :], *texts[1:-1]]
        namings.extend(zip(texts, characters, strict=True))
        said.sentences[index] = " ".join(f"{lead} {rest}".split())
    return namings


def is_for_a_line(naming: Naming) -> bool:
    return bool({"row", "column", "line", "none", "there", "such"} & set(naming[0].split()))


def for_nothing(namings: list[Naming], measured: list[str], said: Unread, glossary: Glossary) -> str | None:
    """The only character that a list of numbers or shapes can name is the one for a line with nothing in it."""
    for description, character in namings:
        words = description.split()
        lacking = " ".join(
            word for word in words if word not in _NOTHING | _ABOUT_NOTHING | {"shape", "one", "count", "entirely"}
        )
        kinds = glossary.meant(lacking) if set(lacking.split()) - GLUE else []
        fits = kinds is not None and {*kinds, *(f"not {kind}" for kind in kinds)} >= set(measured if kinds else ())
        if _THROUGHOUT & set(words) and not _NOTHING & set(words):  # "0 if the whole row is outside"
            fits = len(kinds or ()) == len(measured) == 1 and are_opposite(*(kinds or ()), *measured)
        else:
            fits = fits and bool(_NOTHING & set(words))
        said.require(fits and len(namings) == 1, description)
        said.require(len(as_digit(character)) == 1, f"<{character}>")
    return namings[0][1] if namings else None


def renaming(namings: list[Naming], said: Unread, glossary: Glossary) -> dict[str, str]:
    """Narrow kinds come first: "a shaded cell" takes its character before "a cell that is not on the loop"."""
    named: dict[str, str] = {}
    for description, character in namings:
        if other := _OTHERWISE.match(description):
            kinds = ["any"] if set(description[other.end() :].split()) <= GLUE | {"one"} else None
        else:
            kinds = glossary.meant(description)
        said.require(
            kinds and not re.search(r"number of|contain(?: a| the)?$", description), description or f"<{character}>"
        )
        for kind in kinds or ():
            said.require(named.setdefault(kind, character) == character, description)
    keys: dict[str, str] = {}
    for index, kind in enumerate(sorted(named, key=_breadth)):
        usual = _USUAL.get(kind, "X" if kind in ("any", "empty") or kind.startswith("not ") else "O")
        keys[kind] = chr(0xE000 + index) if usual in keys.values() else usual  # a key that nothing is read as
    printed = as_printed({keys[kind]: character for kind, character in named.items()})
    # Two kinds of cell under one character are a misreading, except that a loop's shaded cells may count as unused.
    distinct = printed is not None and len(set(printed.values())) >= len(namings) - (len(namings) > 2)
    said.require(distinct, " ".join(f"<{character}>" for character in named.values()))
    return {kind: printed[key] for kind, key in keys.items()} if printed else {}


def _breadth(kind: str) -> int:
    if kind == "any" or kind.startswith("not "):
        return len(_BROAD) + (kind == "any")
    return _BROAD.index(kind) if kind in _BROAD else -1
