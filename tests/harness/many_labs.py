"""A course of many small labs, so that one start of Python serves them all."""

import json
import textwrap

from harness.courses import DOUBLE


def write_labs(folder, labs, settings=""):
    """Each lab is `DOUBLE` with the given files added or replaced; None removes one."""
    for name, files in labs.items():
        write_files(folder / name, {**DOUBLE, **files})
    listed = json.dumps(list(labs), ensure_ascii=False)
    text = f'format = 1\ntitle = "Many"\nlabs = {listed}\n{settings}'
    (folder / "course.toml").write_text(text, encoding="utf-8")
    return folder


def write_files(folder, files):
    for path, content in files.items():
        if isinstance(content, str):
            content = textwrap.dedent(content).lstrip("\n").encode()
        if content is not None:
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content)
    return folder


def as_windows_saves(content):
    return b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n")
