"""The answer strings in what follows a label."""

import re

from gpingest.documents.booklet import Entry

SCIENTIFIC = re.compile(r"\d([.,]\d+)?E[+-]\d{1,3}|\d[.,]\d+E\d{1,3}", re.IGNORECASE)
_GROUPED = re.compile(r"\d{1,3}([,.'’ ])\d{3}(\1\d{3})*")
_DECIMALS = re.compile(r"(?<=\d)[.,]00?$")
_SEPARATOR = r"[,;\t\n]|\s[/|]\s"
_TIGHT_SLASH = r"(?<=\w\w)[/|](?=\w\w)"
_SPACE_MARK = r"(?:^|(?<=[\s,;]))(?:{label}|\()?([a-h])[:)]"
_REMARK = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\s(#|//|--)\s+[^\W\d]{2}.*")


def lettered_parts(text: str, label: str) -> list[tuple[str | None, str]]:
    """Cut `AB b) CD` or `AB, 3b: CD` at the answer spaces that it names."""
    first, *marked = re.split(_SPACE_MARK.format(label=re.escape(label)), text, flags=re.IGNORECASE)
    return [(None, first), *zip(marked[::2], marked[1::2], strict=True)]


def without_description(text: str, entry: Entry | None) -> str:
    """Drop the title, points and remarks that a typed line may hold."""
    if entry and entry.title and entry.title.upper() not in entry.answer:
        words = r"\W*".join(map(re.escape, re.findall(r"\w+", entry.title)))
        text = re.sub(rf"^\s*{words}\b\)?\s*([-–—,;=]\s)?", "", text, flags=re.IGNORECASE) if words else text
    text = _REMARK.sub(" ", text)
    text = re.sub(r"^.*\w\w\s*:\s|^\s*(:|[-–—=]\s)", "", text)
    return text.strip()


def split_answers(cells: list[str], wanted: int, entry: Entry | None) -> list[str]:
    """The strings in some cells, where `wanted` are expected. An empty cell before a full one keeps its place."""
    own = set("".join(entry.answer)) if entry else set()
    cells = [_unquoted(cell) for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    if sum(map(bool, cells)) >= wanted:
        cells = [cell for cell in cells if cell]
    one_each = len(cells) >= wanted
    pieces = [piece for cell in cells for piece in _pieces(cell, one_each, own)]
    if len(pieces) < wanted:
        spaced = [word for piece in pieces for word in re.split(r"\s+(?:[-–+&]\s+)?", piece)]
        if len(spaced) == wanted or all(len(word) > 1 for word in spaced):
            pieces = spaced
    return ["".join(_unquoted(piece).split()).upper().replace("İ", "I") for piece in pieces]


def _pieces(cell: str, alone: bool, own: set[str]) -> list[str]:
    """`own` are the characters of the right answer. A dot or a slash among them is no punctuation."""
    if not cell or SCIENTIFIC.fullmatch(cell):
        return [cell]
    number = _DECIMALS.sub("", cell)
    if alone and "." not in own and (number.isdecimal() or _GROUPED.fullmatch(number)):
        return [re.sub(r"\D", "", number)]
    separator = _SEPARATOR if own & {"/", "|"} else f"{_SEPARATOR}|{_TIGHT_SLASH}"
    pieces = [piece.strip() for piece in re.split(separator, cell) if piece.strip()]
    # 5,3,1,3 is one string with its characters set apart.
    return ["".join(pieces)] if alone and all(len(piece) == 1 for piece in pieces) else pieces


def _unquoted(text: str) -> str:
    """Without quotes, and without the ' or ="..." that keeps a spreadsheet from taking it for a number."""
    return re.sub(r'^=(?=")', "", text.strip()).strip("'\"`‘’“”„ ")
