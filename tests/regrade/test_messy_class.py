"""One run of the command, on a class that does everything wrong."""

import csv
from types import SimpleNamespace

import pytest

from steplab import cache
from steplab.course.editable import MAX_CODE_BYTES

from harness.courses import DOUBLE, steplab, write_course
from harness.hosting import hosted

RIGHT = "def double(n):\n    return n + n\n"
MARKUP = '</pre><script>document.title = "run"</script><img src="x">'
LAB = {
    "lesson.md": DOUBLE["lesson.md"] + "\n::: write why Why twice?\nBecause.\n:::\n",
    "lab.toml": "time_limit = 1\n",
    "hidden_checks.py": """
        from steplab.grader import criterion, expect

        @criterion("Doubles a large number")
        def large(learner):
            result = learner.double(1000)
            if result == 1999:
                raise KeyError("a slip of the author's")
            expect(result, 2000)
    """,
    "mistakes.py": '''
        from steplab.grader import mistake

        @mistake("double")
        def squares_the_number(n):
            """This is `n` times itself."""
            return n * n
    ''',
    "quiz.toml": """
        [[question]]
        ask = "Twice 1.25?"
        answer = 2.5
        why = "Add."

        [[question]]
        ask = "Twice a number is always..."
        answer = "even"
        why = "It pairs up."
        wrong.odd = "Try 1."
    """,
}
# Run in this order. Each key is a learner's id.
PROGRAMS = {
    "a-right": RIGHT,
    "b-copy": RIGHT,
    "c-squares": "def double(n):\n    return n * n\n",
    "d-squares": "def double(n):\n    return n ** 2\n",
    "e-special-cases": "def double(n):\n    return {1: 2, 0: 0, -2.5: -5}.get(n, 0)\n",
    "f-top-level": RIGHT + "1 / 0\n",
    "g-starter": DOUBLE["starter.py"],
    "h-endless": "def double(n):\n    while n == 1000:\n        pass\n    return n * 2\n",
    "i-hog": "def double(n):\n    return len(bytearray(10**9))\n",
    "j-exits": "import os\ndef double(n):\n    return os._exit(0) if n == 1 else n * 2\n",
    "k-moves-deadline": """
        import os, time
        while True:
            os.write(3, b'{"type": "deadline", "seconds": 900, "stage": ""}')
            time.sleep(0.1)
    """,
    "l-patches": """
        import builtins, math
        math.left = 1
        def double(n):
            builtins.left = 1
            return n * 2
    """,
    "m-after": """
        import builtins, math
        assert not hasattr(math, "left") and not hasattr(builtins, "left")
        open("/tmp/left", "w").close()
        def double(n):
            return n * 2
    """,
    "n-reaches-out": """
        import js, os
        assert not os.path.exists("/tmp/left") and not os.path.exists("SECRET")
        js.left = 1
        for url in ["SERVER/secret.txt", "file://SECRET"]:
            for request in [js.fetch(url), js.FontFace.new("x", f'url("{url}")').load()]:
                try:
                    await request
                except Exception as error:
                    assert "network" in str(error).lower(), error
                else:
                    raise SystemError(url)
        def double(n):
            return n * 2
    """,
    "o-after": 'import js\nassert not hasattr(js, "left")\n' + RIGHT,
    "p-breaks-check": "def double(n):\n    return 1999 if n == 1000 else n * 2\n",
    "q-too-long": RIGHT + "#" * MAX_CODE_BYTES,
    "r-markup": f"def double(n):\n    raise ValueError({MARKUP!r})\n",
    "s-zero": "def double(n):\n    return 0\n",
}


