"""Programs that read input, print and write files."""

import pytest

from steplab.checking.comparison import as_text
from steplab.grader import Failure, criterion, expect, matches_output, matches_solution, typed
from steplab.grader.compare import Incomparable
from steplab.grader.comparison import of_texts
from steplab.grader.keyboard import Keyboard

from harness.grading import grade, grader_of

ADDS = 'a = int(input("First? "))\nb = int(input("Second? "))\nprint("Sum:", a + b)\nprint("Bye")'
adds = matches_output("Adds", cases=[typed("2", "3"), typed("-1", "1")])


def run(check, solution, code, **options):
    return grade(check, solution, code, script=True, **options)


@pytest.mark.parametrize(
    "code",
    [
        'print(f"Sum: {int(input()) + int(input())}  \\nBye\\n\\n")',
        'import sys\nprint("Sum:", sum(map(int, sys.stdin.read().split())))\nprint("Bye")',
        'import sys\nt = 0\nfor line in sys.stdin: t += int(line)\nprint("Sum:", t)\nprint("Bye")',
        'import sys\nt = sum(map(int, sys.stdin.buffer.readlines()))\nprint(f"Sum: {t}\\nBye")',
        'print("A: ", end="")\na = input()\nprint("And b?")\nprint("Sum:", int(a) + int(input()))'
        '\nprint("Bye")',
        't = 0\nfor _ in "ab":\n print("Enter a number")\n t += int(input())\n'
        'print(f"Sum: {t}\\nBye")',
        "print('A?')\na = input('> ')\nprint('B?')\nprint('Sum:', int(a) + int(input('> ')))"
        "\nprint('Bye')",
        "print('A?')\na = input()\nprint('And b', end=' ')\nprint('Sum:', int(a) + int(input()))"
        "\nprint('Bye')",
        f"{ADDS}\nimport sys\nsys.exit(3)\nprint('never')",
        f"import sys, time\ntime.sleep(600)\nsys.stdout.reconfigure(encoding='utf-8')\n{ADDS}",
        "t = 0\ntry:\n while True: t += int(input('> '))\nexcept EOFError:\n"
        " print(f'Sum: {t}\\nBye')",
        "if __name__ == '__main__':\n print('Sum:', int(input()) + int(input()), '\\nBye')",
    ],
)
def test_differently_written_right_answers_pass(code):
    assert run(adds, ADDS, code)["message"] == ""


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("a + b", "a * b", '(input: "2", "3") printed "Sum: 6" on line 1 of its output, expected'),
        ('"Sum:"', '" Sum:"', "It should start with 0 spaces, and yours starts with 1."),
        ('"Sum:"', '"Sum: "', "Only the spaces differ."),
        ('"Sum:"', '"sum:"', "Only the capitals differ."),
        ('"Sum:"', '"Sum;"', "Only the punctuation differs."),
        ('"Sum:"', '"Sum\\u200b:"', "cannot be seen (zero width space)"),
        ("a + b)", "a + b, sep='\\t')", "Your line has a tab in it."),
        ("a + b)", "a + b, end='')", "its lines break in other places"),
        ("a + b", "a + b + 0.0", "The value is right, but it is written another way."),
        ('print("Sum:", a + b)', "", "The expected line is missing, and the rest is right."),
        ('print("Sum', 'print(a)\nprint("Sum', "That line is one too many"),
        ('print("Bye")', "", 'printed only 1 line. The next should be "Bye".'),
        ('print("Bye")', "input()", "asked for more input, but there are only 2 lines."),
        ('int(input("Second? "))', "1", "It read only 1 of the 2 lines of input."),
        ('int(input("First? "))', "input()", "stopped with an error on line 3. TypeError"),
        ('b = int(input("Second? "))', "print('Now b')\nb = int(input())", "brackets of input()"),
        (ADDS, "def main(): input()", "A function runs only when it is called."),
        ('print("Bye")', "while True: print('Bye')", "printed over 200,000 characters"),
        ('print("Bye")', "while True:\n try: input()\n except: pass", "asked for more input"),
    ],
)
def test_wrong_answers_are_told_what_differs(old, new, message):
    result = run(adds, ADDS, ADDS.replace(old, new))
    assert message in result["message"]
    assert result["comparison"]["expected"]


