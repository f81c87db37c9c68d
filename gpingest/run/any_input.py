"""From any input to a solved booklet. Each kind imports its own work, so a URL needs no OpenCV."""

import os
import re
import threading
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from gpingest.run.held_input import Held, through_file
from gpingest.run.options import Found, Options, Progress, Result
from gpingest.run.plugins import load_plugins
from ingest.sources.opening import sniff

if TYPE_CHECKING:
    from gpingest.documents.booklet import Booklet

Input: TypeAlias = "Path | Held | Booklet | str"  # a string is a URL

_pdfium = threading.RLock()  # it is not thread-safe, even across documents


def is_url(name: str) -> bool:
    if re.match(r"https?://|(puzz\.link|pzv\.jp)/p", name, re.IGNORECASE):
        return True
    if os.path.exists(name):  # a folder may be called penpa-edit too
        return False
    from solvers.penpa.codec import is_link

    return is_link(name)


def process(source: Input, options: Options, progress: Progress | None = None, found: Found | None = None) -> Result:
    """Read and solve a PDF, a picture, a document or a URL."""
    progress = progress or (lambda done, steps: None)
    load_plugins(options.plugins)
    if options.solutions:
        sniff(options.solutions)  # a wrong path shows before the booklet is solved
    if isinstance(source, Held):
        return through_file(source, lambda path: process(path, options, progress, found))
    if isinstance(source, Path) and sniff(source) != "json":
        from gpingest.run.booklet_pages import read_booklet

        with _pdfium:
            result = read_booklet(source, options, progress, found)
    else:
        from gpingest.run.typed_input import solve_typed

        result = solve_typed(source, options, progress)
    _finish(result, options)
    return result


def _finish(result: Result, options: Options) -> None:
    from importlib.metadata import version

    from gpingest.run.answer_strings import give_answers, give_urls
    from gpingest.run.printed_findings import forget_stale_findings, heed_examples

    result.booklet.version = version("gpingest")
    forget_stale_findings(result)
    if options.solutions and options.solve:
        from gpingest.run.printed_answers import compare_with_booklet

        with _pdfium:
            compare_with_booklet(result, options.solutions, options)
    heed_examples(result, options)
    give_answers(result.booklet, result.solutions)
    if options.urls:
        from gpingest.run.penpa_links import give_penpa_urls

        give_urls(result.booklet)
        give_penpa_urls(result.booklet)
