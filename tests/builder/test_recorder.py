"""What the recorder makes of a Run, in the real Pyodide."""

import json
import textwrap

import pytest

from steplab.engine.jobs import of_type

from harness.steps import step_through


@pytest.fixture(scope="module")
def lab(open_lab):
    return open_lab("corridor")


def record(lab, code, **options):
    return step_through(lab, textwrap.dedent(code).lstrip("\n"), **options)


def printed(events):
    return "".join(event["text"] for event in of_type(events, "output"))


def test_lines_calls_results_and_output(lab):
    code = """
        def double(n):
            return n * 2
        name = input("Name? ")
        sizes = [
            double(2),
            5,
        ]
        print(name, sizes)
        del name
    """
    steps = record(lab, code, typed="Ada")
    assert steps.lines == [1, 3, 4, 2, 2, 8, 9, 9]
    assert steps[3][:4] == ("line", 2, ["", "double"], {"name": "'Ada'", "n": "2"})
    assert (steps[4].kind, steps[4].variables["<result>"]) == ("return", "4")
    assert [steps[at].printed for at in (1, 2, 6)] == ["", "Name? Ada\n", "Name? Ada\nAda [4, 5]\n"]
    assert steps[-1].variables == {"sizes": "[4, 5]", "<result>": "None"}


def test_comprehensions_generators_one_line_loops_and_errors(lab):
    code = """
        def count():
            yield 1
            yield 2
        squares = [x * x for x in (2, 3)]
        for n in count(): total = n
        try:
            {}["key"]
        except KeyError as error:
            many = [0 for _ in range(9999)]
        int("x")
    """
    steps = record(lab, code)
    seen = [(step.kind, step.line) for step in steps]
    assert seen[:16] == [
        *[("line", 1), ("line", 4), ("item", 4), ("item", 4)],
        *[("line", 5), ("line", 2), ("yield", 2), ("line", 5), ("line", 3), ("yield", 3)],
        *[("line", 5), ("return", 3), ("line", 6), ("line", 7), ("raise", 7), ("line", 8)],
    ]
    assert [steps[at].variables.get("x") for at in (2, 3, 4)] == ["2", "3", None]
    assert steps[14].variables["<result>"] == "KeyError: 'key'"
    assert len(steps) < 100 and seen[-1] == ("raise", 10)
    assert steps.one("problem")["line"] == 10


MUTATIONS = """
    import collections, heapq, random
    class Box:
        def __init__(self): self.items = []
        def add(self, item): self.items.append(item)
        def __repr__(self): return f"Box{{'items': {self.items!r}}}"
    def counter():
        count = 0
        def bump():
            nonlocal count
            global bumps
            count += 1
            bumps = count
        bump()
        return count
    a = [3, 1]
    b = a
    push = a.append
    push(2)
    b += [9]
    grid = [[0] * 2] * 2
    grid[0][1] = True
    grid[1][1] = 1
    table = {"row": a, "other": {1: []}}
    table["other"][1].append(grid)
    (lambda: a)().sort()
    heapq.heappush(table["row"], 0)
    random.shuffle(a)
    box = Box()
    box.add((1, [2]))
    box.items[0][1].clear()
    del table["row"], a[1:3]
    a[0], a[-1] = a[-1], a[0]
    result = counter()
    seen = {1}
    seen.add(2)
"""
WITNESS = """
import json, sys
def witness(frame, event, _):
    if frame.f_code.co_filename == "program" and frame.f_code.co_name != "Box":
        if event in ("line", "return"):
            names = {**frame.f_globals, **frame.f_locals}
            print(json.dumps({n: repr(v) for n, v in names.items() if n in WANTED}))
        return witness
WANTED = "a b grid table box result seen count bumps".split()
sys.settrace(witness)
exec(compile({source!r}, "program", "exec"), {})
"""


def test_each_step_has_the_values_that_repr_gives_there(lab):
    source = textwrap.dedent(MUTATIONS)
    events = lab.run(WITNESS.replace("{source!r}", repr(source)))
    expected = [json.loads(line) for line in printed(events).splitlines()]
    steps = list(step_through(lab, source))
    assert len(steps) == len(expected) > 30
    for step, due in zip(steps, expected, strict=True):
        assert {name: step.variables.get(name) for name in due} == due, step.line
    assert steps[-1].numbers["a"] == steps[-1].numbers["b"] != steps[-1].numbers["grid"]


