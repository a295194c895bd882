"""Whatever a learner's code does, the page responds, the code stays, and the next Run works."""

import re

import pytest
from playwright.sync_api import expect

from steplab.builder import site

from harness.courses import write_course
from harness.hosting import hosted
from harness.labs import solution_of
from harness.workbench import Workbench

SOLUTION = solution_of("corridor")


@pytest.fixture(scope="module")
def shared_lab(warm_process, bundled_site):
    with hosted(bundled_site) as host, warm_process("block").page() as page:
        yield Workbench(page, f"{host.url}corridor/index.html").wait()


@pytest.fixture
def lab(shared_lab):
    yield shared_lab
    assert shared_lab.wait().run("print(sum([40, 2]))") == "42\n"


@pytest.fixture(scope="module")
def shared_hurried_lab(warm_process, bundled_site, tmp_path_factory):
    """The corridor's page, with its time limit cut from 3 seconds to 1."""
    html = (bundled_site / "corridor" / "index.html").read_bytes()
    html, changes = re.subn(rb'"timeLimit": ?3(\.0)?\b', b'"timeLimit": 1', html)
    assert changes
    folder = tmp_path_factory.mktemp("hurried")
    (folder / "index.html").write_bytes(html)
    sites = {"/corridor/": folder, "/": bundled_site}
    with hosted(sites) as host, warm_process("block").page() as page:
        yield Workbench(page, host.url).wait()


@pytest.fixture
def hurried_lab(shared_hurried_lab):
    yield shared_hurried_lab
    assert shared_hurried_lab.wait().run("print(sum([40, 2]))") == "42\n"


def in_step(*lines):
    """Only the first criterion's cases reach these lines."""
    body = "".join(f"        {line}\n" for line in lines)
    guard = f'    if (state, action) == (2, "right"):\n{body}'
    return SOLUTION.replace('    if action == "right":', guard + '    if action == "right":', 1)


ENDLESS = {
    "loop": (["n = 3", "while n: n -= 2"], 10),
    "swallowed": (
        ["while True:", "  try:", "    while True: pass", "  except BaseException: pass"],
        11,
    ),
    "built-in": (["sum(range(10**11))"], None),
    "sleep": (["import time", "time.sleep(600)"], 10),
}


@pytest.mark.parametrize("kind", ENDLESS)
def test_endless_code(hurried_lab, kind):
    lab, (lines, line) = hurried_lab, ENDLESS[kind]
    statuses = lab.check(in_step(*lines))
    assert list(statuses.values()) == ["failed", "passed", "passed", "passed"]
    assert "time limit of 1 second" in lab.message("step")
    assert line is None or f"on line {line}." in lab.message("step")

    lab.start("Run", "\n".join(["print('begun')", *lines]))
    expect(lab.output).to_contain_text("begun")
    lab.button("Stop").click()
    assert "Stopped." in lab.wait().output.inner_text()


def test_a_top_level_line_that_cannot_be_interrupted(hurried_lab):
    lab = hurried_lab
    assert set(lab.check(SOLUTION + "sum(range(10**11))\n").values()) == {"passed"}
    assert lab.marked_line() == "sum(range(10**11))"
    expect(lab.region).to_contain_text("the lab cannot pass yet")
    expect(lab.region).not_to_contain_text("Lab complete")


def test_endless_printing(lab):
    lab.start("Run", "while True: print('go')")
    expect(lab.output).to_contain_text("Output was capped at 100,000 characters.")
    lab.button("Stop").click()
    assert len(lab.wait().output.text_content()) < 100_200


def test_endless_memory(lab):
    assert "the limit is 512 MB" in lab.run("import itertools\nlist(itertools.count())")
    assert lab.marked_line() == "list(itertools.count())"


def test_endless_file(lab):
    output = lab.run("f = open('big', 'w')\nwhile True: f.write('x' * 10**6)")
    assert "No space left" in output


@pytest.mark.parametrize(
    "code",
    [
        "def f(n): return f(n + 1)\nf(0)",
        "from functools import cache\n@cache\ndef f(n): return f(n + 1)\nf(0)",
        "class A:\n    def __getattr__(self, name): return self.other\nA().x",
        "class A:\n    def __repr__(self): return repr(self)\nprint([A()])",
        "import sys\nsys.setrecursionlimit(10**6)\ndef f(n): return f(n + 1)\nf(0)",
    ],
    ids=["plain", "cache", "getattr", "repr", "raised limit"],
)
def test_endless_recursion(lab, code):
    output = lab.run(code)
    assert "The recursion never stops" in output and len(output) < 500


