"""Markdown, read on several threads at once."""

import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from steplab.course import lesson, markup


class Yielding(dict):
    """mdurl stores a table before it fills it. This lets other threads run in between."""

    def __setitem__(self, key, value):
        super().__setitem__(key, value)
        time.sleep(0.05)


def as_lesson(text):
    return lesson.to_html(lesson.parse(Path("lesson.md"), text).tokens)


@pytest.mark.parametrize("render", [as_lesson, markup.render, markup.render_inline])
def test_no_thread_reads_a_half_filled_table(monkeypatch, render):
    monkeypatch.setattr("mdurl._encode.encode_cache", Yielding())
    with ThreadPoolExecutor(4) as pool:
        pages = list(pool.map(render, ["[Next](next.html)"] * 4))
    assert all('<a href="next.html">' in page for page in pages)
