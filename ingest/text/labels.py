"""The wording of headings and captions: numbers, titles, authors and points."""

import re
from dataclasses import dataclass, field

from ingest.text.patterns import lazy

NUMBER = r"(?:[A-Z]{1,2}[.-]?)?\d{1,3}(?:\.\d{1,3}){0,2}(?:[A-F](?=[.,)]|$))?"
_DASH = r"[-–—−‐‑~]"
LABEL = rf"{NUMBER}(?: ?(?:{_DASH}{{1,2}}|\.?,|[&/+]|\.{_DASH}|\. {_DASH}) ?{NUMBER})*"
_NOUN = r"(?:(?i:Puzzle|Grid|Problem|Task|Aufgabe|Rätsel|Задача|問題|No\.)s? ?#?|#)"
_UNIT = r"(?i:p[o0][il1]?nts?|pts?\b\.?|p\b\.?|punkte?|punt[oi]s?|puan|балл(?:ов|а)?|очк(?:ов|а|о)|点)"
_AMOUNTS = r"\d{1,4}(?:(?: ?(?:[,+/&;]|and|, and) ?|\. |(?<=\d\d)\.(?=\d\d))\d{1,4})*"  # OCR takes commas for stops
_DIGIT = lazy(r"\d")
_POINTS = lazy(
    rf"[(\[{{]? ?(?<![\w.])(?:(?P<times>\d{{1,2}}) ?[x×] ?)?(?P<amounts>{_AMOUNTS}) ?{_UNIT}(?P<each> each)? ?[)\]}}]?"
    rf"|[(\[]?{_UNIT} ?: ?(?P<after>{_AMOUNTS})[)\]]?"
)
# A range, or fractions, which no entry can carry.
_VAGUE_POINTS = lazy(rf"\(\d+ ?(?:{_DASH}|to) ?\d+ ?{_UNIT}\)|\(?(?:\b\d+ ?\+ ?)*\b\d+\.5(?: ?\+ ?[\d.]+)* ?{_UNIT}\)?")
_BARE_POINTS = lazy(rf" [(\[]({_AMOUNTS})[)\]]$")
_SPELT_LABEL = lazy(rf"({_NOUN}{LABEL})[.:]?( \({_AMOUNTS}(?: ?{_UNIT})?\))?")
_NUMBERED = lazy(rf"{_NOUN}?(?P<label>{LABEL})(?: ?[.):]+(?!\d) ?(?:{_DASH} )?|,? (?:{_DASH} )?)(?=[\"“'‘(]?\w)")
_BARE_LABEL = lazy(rf"{_NOUN}?{LABEL} ?[.):,]?")
_CAPTION = lazy(rf"{_NOUN}(?P<label>{NUMBER}[a-z]?) ?[.:]?|Puzzle:?")
_ROLE = lazy(
    r"(?:(?:puzzle|example|sample) (?=sol))?(?P<solution>solution|answer$)"
    r"(?: (?:to|of|for) (?:the )?example)?(?: \d+)?:?"
    r"|(?:example|sample)(?: puzzle| grid)?(?: \d+)?:?",
    re.IGNORECASE,
)
_AUTHOR = lazy(r"\[([^\[\]]*)[\])}|]|[({|]([^\[\]()]*)\]|\[([^\[\]()]*)$")
_BY = lazy(r"[Bb]y:? |Author")
_BYLINE = lazy(r"(?:^|[-–— ,(]+)(?:(?:Puzzles? )?[Bb]y:?|Authors?:) ([A-ZÀ-Ž][^()]*)\)?$")
_NUMBER_AFTER = lazy(rf"(?<=\w) (?:#|No\. ?|Nr\. ?|№ ?)(?P<label>{LABEL})$")  # "Slitherlink #3"
_SCRATCH = lazy(r"(?:scratch|work(?:ing)?|rough|practice|spare) ?(?:area|space|pad|work|grid)s?:?", re.IGNORECASE)
_NOT_OF_TITLE = lazy(r"^(?:\w+ [A-Z]|\w+ [Pp]uzzles?): (?=[A-Z\d])|\(no points\)")  # "Grid A: Tapa (no points)"
_LONGEST_GROUP = 40


@dataclass
class Wording:
    title: str
    label: str | None = None
    labels: list[str] = field(default_factory=list)
    author: str | None = None
    points: list[int] = field(default_factory=list)


def parse_heading(text: str, by_ocr: bool = False) -> Wording:
    """What the line says, if it is a heading."""
    wording = Wording("")
    if by_ocr:
        text = _mend_digits(text)
    text = _take_numbers(text, wording) if has_digit(text) else text.strip()
    if (author := _AUTHOR.search(text)) and author.start():
        wording.author = next(name for name in author.groups() if name is not None).strip() or None
        text = f"{text[: author.start()]} {text[author.end() :]}"
    elif _BY.search(text) and (byline := _BYLINE.search(text.strip())) and _names_a_person(byline):
        wording.author, text = byline[1].strip(" -–—,"), text.strip()[: byline.start()]
    wording.title = " ".join(_NOT_OF_TITLE.sub("", text).split()).strip(" -–—:,|")
    if not wording.label and (after := _NUMBER_AFTER.search(wording.title)):
        wording.label, wording.labels = _expand(after["label"])
        wording.title = wording.title[: after.start()]
    return wording


