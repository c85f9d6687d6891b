"""Adds a suite's tests to a pytest session, and gives the session the gate's exit code."""

from __future__ import annotations

import os
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol, TypedDict

import pytest

from .command import GO, NO_VERDICT
from .gate import Gate, GateError
from .pytest_items import Suite, SuiteTest

MARK = "llm_gate"


class Shared(TypedDict):
    """What pytest-xdist's controller tells its workers."""

    scratch: str
    case_ids: list[str]


class Worker(Protocol):
    workerinput: dict[str, object]


class GateSession:
    def __init__(self, suite: str, flags: Sequence[str]) -> None:
        self.suite, self.flags = suite, flags
        self.collectors: list[Suite] = []
        self.failures = 0
        self.unfinished: set[str] = set()

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionstart(self, session: pytest.Session) -> None:
        config = session.config
        config.addinivalue_line("markers", f"{MARK}: a case of an eval suite, or its verdict")
        folder = config.invocation_params.dir
        self.path = Path(os.path.abspath(folder / self.suite))
        self.node_id = Path(os.path.relpath(self.path, config.rootpath)).as_posix()
        shared: Shared | None = getattr(config, "workerinput", {}).get(MARK)
        scratch = shared["scratch"] if shared else tempfile.mkdtemp(prefix="llm-gate-")
        self.gate = Gate(self.suite, self.flags, folder, Path(scratch))
        if shared is None:
            config.add_cleanup(lambda: shutil.rmtree(scratch))
        try:
            self.shared = shared or Shared(scratch=scratch, case_ids=self.gate.list_cases())
        except GateError as error:
            pytest.exit(f"llm-gate: {error}", returncode=NO_VERDICT)

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Worker) -> None:
        node.workerinput[MARK] = self.shared

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> Suite | None:
        return self.collector_under(parent) if file_path == self.path else None

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_modifyitems(self, session: pytest.Session, items: list[pytest.Item]) -> None:
        if not any(collector.is_collected for collector in self.collectors):
            # The suite is outside the paths that pytest searched.
            items.extend(session.genitems(self.collector_under(session)))
        # Under -x, a failing case must not keep other tests from running, nor a broken test wait for paid calls.
        items.sort(key=lambda item: isinstance(item, SuiteTest))

    def collector_under(self, parent: pytest.Collector) -> Suite:
        collector = Suite.from_parent(parent, path=self.path, nodeid=self.node_id)
        collector.gate, collector.case_ids = self.gate, self.shared["case_ids"]
        collector.add_marker(MARK)
        if parent.config.pluginmanager.has_plugin("timeout"):
            # The first test waits for the whole suite, whose calls have their own deadlines.
            collector.add_marker(pytest.mark.timeout(0))
        self.collectors.append(collector)
        return collector

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self.unfinished = {item.nodeid for item in session.items}

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, ids: Sequence[str]) -> None:
        self.unfinished = self.unfinished or set(ids)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self.unfinished.discard(report.nodeid)
        if report.failed and report.when == "call" and self.is_ours(report.nodeid):
            self.failures += 1

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        """A go excuses the suite's failing cases, and nothing else."""
        if hasattr(session.config, "workerinput"):
            return
        outcome = self.gate.outcome()
        if outcome is None or session.exitstatus not in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED):
            return
        others_passed = session.testsfailed == self.failures and all(map(self.is_ours, self.unfinished))
        if outcome.exit_code != GO or others_passed:
            session.exitstatus = outcome.exit_code

    def is_ours(self, node_id: str) -> bool:
        return node_id.startswith(f"{self.node_id}::")

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        config = terminalreporter.config
        if config.getoption("collectonly") or hasattr(config, "workerinput"):
            return
        outcome = self.gate.outcome()
        terminalreporter.section("llm-gate")
        terminalreporter.line(outcome.text if outcome else f"{self.suite} did not run, so there is no verdict.")