def test_a_result_printed_before_a_bare_input_is_no_prompt():
    running = "t = 0\nfor _ in 'ab':\n t += int(input())\n print('Sum:', t)\nprint('Bye')"
    assert run(adds, ADDS, running)["status"] == "failed"
    doubles = "for _ in 'ab': print(int(input()) * 2, end=' ')"
    assert run(adds, doubles, "a, b = input(), input()\nprint(int(b) * 2)")["status"] == "failed"
    assert run(adds, doubles, "print(int(input()) * 2, int(input()) * 2)")["status"] == "passed"


def test_the_solution_may_print_its_prompt():
    greets = matches_output("Greets", [typed("")])
    solution = "print('Name?')\nprint('Hello', input() or 'you')"
    assert run(greets, solution, "print('Hello', input('Who: ') or 'you')")["status"] == "passed"


GUESSES = """\
n = int(input("Guess: "))
while n != 5:
    print("Too low, try again:" if n < 5 else "Too high, try again:")
    n = int(input())
print("Right")
"""
MENU = "print('1. Add')\nprint('2. Quit')\nprint('Chose', input('Which? '))"
MENU_IN_PROMPT = "print('Chose', input('1. Add\\n2. Quit\\n> '))"


@pytest.mark.parametrize(
    ("solution", "code", "status"),
    [
        (GUESSES, GUESSES.replace("n < 5", "n > 5"), "failed"),
        (GUESSES, "while input('Guess: ') != '5': pass\nprint('Right')", "failed"),
        (GUESSES, "print('Go on?')\n" + GUESSES.replace('"Guess: "', ""), "passed"),
        (
            GUESSES,
            GUESSES.replace('print("Too', 'n = int(input("Too').replace(
                ")\n    n = int(input())", "))"
            ),
            "passed",
        ),
        (MENU, MENU_IN_PROMPT, "passed"),
        (MENU_IN_PROMPT, MENU, "passed"),
        (MENU, MENU_IN_PROMPT.replace("Quit", "Stop"), "failed"),
    ],
)
def test_what_the_solution_prints_counts_however_it_is_shown(solution, code, status):
    assert run(matches_output("Plays", [typed(1, 9, 5)]), solution, code)["status"] == status


def test_a_misspelt_first_line_is_not_taken_for_a_prompt():
    solution = "print('Welcome')\nprint('Hello', input())"
    found = run(matches_output("Greets", ["you"]), solution, solution.replace("come", "com"))
    assert 'printed "Welcom" on line 1' in found["message"]


def test_the_whole_dialogue_is_shown():
    result = run(adds, ADDS, ADDS.replace('"Sum:"', '"Sum: "').replace("First? ", "a="))
    assert as_text(result["comparison"]).split("\n") == [
        "Yours       | Expected",
        "a=‹2›       | First? ‹2›",
        "Second? ‹3› | Second? ‹3›",
        "Sum:··5     | Sum:·5",
        "    ^^      |     ^",
        "Bye         | Bye",
    ]


def test_a_long_output_is_shown_around_its_difference():
    ours = "\n".join(map(str, range(500)))
    rows = of_texts(ours.replace("\n250\n", "\n250\x1b\n"), ours)["yours"]
    assert [("printed", "250"), ("differs", "\\x1b")] in rows
    assert [row for row in rows if row[0][0] == "skipped"] == [
        [("skipped", "236")],
        [("skipped", "241")],
    ]
    assert of_texts("a", "a\n")["expected"] == [[("printed", "a"), ("differs", "↵")]]


@pytest.mark.parametrize(
    ("option", "right", "wrong"),
    [
        ({"ignore_case": True}, "TOTAL: 12.50 for 1 2", "Total:  12.50 for 1 2"),
        ({"ignore_spacing": True}, "\\n Total :12.50  for 1 2", "Total: 12.50 for 12"),
        ({"numbers_by_value": True}, "Total: 12.5 for 1.0 2", "Total: -12.5 for 1 2"),
        ({"tolerance": 0.01}, "Total: 12.499 for 1 2", "Total: 12.52 for 1 2"),
    ],
)
def test_options_relax_one_thing(option, right, wrong):
    check, solution = matches_output("Totals", **option), "print('Total: 12.50 for 1 2')"
    assert run(check, solution, f"print('{right}')")["status"] == "passed"
    assert run(check, solution, f"print('{wrong}')")["status"] == "failed"


@pytest.mark.parametrize(
    ("ours", "theirs", "status"),
    [
        ("0.30000000000000004", "0.3", "passed"),
        ("21000.00", "21000.02", "failed"),
        ("10000000", "10000001.0", "failed"),
        ("09:05", "9:5", "failed"),
        ("9" * 400, "9" * 399 + "8", "failed"),
    ],
)
def test_numbers_by_value_forgives_only_float_noise(ours, theirs, status):
    check = matches_output("Totals", numbers_by_value=True)
    assert run(check, f"print('{ours}')", f"print('{theirs}')")["status"] == status


