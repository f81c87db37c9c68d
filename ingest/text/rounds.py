"""Where a round begins, and what it states once for all its puzzles."""

import re
from dataclasses import dataclass, field
from statistics import median

from rapidfuzz import fuzz

from ingest.text.lines import Line
from ingest.text.patterns import lazy
from ingest.text.records import Section
from ingest.text.round_names import parse_round
from ingest.text.tables import Row

_POINTS_EACH = lazy(r"(\d{1,4}) points (?:each|(?:per|for each) puzzle(?: solved)?)(?:\.| =.*)?", re.IGNORECASE)
_WHO_SOLVES = lazy(r"(?:individual|team)?", re.IGNORECASE)
_SENTENCE_END = lazy(r"(?<=[.!?])\s+(?=[A-Z(])")
_PUZZLE_MATTER = lazy(
    r"\b(?:clues?|numbers|digits?|letters?|cells?|loops?|regions?|rows?|columns?|shaded|givens"
    r"|grids?(?: \w+){0,6} (?:is|are|wraps?)|(?:are|on) (?:\w+ ){1,2}grids|rules? (?:\w+ )?(?:appl\w+|holds?)"
    r"|(?:extra|additional|following) rules?)\b",
    re.IGNORECASE,
)
_ORGANISATION = lazy(
    r"\b(?:points|bonus|minutes|scor\w+|submi\w+|marks|awarded|credit|difficulty|booklets?|proctors?|answers?"
    r"|players?|competitors?|teams?|papers?|pens?|(?:an|below is) example|example of)\b|^(?:by|after|before) solving\b",
    re.IGNORECASE,
)
_TERM = lazy(r"(?!(?:Note|Rule|Hint|Important|Example|Answer)s?\b)([A-Z][\w-]+(?: [\w-]+){0,2}): ")
_SAME_TITLE = 85  # of 100: a points table may spell a title otherwise than its heading


@dataclass
class RoundTitle:
    number: str  # as printed: "3", "IV", or "Team 1" where those count on their own
    noun: str
    name: str
    line: Line


@dataclass
class Round:
    number: str | None
    first_page: int
    opening: list[list[str]] = field(default_factory=list)  # the lines above its first puzzle, under any headings
    table: list[Row] = field(default_factory=list)
    points_each: list[int] = field(default_factory=list)  # one figure, if all its puzzles are worth the same
    answer_text: str | None = None  # an Answer paragraph in its opening, for the puzzles without their own
    begun: bool = False  # a puzzle has been met

    def rules_for(self, title: str) -> str:
        """The sentences of the opening that speak of such a puzzle, and not of how the round is run."""
        texts = (" ".join(_for_title(lines, title)).removeprefix("Rules: ") for lines in self.opening)
        sentences = [sentence for text in texts for sentence in _SENTENCE_END.split(text)]
        return " ".join(s for s in sentences if _PUZZLE_MATTER.search(s) and not _ORGANISATION.search(s))

    def points_of(self, section: Section) -> list[int]:
        """What the round's points table gives for the section's puzzles."""
        said = [row.wording for row in self.table]
        rows = [row for row in said if row.labels and set(row.labels) <= set(section.labels)]
        if not rows:
            alike = [(fuzz.ratio(row.title.lower(), section.title.lower()), row) for row in said if not row.label]
            best = max((likeness for likeness, _ in alike), default=0)
            rows = [row for likeness, row in alike if likeness == best >= _SAME_TITLE]
        return [points for row in rows for points in row.points] or self.points_each * len(section.labels)


def _for_title(lines: list[str], title: str) -> list[str]:
    """Of a glossary, whose entries begin like "Liar: ...", only those that the title names."""
    terms = [_TERM.match(line) for line in lines]
    if sum(map(bool, terms)) < 2:
        return lines
    kept, applies = [], True
    for line, term in zip(lines, terms, strict=True):
        if term:
            applies, line = term[1].lower() in title.lower(), line[term.end() :]
        kept += [line] * applies
    return kept


def find_points_each(lines: list[Line]) -> list[int]:
    return [int(found[1]) for line in lines if (found := _POINTS_EACH.fullmatch(line.text))][:1]


def find_round_titles(lines: list[Line], prose: list[Line], has_puzzles: bool) -> list[RoundTitle]:
    """From top to bottom. None on a page that only lists rounds, as a timetable does."""
    titles: dict[str, RoundTitle] = {}
    for line in lines:
        if said := parse_round(line.text):
            large = line.size > 1.15 * median(other.size for other in lines)
            if line.bold or large or (line not in prose and said[1] != "part"):
                title = titles.setdefault(said[0], RoundTitle(*said, line))
                if _WHO_SOLVES.fullmatch(title.name):
                    title.name = _name_under(line, lines)
    return list(titles.values()) if len(titles) == 1 or has_puzzles else []


def _name_under(title: Line, lines: list[Line]) -> str:
    under = [line for line in lines if 0 < title.drop_to(line) < 6 and line.bold and title.overlap(line.box) > 0]
    names = [line for line in under if line.size >= title.size and not re.search(r"\d", line.text)]
    return max(names, key=lambda line: line.size).text if names else title.text
