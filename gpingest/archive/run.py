"""One run of `convert`: decide what is left to do, have it done, and file the results."""

import hashlib
import json
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path, PurePosixPath

from gpingest.archive.index import write_index
from gpingest.archive.ledger import Ledger, Receipt, file_hash, open_ledger
from gpingest.archive.naming import assign_names
from gpingest.archive.progress import Meter, effort
from gpingest.archive.sources import find_sources
from gpingest.archive.summary import print_summary
from gpingest.archive.task import Converted, Task, convert_file, source_hash
from gpingest.documents.storage import DiskFullError, WriteError
from gpingest.processes.supervision import Crash, supervise
from gpingest.processes.worker import Step
from gpingest.run.options import Options, Progress
from gpingest.terminal.messages import explain, warn
from ingest.errors import GpingestError, TesseractMissingError

Work = Callable[[Task, Progress], Converted]

_FATES = ("converted", "partly read", "already done", "kept as edited", "failed", "passed over as not booklets")


def convert_all(
    paths: Sequence[Path],
    output: Path,
    options: Options,
    passwords: Sequence[str] = (),
    force: bool = False,
    work: Work = convert_file,
) -> int:
    """The exit code. Raises GpingestError for a full disk or an unwritable folder, where no file would fare better."""
    search = find_sources(paths, output)
    if not search.sources:
        codes = [explain(fault) for fault in search.faults]
        return max(codes) if codes else explain(GpingestError(f"{paths[0]}: holds no PDF or picture; check the path"))
    with open_ledger(output) as ledger:
        run = _Run(ledger, options, force)
        run.fates["passed over as not booklets"] = search.passed_over
        for fault in search.faults:
            run.fail(fault)
        names = {source.path: name for source, name in assign_names(search.sources, ledger).items()}
        due = [path for path, name in names.items() if run.is_due(path, name)]
        due.sort(key=effort, reverse=True)  # so that no core is left alone with a long file at the end
        shared = replace(options, jobs=max(1, options.jobs // max(1, len(due))))  # spare cores take a file's pages
        tasks = [Task(path, PurePosixPath(names[path]).stem, shared, passwords) for path in due]
        meter = Meter(due)
        with meter.bar, closing(supervise(work, tasks, options.jobs, _patience(options))) as messages:
            for task, message in messages:
                if isinstance(message, Step):
                    meter.advance(task.path, message.done / max(message.total, 1))
                else:
                    run.file(task.path, names[task.path], message)
                    meter.finish(task.path)
        census = write_index(ledger)
    for fault in census.faults:
        warn(f"{fault} (left out of the index)")
    print_summary(run.fates, census, output)
    return max(run.code, 1 if census.faults else 0)


def _patience(options: Options) -> float:
    """Seconds without a sign of progress after which a file has hung: enough for a page of timeouts."""
    return 300 + (10 * options.timeout if options.solve else 0)


def _recipe(options: Options) -> str:
    """All that shapes a document besides its input. A password does not."""
    return json.dumps(
        {
            "version": version("gpingest"),
            "pages": sorted(options.pages or ()),
            "genre": options.genre,
            "overrides": sorted(options.overrides.items()),
            "round": options.round,
            "plugins": [file_hash(plugin) for plugin in options.plugins],
            "timeout": float(options.timeout) if options.solve else None,
        }
    )


class _Run:
    def __init__(self, ledger: Ledger, options: Options, force: bool) -> None:
        self._ledger, self._recipe, self._force = ledger, _recipe(options), force
        self.fates = Counter(dict.fromkeys(_FATES, 0))
        self.code = 0

    def is_due(self, path: Path, name: str) -> bool:
        """Counts the file if it is not."""
        receipt, target = self._ledger.receipts.get(name), self._ledger.output / name
        if self._force or receipt is None:
            return True
        if receipt.origin != (origin := self._ledger.origin(path)):
            self._ledger.note(replace(receipt, origin=origin))
        current = receipt.recipe == self._recipe and receipt.sha256 == source_hash(path)
        if self._ledger.is_edited(name):
            self._keep(name, current)
            return False
        done = current and all(file.exists() for file in (target, *map(target.with_name, receipt.crops)))
        self.fates["already done"] += done
        return not done

    def file(self, path: Path, name: str, outcome: Converted | Crash | GpingestError) -> None:
        if isinstance(outcome, Crash):
            self.fail(GpingestError(f"{path}: {outcome.cause}; the next run tries it again"))
        elif isinstance(outcome, GpingestError):
            self.fail(outcome)
        elif self._force or not self._would_lose_edits(name, outcome.document):
            self._store(path, name, outcome)
        else:
            self._keep(name, current=False)

    def fail(self, error: GpingestError) -> None:
        self.fates["failed"] += 1
        self._complain(str(error), error.exit_code)

    def _would_lose_edits(self, name: str, document: bytes) -> bool:
        """Asked again at the last moment: the file may have been edited while its booklet was being read."""
        same = file_hash(self._ledger.output / name) == hashlib.sha256(document).hexdigest()
        return not same and self._ledger.is_edited(name)

    def _store(self, path: Path, name: str, converted: Converted) -> None:
        whole = not (converted.warnings or converted.needs_tesseract)
        receipt = Receipt(name, self._ledger.origin(path), converted.sha256, self._recipe if whole else "")
        try:
            self._ledger.store(receipt, converted.document, converted.crops)
        except DiskFullError:
            raise
        except WriteError as error:
            self.fail(error)
            return
        self.fates["converted" if whole else "partly read"] += 1
        for warning in converted.warnings:
            warn(f"{path}: {warning}")
        if converted.needs_tesseract:
            self._complain(
                f"{path}: some of it needs Tesseract; install that and run again", TesseractMissingError.exit_code
            )

    def _keep(self, name: str, current: bool) -> None:
        self.fates["kept as edited"] += 1
        if not current:
            target = self._ledger.output / name
            self._complain(f"{target}: was edited, so it is kept and not brought up to date; --force overwrites it", 1)

    def _complain(self, message: str, code: int) -> None:
        warn(message)
        self.code = max(self.code, code)
