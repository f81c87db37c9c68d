"""A Penpa+ link as a booklet of one puzzle, and a link for each puzzle of a booklet."""

from contextlib import suppress

from gpingest.documents.booklet import Booklet, Entry
from gpingest.run.doubts import fingerprint
from gpingest.run.options import Options
from ingest.errors import InputError
from ingest.figures.settle import not_of_the_genre
from solvers.parts.registry import Genre, UnknownGenreError, find_genre
from solvers.parts.staging import describe
from solvers.parts.titles import match_title
from solvers.penpa.codec import Link, unpack
from solvers.penpa.reading import read_link
from solvers.penpa.writing import to_link

_TAGS = {"classic": "sudoku", "irregular": "sudoku"}  # Penpa+ lists these under Sudoku
_SHOWN = 80  # characters of a link, in a message


def from_penpa(url: str, options: Options) -> Booklet:
    """Not yet solved. Raises InputError."""
    try:
        link = unpack(url)
        genre = find_genre(options.genre) if options.genre else _own_genre(link)
        drawn = read_link(link, genre.marks, _unknowns(genre)) if genre else read_link(link, None)
    except ValueError as error:
        raise InputError(f"{url[:_SHOWN]}: {error}") from None
    entry = Entry(
        title=link.title or (genre.name if genre else None),
        author=link.author or None,
        genre=genre.slug if genre else None,
        rows=drawn.puzzle.rows,
        cols=drawn.puzzle.cols,
        puzzle=drawn.puzzle,
        rules=drawn.rules or None,
        unexplained=drawn.unexplained,
    )
    if genre is None:
        entry.status = "unsupported"
        entry.reason = "neither its title nor its tags name a supported genre; name one with --genre"
    elif drawn.unexplained:
        verdict = not_of_the_genre(drawn.puzzle, drawn.unexplained, blurred=False)
        entry.status, entry.reason, entry.fingerprint = verdict.status, verdict.reason, fingerprint(drawn.puzzle)
    return Booklet(source=url, puzzles=[entry])


def _own_genre(link: Link) -> Genre | None:
    """Every tag must be understood, since any of them may name a variant. So may the title, beyond the tags."""
    titled = match_title(link.title) if link.title else None
    names = list(dict.fromkeys(_slug(tag) for tag in link.tags))
    if not names or (titled and set("+".join(names).split("+")) <= set(titled.slug.split("+"))):
        return titled
    with suppress(UnknownGenreError):
        return find_genre("+".join(names))
    return None


def _unknowns(genre: Genre) -> list[str]:
    """Placed objects are no shading here: among them, a dark cell would be a hole."""
    return [name for name, kept in describe(genre).named.items() if name != "shaded" or kept.noun == "shaded cells"]


def _slug(tag: str) -> str:
    genre = None if "+" in tag else match_title(tag)
    return genre.slug if genre else _TAGS.get(tag, tag)


def give_penpa_urls(booklet: Booklet) -> None:
    """Call it after the answers are given, so that a solved puzzle's link checks its solution."""
    for entry in booklet.puzzles:
        entry.penpa_url = (
            None
            if entry.puzzle is None
            else to_link(
                entry.puzzle,
                title=entry.title or "",
                author=entry.author or "",
                rules=entry.rules or "",
                tags=[entry.genre] if entry.genre and entry.status != "unsupported" else [],
                layers=_layers(entry),
                solution=entry.solution if entry.status == "unique" else None,
            )
        )


def _layers(entry: Entry) -> tuple[str, ...]:
    with suppress(UnknownGenreError):
        return find_genre(entry.genre).marks.outside_layers if entry.genre else ()
    return ()
