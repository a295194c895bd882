import linecache

import pytest

from steplab.runner.problems import describe


def problem_of(code):
    linecache.cache["main.py"] = (len(code), None, code.splitlines(keepends=True), "main.py")
    with pytest.raises(Exception) as caught:
        exec(compile(code, "main.py", "exec"), {})
    return describe(caught.value)


@pytest.mark.parametrize(
    ("code", "advice"),
    [
        ("total = 1\nprint(totl)", "Did you mean total?"),
        ("done = true", "Python spells it True."),
        ("math.pi", "import math"),
        ("0.9 ^ 2", "written with **"),
        ("'age ' + 3", "mixes text with a number"),
        ("[1, 2] * 0.5", "multiply its items one by one"),
        ("'50' * 1.15", "convert it with float(text)"),
        ("'7' % 2", "first convert it with int(text)"),
        ("' ' * 3 - 1", "are brackets missing?"),
        ("1 + [2]", "a number with a whole list"),
        ("int(['7'])", "int converts one value"),
        ("int('')", "The text is empty"),
        ("int('59.90')", "use float"),
        ("int('five')", "does not spell a number"),
        ("import io\nio.StringIO().write('a', 1)", "write takes one text"),
        ("import io\nwith io.StringIO() as f: pass\nf.read()", "outside its with"),
        ("import math\nsqrt(2)", "Did you mean math.sqrt?"),
        ("class A:\n def f(self): self.n = 1; n\nA().f()", "write self.n."),
        ("class A:\n def f(self): pass\na = A\na.f()", "a is the class itself"),
        ("def f(): return n\nf()\nn = 1", "outside this function, on line 3"),
        ("def f(x): max = max(x)\nf([1])", "the name of the function max"),
        ("a = []\na = a.append(1)\n1 in a", "Remove the a = in front"),
        ("f = c x 9 / 5", "multiplies with *"),
        ("half = 4 / 2\n[1][half]", "// gives a whole number"),
        ("[1][1]", "from 0 to n - 1"),
        ("for k in 3: pass", "range(n)"),
        ("a, b = 1, 2, 3", "exactly as many"),
        ("a, b = print()", "without reaching a return"),
        ("[].apend(1)", "Did you mean append?"),
        ("def f():\n    n += 1\nf()", "n is used before"),
        ("import numpy\nif not numpy.ones(2): pass", "len(array) == 0"),
        ("if 1 > 0\n    pass", "ends with a colon"),
        ("x = 1\nif x = 1:\n    pass", "use two: =="),
        ("x = (1,\ny = 2", "never closed"),
        ("if 1: pass\nelse if 2: pass", "elif"),
        ("x = 3 × 4", "multiplies with *"),
        ("!pip install numpy", "pip cannot run here"),
    ],
)
def test_common_errors_are_explained(code, advice):
    assert advice in problem_of(code)["advice"]


def test_a_traceback_has_only_the_learners_lines():
    problem = problem_of("import json\ndef read(text):\n    return json.loads(text)\nread('{')")
    assert problem["line"] == 3
    assert problem["trace"] == [
        {"file": "main.py", "line": 4, "function": "", "source": "read('{')"},
        {"file": "main.py", "line": 3, "function": "read", "source": "return json.loads(text)"},
    ]
