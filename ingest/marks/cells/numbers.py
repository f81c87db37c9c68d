"""The numbers and letters in a grid's cells, gathered and then read in one batch."""

from dataclasses import dataclass, field
from functools import cached_property, partial

import numpy as np

from ingest.averages import percentile
from ingest.figures.reading import CLEAR, Reading
from ingest.marks.ground import INKED
from ingest.marks.sheet import CELL, grown
from ingest.marks.sighting import CellInk
from ingest.marks.tiles import Blot, Tiles, is_speck, join_blots, pieces_of, with_pale_strokes
from ingest.marks.writing import Writing, cut_writing, longest_of, read_writings
from ingest.ocr.glyphs import Ranked
from ingest.ocr.tokens import narrowed
from ingest.page import Chars, Image
from solvers.puzzles.coordinates import Cell, Heading, place_name
from solvers.puzzles.marks import DIGITS, LETTERS, Marks, Values

_SURE_WITHOUT_GENRE = 0.92  # with every digit and letter to choose from, any drawing is rather like one of them
_SMALL = 0.55
_LOOK_ALIKES = str.maketrans("OI", "01")


@dataclass
class _Found:
    cell: Cell
    writing: Writing
    strength: float
    blot: Blot
    side: Heading | None = None

    @property
    def height(self) -> float:
        return self.blot.box.height / CELL


