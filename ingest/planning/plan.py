"""Matching each page's grids with the booklet's sections, and saying what to expect of each."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ingest.figures.any_genre import ANY_MARKS
from ingest.figures.read import Figure, Setting
from ingest.lattice.fitting import fitted
from ingest.lattice.geometry import Lattice
from ingest.marks.cells import KeyInCells
from ingest.page import Box
from ingest.planning.illustrations import is_illustration, is_reminder
from ingest.planning.roles import Role, assign_roles, is_table
from ingest.planning.ruling import Accounted, Ruling
from ingest.planning.survey import Survey
from ingest.text.records import Section
from ingest.text.sections import SectionReader
from solvers.answers.scheme import Scheme
from solvers.parts.registry import Genre, find_genre
from solvers.puzzles.puzzle import Params

_LARGEST_LOGO = 0.08  # of the page's area


@dataclass
class Plan:
    """One grid to read."""

    role: Role
    figure: Figure
    genre: str | None
    scheme: Scheme | None  # from the Answer paragraph
    unsupported: str | None  # why it will not be solved
    proposed: bool = False  # as in `Ruling`
    accounted: Accounted | None = None


@dataclass
class SectionPlan:
    section: Section | None
    setting: Setting
    plans: list[Plan]


@dataclass
class Planner:
    """Is fed the pages in order, and plans a page once the next has been fed, since a section's text may run on."""

    default_genre: str | None
    overrides: Mapping[str, str]
    text: SectionReader = field(default_factory=SectionReader)
    _roles: dict[int, list[Role]] = field(default_factory=dict)  # by the section's id
    _pages_fed: set[int] = field(default_factory=set)

    def feed(self, survey: Survey) -> None:
        height, width = survey.page.pixels.shape
        grids = [lattice.box for lattice in survey.lattices]
        self._pages_fed.add(survey.page.number)
        self.text.feed(survey.page.number, survey.page.words, (width, height), grids, survey.by_ocr)

    def plan(self, survey: Survey) -> list[SectionPlan]:
        number = survey.page.number
        groups: dict[int | None, tuple[Section | None, list[Lattice]]] = {}
        if self.text.page_kind(number):
            return []
        illustrated: list[Section] = []
        for lattice in sorted(survey.lattices, key=lambda lattice: lattice.box.top):
            section = self.text.owner(number, lattice.box)
            section = section if section and self.is_heading(section) else None
            if is_table(lattice, survey.page) or (section is None and self._is_on_cover(lattice, survey)):
                continue
            if is_illustration(lattice, section, self.text, number, begun=bool(groups) or any(self._roles.values())):
                illustrated += [section] if section else []
                continue
            groups.setdefault(section.id if section else None, (section, []))[1].append(lattice)
        for section in illustrated:
            if section.id not in groups and not self.roles_of(section):
                self.text.unlist(section)
        planned = []
        for section, lattices in groups.values():
            if section and self._shows_examples_only() and is_reminder(section, self.text.sections):
                self.text.unlist(section)
                continue
            earlier = self._roles.setdefault(section.id, []) if section else []
            roles = assign_roles(lattices, survey.pairs, section, number, earlier, self._shows_examples_only())
            earlier += roles
            setting = Setting(self._area(survey, lattices), survey.lattices, self.text.prose_boxes(number))
            setting.keyed = bool(section and section.answer_text)
            if roles:
                planned.append(SectionPlan(section, setting, [self._plan_grid(role, section) for role in roles]))
        return planned

    def is_heading(self, section: Section) -> bool:
        """Where the user names the genre, stray words above a grid, as in a newspaper, do not overrule them."""
        if not self.default_genre or section.answer_text:
            return True
        if not section.by_ocr:
            return bool(section.label or section.points)
        # OCR makes a number and a word out of any clutter, so it takes one more sign.
        return bool(section.label or section.points) and (bool(section.label and section.points) or section.names_genre)

    def _is_on_cover(self, lattice: Lattice, survey: Survey) -> bool:
        """A logo or an ornament on the first of several pages, or on those before a booklet's first puzzle."""
        front, (height, width), number = self.text.front, survey.page.pixels.shape, survey.page.number
        if self.default_genre or not self._pages_fed.issuperset(range(1, number + 2)):
            return False
        if any(self._roles.values()) or any(section.page == number for section in self.text.sections):
            return False
        is_cover = front.kind == "instruction" or (number == 1 and bool(front.contest or front.kind or front.year))
        is_small = lattice.box.width * lattice.box.height < _LARGEST_LOGO * width * height
        return is_cover and (is_small or (number == 1 and front.kind_spelt_out and not survey.pairs))

    def _shows_examples_only(self) -> bool:
        """Whether this is an instruction booklet, by its cover, and the grids met so far do not say otherwise."""
        roles = [role for roles in self._roles.values() for role in roles]
        front = self.text.front
        return front.kind == "instruction" and front.kind_spelt_out and 2 * sum(r.example for r in roles) >= len(roles)

    def roles_of(self, section: Section) -> list[Role]:
        return self._roles.get(section.id, [])

    def ruling(self, section: Section | None, label: str | None, role: Role | None = None) -> Ruling:
        labels = [label, *(section.labels if section and label == section.label else [])]
        named = next((find_genre(self.overrides[name]) for name in labels if name and name in self.overrides), None)
        default = find_genre(self.default_genre) if self.default_genre else None
        if section is None:
            return Ruling(named or default, None if named or default else "no heading names its genre")
        from ingest.planning.genres import inherited_rules, ruling_of  # a bare grid is spared all wording

        section.inherited_rules = inherited_rules(section, self.text.sections)
        if named:
            return Ruling(named)
        sides = (role.lattice.rows, role.lattice.cols) if role else ()
        return ruling_of(section, self.text.front.contest, default, sides, bool(role and role.example))

    def _plan_grid(self, role: Role, section: Section | None) -> Plan:
        genre, unsupported, proposed, accounted = self.ruling(section, role.label, role)
        front = self.text.front
        if front.kind == "solution" and front.kind_spelt_out and not role.solution:
            genre, unsupported = None, "it stands in a solution booklet: give that with --solutions, beside its round"
        if genre is None:
            return Plan(role, Figure(role.lattice, ANY_MARKS, solution=role.solution), None, None, unsupported)
        role.solution = role.solution and fitted(role.solution, genre.marks, like=role.lattice)
        role.lattice = fitted(role.lattice, genre.marks)
        scheme, dots = _asked_for(section, genre)
        key = KeyInCells(dots=dots, tags=_has_tags(genre, scheme))
        figure = Figure(role.lattice, genre.marks.for_rows(role.lattice.rows), key, role.solution)
        if section:
            figure.stated = _stated(section, genre, role)
        if unsupported:
            figure = replace(figure, marks=ANY_MARKS)
        return Plan(role, figure, genre.slug, scheme, unsupported, proposed, accounted)

    def _area(self, survey: Survey, lattices: list[Lattice]) -> Box:
        """The band of the page from the section's heading to the next one, and in any case its grids."""
        height, width = survey.page.pixels.shape
        grids = lattices[0].box
        for lattice in lattices:
            grids = grids.joined(lattice.box)
        headings = [
            other.box
            for other in self.text.sections
            if other.page == survey.page.number
            and self.is_heading(other)
            and other.box.left < grids.x < other.box.right
        ]
        top = max((box.top for box in headings if box.top < grids.top + grids.height / 4), default=0)
        bottom = min((box.top for box in headings if box.top > grids.y), default=height)
        return Box(0, top, width, bottom).joined(grids.grown(1.5 * lattices[0].pitch))


def _has_tags(genre: Genre, scheme: Scheme | None) -> bool:
    """With no paragraph to say, letters in a bare loop puzzle can only be there for the answer."""
    if scheme:
        return scheme.select == "path"
    return genre.key.select == "path" or (genre.marks.links and not genre.marks.borders)


def _stated(section: Section, genre: Genre, role: Role) -> Params:
    from solvers.wording.parameters import read_parameters

    wanted = genre.marks.params + genre.marks.optional_params
    return read_parameters(section.all_rules, wanted, role.example, role.position)


def _asked_for(section: Section | None, genre: Genre) -> tuple[Scheme | None, bool]:
    """The Answer paragraph's scheme, and whether it speaks of dots."""
    if not (section and section.answer_text):
        return None, False
    from solvers.answers.paragraph import asks_for_dots, understand

    text, ocr = section.answer_text, section.by_ocr
    return understand(text, genre, ocr=ocr), asks_for_dots(text, genre, ocr=ocr)
