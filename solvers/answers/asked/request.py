"""The words that are left to be weighed, and the kinds of cell among them."""

from typing import Any

from solvers.answers.kinds import negated
from solvers.answers.meanings import NEGATIONS, UNCLEAR, Glossary
from solvers.answers.phrases.parts import CELL, THE, any_of
from solvers.answers.scheme import Scheme
from solvers.answers.unread import Unread

Measure = dict[str, Any]  # fields of a scheme
RUN = r"run|block|piece|consecutive"
LENGTH = r"length|width|size"
_NO_CELL = rf"run|block|piece|region|line|each|loop (?!{CELL})"
CELL_COUNT = rf"(?:number of|count) {THE}(?:(?!{_NO_CELL})\w+ ){{0,4}}(?:{CELL}|circle)"
COUNT = r"number of|count"
_EACH_SHAPE = r"(?:each|distinct|separate|same|its|per) (?:\w+ )?shape|letter|size"


class Asked:
    def __init__(self, said: Unread, scheme: Scheme, glossary: Glossary, *, names_cells: bool) -> None:
        self.said, self.scheme, self.glossary, self.names_cells = said, scheme, glossary, names_cells
        self.rivals: list[Measure] = []  # against custom, so only a printed example can speak for them
        self.each_cell = said.says("each-cell") or said.has(rf"each (?:of (?:the|its) )?{CELL}")
        self.crosses = said.take(rf"crossed(?! {CELL})")
        self.kinds = list(dict.fromkeys(k for text in said.sentences for k in glossary.mentioned(text.split())))
        if glossary.shapes and not self.kinds and said.has(f"{CELL_COUNT}|{RUN}") and not said.has(_EACH_SHAPE):
            # Among loose pieces, "pentomino cells" are the shaded ones.
            negative = said.has("|".join(NEGATIONS))
            if said.take("shape"):
                self.kinds = [negated(kind) if negative else kind for kind in glossary.shapes]
                said.take("|".join(NEGATIONS))
        self.a_kind = any_of(glossary.kinds)
        said.require(UNCLEAR not in self.kinds, " ".join(NEGATIONS))

    def take_kinds(self, most: int = 1) -> list[str]:
        if 0 < len(self.kinds) <= most:
            # Black and white circles are a shading. Any other circles are clues, and narrow the kind.
            circles = ["circle"] if set(self.kinds) <= {"shaded", "not shaded"} else []
            used = {*self.glossary.kinds, *NEGATIONS, *circles}
            for index, text in enumerate(self.said.sentences):
                if self.glossary.mentioned(text.split()):
                    self.said.sentences[index] = " ".join(word for word in text.split() if word not in used)
        return self.kinds[:most]

    def each_kind(self, spell: str, **more: Any) -> list[Measure]:
        """Whether a cell with a clue is "empty" is open, unless the paragraph says so."""
        kinds = self.take_kinds()
        readings = [kinds]
        if kinds == ["empty"] and not self.said.says("counts-as", "with-clues"):
            readings.append(["bare"])
        elif kinds == ["not turn"]:  # the cells off the loop may be among them or not
            readings.insert(0, ["straight"])
        return [{"spell": spell, "of": of, **more} for of in readings]

    def axes(self) -> list[str]:
        """The words for the direction of the selected lines."""
        scheme = self.scheme
        upright = scheme.columns or scheme.select == "every-column" or "c" in "".join(scheme.lines)
        level = scheme.select != "every-column" and scheme.expects != ["columns"]
        return ["horizontal"] * level + ["vertical"] * upright