@dataclass
class Numbers:
    tiles: Tiles
    marks: Marks
    chars: Chars
    reading: Reading
    claims: CellInk
    values: list[_Found] = field(default_factory=list)
    sides: list[_Found] = field(default_factory=list)
    tags: list[_Found] = field(default_factory=list)

    @cached_property
    def pointed(self) -> set[Cell]:
        """The cells whose arrow was found on their side."""
        return {mark.at for mark in self.reading.marks if mark.kind == "arrows"}

    def add_side(self, cell: Cell, side: Heading, ink: Image, blots: list[Blot]) -> None:
        self.sides.append(self._found(cell, ink, _main_line(blots)[0], side))

    def add_values(self, cell: Cell, ink: Image, blots: list[Blot], *, tagged: bool) -> None:
        if not blots:
            return
        values = self.marks.values
        if values is not None and values.operators and _is_one_line(blots):
            found = self._found(cell, ink, join_blots(blots), operators=values.operators)
            if values.most == 1 or (found.writing.operator[0][0] and not is_speck(found.blot)):
                self.values.append(found)
                return
        if values is not None and values.most > 1:
            several_digits = values.allows("10", self.reading.rows, self.reading.cols)
            self.values += [self._found(cell, ink, blot) for blot in (_lines if several_digits else _characters)(blots)]
            return
        if self.marks.cages and not tagged and any(_in_corner(blot) and blot.box.height > 8 for blot in blots):
            self.reading.illegible.append(place_name(cell))  # the clue of a cage that was missed
            return
        if tagged and values is None:
            self.tags.append(self._found(cell, ink, _main_line(blots)[0]))
            return
        if tagged:
            small = [blot for blot in blots if _in_corner(blot)]
            blots = [blot for blot in blots if not _in_corner(blot)]
            if small and not all(map(is_speck, small)):
                self.tags.append(self._found(cell, ink, _main_line(small)[0]))
        if blots:
            main, rest = _main_line(blots)
            if self.reading.blurred and not tagged:
                main = _main_line([with_pale_strokes(blot, ink) for blot in (main, *rest)])[0]
            self.values.append(self._found(cell, ink, main))
            if not self.reading.blurred and any(blot.box.height > 0.15 * CELL for blot in rest):
                self.reading.unexplained.append(place_name(cell))
            elif not self.reading.blurred and not all(map(is_speck, rest)):
                self.reading.stray.append(place_name(cell))

    def is_text(self, cell: Cell, ink: Image, blot: Blot) -> bool:
        """Whether ink that could also be a drawing is clearly a clue in the middle of its cell."""
        values, size = self.marks.values or Values(), (self.reading.rows, self.reading.cols)
        if max(abs(blot.box.x - CELL / 2), abs(blot.box.y - CELL / 2)) > 0.1 * CELL or blot.box.height > 0.7 * CELL:
            return False
        alphabet = values.alphabet if "1" in values.alphabet else LETTERS
        (ranked,) = read_writings([self._found(cell, ink, blot).writing], alphabet, longest_of(values, *size))
        return _top(ranked) >= CLEAR and (ranked[0][0].isalnum() or ranked[0][0] == "?") and ranked[0][0][0] in alphabet

    def _found(self, cell: Cell, ink: Image, blot: Blot, side: Heading | None = None, operators: str = "") -> _Found:
        pieces = pieces_of(blot.mask) if operators else [blot]
        writing = cut_writing(self.tiles.sheet, self.chars, cell, ink, pieces, operators)
        return _Found(cell, writing, float(ink[blot.mask].max()), blot, side)

    def read(self) -> None:
        self._read_batch(self.values, self.marks.values)
        self._read_batch(self.sides, self.marks.side_values)
        self._read_tags()
        if self.marks.in_every_cell:
            seen = {found.cell for found in self.values}
            self.reading.illegible += [place_name(c) for c in np.ndindex(self.tiles.fill.shape) if c not in seen]

    def _read_batch(self, batch: list[_Found], values: Values | None) -> None:
        if not batch:
            return
        if values is None:
            for found in batch:
                if found.height > 0.2 or not self.reading.blurred:
                    self._cannot_explain(found.cell)
            return
        longest = longest_of(values, self.reading.rows, self.reading.cols)
        usual_strength = percentile([found.strength for found in batch], 75)
        usual_height = percentile([found.height for found in batch], 75)
        one_kind = values.most == 1 and not values.operators and batch is self.values and not self.marks.arrows
        centred = max((found.height for found in batch if one_kind and not _in_corner(found.blot)), default=0)
        readings = read_writings([found.writing for found in batch], values.alphabet, longest)
        for found, ranked in zip(batch, readings, strict=True):
            # Print from the back of the paper is fainter than the clues, and dirt is smaller.
            likeness = min(found.strength / usual_strength, 1.5 * found.height / usual_height)
            if found.writing.printed or (values.operators and not self.reading.blurred):  # these are small
                likeness = 1.0
            if likeness >= 0.3:
                self._record(found, ranked, values, likeness)
            no_text = likeness < 0.45 or sum(chance for text, chance in ranked if text) < 0.5
            bold = found.blot.size > 0.25 * CELL and found.strength > max(INKED, 0.6 * usual_strength)
            # A small number in a corner, beside large ones in other cells, is another kind of clue.
            aside = found.height < _SMALL * centred and _in_corner(found.blot) and _top(ranked) >= CLEAR
            if ((no_text and bold) or (aside and ranked[0][0])) and not self.reading.blurred:
                self.reading.stray.append(place_name(found.cell))

    def _record(self, found: _Found, ranked: Ranked, values: Values, likeness: float) -> None:
        allows = partial(values.allows, rows=self.reading.rows, cols=self.reading.cols)
        if values.most > 1 and ranked and len(ranked[0][0]) > 1 and not allows(ranked[0][0]):
            for character in ranked[0][0]:  # small digits that touch
                self._record(found, [(character, min(ranked[0][1], 0.9))], values, likeness)
            return
        if self.reading.blurred and likeness >= 0.6:
            ranked = _as_text(ranked)
        options = narrowed(ranked, allows)
        present = min(1.0, max(0.02, (likeness - 0.3) / 0.3))
        if likeness >= 0.6 and (not options or options[0] == ("", 1.0) or all(not text for text, _ in options)):
            self._cannot_explain(found.cell, printed=found.writing.printed)
            return
        if not self.reading.blurred and likeness >= 0.6:
            if "other" in self.marks.symbols and _sureness(options) < _SURE_WITHOUT_GENRE:
                self._cannot_explain(found.cell)
                return
            if options[0][0] and options[0][1] >= CLEAR and (len(options[0][0]) > 1 or self._stands_free(found)):
                self.claims.claim(found.cell, grown(found.blot.mask, 3), explained=True)
        convert = int if found.side else str
        chances = [(convert(text) if text else None, chance * present) for text, chance in options]
        chances.append((None, 1 - present if options else 1.0))
        if found.side:
            self.reading.add("side", (found.cell, found.side), chances)
        else:
            self.reading.add("value", found.cell, chances)

    def _stands_free(self, found: _Found) -> bool:
        """A line that runs through the cell would pass for a 1."""
        return not (grown(found.blot.mask, 1) & ~self.tiles.inside(*found.cell)).any()

    def _cannot_explain(self, cell: Cell, *, printed: bool = False) -> None:
        if self.reading.blurred and not printed:
            self.reading.illegible.append(place_name(cell))
        else:
            self.reading.unexplained.append(place_name(cell))
        self.reading.add("symbol", cell, [("other", 1.0)])

    def _read_tags(self) -> None:
        """No solver checks a tag, so all must be clear, or settled by there being one of each."""
        tokens = [found.writing for found in self.tags]
        by_alphabet = [read_writings(tokens, alphabet, 1) for alphabet in (DIGITS, LETTERS)]
        readings = max(by_alphabet, key=lambda batch: sum(ranked[0][1] for ranked in batch if ranked))
        taken: set[str] = set()
        for found, ranked in sorted(zip(self.tags, readings, strict=True), key=lambda pair: -_top(pair[1])):
            options = narrowed(ranked, lambda text: text not in taken)
            if _top(options) < 0.9 or not options[0][0]:
                self.reading.key_fault = f"the small character in {place_name(found.cell)} is not clear"
                continue
            taken.add(options[0][0])
            self.reading.key.tags[found.cell] = options[0][0]
        if taken and not all(token.printed for token in tokens) and not _is_a_run(taken):
            self.reading.key_fault = f"the small characters {''.join(sorted(taken))} have gaps, so one may be missed"
        self.reading.key.tags = dict(sorted(self.reading.key.tags.items()))


