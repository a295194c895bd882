"""Small notebooks, written as Jupyter saves them."""

import json
import textwrap


def _cell(kind, source, metadata):
    lines = textwrap.dedent(source).strip("\n").splitlines(keepends=True)
    return {
        "cell_type": kind,
        "metadata": {"nbgrader": metadata} if metadata else {},
        "source": lines,
    }


def text(source, **nbgrader):
    return _cell("markdown", source, nbgrader)


def raw(source):
    return _cell("raw", source, {})


def code(source, shows=None, prints=None, run=False, **nbgrader):
    outputs = [{"output_type": "stream", "name": "stdout", "text": [prints]}] if prints else []
    if shows:
        result = {"data": {"text/plain": [shows]}, "metadata": {}, "execution_count": 1}
        outputs.append({"output_type": "execute_result", **result})
    count = 1 if run or outputs else None
    return {**_cell("code", source, nbgrader), "outputs": outputs, "execution_count": count}


def answer(source, **nbgrader):
    return code(source, solution=True, **nbgrader)


def graded(source, points=1, name="cell-0a1b", **saved):
    return code(source, grade=True, points=points, grade_id=name, **saved)


def block(name, *cells, settings=""):
    return [raw(f"# BEGIN {name}\n{settings}"), *cells, raw(f"# END {name}")]


def question(settings, words, solution, *tests):
    inner = [text(words), *block("SOLUTION", solution), *(block("TESTS", *tests) if tests else [])]
    return block("QUESTION", *inner, settings=settings)


def save(file, cells, language="python", **metadata):
    kernel = {"name": language, "display_name": language, "language": language}
    notebook = {"cells": cells, "metadata": {"kernelspec": kernel, **metadata}}
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps({**notebook, "nbformat": 4, "nbformat_minor": 4}), encoding="utf-8")
    return file
