"""Recognises the learner's code where a test ran it under another name.

`exec(open("main.py").read())` calls it `<string>`, and a path may be written `tests/../main.py`.
"""

import _imp
from collections.abc import Iterator
from pathlib import PurePath
from types import CodeType

from ...grader.tracebacks import links
from .. import learner_files


def restore(error: BaseException) -> None:
    """Gives the code in the error's traceback its file's own name."""
    codes = {link.tb_frame.f_code.co_filename for link in links(error)}
    if not isinstance(error, SyntaxError) and not any(map(_may_be_theirs, codes)):
        return
    for name in learner_files.modules().values():
        path = learner_files.path_of(name)
        try:
            theirs = set(
                _within(compile(learner_files.text_of(name), path, "exec", dont_inherit=True))
            )
        except SyntaxError as own:
            if isinstance(error, SyntaxError) and (error.msg, error.lineno) == (
                own.msg,
                own.lineno,
            ):
                error.filename = path
            continue
        for link in links(error):
            code = link.tb_frame.f_code
            if _may_be_theirs(code.co_filename) and code in theirs:
                vars(_imp)["_fix_co_filename"](code, path)


def _may_be_theirs(file: str) -> bool:
    if learner_files.name_of(file):
        return False
    names = {PurePath(name).name for name in learner_files.texts()}
    return file == "<string>" or PurePath(file).name in names


def _within(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _within(constant)
