"""The table that `solve` prints."""

from collections import Counter

from rich.text import Text

from gpingest.documents.booklet import Booklet, Entry
from gpingest.documents.entries import FAULTS, entry_name, is_solved, open_sentences, space_names
from gpingest.terminal.console import output_console, plain_table, print_trimmed
from gpingest.terminal.messages import brief, plain

_UNCONFIRMED = "*"


def print_answers(booklet: Booklet, links: bool = False) -> None:
    console = output_console()
    console.print(plain(brief(booklet.source)), style="bold", soft_wrap=True)
    table = plain_table("No.", "Page", "Title", "Points", "Status", "Answer")
    for column in (table.columns[1], table.columns[3]):
        column.justify = "right"
    for entry in booklet.puzzles:
        title = entry.title or entry.genre or ""
        example = entry.role == "example"
        table.add_row(
            plain(entry.label or ""),
            str(entry.page),
            plain(f"{title}, example" if example and title else title or ("example" if example else "")),
            "" if entry.points is None or example else str(entry.points),
            Text(f"{entry.status or 'read'}{_UNCONFIRMED * _is_unconfirmed(entry)}", style=_colour(entry)),
            "\n".join(plain(line) for line in _answer_lines(entry)),
            style="dim" if example and is_solved(entry) else None,
        )
    print_trimmed(console, table)
    console.print(_tally(booklet), soft_wrap=True)
    if any(map(_is_unconfirmed, booklet.puzzles)):
        note = "A sentence of the printed rules is not accounted for. The answer holds if it changes nothing."
        console.print(f"{_UNCONFIRMED} {note}", soft_wrap=True)
    if links:  # below the table, where no line is folded
        for entry in booklet.puzzles:
            for url in filter(None, (entry.url, entry.penpa_url)):
                print(plain(f"{entry_name(entry)}: {url}"))


def _is_unconfirmed(entry: Entry) -> bool:
    return entry.status == "unique" and bool(open_sentences(entry))


def _colour(entry: Entry) -> str:
    if is_solved(entry) and not _is_unconfirmed(entry) and entry.solution_agrees is not False:
        return "green"
    return "bold red" if entry.status in FAULTS else "yellow"


def _answer_lines(entry: Entry) -> list[str]:
    names = space_names(entry)
    width = max(map(len, names), default=0)
    lines = [f"{name:<{width}} {answer}".strip() for name, answer in zip(names, entry.answer, strict=True)]
    if not lines and entry.grid and entry.status == "unique":
        cell_width = max((len(cell) for row in entry.grid for cell in row), default=1)
        lines = [" ".join(cell.rjust(cell_width) for cell in row) for row in entry.grid]
    lines += [note for note in (entry.reason, entry.key_fault) if note]
    if entry.example_agrees is False and entry.role == "example":
        lines.append(f"The printed Example Answer is {', '.join(entry.example_answer)}.")
    if entry.solution_agrees is False:
        lines.append("The printed solution differs.")
    lines += [f"{doubt.where} was settled as {doubt.settled}." for doubt in entry.doubts if doubt.settled]
    return lines


def _tally(booklet: Booklet) -> str:
    parts = []
    for role, noun in (("competition", "puzzle"), ("example", "example")):
        statuses = Counter(entry.status or "read" for entry in booklet.puzzles if entry.role == role)
        if statuses:
            counts = ", ".join(f"{count} {status}" for status, count in statuses.most_common())
            parts.append(f"{statuses.total()} {noun}{'s' if statuses.total() > 1 else ''}: {counts}.")
    return " ".join(parts)
