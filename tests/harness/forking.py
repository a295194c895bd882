"""Runs `python -m steplab` in a process of its own, forked from one that has the libraries loaded.

Importing them is most of a short command's time. Each command still imports Steplab itself.
"""

import multiprocessing
import os
import runpy
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

LIBRARIES = """
filelock jinja2 markdown_it mdit_py_plugins.dollarmath packaging.metadata platformdirs
playwright.async_api playwright.sync_api pydantic.fields pydantic.main pygments.formatters.html
pygments.lexers.python rich.console typer
""".split()  # noqa: SIM905


def run_steplab(arguments, cwd):
    command = [sys.executable, "-m", "steplab", *arguments]
    if sys.platform != "linux":  # Windows cannot fork, and on macOS it is not safe.
        return subprocess.run(command, capture_output=True, encoding="utf-8", cwd=cwd, check=False)
    server = multiprocessing.get_context("forkserver")
    server.set_forkserver_preload(LIBRARIES)
    with TemporaryDirectory() as folder:
        outputs = [Path(folder, name) for name in ("stdout", "stderr")]
        process = server.Process(target=_main, args=(arguments, cwd, dict(os.environ), outputs))
        process.start()
        process.join()
        printed = [file.read_text(encoding="utf-8") for file in outputs]
    return subprocess.CompletedProcess(command, process.exitcode, *printed)


def _main(arguments, cwd, environment, outputs):
    for descriptor, file in enumerate(outputs, 1):
        with file.open("wb") as opened:
            os.dup2(opened.fileno(), descriptor)
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(cwd or ".")
    sys.argv[1:] = arguments
    runpy.run_module("steplab", run_name="__main__", alter_sys=True)
