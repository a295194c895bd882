"""Plain words for a value of the wrong kind, where the failing expression shows which it is."""

import ast
import re
from types import BuiltinFunctionType, FunctionType, MethodType

from ..grader.messages import joined, say
from . import learner_files
from .error_site import UNKNOWN, ErrorSite, quoted
from .none_advice import advise_on_none
from .spelling import suggestion

_FUNCTIONS = (FunctionType, BuiltinFunctionType, MethodType, type)
_CALLED: dict[type, str] = {
    list: "type-list-called",
    tuple: "type-tuple-called",
    dict: "type-dict-called",
}
_NAMES_A_FUNCTION = r"""['"](function|builtin_function_or_method|method|type)['"]|^type '"""


def advise_on_type(said: str, site: ErrorSite) -> str:
    """For a TypeError or an AttributeError. Empty where the code adds nothing to the message."""
    if "NoneType" in said:
        return advise_on_none(said, site)
    if re.search(_NAMES_A_FUNCTION, said):
        return _uncalled(site)
    if "object is not callable" in said:
        return _not_a_function(site)
    if "required positional" in said:
        return _class_for_object(said, site)
    if found := re.match(r"(\w+)\.\w+\(\) takes \d+ positional arguments? but", said):
        return _without_self(found[1], site)
    if re.match(r"'(int|float|bool)' object is not iterable", said):
        return _not_iterable(said, site)
    match site.node:
        case ast.Subscript(_, ast.Tuple()) if "indices must be integers" in said:
            return say("type-comma-in-index")
        case ast.Call(ast.Name("range"), [items]) if re.match("'(list|tuple)' object can", said):
            return say("type-range-of-list", code=quoted(items))
    return ""


def _uncalled(site: ErrorSite) -> str:
    operands = site.operands()
    if isinstance(site.node, ast.Call) and site.operation != "GET_ITER":
        operands = operands[1:]
    found = [each for each in operands if isinstance(site.value(each), _FUNCTIONS)]
    if len(found) != 1:
        return ""
    node, written = found[0], quoted(found[0])
    function = site.value(node)
    if isinstance(node, ast.Name) and node.id not in site.own_names:
        variables = [name for name, value in site.own_names.items() if not callable(value)]
        if alike := suggestion(node.id, variables):
            return joined(say("type-built-in-name", name=written), alike)
    elif isinstance(node, ast.Name) and function.__name__ not in (node.id, "<lambda>"):
        return say("type-holds-function", name=written, function=function.__name__)
    if isinstance(site.node, ast.Subscript) and site.node.value is node:
        return say("type-function-indexed", function=written)
    return say("type-function-not-called", function=written)


def _not_a_function(site: ErrorSite) -> str:
    if not isinstance(site.node, ast.Call):
        return ""
    called, value = site.node.func, site.value(site.node.func)
    if value is UNKNOWN or callable(value):
        return ""
    written = quoted(called)
    if written in site.frame.f_builtins or site.definitions(written.rpartition(".")[2]):
        return say("type-variable-hides-function", name=written)
    if type(value) in _CALLED and site.node.args:
        return say(_CALLED[type(value)], code=written)
    if isinstance(called, ast.Attribute) and not site.node.args:
        return say("type-attribute-called", code=written)
    return ""


def _class_for_object(said: str, site: ErrorSite) -> str:
    match site.node:
        case ast.Call(ast.Attribute(ast.Name(name) as owner, method)) if f".{method}()" in said:
            kind = site.value(owner)
            if isinstance(kind, type) and (name != kind.__name__ or "'self'" in said):
                return say("type-class-for-object", name=name, class_name=kind.__name__)
    return ""


def _without_self(owner: str, site: ErrorSite) -> str:
    counted = say("type-object-is-argument")
    is_theirs = any(f"class {owner}" in text for text in learner_files.texts().values())
    if learner_files.is_learners(site.frame.f_code) and not (is_theirs or site.definitions(owner)):
        return counted  # A library's method has its self.
    return joined(counted, say("type-ask-self"))


def _not_iterable(said: str, site: ErrorSite) -> str:
    match site.node:
        case ast.AugAssign(target, ast.Add(), item) if type(site.value(target)) is list:
            return say("type-plus-for-append", list=quoted(target), item=quoted(item))
    if site.operation == "GET_ITER" and said.startswith("'int'"):
        return say("type-loop-over-number")
    return ""
