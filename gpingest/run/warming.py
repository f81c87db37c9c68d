"""What reading a page will need, made ready while a scout surveys the first. Workers that are forked later share it."""

from importlib import import_module

from gpingest.documents.booklet import Entry
from ingest.ocr.network import weights
from solvers.puzzles.puzzle import Clue, Puzzle

_LIBRARIES = ("numpy.ma", "rich.console", "rich.table")  # NumPy imports the first on its first median
_FOR_ANY_PAGE = ("gpingest.run.answer_strings", "gpingest.run.printed_findings", *_LIBRARIES)
_FOR_A_BOOKLET = ("gpingest.run.printed_examples", "solvers.wording.account")


def warm_up(pages: int) -> None:
    for module in _FOR_ANY_PAGE + _FOR_A_BOOKLET * (pages > 1):
        import_module(module)
    for record in (Clue, Puzzle, Entry):
        record.model_rebuild()
    weights()
