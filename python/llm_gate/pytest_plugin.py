"""The options of `pytest --llm-gate`. Every pytest run in the environment loads this, so it imports nothing else."""

from __future__ import annotations

import shlex

import pytest

REFUSED_FLAGS = {
    "--case": "Choose cases with -k.",
    "--only-failed": "Use pytest's --last-failed.",
    "--dry-run": "Use pytest's --collect-only.",
    "--shard": "A shard has no verdict. Use llm-gate run and llm-gate merge.",
    "--watch": "Use llm-gate run.",
    "--help": "Use llm-gate run.",
    "-h": "Use llm-gate run.",
}


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("llm-gate")
    group.addoption(
        "--llm-gate",
        action="append",
        default=[],
        metavar="SUITE",
        help="run this eval suite, with a test for each case and one for the verdict",
    )
    group.addoption(
        "--llm-gate-args",
        action="append",
        default=[],
        metavar="FLAGS",
        help='flags for llm-gate run, as in --llm-gate-args="--baseline main/report.json --policy gate.yaml"',
    )


def pytest_configure(config: pytest.Config) -> None:
    suites: list[str] = config.getoption("llm_gate")
    if not suites:
        return
    if len(suites) > 1:
        raise pytest.UsageError("--llm-gate is given twice. Run pytest once for each suite.")
    from .pytest_session import GateSession

    config.pluginmanager.register(GateSession(suites[0], flags_in(config.getoption("llm_gate_args"))))


def flags_in(texts: list[str]) -> list[str]:
    try:
        flags = [flag for text in texts for flag in shlex.split(text)]
    except ValueError as error:
        raise pytest.UsageError(f"--llm-gate-args: {error}. Quote its words as a shell would.") from error
    for name in (flag.partition("=")[0] for flag in flags):
        if name in REFUSED_FLAGS:
            raise pytest.UsageError(f"--llm-gate-args cannot have {name}. {REFUSED_FLAGS[name]}")
    return flags
