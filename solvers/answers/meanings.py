"""Which kinds of cell a description stands for, such as "not part of the snake"."""

import re

from solvers.answers.kinds import negated
from solvers.answers.vocabulary import plain
from solvers.answers.words import GLUE
from solvers.parts.registry import Genre

NEGATIONS = frozenset({"not", "no", "without"})
UNCLEAR = "unclear"  # stands among the kinds for a negation of something else
_LINKS = """
    a the any is part of in on to by contain cover visit go through belong appear enter cell square it them you make
    formed take all at there itself into shape piece run each that row column line and or for if circle
"""
_AFTER_NEGATION = NEGATIONS | set(_LINKS.split())

_OWN_NAME = "empty clue given inside outside loop straight turn rectangular odd even star ship mine light tent tree"
_PLAIN_KINDS = {
    **{word: word for word in _OWN_NAME.split()},
    **dict.fromkeys(("shaded", "black", "grey", "wall", "snake"), "shaded"),
    **dict.fromkeys(("unshaded", "white", "island", "cave"), "not shaded"),
    "crossed": "cross",
    "uncrossed": "not cross",
    "hole": "block",
    "positive": "+",
    "negative": "-",
    "nonempty": "filled",
}
_PARTS = {"line": "loop", "regions": "region", "values": "number"}  # nouns that name no kind of cell
_IN_NAMINGS = {"block": "shaded", "gap": "empty", "horizontal": "horizontal", "vertical": "vertical"} | dict.fromkeys(
    ("number", "digit"), "number"
)
_FILLER = GLUE | {"if", "piece", "run", "character", "letter", "instead", "circle", "shape", "region", "one", "fill"}


def are_opposite(kind: str, other: str) -> bool:
    return kind == negated(other) or {kind, other} in ({"inside", "outside"}, {"ship", "not shaded"})


class Glossary:
    """The words for a genre's kinds of cell: the plain ones, and the nouns that it declares."""

    def __init__(self, genre: Genre) -> None:
        self.kinds = dict(_PLAIN_KINDS)
        self.nouns: dict[str, str] = {}  # the plain word for each noun that the vocabulary lacks
        self.shapes: list[str] = []  # the kind of cell that pentominoes and the like cover, unless they fill the grid
        self.has_scattered_clues = bool(genre.marks.values) and not (
            genre.marks.in_every_cell or "values" in genre.nouns
        )
        for thing, nouns in genre.nouns.items():
            for noun in nouns:
                if " " not in noun:
                    self._learn(noun.lower(), thing)
        if set(genre.nouns.get("inside", ())) & set(genre.nouns.get("unshaded", ())):
            same = {"inside": "not shaded", "outside": "shaded"}
            self.kinds = {word: same.get(kind, kind) for word, kind in self.kinds.items()}

    def _learn(self, noun: str, thing: str) -> None:
        """A word that the phrases need, such as "block", keeps its meaning."""
        kind = {"unshaded": "not shaded", "line": "loop"}.get(thing, thing)
        known = plain(noun)
        if known == "arrow":  # a "triangle" is then no key mark, but what a cell is filled with
            known, kind = None, "filled"
        if known is None:
            self.nouns[noun] = _PARTS.get(thing, noun)
        if thing in ("regions", "values") or (thing == "line" and known is None):
            return
        if known is None or known in _PLAIN_KINDS or known == "sea":
            self.kinds[known or noun] = kind
        elif known == "shape":
            self.shapes = [kind]

    def mentioned(self, words: list[str], more: dict[str, str] | None = None) -> list[str]:
        """The kinds among the words of one sentence. A negation belongs to the next of them, or else the last."""
        glossary = self.kinds | (more or {})
        if {"straight", "turn", "inside", "outside", "horizontal", "vertical"} & set(words) & glossary.keys():
            words = [word for word in words if word not in ("loop", "cave")]
        if {"horizontal", "vertical"} & set(words) & glossary.keys():
            words = [word for word in words if word != "straight"]
        kinds: list[str] = []
        negative = False
        for word in words:
            if negative and word not in glossary and word not in _AFTER_NEGATION:
                return [*kinds, UNCLEAR] if set(words) & glossary.keys() else []
            if word in NEGATIONS:
                negative = not negative
            elif word in glossary:
                kinds.append(negated(glossary[word]) if negative else glossary[word])
                negative = False
        if negative and kinds:
            # "The loop does not visit" is of the loop; "turns without a circle" are still turns.
            last = max(index for index, word in enumerate(words) if word in glossary)
            if {"without", "circle"} & set(words[last:]) or words[last + 1] in ("cell", "square"):
                return [*kinds, UNCLEAR]
            kinds[-1] = negated(kinds[-1])
        return list(dict.fromkeys(kinds))

    def meant(self, description: str) -> list[str] | None:
        """The kinds that a description covers. None unless every word is accounted for."""
        words = re.sub(r"(?: (?:and|or|enter|then|but))+$", "", description).split()
        if not set(words) <= _FILLER | NEGATIONS | self.kinds.keys() | _IN_NAMINGS.keys():
            return None
        kinds = self.mentioned(words, _IN_NAMINGS)
        if UNCLEAR in kinds:
            return None
        if len(kinds) > 1 and not {"or", "and"} & set(words):
            # A "shaded number" is shaded, and a "black clue cell" is a clue.
            vague = ("number", "not shaded", "shaded") if {"clue", "given"} & set(kinds) else ("number",)
            kinds = [kind for kind in kinds if kind not in vague]
            if len(kinds) > 1:
                return None
        if not kinds and ("shape" in words or (self.shapes and "piece" in words)):
            kinds = ["empty" if NEGATIONS & set(words) else "not empty"]
        return None if len(kinds) > 1 and NEGATIONS & set(words) else kinds or None
