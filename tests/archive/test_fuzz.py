"""A short seeded run of the fuzzer's quick targets."""

import sys

import pytest

from gpingest.documents.booklet import Booklet
from gpingest.run.options import Result
from scripts import fuzz
from scripts.fuzzing.targets import TARGETS, try_case


@pytest.mark.parametrize("target", ["url", "penpa", "json"])
def test_damaged_inputs_are_read_or_refused(target):
    batch = fuzz.cases(target, Booklet(source="a.pdf"), seed=1, count=30)
    assert batch == fuzz.cases(target, Booklet(source="a.pdf"), seed=1, count=30)
    assert {try_case(case, lambda done, total: None) for case in batch} == {"read", "refused"}


def test_the_script_runs_every_target_by_default(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["fuzz"])
    monkeypatch.setattr(fuzz, "cases", lambda *_: [])
    monkeypatch.setattr(fuzz, "process", lambda *_: Result(Booklet(source="a.pdf")))
    assert fuzz.main() == 0
    assert capsys.readouterr().out.split() == [f"{target}:" for target in TARGETS]
