"""Rules on how the code is written, and on the types that it gives."""

import pytest

from steplab.grader import code_rule, matches_solution
from steplab.grader.grading import Recording

from harness.grading import grade, grader_of


def judge(code, **rule):
    return grader_of(code, script=True).grade(code_rule("Rule", **rule), Recording([None]), {})


BY_HAND = [
    "sorted",
    ".sort",
    "import heapq",
    "math.sqrt",
    "OrderedDict",
    "for",
    "**",
    "list",
    "set",
]


@pytest.mark.parametrize(
    "code",
    [
        "\nsorted(x)",
        "\ndef f(x): return x.sort()",
        "\nimport heapq as h",
        "\nfrom heapq import nsmallest as n",
        "\n__import__('heapq')",
        "from builtins import sorted as s\ns(x)",
        "import builtins as b\nb.sorted(x)",
        "\nsorted = sorted(x)",
        "\ndef f(x): return sorted(x)\nif x: sorted = f(x)",
        "\ndef f(x, sorted=sorted): pass",
        "def g(sorted): pass\ndef f(x): return sorted(x)",
        "class C: sorted = 1\nclass D: f = lambda x: sorted(x)",
        "\ngetattr(x, 'sort')()",
        "from numpy import sort as s\ns(x)",
        "import math as m\nm.sqrt(2)",
        "from math import *\nsqrt(2)",
        "from collections import OrderedDict as D\nD.fromkeys(x)",
        "import collections\ncollections.OrderedDict()",
        "\nsum(n for n in x)",
        "\nprint(f'{x ** 2}')",
        "x = 2\nx **= 2",
        "\nx = {*y}",
    ],
)
def test_the_line_that_breaks_a_rule_is_named(code):
    result = judge(code, forbids=BY_HAND)
    assert (result["cause"], result["line"]) == ("rule", 2)
    assert result["message"].startswith("Line 2 uses")


@pytest.mark.parametrize(
    "code",
    [
        "# sorted(x) for all\n'x.sort(); import heapq'",
        "def f(x):\n sorted = []\n sorted.append(x)\n return sorted",
        "def f(sorted, heapq, sort): return sorted + heapq + sort",
        "sorted = False\nwhile not sorted: sorted = True",
        "def f(x): return sorted(x)\ndef sorted(x): return x",
        "def f():\n global sorted\n sorted = 1\ndef g(): return sorted",
        "def sort(x): pass\nsort([])",
        "class C:\n def sort(self): pass\n def f(self): self.sort()",
        "from collections import OrderedDict",
        "def sqrt(x): pass\nsqrt(2)",
        "def f(x: list[int]) -> list: y: list = []",
        "def f(**options): pass",
    ],
)
def test_what_only_looks_like_it_breaks_none(code):
    assert judge(code, forbids=BY_HAND)["message"] == ""


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("def total(x): return x[0] + total(x[1:])\nfor x in []: total(x)", ""),
        ("def total(x): return go(x)\ndef go(x): return go(x[1:])", ""),
        ("def total(x):\n def go(i): return go(i + 1)\n return go(0)", ""),
        ("def total(x): return odd(x)\ndef odd(x): return total(x)", ""),
        ("def total(x): return sum(map(total, x))", ""),
        ("total = lambda x: total(x)", ""),
        ("def total(x): return sum(x)\ndef other(): other()", "total does not use recursion"),
        ("def total(x):\n total = 0\n return total", "total does not use recursion"),
        (
            "def total(x): return go(total)\ndef go(x): return [1 for _ in x]",
            "Line 2 uses a compre",
        ),
        ("def totl(x): pass", "Your file has nothing called total. It has totl"),
        ("def total(x:", "Python cannot read line 1"),
    ],
)
def test_a_rule_within_a_function_follows_its_helpers(code, message):
    result = judge(code, forbids=["for", "while"], requires=["recursion"], within="total")
    assert message in result["message"]
    assert result["status"] == ("failed" if message else "passed")


@pytest.mark.parametrize(
    ("item", "has", "lacks"),
    [
        ("elif", "if a: b\nelif c: d", "if a: b\nelse:\n if c: d"),
        ("else", "if a: b\nelif c: d\nelse: e", "if a: b\nelif c: d"),
        ("if", "[x for x in y if x]", "if __name__ == '__main__': pass"),
        ("list", "x = []", "x = ()"),
        ("area", "def area(): pass\narea()", "def area(): pass"),
    ],
)
def test_what_is_required(item, has, lacks):
    assert [judge(code, requires=[item])["cause"] for code in (has, lacks)] == [None, "rule"]


def test_a_call_that_may_be_recursive_gets_the_benefit_of_the_doubt():
    code = "class Node:\n def append(self, x): self.rest.append(x)"
    assert judge(code, requires=["recursion"], within="Node.append")["status"] == "passed"
    assert judge(code, forbids=["recursion"])["status"] == "passed"
    assert judge(code.replace(".rest", ""), forbids=["recursion"])["line"] == 2


@pytest.mark.parametrize("rule", [{}, {"forbids": "for"}, {"forbids": ["for loops"]}])
def test_a_rule_that_means_nothing_is_refused(rule):
    with pytest.raises((TypeError, ValueError), match=r"rule|square brackets"):
        code_rule("Rule", **rule)


@pytest.mark.parametrize(
    ("result", "message"),
    [
        ("[{'a': 1}, 2.0]", ""),
        ("({'a': 1}, 2.0)", "It should be of type list, but is of type tuple."),
        ("iter([{'a': 1}, 2.0])", "but is of type list_iterator."),
        ("[{'a': 1}, 2]", "The item at [1] should be of type float, but is of type int."),
        ("[{'a': 1.0}, 2.0]", 'The item at [0]["a"] should be of type int'),
        ("[{'a': 1}, 3.0]", "should be 2, not 3"),
    ],
)
def test_exact_types(result, message):
    exact = matches_solution("f", "Exact", [()], exact_type=True)
    found = grade(exact, "f = lambda: [{'a': 1}, 2.0]", f"f = lambda: {result}")
    assert message in found["message"]
    assert found["status"] == ("failed" if message else "passed")
