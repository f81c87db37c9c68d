"""Which lines or cells a paragraph selects, and which way they are read."""

import re

from solvers.answers.phrases.places import OTHER_SELECTIONS
from solvers.answers.scheme import Axis, Course, Scheme
from solvers.answers.unread import Unread, find_words
from solvers.answers.words import CARDINALS, ORDINALS
from solvers.wording.patterns import search

_COURSES: dict[str, Course] = {
    "up": "N",
    "right": "E",
    "down": "S",
    "left": "W",
    "clockwise": "clockwise",
    "anticlockwise": "anticlockwise",
}
_PLACES = {"first": 1, "top": 1, "last": -1, "bottom": -1, "middle": 0}
_PLACES |= {word: place for place, word in enumerate(ORDINALS, 2)} | {w: n for n, w in enumerate(CARDINALS, 1)}
_DIRECTIONS = ("rightwards", "leftwards", "downwards", "upwards")
_ONE_OF_EACH = re.compile(r"(?is)\bthe \w+ (row|column)\b(?!/| or).*\bthe \w+ (?!\1)(?:row|column)\b")
_NO_ROW = r"(?:(?!row )\S+ )*"
_COLUMNS_THEN_ROWS = rf"^{_NO_ROW}column {_NO_ROW}(?:then|follow by|afterwards?|finally|and the marked) {_NO_ROW}row"
_ONE_CELL = (  # where a row and a column meet
    r"(?is)^(?!.*\b(?:each|every)\b).*\bthe (?:digit|number|letter|value) (?:at|in|where)\b"
    r"[^.]*\b(row|column)\b[^.]*\b(?!\1)(?:row|column)\b"
)
_ONE_BY_ONE = r"(?i)\b(?:each|every|per|row|column|respectively|separately)\b"
_ALL_TOGETHER = (
    r"(?is)\b(?:total|sum)\b|^(?=.*(?:number of|how many|count)).*\b(?:altogether|overall|combined|in all)\b"
)


def read_selection(said: Unread, text: str, plain: str) -> Scheme | None:
    """A scheme with only its selection set. None if the paragraph does not say what to read.

    `text` is the paragraph as printed, which tells one row from several, and `plain` is all of it in plain words.
    """
    if not said.says("marked") and not any(said.learn(group) for group in OTHER_SELECTIONS):
        return None
    if said.says("marked"):
        scheme = _marked(said, text, plain)
    elif said.says("diagonal"):
        scheme = _diagonals(said, text)
    elif said.says("every"):
        said.require(len(set(said.facts["every"])) == 1, "row column")
        scheme = Scheme(select="every-row" if said.facts["every"][0] == "row" else "every-column")
    elif said.says("named"):
        scheme = Scheme(select="named", lines=[name for about in said.facts["named"] for name in _names(about)])
    elif said.says("cells"):
        scheme = Scheme(select="cells", by_columns=said.says("by-columns"))
        scheme.by_rows = said.says("by-rows") or (said.says("downwards") and not scheme.by_columns)
        said.require(not (scheme.by_rows and scheme.by_columns), "row column")
    elif said.says("grid"):
        scheme = Scheme(select="grid")
    elif said.says("missing-words"):
        scheme = Scheme(select="missing-words")
    else:
        scheme = _path(said)
    said.require(not said.says("corner") or said.says("diagonal"), "turn")
    said.require(not said.says("by-rows", "by-columns") or scheme.select == "cells", "order")
    said.require(not search(_ONE_CELL, text), "digit number letter")
    _set_direction(scheme, said)
    return scheme


