"""Small courses on disk, and the command line."""

import textwrap

from harness import forking

DOUBLE = {
    "lesson.md": "# Doubling\n\nTwice as much.\n\n## Your task\n\nWrite `double`.\n",
    "starter.py": "def double(n):\n    return n\n",
    "solution.py": "def double(n):\n    return n * 2\n",
    "checks.py": "from steplab.grader import matches_solution\n\n"
    'doubles = matches_solution("double", "Doubles a number", cases=[1, 0, -2.5])\n',
}


def write_course(folder, files=None, *, settings="", title="Arithmetic"):
    """A course with one sound lab, `double`. `files` adds to it or replaces; None removes."""
    lab = folder / "double"
    lab.mkdir(parents=True, exist_ok=True)
    (folder / "course.toml").write_text(
        f'format = 1\ntitle = "{title}"\nlabs = ["double"]\n{settings}', encoding="utf-8"
    )
    for name, content in {**DOUBLE, **(files or {})}.items():
        (lab / name).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, bytes):
            (lab / name).write_bytes(content)
        elif content is not None:
            (lab / name).write_text(textwrap.dedent(content), encoding="utf-8")
    return folder


def steplab(*arguments, cwd=None):
    return forking.run_steplab(list(map(str, arguments)), cwd)
