"""Plain words for a name that the learner's code lacks, or a function that cannot take a call."""

from collections.abc import Callable, Container, Iterable
from typing import Any

from .cases import Case, Typed
from .failure import Failure
from .messages import say
from .tracebacks import last_link


def naming_advice(name: str, names: Iterable[str], otherwise: str = "define-name") -> str:
    import difflib

    alike = {other.lower(): other for other in names}
    close = difflib.get_close_matches(name.lower(), alike, n=1, cutoff=0.8)
    return say("similar-name", name=alike[close[0]]) if close else say(otherwise, name=name)


def missing_attribute(error: BaseException, modules: Container[str]) -> str:
    """Empty unless a check asked for something that a class of one of `modules` lacks."""
    if not isinstance(error, AttributeError) or not error.name:
        return ""
    owner = error.obj if isinstance(error.obj, type) else type(error.obj)
    last = last_link(error)
    asker = last.tb_frame.f_globals.get("__name__") if last else None
    if owner.__module__ not in modules or asker in modules or error.name in dir(error.obj):
        return ""
    known = [name for name in dir(error.obj) if not name.endswith("__")]
    advice = naming_advice(error.name, known, "define-attribute")
    return say("no-attribute", owner=owner.__name__, name=error.name, advice=advice)


def check_parameters(function: Callable[..., Any], name: str, case: Case) -> None:
    import inspect

    try:
        signature = inspect.signature(function)
    except ValueError:
        return
    args = [value for value in case.args if not isinstance(value, Typed)]
    try:
        signature.bind(*args, **case.kwargs)
    except TypeError:
        unknown = [key for key in case.kwargs if key not in signature.parameters]
        given = {
            "call": case.written(name),
            "count": len(args) + len(case.kwargs),
            "yours": f"{name}({', '.join(signature.parameters)})",
        }
        if unknown:
            message = say("no-parameter", **given, name=unknown[0])
        else:
            own = say("parameter-count", count=len(signature.parameters))
            message = say("parameters", **given, parameters=own)
        raise Failure(message, symptom="parameters", cause="parameters") from None