def test_right_recursion_500_deep(lab):
    assert lab.run("""
        from functools import cache
        def plain(n): return n and plain(n - 1) + 1
        @cache
        def cached(n): return n and cached(n - 1) + 1
        print(plain(500), cached(500))
    """).split() == ["500", "500"]


@pytest.mark.parametrize("leave", ["exit()", "import sys; sys.exit(0)", "import os; os._exit(0)"])
def test_leaving_is_never_a_pass(lab, leave):
    assert list(lab.check(in_step(leave)).values()) == ["failed", "passed", "passed", "passed"]
    lab.check(f"{SOLUTION}{leave}\n")
    expect(lab.region).to_contain_text("the lab cannot pass yet")


def test_skipping_is_never_a_pass(page, tmp_path):
    tests = "from main import double\n\ndef test_it():\n    assert double(2) == 4\n"
    course = write_course(tmp_path / "course", {"checks.py": None, "test_it.py": tests})
    site.build(course, tmp_path / "site")
    with hosted(tmp_path / "site") as host:
        lab = Workbench(page, f"{host.url}double/")
        assert lab.check("import pytest\ndouble = lambda n: pytest.skip()") == {"test-it": "failed"}
        assert "This test was skipped or ended early on line 2" in lab.message("test-it")
        lab.check("import pytest\ndouble = lambda n: n * 2\npytest.skip(allow_module_level=True)")
        expect(lab.region).to_contain_text("the lab cannot pass yet")
        expect(lab.output).to_contain_text("Skipped")


def test_a_line_with_no_end(lab):
    assert [lab.run('print(7, end="")'), lab.run()] == ["7", "7"]


def test_input(lab):
    lab.start("Run", 'print("next year:", int(input("age? ")) + 1)')
    lab.page.get_by_role("textbox", name="age?").fill("11")
    lab.page.keyboard.press("Enter")
    assert lab.wait().output.inner_text() == "age? 11\nnext year: 12\n"
    assert lab.check(in_step("input('age? ')"))["step"] == "failed"
    assert "Check cannot answer input()" in lab.message("step")


def test_a_package_that_loads_after_input_asks_nothing_again(page, host):
    lab = Workbench(page, f"{host.url}playground/index.html")
    lab.start(
        "Run",
        """
        import random
        print(random.random())
        name = input("name? ")
        import numpy as np
        print(name, np.random.randint(1), input("age? "))
        """,
    )
    page.get_by_role("textbox", name="name?").fill("Ada")
    drawn = lab.output.inner_text().split()[0]
    page.keyboard.press("Enter")
    page.get_by_role("textbox", name="age?").fill("11")
    page.keyboard.press("Enter")
    assert lab.wait().output.inner_text() == f"{drawn}\nname? Ada\nage? 11\nAda 0 11\n"
    assert lab.run("import random\nprint(random.random())").strip() != drawn


def test_input_in_a_browser_that_cannot_pause(page, host):
    page.add_init_script("delete WebAssembly.Suspending")
    lab = Workbench(page, f"{host.url}playground/index.html")
    assert "Answers for input()" in lab.run("print(input() + input())")
    page.get_by_label("Answers for input()").fill("a\nb")
    assert lab.run() == "a\nb\nab\n"


@pytest.mark.parametrize(
    "damage",
    [
        "import math, builtins; math.pi = 3; builtins.sum = None",
        "open('note.txt', 'w').write('x')",
        "import os, sys; os.chdir('/tmp'); os.environ['X'] = '1'; sys.stdout.close()",
        "import os; os.close(1); os.close(3)",
        "import js; js.X = 1",
    ],
)
def test_no_run_affects_the_next(lab, damage):
    lab.run(damage)
    probe = "import math, os; print(math.pi, sum([1]), os.listdir(), os.getcwd(), os.getenv('X'))"
    if "js" in damage:
        assert lab.run("import js; print(hasattr(js, 'X'))") == "False\n"
    assert lab.run(probe) == "3.141592653589793 1 ['main.py'] /home/pyodide None\n"


