"""Feeds damaged keys, documents, URLs, PDFs and pictures to gpingest. Run it as `python -m scripts.fuzz`.

Each must be read, or refused with a message. Any other error, a crash or a hang is a finding: its input is saved, and
belongs in a test. A seed gives the same damage every time.
"""

import argparse
import re
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from gpingest.documents.booklet import Booklet
from gpingest.processes.supervision import Crash, supervise
from gpingest.processes.worker import Step
from gpingest.run.any_input import process
from gpingest.run.options import Options
from scripts.build_sample import SAMPLE
from scripts.fuzzing.targets import TARGETS, Case, seeds, try_case

_PATIENCE = 60
_FINDINGS = Path(tempfile.gettempdir(), "gpingest-findings")


def cases(target: str, booklet: Booklet, seed: int, count: int) -> list[Case]:
    sound, made = seeds(target, booklet), []
    for number in range(count):
        name = f"{target}-{seed}-{number}"
        chance = Random(name)
        start = chance.choice(sound)
        data = chance.choice(start.mutators)(start.data, chance)
        made.append(Case(target, name + start.suffix, data, booklet if target == "key" else None))
    return made


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--target", action="append", choices=TARGETS, help="all by default")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cases", type=int, metavar="N", help="for each target")
    parser.add_argument("--jobs", type=int, default=1, metavar="N")
    parser.add_argument("--keep", type=Path, default=_FINDINGS, metavar="DIR", help="where findings are saved")
    arguments = parser.parse_args()
    booklet = process(SAMPLE, Options()).booklet
    findings: set[str] = set()
    for target in arguments.target or TARGETS:
        tally: Counter[str] = Counter()
        batch = cases(target, booklet, arguments.seed, arguments.cases or TARGETS[target])
        for case, outcome in supervise(try_case, batch, arguments.jobs, _PATIENCE):
            if isinstance(outcome, Step):
                continue
            tally[outcome if isinstance(outcome, str) else "findings"] += 1
            cause = outcome.cause if isinstance(outcome, Crash) else str(outcome)
            if not isinstance(outcome, str) and (kind := re.sub("[0-9]+", "", cause)[:60]) not in findings:
                findings.add(kind)
                arguments.keep.mkdir(parents=True, exist_ok=True)
                (arguments.keep / case.name).write_bytes(case.data)
                print(f"{arguments.keep / case.name}: {cause[:300]!a}", flush=True)
        print(f"{target}: " + ", ".join(f"{count} {fate}" for fate, count in sorted(tally.items())), flush=True)
    return 1 if findings else 0


if __name__ == "__main__":
    sys.exit(main())