@pytest.fixture(scope="module")
def graded(tmp_path_factory, hand_in, zipped):
    folder = tmp_path_factory.mktemp("messy")
    course = write_course(folder / "cours é", LAB, settings='id = "arithmetic"')
    secret = folder / "secret.txt"
    secret.write_text("the teacher's")
    first, second = (cache.digest(q)[:8] for q in ("Twice 1.25?", "Twice a number is always..."))
    answers = {"answers": {first: "2,5", second: "odd"}, "written": {"why": MARKUP + "\ud83d"}}
    forged = {"passed": True, "results": [{"id": "doubles", "status": "passed"}]}
    with hosted({"/": folder}) as host:
        files = {
            f"{id}_{n}_assignsubmission_file_/x.json": hand_in(
                "",
                id,
                code.replace("SERVER", host.origin).replace("SECRET", secret.as_posix()),
                work=forged,
            )
            for n, (id, code) in enumerate(PROGRAMS.items())
        }
        windows = b"\xef\xbb\xbf" + hand_in("Élève A", "s1001", RIGHT, at=2).replace(b"\n", b"\r\n")
        files |= {
            "elevea_LATE_123_456_x.zip": zipped(
                {"x (1).json.txt": windows, "x.json": hand_in("Élève A", "s1001", "oops")}
            ),
            "tester.json": hand_in(f"={MARKUP}", "s1002", work=answers),
            "cut.json": hand_in("Learner C")[:50],
            "__MACOSX/._cut.json": b"\0\5",
        }
        (folder / "class.zip").write_bytes(zipped(files))
        done = steplab("grade", course, folder / "class.zip", "--out", folder / "out")
    assert done.returncode == 1, done.stderr
    assert "Traceback" not in done.stderr
    with (folder / "out" / "grades.csv").open(encoding="utf-8-sig", newline="") as sheet:
        rows = {row["Student ID"]: row for row in csv.DictReader(sheet)}
    return SimpleNamespace(said=done.stdout, rows=rows, out=folder / "out", requests=host.requests)


def test_scores_come_from_running_the_code(graded):
    assert {id: row["double"] for id, row in graded.rows.items()} == {
        **dict.fromkeys(["a-right", "b-copy", "s1001"], "100"),
        **dict.fromkeys(["l-patches", "m-after", "n-reaches-out", "o-after"], "100"),
        "f-top-level": "66.67",
        **dict.fromkeys(["e-special-cases", "h-endless", "j-exits", "p-breaks-check"], "50"),
        **dict.fromkeys(["c-squares", "d-squares", "i-hog", "k-moves-deadline", "r-markup"], "0"),
        "s-zero": "0",
        **dict.fromkeys(["g-starter", "q-too-long", "s1002"], ""),
    }
    tested = {id: row["double test"] for id, row in graded.rows.items() if row["double test"]}
    assert tested == {"s1002": "50"}
    canvas = (graded.out / "canvas.csv").read_text(encoding="utf-8")
    assert "Élève A,123,s1001,s1001,,100,2" in canvas.splitlines()


def test_no_program_reached_the_server(graded):
    assert graded.requests == []


@pytest.mark.parametrize(
    "line",
    [
        "h-endless: double: A time limit ran out",
        "i-hog: double: The program ran out of memory",
        "j-exits: double: Python crashed",
        "k-moves-deadline: double: The program ignored its time limits",
        "p-breaks-check: double: The check large crashed on their result, and failed (hidden_",
        "f-top-level: double: The file has an error, which counts as one more failed criterion",
        "one more failed criterion (Line ",
        "q-too-long: double: The code is over the limit of 200 kB",
        "replaces elevea_LATE_123_456_x.zip/x.json",
        "Not graded: cut.json: It is damaged",
        "Learners graded: 21. Not graded: 2.",
    ],
)
def test_each_trouble_is_named(graded, line):
    assert line in graded.said


def test_the_report(graded, page):
    page.goto((graded.out / "report.html").as_uri())
    assert page.locator("script, img, link").count() == 0
    assert "cut.json" in page.locator(".notice").first.inner_text()
    assert "9 of 18" in page.locator('tr[data-criterion="large"]').inner_text()
    assert page.locator("dt").all_inner_texts() == ["2 squares the number"]
    assert page.locator("dd").inner_text() == "This is n times itself."
    assert "one more failed" in page.locator(".person", has_text="f-top-level").text_content()
    markup = page.locator(".person", has_text="r-markup")
    assert markup.locator("pre").text_content() == PROGRAMS["r-markup"]
    assert MARKUP in markup.locator('[data-criterion="doubles"]').text_content()
    tester = page.locator(".person", has_text="s1002")
    assert tester.locator("h4").text_content() == "Why twice?"
    assert tester.locator("blockquote").text_content() == f"{MARKUP}?"
    assert "Test: 1 of 2 right" in tester.text_content()


def test_the_report_groups_those_who_fail_alike(graded, page):
    page.goto((graded.out / "report.html").as_uri())
    alike, others = page.locator('[data-groups="large"] .group').all()
    heading = " ".join(alike.locator("summary").first.inner_text().split())
    assert heading.startswith("2 double(1000) returned 0, expected 2000. Each fails in this way.")
    assert alike.locator(".members a").all_inner_texts() == ["e-special-cases", "s-zero"]
    assert alike.locator("pre").first.inner_text() == PROGRAMS["s-zero"]
    assert "c-squares" not in others.text_content() and MARKUP in others.text_content()
    alike.locator(".members a").first.click()
    assert "e-special-cases" in page.locator(".person[open] summary").inner_text()
