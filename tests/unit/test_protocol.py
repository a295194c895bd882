"""site/protocol/worker.ts defines what the worker sends. The Python that sends it must agree."""

import ast
import json
import shutil
import subprocess
from pathlib import Path
from typing import get_args

import pytest

from steplab.grader.failure import Cause
from steplab.grader.results import Result, Status
from steplab.runner.problems import Problem

ROOT = Path(__file__).parents[2]
DESCRIBE = """
import * as protocol from "./site/protocol/worker";
const fields = ({ entries }) => Object.keys(entries);
const events = protocol.EventsSchema.item.options.map((e) => [e.entries.type.literal, fields(e)]);
console.log(JSON.stringify({
  result: fields(protocol.ResultSchema), problem: fields(protocol.ProblemSchema),
  causes: protocol.CauseSchema.options, statuses: protocol.StatusSchema.options,
  events: Object.fromEntries(events),
}));
"""


@pytest.fixture(scope="module")
def protocol():
    tsx = shutil.which("tsx", path=ROOT / "node_modules" / ".bin")
    return json.loads(subprocess.check_output([tsx, "--eval", DESCRIBE], cwd=ROOT))


def test_results_and_problems(protocol):
    assert set(protocol["result"]) == Result.__required_keys__
    assert set(protocol["problem"]) == Problem.__required_keys__
    assert (protocol["causes"], protocol["statuses"]) == ([*get_args(Cause)], [*get_args(Status)])


def test_each_event_that_python_sends(protocol):
    sent = [
        (node.args[0].value, {"type", *(keyword.arg for keyword in node.keywords)})
        for file in (ROOT / "pylib" / "steplab" / "runner").rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "channel.send"
    ]
    assert len(sent) > 10
    for kind, fields in sent:
        assert fields == set(protocol["events"][kind]), kind


def test_the_manual_lists_each_cause():
    manual = (ROOT / "docs" / "interfaces.md").read_text(encoding="utf-8")
    assert [cause for cause in get_args(Cause) if f"`{cause}`" not in manual] == []