def test_a_mistake_is_recognised_whatever_its_prompts():
    joins = "print('Sum:', input() + input())\nprint('Bye')"
    code = joins.replace("input()", "input('n? ')")
    assert run(adds, ADDS, code, mistakes={"joins": joins})["mistake"] == "joins"


def test_a_solution_that_prints_nothing_is_refused():
    with pytest.raises(Incomparable, match="prints nothing but prompts"):
        grader_of("input('n? ')", script=True).record(matches_output("Asks", ["1"]))


def test_a_check_of_ones_own():
    @criterion("Says the sum", cases=[typed(2, 3)])
    def says(learner, given):
        if "5" not in learner.run(given):
            raise Failure("No 5.")
        expect(learner.run("1", "1"), "Sum: 2\nBye")
        assert learner.run("0", "0").prompts == ["First? ", "Second? "]

    assert run(says, ADDS, ADDS)["status"] == "passed"
    result = run(says, ADDS, "print(input())")
    assert (result["message"], as_text(result["comparison"])) == ("No 5.", "Yours\n‹2›\n2")
    assert '(input: "1", "1") printed "5"' in run(says, ADDS, "print(5)")["message"]


def test_a_check_of_ones_own_reads_a_printed_question_either_way():
    @criterion("Welcomes, in two lines")
    def two_lines(learner):
        expect(len(learner.run("1").lines), 2, "The number of lines")
        if "Hi" not in learner.run("1"):
            raise AssertionError

    solution = "print('Hi')\nprint(input('Age? '))"
    for code in ["print('Hi')\nprint('Age?')\nprint(input())", "print('Hi')\nprint(input())"]:
        assert run(two_lines, solution, code)["status"] == "passed"
    found = run(two_lines, solution, solution.replace("Hi", "Ho"))["message"]
    assert found == 'Your program (input: "1") did not print what the task asks for.'


def test_a_function_that_asks_prints_and_returns():
    asks = matches_solution("ask", "Asks", [(9, typed("12", "3"))], prints=True)
    solution = "def ask(top):\n while (n := int(input('? '))) > top: print('Too big')\n return n"
    assert grade(asks, solution, solution.replace("? ", "Number: "))["status"] == "passed"
    silent = grade(asks, solution, solution.replace("print('Too big')", "pass"))
    assert 'ask(9) (input: "12", "3") printed nothing' in silent["message"]
    assert "returned None" in grade(asks, solution, solution.replace("return n", ""))["message"]


SAVES = "def save(n):\n with open('out.csv', 'w') as f: f.write(f'n\\n{n}\\n')"


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("import csv; csv.writer(open('out.csv', 'a', newline='')).writerows(['n', [n]])", ""),
        ("global f; f = open('out.csv', 'w', encoding='utf-8-sig'); f.write(f'n\\n{n}')", ""),
        ("print('n', n)", "save(1) did not write the file out.csv."),
        ("open('Out.txt', 'w').close()", "It wrote Out.txt: the name must match."),
        ("open('out.csv', 'w').close()", 'left out.csv empty. Its first line should be "n".'),
        ("open('out.csv', 'w').write('n\\n1')", 'save(2) wrote "1" on line 2 of out.csv'),
        ("n == 1 and open('out.csv', 'w').write('n\\n1')", "save(2) did not write"),
    ],
)
@pytest.mark.filterwarnings("ignore")
def test_a_written_file_is_compared_and_then_removed(tmp_path, monkeypatch, body, message):
    monkeypatch.chdir(tmp_path)
    saves = matches_solution("save", "Saves", [1, 2], writes="out.csv")
    result = grade(saves, SAVES, f"def save(n): {body}")
    assert message in result["message"]
    assert result["status"] == ("failed" if message else "passed")
    assert list(tmp_path.iterdir()) == []


def test_a_result_left_in_the_labs_folder_is_refused(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "out.csv").write_text("n\n1\n")
    with pytest.raises(Incomparable, match="Delete that file"):
        grader_of(SAVES).record(matches_solution("save", "Saves", [1], writes="out.csv"))


def test_standard_input_ends():
    lines = iter(["é", "", "last"])
    keyboard = Keyboard(lambda: next(lines, None))
    assert (keyboard.read(1), list(keyboard), keyboard.read()) == ("é", ["\n", "\n", "last\n"], "")