def _as_text(ranked: Ranked) -> Ranked:
    """Blurred ink as tall and dark as the clues is likelier to be one than its shape alone would say."""
    if not ranked or ranked[0][0]:
        return ranked
    weighed = sorted(((text, chance if text else 0.02 * chance) for text, chance in ranked), key=lambda one: -one[1])
    total = max(1e-3, sum(chance for _, chance in weighed)) / 0.9
    return [(text, chance / total) for text, chance in weighed]


def _sureness(options: Ranked) -> float:
    """Of the likeliest text, whichever of two characters of one shape it is spelt with."""
    best = options[0][0].translate(_LOOK_ALIKES)
    return sum(chance for text, chance in options if text and text.translate(_LOOK_ALIKES) == best)


def _is_a_run(characters: set[str]) -> bool:
    """Whether they are the first digits or letters. Tags that spell a word are not."""
    return any(characters == set(order[: len(characters)]) for order in ("1234567890", DIGITS, LETTERS))


def _top(ranked: Ranked) -> float:
    return ranked[0][1] if ranked else 0.0


def _in_corner(blot: Blot) -> bool:
    middle = CELL / 2
    return min(abs(blot.box.x - middle), abs(blot.box.y - middle)) > 0.17 * CELL and blot.box.height < 0.4 * CELL


def _is_one_line(blots: list[Blot]) -> bool:
    """A number and its operator, which is small and may be in pieces."""
    tallest = max(blots, key=lambda blot: blot.box.height).box
    return join_blots(blots).box.height < max(1.5 * tallest.height, 0.45 * CELL)


def _main_line(blots: list[Blot]) -> tuple[Blot, list[Blot]]:
    """The largest blot with those that continue it, and the others."""
    rest = sorted(blots, key=lambda blot: -blot.area)
    main = rest.pop(0)
    while near := [blot for blot in rest if _continues(main, blot)]:
        rest = [blot for blot in rest if all(blot is not other for other in near)]
        main = join_blots([main, *near])
    return main, rest


def _lines(blots: list[Blot]) -> list[Blot]:
    lines = []
    while blots:
        line, blots = _main_line(blots)
        lines.append(line)
    return [line for line in lines if not is_speck(line)]


def _continues(main: Blot, blot: Blot) -> bool:
    gap, height = main.box.gap(blot.box), main.box.height
    beside = main.box.top < blot.box.y < main.box.bottom and blot.box.height > 0.6 * height and gap < 0.7 * height
    stacked = main.box.left < blot.box.x < main.box.right and gap < 0.25 * height
    return beside or stacked or gap <= 1


def _characters(blots: list[Blot]) -> list[Blot]:
    """One blot a character: a question mark's dot and a broken stroke join the piece that they belong to."""
    tallest = max(blot.box.height for blot in blots)
    characters = [blot for blot in blots if blot.box.height >= 0.6 * tallest]
    for piece in blots:
        if piece.box.height < 0.6 * tallest:
            index = min(range(len(characters)), key=lambda i: characters[i].box.gap(piece.box))
            if characters[index].box.gap(piece.box) < 0.3 * tallest:
                characters[index] = characters[index].joined(piece)
    return characters
