"""What the pipeline is asked to do, and what it gives back."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gpingest.documents.booklet import Booklet
    from gpingest.run.verdicts import Worked
    from solvers.puzzles.outcome import Solution

LONGEST_TIMEOUT = 1_000_000  # seconds; timers overflow on far larger values

Progress = Callable[[int, int], None]  # steps done, steps in all
Found = Callable[[list["Worked"]], None]  # is given each page's entries as soon as they are done


@dataclass(frozen=True)
class Options:
    pages: frozenset[int] | None = None
    genre: str | None = None  # for grids with no heading
    overrides: Mapping[str, str] = field(default_factory=dict)  # a puzzle's label, and the genre to read it as
    password: str | None = field(default=None, repr=False)
    timeout: float = 60.0
    jobs: int = 1  # 1 works in this process
    solve: bool = True
    crops: bool = False
    urls: bool = True  # to puzz.link and Penpa+, which take a while to build
    debug: Path | None = None
    solutions: Path | None = None  # a solution booklet
    round: str | None = None  # the one round to report, of a booklet that holds several
    accept: tuple[str, ...] = ()  # puzzles, or words of sentences, whose unaccounted rules are harmless
    plugins: tuple[Path, ...] = ()


@dataclass
class Result:
    """The dictionaries are keyed by position in `booklet.puzzles`."""

    booklet: "Booklet"
    solutions: dict[int, list["Solution"]] = field(default_factory=dict)  # one if unique, two if multiple
    crops: dict[int, bytes] = field(default_factory=dict)  # PNG, with `Options.crops`
    needs_tesseract: bool = False  # something was left unread for want of it