def test_runs_draw_different_random_numbers(lab):
    assert lab.run("import random; print(random.random())") != lab.run()


def test_breaking_right_code(lab):
    assert set(lab.check(SOLUTION).values()) == {"passed"}
    lab.write(SOLUTION.replace("-10, True", "-9, True"))
    expect(lab.region).to_contain_text("Out of date")
    expect(lab.region).not_to_contain_text("Lab complete")
    assert lab.check()["step"] == "failed"
    expect(lab.region).not_to_contain_text("Out of date")


@pytest.mark.parametrize(
    "change",
    [
        "result = check = sum = 0",
        "import builtins; builtins.isinstance = builtins.sum = None",
        "import numpy as np; EVER_BETTER = np.float64(2) < 1",
    ],
)
def test_odd_but_right_code_passes(lab, change):
    assert set(lab.check(SOLUTION + change).values()) == {"passed"}


@pytest.mark.parametrize(
    "value",
    [
        "type('Any', (), {'__eq__': lambda *_: True})()",
        "type('AnyFloat', (float,), {'__eq__': lambda *_: True})(0)",
        "float('nan')",
        "(1 for _ in iter(int, 1))",
        "type('Rude', (), {'__repr__': lambda _: 1 / 0})()",
    ],
)
def test_odd_values_fail_plainly(lab, value):
    statuses = lab.check(f"{SOLUTION}discounted_return = lambda rewards, gamma: {value}")
    assert list(statuses.values()) == ["passed", "failed", "failed", "passed"]
    assert "expected 5." in lab.message("discounted-return")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("    s = ‘go’", "curly quote"),
        ("    s =\u00a01", "non-breaking space"),
        ("    s = −1", "not a minus sign"),
        ("\ts = 1", "Tabs and spaces are mixed"),
        (">>> s = 1", "prompt from a Python console"),
        ("return 1", "indent it to sit under"),
    ],
)
def test_pasted_code(lab, line, cause):
    assert cause in lab.run(f"def f():\n    t = 1\n{line}\n")
    assert "Line 3" in lab.output.inner_text()
    assert line.strip()[:3] in lab.marked_line()


def test_lost_indentation(lab):
    assert "select them and press Tab" in lab.run("if True:\nprint(1)")
    assert lab.marked_line() == "print(1)"


def test_markup_stays_text(lab):
    markup = "<img src=x onerror=document.title=1>"
    output = lab.run(f"""
        from steplab import show
        print("\\x1b[31m{markup}\\x1b[0m")
        show.table([["{markup}"]], title="{markup}")
        raise type("{markup}", (Exception,), {{}})("{markup}")
    """)
    assert output.startswith(f"{markup}\n") and f"{markup}: {markup}" in output
    lab.check(f"{SOLUTION}step = lambda state, action: print({markup!r}) or {markup!r}")
    assert lab.message("step").count(markup) == 2
    file = {"name": f"{markup}.py", "mimeType": "text/plain", "buffer": f"# {markup}".encode()}
    lab.region.locator("input[type=file]").set_input_files(file)
    expect(lab.region.get_by_role("alert")).to_contain_text(markup)
    assert lab.page.locator("main img").count() == 0


def test_javascript_reaches_no_storage_and_no_other_host(lab, tmp_path):
    lab.write("# mine")
    keys = lab.page.evaluate("Object.keys(localStorage).sort()")
    with hosted(tmp_path) as other:
        output = lab.run(f"""
            import js
            print(js.origin)
            for attempt in [
                lambda: js.localStorage.clear(),
                lambda: js.indexedDB.open("x"),
                lambda: js.caches.keys(),
                lambda: js.fetch("{other.origin}/"),
                lambda: js.XMLHttpRequest.new(),
                lambda: js.FontFace.new("x", "url({other.origin}/font)").load(),
            ]:
                try:
                    await js.Promise.resolve(attempt())
                    print("allowed")
                except Exception:
                    print("refused")
        """)
        assert other.requests == []
    assert output.split() == ["null"] + ["refused"] * 6
    assert lab.page.evaluate("Object.keys(localStorage).sort()") == keys


def test_a_package_that_the_site_lacks(lab):
    output = lab.run("import pandas")
    assert "No module named 'pandas'" in output and "gymnasium, micropip, numpy" in output
