"""How an entry is named to a person, and whether it counts as solved."""

from collections import Counter
from collections.abc import Iterable

from gpingest.documents.booklet import Entry

FAULTS = {"multiple": "several solutions", "no-solution": "no solution"}  # the statuses that blame a puzzle


def entry_name(entry: Entry) -> str:
    if entry.label is None:
        return f"{'Example' if entry.role == 'example' else 'Puzzle'} on page {entry.page}"
    return f"{'Example' if entry.role == 'example' else 'Puzzle'} {entry.label}"


def place_names(entries: Iterable[Entry]) -> list[str]:
    """`p3.2` is the second puzzle on page 3, and `e3.1` the first example there."""
    seen: Counter[str] = Counter()
    names = []
    for entry in entries:
        page = f"{'e' if entry.role == 'example' else 'p'}{entry.page}"
        seen[page] += 1
        names.append(f"{page}.{seen[page]}")
    return names


def sections_of(entries: Iterable[Entry]) -> list[list[Entry]]:
    """The entries under each heading. One without a heading stands alone."""
    sections: dict[tuple[int | None, int | None], list[Entry]] = {}
    for index, entry in enumerate(entries):
        sections.setdefault((entry.section_id, index if entry.section_id is None else None), []).append(entry)
    return list(sections.values())


def open_sentences(entry: Entry) -> list[str]:
    """The printed rules that were neither accounted for nor accepted by a person."""
    accepted = set(map(letters_of, entry.accepted))
    return [sentence for sentence in entry.unaccounted if letters_of(sentence) not in accepted]


def space_names(entry: Entry) -> list[str]:
    """A name for each answer string, also where the document gives none."""
    return entry.spaces if len(entry.spaces) == len(entry.answer) else name_spaces(entry.label, len(entry.answer))


def name_spaces(label: str | None, count: int) -> list[str]:
    return [(label or "") + (space_letter(index) if count > 1 else "") for index in range(count)]


def space_letter(index: int) -> str:
    """a to z, then aa, ab and so on."""
    rounds, letter = divmod(index, 26)
    return (space_letter(rounds - 1) if rounds else "") + chr(ord("a") + letter)


def lacks_answer(entry: Entry) -> bool:
    """The page marks a key, but no answer strings could be given."""
    if entry.answer or entry.puzzle is None:
        return False
    key = entry.puzzle.key
    marked = key.rows or key.columns or key.diagonals or key.cells or key.tags or key.strip
    return bool(marked or entry.key_fault or (entry.answer_text and entry.scheme is None))


def is_solved(entry: Entry) -> bool:
    at_odds = entry.example_agrees is False or (entry.role == "example" and entry.solution_agrees is False)
    return entry.status == "unique" and not lacks_answer(entry) and not at_odds


def letters_of(text: str) -> str:
    """What is left of a name without its case, spaces and punctuation."""
    return "".join(filter(str.isalnum, text.casefold()))


def was_read(entry: Entry) -> bool:
    return entry.status not in ("unsupported", "unreadable")