def test_looking_at_values_never_changes_the_program(lab):
    code = """
        import collections, dataclasses, enum, gc, random
        def spy(name):
            return lambda *_: print("called", name) or 1
        SPIES = "repr str len eq hash iter getitem getattr bool instancecheck".split()
        SPIES = {f"__{name}__": spy(name) for name in SPIES}
        Meta = type("Meta", (type,), SPIES)
        hidden = {"__class__": property(spy("class")), "__dict__": property(spy("dict"))}
        spies = [Meta("Spy", (base,), SPIES | hidden)() for base in (object, list, dict, str, int)]
        error = type("Odd", (Exception,), SPIES)(spies[0])
        class Noisy:
            def __del__(self):
                print("gone")
        @dataclasses.dataclass(slots=True)
        class Point:
            x: int
        point, pair = Point(1), collections.namedtuple("Pair", "a b")(1, 2)
        colour, lazy = enum.Enum("Colour", "RED").RED, collections.defaultdict(list)
        numbers, letters = (n for n in range(3)), iter("abc")
        held = [Noisy()]
        held.pop()
        print("after pop")
        held = Noisy()
        held.itself = held
        held = None
        gc.collect()
        print(list(numbers), next(letters), lazy, random.random(), 10**400 > 1)
        huge = 10**5000
        del spies, error, Meta
        gc.collect()
    """
    steps = record(lab, code)
    assert steps.one("problem") is None
    assert printed(steps.events) == printed(lab.run(code)) and "called" not in steps[-1].printed
    assert printed(steps.events).startswith("gone\nafter pop\ngone\n[0, 1, 2] a")
    shown = [steps[-1].variables[name] for name in ("point", "pair", "colour", "numbers", "huge")]
    assert shown == [
        *("Point{'x': 1}", "Pair{'a': 1, 'b': 2}", "Colour.RED", "<generator>"),
        "a number of about 5,000 digits",
    ]


def test_only_the_learners_code_has_steps_also_when_a_library_calls_it(lab):
    code = '''
        import doctest
        def half(n):
            """
            >>> half(8)
            4
            """
            return n // 2
        print(doctest.testmod())
    '''
    steps = record(lab, code)
    assert steps.lines == [1, 2, 8, 7, 7, 8]
    assert steps[3].variables == {"n": "8"} and "failed=0, attempted=1" in steps[-1].printed


def test_what_is_sent_does_not_grow_with_the_data(lab):
    code = """
        import numpy as np
        items, array, text = list(range({0})), np.zeros(({0} // 50, 50)), "x" * {0}
        table = dict.fromkeys(range({0}))
        for n in range(200):
            items.append(-n)
            items.pop(0)
            table[-n - 1] = array[1, 2] = n
    """
    small, large = (record(lab, code.format(size)) for size in (2_000, 200_000))
    sizes = [len(json.dumps(steps.chunks)) for steps in (small, large)]
    assert sizes[1] < 1.1 * sizes[0] < 100_000
    last = large[-1].variables
    assert last["items"].startswith("[200, 201, ") and last["items"].endswith(", -198, -199]")
    assert last["table"].endswith("-200: 199}") and last["array"].count("199.0") == 1
    assert last["text"].endswith("x' (length 200,000)")


@pytest.mark.parametrize(
    ("code", "limit", "count"),
    [
        ("while True:\n    try: pass\n    except: pass", "steps", 100_000),
        ("def f(n):\n    return f(n + 1)\nf(0)", "depth", 1001),
        ("while True: print('x' * 999)", "output", 102),
    ],
)
def test_an_endless_program_gives_its_first_steps(lab, code, limit, count):
    steps = record(lab, code)
    assert (steps.limit, len(steps), steps.one("problem")) == (limit, count, None)


def test_a_breakpoint_is_found_also_after_a_limit(lab):
    early = record(lab, "a = 1\nbreakpoint()\nimport pdb\npdb.set_trace()", steps="breakpoint")
    assert [early[at].line for at in early.all("breakpoints")] == [2, 4]
    code = "def f(n):\n    breakpoint()\n    return n\nprint('x' * 200_000)\nresult = f(7)"
    late = record(lab, code, steps="breakpoint")
    [stop] = late.all("breakpoints")
    assert late[stop][:4] == ("line", 2, ["", "f"], {"n": "7"})
    assert (late.limit, late[-1].variables["result"]) == (None, "7")
