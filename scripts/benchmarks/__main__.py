"""Prints gpingest's speed as ratios to yardsticks that are measured in the same run."""

import argparse
import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from scripts.benchmarks import commands, long_files, puzzlekit, release
from scripts.corpus import SHARED

PUZZLEKIT = "puzzlekit==0.3.4"
# Apart from .venv's packages, because OR-Tools brings its own versions of them.
PUZZLEKIT_HOME = Path(sys.prefix, "puzzlekit")
_WITHOUT_EXAMS = {"start", "pages"}


def puzzlekit_python() -> Path:
    python = PUZZLEKIT_HOME / "bin" / "python"
    if not python.exists():
        subprocess.run([sys.executable, "-m", "venv", PUZZLEKIT_HOME], check=True)
    subprocess.run([python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", PUZZLEKIT], check=True)
    return python


def _exam(options: argparse.Namespace, pattern: str) -> Path:
    return min(Path(options.shared, "exams").glob(pattern))


PARTS: dict[str, Callable[[argparse.Namespace], Iterable[str]]] = {
    "start": lambda options: commands.start_up(options.repeats),
    "pdf": lambda options: [commands.vector(_exam(options, "rounds/india-competition.pdf"), options.repeats)],
    "scan": lambda options: [commands.scan(_exam(options, "scans/india-competition-scan.pdf"), options.repeats)],
    "photo": lambda options: [commands.photo(_exam(options, "photos/*.jpg"), options.repeats)],
    "release": lambda options: release.solving(options.shared, options.every, options.genres),
    "giant": lambda options: [release.giant(options.shared)],
    "puzzlekit": lambda options: puzzlekit.run(
        options.shared, puzzlekit_python(), options.every, options.giants, options.genres
    ),
    "pages": lambda options: long_files.run(options.shared, options.repeats),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--shared", type=Path, default=SHARED, help="the folder that holds exams/ and corpus/")
    parser.add_argument("--repeats", type=int, default=3, metavar="N", help="runs of each command; the median counts")
    parser.add_argument("--every", type=int, default=4, metavar="N", help="compare each Nth puzzle of a genre")
    parser.add_argument("--genres", type=lambda text: text.split(","), default=(), help="slugs, with commas between")
    parser.add_argument("--giants", action="store_true", help="also solve the grids past 17x17")
    options = parser.parse_args()
    parts = options.parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part {min(unknown)!r}")
    if set(parts) - _WITHOUT_EXAMS and not (options.shared / "exams").is_dir():
        parser.error(f"{options.shared / 'exams'} is missing; name the exam material with --shared")
    for part in parts:
        for line in PARTS[part](options):
            print(line, flush=True)


if __name__ == "__main__":
    main()
