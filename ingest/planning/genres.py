"""Which rules a section's grids are solved under: what its title proposes, and its sentences decide."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ingest.planning.ruling import Accounted, Ruling
from ingest.text.language import in_another_language
from ingest.text.records import Section
from solvers.parts.registry import Genre, modifier_names
from solvers.parts.titles import match_bare_variant, match_title, namesakes
from solvers.wording.choosing import choose, is_told_in_its_words
from solvers.wording.knowledge import Context
from solvers.wording.parameters import stated_numbers
from solvers.wording.references import POINTER, references
from solvers.wording.sentences import sentences_of

_ENTRY = re.compile(r"(?:^|(?<=[.!] ))([A-Z][\w-]+(?: [A-Z]\w+)?): ")
_MOST_WORDS = 6  # of a title, among which a genre is looked for
_PLAIN = re.compile(r"\bclassics?\b", re.IGNORECASE)  # a title that says it has no twist


def ruling_of(
    section: Section, contest: str | None, fallback: Genre | None, sides: tuple[int, ...] = (), example: bool = False
) -> Ruling:
    """`fallback` is for a heading in another language. `sides` are the grid's rows and columns, if it was found."""
    context = Context(sides, example=example, by_ocr=section.by_ocr, either_colour=not section.answer_text)
    referred = _referred(section)
    implied = referred or _named_within(contest or "", by_ocr=False)
    titled = match_title(section.title, section.by_ocr, implied.slug.partition("+")[0] if implied else None)
    if in_another_language(section.rules, section.title) and (titled or fallback):
        return Ruling(titled or fallback)
    base = titled or referred or _named_within(section.title, section.by_ocr) or implied
    bare = None if base else match_bare_variant(section.title, section.by_ocr)
    if base := base or bare:
        rules = section.all_rules
        stated = {each: stated_numbers(rules, each.marks) for each in (base, *namesakes(section.title))}
        choices = ((choose(each, rules, replace(context, numbers=own)), own) for each, own in stated.items())
        choice, numbers = min(choices, key=lambda each: len(each[0].left))
        is_accounted = not choice.left and numbers <= stated_numbers(rules, choice.genre.marks)
        accounted = Accounted(choice.genre.slug, rules, sides) if is_accounted else None
        if titled:
            return Ruling(choice.genre, choice.disagreement, choice.proposed, accounted)
        # An unknown title has a twist. It is solved only if the sentences say which, and say nothing more.
        has_its_twist = bare or choice.genre is not base or _PLAIN.search(section.title)
        if has_its_twist and not choice.left and is_told_in_its_words(choice.genre, rules, context):
            return Ruling(choice.genre, proposed=True, accounted=accounted)
    return Ruling(None, "the title names no supported genre")


def inherited_rules(section: Section, sections: Sequence[Section]) -> str:
    """What its round states for all its puzzles, and the rules of an earlier puzzle that it points to."""
    pointed = ""
    if pointer := POINTER.search(section.rules):
        earlier = [other for other in sections if other.id < section.id and other.rules][::-1]
        earlier.sort(key=lambda other: other.round != section.round)
        named = [other for other in earlier if not pointer["label"] or pointer["label"] in (other.label, *other.labels)]
        pointed = named[0].rules if named else ""
    return f"{pointed} {_for_title(section.round_rules, section.title)}".strip()


def _for_title(round_rules: str, title: str) -> str:
    """A round may define each of its variants under its name. A puzzle takes only those that its title names."""
    opening, *entries = _ENTRY.split(round_rules)
    defined = list(zip(entries[::2], entries[1::2], strict=True))
    variants = {name for own in modifier_names().values() for name in own}
    if len(defined) < 2 or variants.isdisjoint(entries[::2]):
        return round_rules
    kept = (text for name, text in defined if name.casefold() in title.casefold() or name.startswith("Note"))
    return " ".join(part.strip() for part in (opening, *kept) if part)


def _referred(section: Section) -> Genre | None:
    names = (found[1] for sentence in sentences_of(section.rules) for found in references(sentence))
    return next(filter(None, (match_title(name, section.by_ocr) for name in names)), None)


def _named_within(title: str, by_ocr: bool) -> Genre | None:
    """The genre of the longest run of its words that names one, and of those the last."""
    words = re.findall(r"[^\s()\[\],:]+", title)[:_MOST_WORDS]
    runs = (words[at - length : at] for length in range(len(words), 0, -1) for at in range(len(words), length - 1, -1))
    return next(filter(None, (match_title(" ".join(run), by_ocr) for run in runs)), None)
