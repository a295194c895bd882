"""A page that crashes or hangs, and a busy machine, on a lab with pytest tests and a data file."""

import dataclasses
from concurrent.futures import ThreadPoolExecutor

import pytest

from steplab.course.faults import InputError
from steplab.engine import bundles
from steplab.regrade.examiner import Examiner
from steplab.regrade.sandbox import Sandbox

from harness.courses import DOUBLE, write_course

RIGHT = DOUBLE["solution.py"]


class Troubled(Sandbox):
    """Before each Check, the page suffers the next of `troubles`."""

    troubles = ()
    starved = False

    def call(self, name, *values, **options):
        if name == "start" and self.troubles:
            trouble, *self.troubles = self.troubles
            if trouble == "hang":
                self._wait(self._page.evaluate("() => { grading = () => { for (;;); }; }"), 60)
                options["seconds"] = 0.5
            else:
                session = self._wait(self._page.context.new_cdp_session(self._page), 60)
                with pytest.raises(Exception):  # noqa: B017, as a crashed page cannot answer.
                    self._wait(session.send("Page.crash"), 0.5)
        return super().call(name, *values, **options)

    def processor_seconds(self):
        return 0 if self.starved else super().processor_seconds()


@pytest.fixture(scope="module")
def on_thread():
    """The `browser` fixture's event loop may be running on the main thread."""
    with ThreadPoolExecutor(1) as pool:
        yield lambda work, *values: pool.submit(work, *values).result()


@pytest.fixture(scope="module")
def examiner(tmp_path_factory, open_lab, on_thread):
    files = {
        "checks.py": None,
        "lab.toml": "time_limit = 1\n",
        "four.txt": "4",
        "test_double.py": """
            from main import double

            def test_two():
                assert double(2) == int(open("four.txt").read())
        """,
    }
    opened = open_lab(write_course(tmp_path_factory.mktemp("course"), files) / "double")
    recorded, runtime = opened.record(), opened.engine.manifest
    sandbox = Troubled([*bundles.files(runtime), *recorded["workspace"]["archives"]])
    on_thread(sandbox.__enter__)
    try:
        yield on_thread(Examiner, sandbox, runtime, opened.exercise, recorded)
    finally:
        on_thread(sandbox.__exit__)


def test_a_page_that_is_lost_twice_is_named_and_once_costs_nothing(examiner, on_thread):
    examiner.sandbox.troubles = ["hang", "crash", "crash"]
    lost, next_one = (on_thread(examiner.examine, {"main.py": RIGHT}) for _ in range(2))
    assert (lost["passed"], lost["incidents"]) == (False, ["The browser's page crashed"])
    assert (next_one["passed"], next_one["incidents"]) == (True, [])


def test_a_busy_machine_earns_more_time(examiner, on_thread, monkeypatch):
    monkeypatch.setattr(examiner.sandbox, "starved", True)
    verdict = on_thread(examiner.examine, {"main.py": f"import time\ntime.sleep(1.2)\n{RIGHT}"})
    assert (verdict["passed"], verdict["incidents"]) == (True, [])


def test_no_marks_are_given_where_the_solution_fails(examiner, on_thread):
    lab = dataclasses.replace(examiner.exercise, solution=examiner.exercise.starter)
    with pytest.raises(InputError, match="solution of double does not pass here"):
        on_thread(Examiner, examiner.sandbox, examiner.manifest, lab, examiner.recorded)
