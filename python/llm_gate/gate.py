"""One suite's run, as the command's JSON tells of it."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal, TypedDict

from filelock import FileLock

from .command import GO, NO_GO, NO_VERDICT, capture


class _Result(TypedDict):
    id: str
    model: str
    status: Literal["passed", "failed", "errored", "unscored"]


class CaseResult(_Result, total=False):
    """The fields of a report's case that a test shows."""

    variant: str
    standing: str
    quarantined: str
    question: str
    prompt: str
    response: str
    error: str
    failed: list[str]
    reasons: dict[str, str]


@dataclass(frozen=True)
class Outcome:
    exit_code: int
    text: str
    """What the command would have printed."""


class GateError(Exception):
    """The command could not read the suite, or its flags."""


@dataclass
class Gate:
    """Runs a suite once, however many of pytest-xdist's processes ask for it. They share `scratch`."""

    suite: str
    flags: Sequence[str]
    folder: Path
    scratch: Path

    def list_cases(self) -> list[str]:
        """The ids of the cases. It calls no model, and needs no key."""
        done = capture(self._run_with("--dry-run"), self.folder)
        if done.returncode != GO:
            raise GateError(done.stderr.strip())
        ids: list[str] = json.loads(done.stdout)["cases"]
        return ids

    def run(self, only: Sequence[str]) -> Outcome:
        """Runs the cases in `only`, or all if it is empty."""
        with FileLock(self.scratch / "lock"):
            outcome = self.outcome()
            if outcome is None:
                # A run that is cut short is no pass, and is not paid for again.
                self._keep(Outcome(NO_VERDICT, "The run was stopped before it gave a verdict."))
                outcome = self._run(only)
                self._keep(outcome)
            return outcome

    def outcome(self) -> Outcome | None:
        """None until the suite has run."""
        file = self.scratch / "outcome.json"
        return Outcome(**json.loads(file.read_bytes())) if file.exists() else None

    @cached_property
    def results(self) -> dict[str, list[CaseResult]]:
        """By case, one for each model and variant. Only a run that gave a verdict has them."""
        by_case: dict[str, list[CaseResult]] = {}
        for result in json.loads(self._report.read_bytes())["cases"]:
            by_case.setdefault(result["id"], []).append(result)
        return by_case

    @property
    def _report(self) -> Path:
        return self.scratch / "report.json"

    def _run_with(self, *more: str) -> list[str]:
        return ["run", f"--config={self.suite}", "--format=json", *more, *self.flags]

    def _run(self, only: Sequence[str]) -> Outcome:
        done = capture(self._run_with(*(f"--case={case}" for case in only)), self.folder)
        if done.returncode in (GO, NO_GO):
            self._report.write_text(done.stdout, encoding="utf-8")
            # It exits as the run did, and with 2 if what the run printed is no report.
            shown = capture(["report", str(self._report)], self.folder)
            if shown.returncode == done.returncode:
                return Outcome(done.returncode, f"{shown.stdout}{done.stderr}".strip())
        return Outcome(NO_VERDICT, done.stderr.strip() or f"llm-gate ended with code {done.returncode}, and no report.")

    def _keep(self, outcome: Outcome) -> None:
        (self.scratch / "outcome.json").write_text(json.dumps(asdict(outcome)), encoding="utf-8")
