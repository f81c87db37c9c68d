"""The changes that the page can ask for in one entry. Each raises UsageError for what cannot be done."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress

from pydantic import ValidationError

from gpingest.documents.booklet import Entry
from gpingest.documents.doubt import Doubt
from gpingest.documents.warnings import drop_warnings
from gpingest.run.doubts import SETTLED, fingerprint, saved_reading
from gpingest.serve.places import Place
from ingest.errors import UsageError
from ingest.figures.normalize import build_puzzle
from solvers.parts.registry import Modifier, UnknownGenreError, all_modifiers, find_genre
from solvers.penpa.settings import as_text, with_param
from solvers.puzzles.coordinates import place_name
from solvers.puzzles.geometry import middle
from solvers.puzzles.marks import DIGITS, Marks, Values
from solvers.puzzles.puzzle import Puzzle

Request = Mapping[str, str]

_ANY_GENRE = Marks(values=Values(DIGITS + "?"), symbols=("block", "white-circle", "black-circle"), outside=Values())


def edit(entry: Entry, request: Request) -> None:
    try:
        _EDITS[request["do"]](entry, request)
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join(map(str, fault["loc"]))
        raise UsageError(f"{where}: {fault['msg'].removeprefix('Value error, ')}".lstrip(": ")) from None
    if entry.puzzle:  # the doubts that are left still hold for the puzzle as it now stands
        entry.fingerprint = fingerprint(entry.puzzle) if entry.doubts or entry.unexplained else None


def marks_of(entry: Entry) -> Marks:
    with suppress(UnknownGenreError):
        return find_genre(entry.genre or "").marks
    return _ANY_GENRE


def modifiers_for(entry: Entry) -> list[Modifier]:
    """Those that it has, and those that go with its genre."""
    base, *chosen = (entry.genre or "").split("+")

    def fits(slug: str) -> bool:
        for others in ([], chosen):
            with suppress(UnknownGenreError):
                return bool(find_genre("+".join([base, *others, slug])))
        return False

    return [modifier for slug, modifier in all_modifiers().items() if slug in chosen or fits(slug)]


def place_of(entry: Entry, name: str) -> Place:
    return Place(_puzzle(entry), name, marks_of(entry))


def doubts_at(entry: Entry, name: str) -> list[tuple[int, Doubt]]:
    return [(number, doubt) for number, doubt in enumerate(entry.doubts) if target_of(doubt.where) == name]


def target_of(where: str) -> str:
    """The name of the place to click for a doubt or for unexplained ink."""
    if edge := re.fullmatch(r"r([0-9]+)c([0-9]+)-r([0-9]+)c([0-9]+)", where):
        top, left, bottom, right = (int(number) - 1 for number in edge.groups())
        return place_name(middle(((top, left), (bottom, right))))
    named = re.search(r"r[0-9.]+c[0-9.]*[0-9]|(top|bottom|left|right) [0-9]+", where)
    return named[0] if named else where


def settings_of(entry: Entry) -> dict[str, str]:
    """Those that the puzzle has, and those that its genre may have."""
    params, marks = _puzzle(entry).params, marks_of(entry)
    names = [*marks.params, *marks.optional_params, *params.model_dump(exclude={"other"}), *params.other]
    return {name: as_text(params.named(name)) for name in names}


def _puzzle(entry: Entry) -> Puzzle:
    if entry.puzzle is None:
        raise UsageError("this entry has no grid yet; drag a box round it on the page")
    return entry.puzzle


def _looked_at(entry: Entry, name: str) -> None:
    entry.doubts = [doubt for doubt in entry.doubts if target_of(doubt.where) != name]
    entry.unexplained = [where for where in entry.unexplained if target_of(where) != name]
    drop_warnings(entry, SETTLED)


def _place(entry: Entry, request: Request) -> None:
    key = _puzzle(entry).key.model_copy(deep=True)
    entry.puzzle = place_of(entry, request["at"]).write(request["text"])
    _looked_at(entry, request["at"])
    if entry.puzzle.key != key:
        entry.key_fault, entry.printed_spaces, entry.puzzle.key.order = None, [], []


def _reading(entry: Entry, request: Request) -> None:
    """One of the reader's alternatives for a doubtful mark."""
    marks, number, choice = marks_of(entry), int(request["doubt"]), int(request["choice"])
    doubt, reading = entry.doubts[number], saved_reading(entry, marks)
    if reading is None or doubt.mark is None:
        entry.puzzle = place_of(entry, target_of(doubt.where)).write(doubt.readings[choice].removeprefix("nothing"))
    else:
        doubt.mark.chosen = range(len(doubt.mark.options))[choice]
        waiting = [(other.where, other.readings, other.mark.chosen) for other in entry.doubts if other.mark]
        picks = {}
        for index, mark in enumerate(reading.marks):
            texts = [mark.describe(option) for option, _ in mark.options]
            if held := next((held for held in waiting if held[:2] == (mark.where, texts)), None):
                waiting.remove(held)
                picks[index] = held[2]
        if waiting:
            raise UsageError(f"the readings of {doubt.where} no longer fit the puzzle; click the place and type it")
        entry.puzzle = build_puzzle(reading, marks, picks)
    del entry.doubts[number]
    drop_warnings(entry, SETTLED)


def _settings(entry: Entry, request: Request) -> None:
    puzzle = _puzzle(entry)
    for name, text in settings_of(entry).items():
        typed = request.get(f"setting-{name}", text)
        if typed != text:
            puzzle.params = with_param(puzzle.params, name, typed)
            _looked_at(entry, name)


def _genre(entry: Entry, request: Request) -> None:
    try:
        entry.genre = find_genre(request["genre"]).slug
    except ValueError as error:
        raise UsageError(str(error)) from None
    if not entry.answer_text:
        entry.scheme = None  # it was the other genre's default


def _accept(entry: Entry, request: Request) -> None:
    if request["sentence"] in entry.unaccounted and request["sentence"] not in entry.accepted:
        entry.accepted.append(request["sentence"])


def _confirm(entry: Entry, request: Request) -> None:
    entry.doubts, entry.unexplained = [], []
    drop_warnings(entry, SETTLED)


def _json(entry: Entry, request: Request) -> None:
    entry.puzzle = Puzzle.model_validate_json(request["text"])
    _confirm(entry, request)


def _heading(entry: Entry, request: Request) -> None:
    entry.label, entry.title = request["label"].strip() or None, request["title"].strip() or None


_EDITS: dict[str, Callable[[Entry, Request], None]] = {
    "place": _place,
    "reading": _reading,
    "settings": _settings,
    "genre": _genre,
    "accept": _accept,
    "confirm": _confirm,
    "json": _json,
    "heading": _heading,
}
