"""Write docs/genres.md from the registry: `python scripts/genre_table.py`."""

from pathlib import Path

from gpingest.terminal.genre_table import HEADINGS, genre_rows

PAGE = Path(__file__).resolve().parents[1] / "docs" / "genres.md"

INTRODUCTION = """\
# Genres

`gpingest genres` prints the same {count} genres. A heading may use a genre's name or one of its other names;
`--genre` takes those and the slug. The default answer applies only where the booklet has no Answer paragraph.

`python scripts/genre_table.py` writes this page from the registry.
"""


def page() -> str:
    rows = [(f"`{slug}`", *others) for slug, *others in genre_rows()]
    table = [HEADINGS, ("---",) * len(HEADINGS), *rows]
    return INTRODUCTION.format(count=len(rows)) + "\n" + "".join(f"| {' | '.join(row)} |\n" for row in table)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
