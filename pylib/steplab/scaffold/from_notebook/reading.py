"""Reads a notebook's cells, and hands them to the reader of its format."""

import re
import warnings
from pathlib import Path
from typing import Any

from ...course.faults import read_text
from . import nbgrader, nose, otter
from .model import Cell, Master


def read(file: Path) -> Master:
    master = Master(file)
    metadata, cells = _load(master)
    code = "\n".join(cell.source for cell in cells if cell.kind == "code")
    master.nose_names = nose.imported(code)
    master.defines_display = bool(re.search(r"\bdef display\b", code))
    if otter.is_master(cells):
        otter.read(master, cells)
    elif any(re.search(r"^```\s*\nBEGIN QUESTION", cell.source, re.M) for cell in cells):
        raise master.refusal(
            "This is in Otter's old format, with BEGIN QUESTION inside Markdown. Put each question "
            "between raw cells # BEGIN QUESTION and # END QUESTION, as Otter 4 and later need."
        )
    elif stray := next(filter(otter.has_marker, cells), None):
        message = "This is one of Otter's markers, but no raw cell starts with # BEGIN QUESTION."
        raise master.refusal(f"{message} Put each question in a block.", stray)
    elif nbgrader.is_student_copy(cells):
        raise master.refusal(
            "This is a student's copy, without the solutions or the hidden tests. "
            "Name the notebook in nbgrader's source folder. If this is it, put an answer between "
            "### BEGIN SOLUTION and ### END SOLUTION."
        )
    elif nbgrader.is_master(cells):
        nbgrader.read(master, cells)
    elif "otter" in metadata or any("otter.Notebook(" in cell.source for cell in cells):
        raise master.refusal(
            "This is a copy that Otter made, without the questions' markers. "
            "Name the master notebook, which you give to otter assign."
        )
    else:
        raise master.refusal(
            "Nothing here says what is a solution and what is a test. Put each answer between "
            "### BEGIN SOLUTION and ### END SOLUTION, and its asserts in a cell of their own."
        )
    return master


def _load(master: Master) -> tuple[dict[str, Any], list[Cell]]:
    import nbformat

    text = read_text(master.file)
    try:
        with warnings.catch_warnings(action="ignore"):
            # `nbformat.reads` would also log each departure from the schema, such as a missing id.
            notebook = nbformat.convert(nbformat.reader.reads(text), 4)  # type: ignore[no-untyped-call]
        cells = [_cell(number, cell) for number, cell in enumerate(notebook.cells, 1)]
        metadata = dict(notebook.metadata)
        language = str(
            metadata.get("kernelspec", {}).get("language")
            or metadata.get("language_info", {}).get("name")
            or "python"
        )
    except Exception as error:  # nbformat raises all kinds, by where the damage is.
        reason = str(error.__cause__ or error).partition("\n")[0][:120].rstrip(".")
        message = f"This cannot be read as a notebook ({reason}). Does Jupyter open it?"
        raise master.refusal(message) from None
    if "python" not in language.lower():
        raise master.refusal(f"This notebook is in {language}, and Steplab runs only Python.")
    return metadata, cells


def _cell(number: int, node: Any) -> Cell:
    source = re.sub(r"\r\n?", "\n", node.source).replace("\0", "").removeprefix("\ufeff")
    cell = Cell(number, node.cell_type, source.encode(errors="replace").decode())
    cell.grading = dict(node.get("metadata", {}).get("nbgrader", {}))
    cell.tags = list(node.get("metadata", {}).get("tags", []))
    cell.attachments = {name: dict(data) for name, data in node.get("attachments", {}).items()}
    cell.was_run = bool(node.get("execution_count") or node.get("outputs"))
    for output in node.get("outputs", []):
        if output.output_type == "stream" and output.get("name") == "stdout":
            cell.printed += output.text
        elif output.output_type == "execute_result":
            cell.shown = str(output.data.get("text/plain", ""))
        elif output.output_type == "error":
            cell.error = str(output.get("ename", "an error"))
    return cell
