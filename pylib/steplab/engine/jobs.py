"""Runs jobs in the site's own Pyodide under Node, so that the build and the page always agree.

Node is no sandbox: this is for the author's own code.
"""

import json
import os
import subprocess
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from queue import Empty, LifoQueue
from typing import Any, Self, TypedDict, TypeVar

from .. import cache
from ..course.faults import InputError
from . import toolchain
from .bundles import RuntimeManifest, in_english
from .workspaces import Workspace

Json = dict[str, Any]
T = TypeVar("T")
R = TypeVar("R")

THREADS = min(os.cpu_count() or 1, 4)


class Reply(TypedDict):
    """site/node/host.ts writes it. `report` comes with a check only."""

    events: list[Json]
    report: Json


class Engine:
    """Starts a Node process for each thread that needs one, and only when it does."""

    def __init__(self, manifest: RuntimeManifest) -> None:
        self.manifest = manifest
        self.key = cache.digest(manifest, toolchain.runtime_scripts().name)
        """Changes whenever the same job could give another result."""
        self._idle: LifoQueue[subprocess.Popen[bytes]] = LifoQueue()
        self._started: list[subprocess.Popen[bytes]] = []
        english = in_english(manifest)
        self.in_english: Engine = self if english == manifest else Engine(english)
        """For what must be the same in every language, and outlast an edit of messages.po."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        for process in self._started:
            process.kill()
            process.communicate()
        self._started.clear()
        if self.in_english is not self:
            self.in_english.close()

    def ask(self, job: Json, workspace: Workspace, criteria: list[Json] | None = None) -> Reply:
        try:
            process = self._idle.get_nowait()
        except Empty:
            process = self._start()
        assert process.stdin and process.stdout
        request = {"job": job, "workspace": workspace, "criteria": criteria}
        process.stdin.write(json.dumps(request).encode() + b"\n")
        process.stdin.flush()
        reply: Any = json.loads(process.stdout.readline() or '{"error": "Node ended early."}')
        if "error" in reply:
            raise InputError(f"Python could not be started under Node: {reply['error']}")
        self._idle.put(process)
        return Reply(events=reply["events"], report=reply.get("report", {}))

    def ask_once(self, job: Json, workspace: Workspace) -> list[Json]:
        """The events of a job that gives the same ones every time, from the cache if possible."""
        key = cache.digest(self.key, job, workspace)
        return cache.remembered("jobs", key, lambda: self.ask(job, workspace)["events"])

    def _start(self) -> subprocess.Popen[bytes]:
        files = cache.folder("files")
        manifest = files / cache.store("manifest", ".json", json.dumps(self.manifest).encode())
        command = [toolchain.program("node"), toolchain.runtime_scripts() / "host.mjs"]
        process = subprocess.Popen(
            [*map(str, command), files, manifest], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self._started.append(process)
        return process


def of_type(events: Iterable[Json], kind: str) -> list[Any]:
    """The payloads of one type of event, such as each `figure`."""
    return [event.get(kind, event) for event in events if event["type"] == kind]


def in_parallel(work: Callable[[T], R], items: Iterable[T]) -> list[R]:
    pool = ThreadPoolExecutor(THREADS)
    try:
        return list(pool.map(work, items))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