def _take_numbers(text: str, wording: Wording) -> str:
    """Moves the label before it and its points from the text to the wording."""
    if (numbered := _NUMBERED.match(text)) and not _POINTS.match(text):
        wording.label, wording.labels = _expand(numbered["label"])
        text = text[numbered.end() :]
    text, wording.points = take_points(_VAGUE_POINTS.sub("", text), len(wording.labels))
    bare = _BARE_POINTS.search(text)
    if bare and not wording.points and (wording.label or bare[1].count("+") > 1):
        text, wording.points = text[: bare.start()], [int(amount) for amount in re.findall(r"\d+", bare[1])]
    return text


def _names_a_person(byline: re.Match[str]) -> bool:
    """Not so in a title such as "Paint by Numbers"."""
    if not byline.start() or not byline[0].lower().startswith(" by "):
        return True
    return " " in byline[1].strip() and not byline[1].startswith("Number")


def take_points(text: str, puzzles: int = 1) -> tuple[str, list[int]]:
    """The text without its points, and the points."""
    points: list[int] = []
    if not has_digit(text):
        return text.strip(), points
    for found in _POINTS.finditer(text):
        amounts = [int(amount) for amount in re.findall(r"\d+", found["amounts"] or found["after"])]
        points += amounts * (int(found["times"]) if found["times"] else max(puzzles, 1) if found["each"] else 1)
    return _POINTS.sub(" ", text).strip(), points


def has_digit(text: str) -> bool:
    """Most lines have none, and so neither a label nor points."""
    return bool(_DIGIT.search(text))


def is_bare_label(text: str) -> bool:
    return bool(_BARE_LABEL.fullmatch(text))


def split_spelt_label(text: str) -> tuple[str, str] | None:
    """A number with its noun, as in "Puzzle 3 (5+15)", and the bracket of points after it."""
    found = _SPELT_LABEL.fullmatch(text)
    return (found[1], found[2] or "") if found else None


def parse_caption(text: str) -> tuple[str | None, int | None, str | None] | None:
    """The label, points and role that a grid's caption gives, or None if the text is no caption."""
    rest, points = take_points(text)
    rest = rest.strip(" -–—,")
    worth = points[0] if len(points) == 1 else None
    if role := _ROLE.fullmatch(rest):
        return None, worth, "solution" if role["solution"] else "example"
    if _SCRATCH.fullmatch(rest):
        return None, None, "scratch"
    if caption := _CAPTION.fullmatch(rest):
        return caption["label"], worth, None
    if worth is not None and re.fullmatch(rf"(?:{NUMBER}[.:)]?)?", rest):
        return rest.rstrip(".:)") or None, worth, None
    return None


def _expand(label: str) -> tuple[str, list[str]]:
    """A group's name, such as "5-7", and each of its numbers."""
    numbers = re.findall(NUMBER, label)
    if len(numbers) == 1:
        return numbers[0], numbers
    name = f"{numbers[0]}-{numbers[-1]}"
    if len(numbers) == 2 and re.search(_DASH, label) and all(number[-1].isdecimal() for number in numbers):
        stem, last_stem = (number.rstrip("0123456789") for number in numbers)
        first, last = numbers[0][len(stem) :], numbers[1][len(last_stem) :]
        if last_stem in (stem, "") and 0 < int(last) - int(first) < _LONGEST_GROUP:
            width = len(first) if first.startswith("0") else 1
            return name, [f"{stem}{number:0{width}}" for number in range(int(first), int(last) + 1)]
    return name, numbers


def _mend_digits(text: str) -> str:
    """Undo OCR's letters where only a number or a bracket can stand: at the start, and before the points."""
    digit = r"[\dlI|OoSBAZG]"

    def mend(found: re.Match[str]) -> str:
        return found[0].translate(str.maketrans("lI|OoSBAZG", "1110058426", " "))

    text = re.sub(r"^[^\w|]+", "", text)
    text = re.sub(r"(\[[^\[\]()]+?)[lj1I|] ?(?=\(\w+ ?p)", r"\1] ", text)
    text = re.sub(r"^((\w+(?:\.\d+)?\.)\d+) (?=\2\d)", r"\1-", text)  # a long dash is taken for a rule
    text = re.sub(r"^A4|^4A", "4", text)  # it sometimes gives both readings of one figure
    text = re.sub(rf"^{digit}(?: ?{digit})?(?=[.,] ?[A-Z][A-Za-z])", mend, text)
    return re.sub(rf"(?<=\(){digit}{{1,3}}(?= ?{_UNIT})", mend, text)
