"""The rules that an entry is solved under, and what follows when its printed rules say more."""

from gpingest.documents.booklet import Entry
from gpingest.documents.entries import FAULTS, open_sentences
from gpingest.documents.warnings import UNACCOUNTED, add_warning, drop_warnings
from ingest.planning.ruling import Accounted
from solvers.parts.registry import Genre


def account(entry: Entry, genre: Genre, accounted: Accounted | None = None) -> None:
    """Fills `assumed` and `unaccounted`. `accounted` is what was found when the genre was chosen."""
    entry.assumed = genre.sentences
    rules = f"{entry.rules or ''} {entry.inherited_rules or ''}".strip()
    entry.unaccounted = _unaccounted(entry, genre, rules, accounted) if rules else []


def _unaccounted(entry: Entry, genre: Genre, rules: str, accounted: Accounted | None) -> list[str]:
    from ingest.text.language import in_another_language
    from solvers.wording.parameters import contradicted, stated_numbers
    from solvers.wording.sentences import sentences_of

    sentences = sentences_of(rules)
    if in_another_language(rules):
        return sentences
    assert entry.puzzle
    params, example, sides = entry.puzzle.params, entry.role == "example", (entry.puzzle.rows, entry.puzzle.cols)
    # An example is often smaller than the rules say, and has a caption for that reason.
    left = [] if example else contradicted(sentences, genre.marks, params)
    if accounted != (genre.slug, rules, sides):
        from solvers.wording.additions import all_left_overs
        from solvers.wording.knowledge import Context

        given = [params.named(name) for name in genre.marks.params + genre.marks.optional_params]
        numbers = stated_numbers(rules, genre.marks) | {value for value in given if isinstance(value, int)}
        left += all_left_overs(genre, rules, Context(sides, numbers, example, entry.by_ocr, not entry.answer_text))
    return [sentence for sentence in sentences if sentence in left]


def heed_sentences(entry: Entry) -> None:
    """Answers are given with a warning, and blame is withheld, while a sentence is not accounted for."""
    drop_warnings(entry, UNACCOUNTED)
    sentences = open_sentences(entry)
    if entry.status == "unique":
        for sentence in sentences:
            add_warning(entry, UNACCOUNTED, f'the rules assumed do not account for "{sentence}"')
    elif sentences and entry.status in (*FAULTS, "unreadable"):
        found = entry.reason or f"it has {FAULTS.get(entry.status, 'a fault')} under the rules assumed"
        entry.status, entry.reason = "unsupported", f'the rules depart from those assumed: "{sentences[0]}" ({found})'


def withhold_blame(entry: Entry) -> None:
    """For a genre that only the title, or only the sentences, proposed."""
    if entry.status in FAULTS:
        entry.reason = (
            f"it has {FAULTS[entry.status]} as {entry.genre}, but the title and the rules do not both say that; "
            f"if it is meant, name it with --genre {entry.label or 'N'}={entry.genre}"
        )
        entry.status = "unsupported"
    entry.proposed = entry.status in (None, "timeout")
