"""How a teacher's failed test is put into words, and which commands it may run."""

import linecache
import sys
import textwrap
import unittest

import pytest

from steplab.runner.pytests import assertions, commands, differences, statements

LONG = list(range(100))


@pytest.mark.parametrize(
    ("yours", "expected", "said"),
    [
        (0.1 + 0.2, 0.3, "gave: 0.30000000000000004\nThe test expects: 0.3"),
        ("3", 3, "Their types differ: str and number."),
        ("a\nb \nc", "a\nb\nc", "line 2 of the text.\nYour code gave: 'b '"),
        ("a\nb", "a\nb\n", "line breaks at the end.\nYour code gave: 'b'"),
        ("", "a\nb\n", "Missing from yours: 'a'"),
        (b"a\nx\nb\n", b"a\nb\n", "Yours has this extra: 'x'"),
        ("x" * 500 + "a", "x" * 500 + "b", "xa'\nThe test expects: ...x"),
        ({"k": [*LONG, 1]}, {"k": [*LONG, 2]}, "at ['k'][100].\nYour code gave: 1"),
        (LONG[:50] + LONG[51:], LONG, "is 99 in yours, and should be 100.\nMissing from yours: 50"),
        (set(LONG[1:]), set(LONG[:-1]), "Missing from yours: 0\nYours has this extra: 99"),
        (dict.fromkeys(LONG[1:]), dict.fromkeys(LONG), "not the same.\nMissing from yours: 0"),
        (object(), object(), "object has no __eq__ method"),
    ],
)
def test_the_difference_is_always_shown(yours, expected, said):
    assert said in differences.unequal(yours, expected, differences.Labels())


def explained(body):
    """The learner's `double` gives 5. The frames are named as those of a lab are."""
    source = f"def helper(n): return double(n)\ndef test(self):\n{textwrap.indent(body, ' ')}\n"
    file, names = "/labs/any/test_it.py", {}
    linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
    exec(compile("def double(n): return 5\ndef fill(x): x.append(5)", "main.py", "exec"), names)
    exec(compile(source, file, "exec"), names)
    with pytest.raises(AssertionError) as raised:
        names["test"](unittest.TestCase())
    return assertions.explain(raised.value, statements.teachers(raised.value), [], ()).words


@pytest.mark.parametrize(
    ("body", "start"),
    [
        ("self.assertEqual(double(2), 4)", "Your code gave: 5"),
        ("self.assertEqual(4, helper(2), 'Twice')", "Twice\nYour code gave: 5"),
        ("a = 4\nb = double(2)\nself.assertEqual(second=b, first=a)", "Your code gave: 5"),
        ("x = []\nfill(x)\nself.assertListEqual([4], x)", "Your code gave: [5]"),
        ("for n, m in [(2, 4)]:\n self.assertEqual(m, double(n))", "Your code gave: 5"),
        ("self.assertEqual(double(2) - 1, double(3))", "The left side is: 4"),
        ("self.assertCountEqual([4], [double(2)])", "Missing from yours: 4"),
        ("self.assertIn(4, [double(2)])", "The test looks for: 4\nYour code gave: [5]"),
    ],
)
def test_the_learners_side_is_found_in_either_order(body, start):
    assert explained(body).startswith(start)


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ([sys.executable, "main.py", "-u"], ("file", "main.py", ["-u"])),
        (["python3", "-B", "-X", "utf8", "-m", "main"], ("-m", "main", [])),
        ("python main.py 'a b'", ("file", "main.py", ["a b"])),
    ],
)
def test_commands_that_start_python(given, expected):
    assert commands.read(given, shell=isinstance(given, str)) == expected


@pytest.mark.parametrize("given", [["flake8"], ["python"], [], "python main.py < in.txt"])
def test_other_commands_are_refused(given):
    with pytest.raises(commands.Unsupported, match="cannot run the command"):
        commands.read(given, shell=isinstance(given, str))