def _marked(said: Unread, text: str, plain: str) -> Scheme:
    words = " ".join(said.facts["marked"]).split()
    either = bool({"line", "lane", "arrow"} & set(words)) and not {"row", "column"} & set(words)
    scheme = Scheme(
        columns=either or "column" in words or said.has("(?:and|or|then|for) (?:the |a )?column(?! number)")
    )
    if "column" in words and "row" not in words and not said.has("row(?! number)"):
        scheme.expects = ["columns"]
    elif "row" in words and "column" in words and (both := _ONE_OF_EACH.search(text)):
        scheme.expects = ["rows", "columns"]
        scheme.columns_first = both[1].lower() == "column"
    is_ordered = "column" in words and find_words(_COLUMNS_THEN_ROWS, plain)
    scheme.columns_first |= said.says("columns-first") or bool(is_ordered)
    counts = [about.split()[0] for about in said.facts["marked"]]
    if len(counts) == 1 and counts[0] in CARDINALS:
        scheme.marked = _PLACES[counts[0]]
    # "The total in the marked rows" may be one number for all of them.
    said.require(not search(_ALL_TOGETHER, text) or search(_ONE_BY_ONE, text), "total sum altogether overall join all")
    said.require(not said.says("one-of-the-marked"), "first second last")
    said.require(scheme.columns or not said.has("in (?:each|its) column|in the (?:whole|entire) grid"), "column grid")
    said.require("diagonal" not in words or not said.says(*_DIRECTIONS), "diagonal")
    return scheme


def _diagonals(said: Unread, text: str) -> Scheme:
    about = " ".join(said.facts["diagonal"]).split()
    corners = [corner.split() for corner in said.facts.get("corner", [])]
    starts = [("n" if level in ("top", "upper") else "s") + ("w" if side == "left" else "e") for level, side in corners]
    if not starts and {"main", "leading", "falling", "rising"} & set(about):
        starts = [] if said.says("leftwards", "upwards") else ["sw" if "rising" in about else "nw"]
    said.take(f"(?<=go ){'down' if starts[:1] and starts[0][0] == 'n' else 'up'}")
    several = "diagonals" in text.lower() or {"both", "two", "each"} & set(about)
    said.require(len(starts) > bool(several), "diagonal")
    return Scheme(select="named", lines=starts or ["nw"])


def _names(about: str) -> list[str]:
    words = about.split()
    letter = "r" if "row" in words else "c"
    from_end = words[-1] in ("bottom", "right", "end")
    places = [
        _PLACES[word] if word in _PLACES else int(re.sub(r"\D", "", word)[:3])
        for word in (words[:-1] if from_end else words)
        if word in _PLACES or re.search(r"\d", word)
    ]
    return [f"{letter}{-place if from_end else place}" for place in places]


def _path(said: Unread) -> Scheme:
    start, course, back = (set(said.facts.get(fact, [""])) for fact in ("start", "course", "returns"))
    said.require(said.says("path") and len(start) == len(course) == 1 and back in ({""}, start), "start end")
    return Scheme(
        select="path",
        start=min(start).strip("<>").upper() or None,
        course=_COURSES.get(min(course)),
        returns=said.says("returns"),
    )


def _set_direction(scheme: Scheme, said: Unread) -> None:
    along: set[Axis] = set()
    if scheme.select in ("rows", "every-row", "cells") or any(name[0] == "r" for name in scheme.lines):
        along.add("rows")
    if scheme.columns or scheme.select == "every-column" or any(name[0] == "c" for name in scheme.lines):
        along.add("columns")
    ways: tuple[tuple[Axis, str, str, str], ...] = (
        ("rows", "leftwards", "rightwards", "right left"),
        ("columns", "upwards", "downwards", "bottom top"),
    )
    if scheme.select == "named" and len(scheme.lines) == 1 and not said.says(*_DIRECTIONS) and along:
        scheme.backwards += sorted(along) if said.take("backward|in reverse(?: order)?") else []
    for axis, against, forwards, words in ways:
        if said.says(against):
            said.require(axis in along and not said.says(forwards) and not scheme.by_rows, words)
            scheme.backwards.append(axis)
    if scheme.select == "rows":
        stated = said.says("rightwards", "leftwards", "upwards") or (scheme.columns and said.says("downwards"))
        scheme.from_arrows = not stated
        # "Left to right, in the direction of the arrow" holds only while no arrow comes from the other side.
        said.require(scheme.from_arrows or not said.has("reverse"), "reverse")
        if said.says("from-arrows") and not scheme.backwards:
            scheme.from_arrows = True
