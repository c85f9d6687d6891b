"""A suite as pytest's tests: one for each case, and one for the verdict."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

import pytest

from .command import GO, NO_VERDICT
from .gate import CaseResult, Gate, Outcome

LOG_COMMAND = re.compile(r"(##[a-z]*(?=\[)|^\s*:(?=:))", re.IGNORECASE)


class Suite(pytest.File):
    gate: Gate
    case_ids: list[str]
    is_collected = False

    def collect(self) -> Iterator[SuiteTest]:
        self.is_collected = True
        for case_id in self.case_ids:
            test = CaseTest.from_parent(self, name=f"case[{printable(case_id)}]")
            test.case_id = case_id
            yield test
        yield VerdictTest.from_parent(self, name="verdict")

    @cached_property
    def outcome(self) -> Outcome:
        """The first test that asks runs all the cases that were selected, since a verdict needs them together."""
        selected = {test.case_id for test in self.session.items if isinstance(test, CaseTest)}
        return self.gate.run([] if selected == set(self.case_ids) else sorted(selected))


class SuiteTest(pytest.Item):
    parent: Suite

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


class VerdictTest(SuiteTest):
    def runtest(self) -> None:
        if self.parent.outcome.exit_code != GO:
            pytest.fail(self.parent.outcome.text.partition("\n")[0], pytrace=False)


class CaseTest(SuiteTest):
    case_id: str

    def runtest(self) -> None:
        if self.parent.outcome.exit_code == NO_VERDICT:
            pytest.skip("the gate gave no verdict")
        results = self.parent.gate.results.get(self.case_id)
        if not results:
            pytest.fail("The report does not have this case. Its id must be the same in every run.", pytrace=False)
        failures = [result for result in results if result["status"] in ("failed", "errored")]
        excuses = [excuse_for(result) for result in failures]
        if not all(excuses):
            pytest.fail("\n\n".join(map(describe, failures)), pytrace=False)
        if excuses:
            pytest.xfail(excuses[0])
        if any(result["status"] != "passed" for result in results):
            pytest.skip("unscored: an evaluator gave no verdict, or the case has none")


def excuse_for(result: CaseResult) -> str:
    if "quarantined" in result:
        return printable(f"quarantined: {result['quarantined']}")
    return "known flaky" if result.get("standing") == "flaky" else ""


def describe(result: CaseResult) -> str:
    variant = f" ({result['variant']})" if "variant" in result else ""
    reasons = result.get("reasons", {})
    details = [
        ("Error", result.get("error")),
        *((name, reasons.get(name)) for name in result.get("failed", [])),
        ("Question", result.get("question", result.get("prompt"))),
        ("Answer", result.get("response")),
    ]
    lines = [f"{name}: {text}" for name, text in details if text is not None]
    return "\n  ".join(map(printable, [f"{result['status']} on {result['model']}{variant}", *lines]))


def printable(text: str) -> str:
    """One line, which neither a terminal nor a CI log takes for a command."""
    line = "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)
    return LOG_COMMAND.sub(r"\1 ", line)
