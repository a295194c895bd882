"""Prints the tables on similar answers in docs/grading.md.

FOLDER is as for `python -m benchmarks.explaining`. Classes are drawn from the right answers.
"""

import argparse
import ast
import random
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import mean

from steplab.regrade import similarity

from .explaining.exercises import Exercise, read

CLASSES = 20
SIZES = (30, 300)
LENGTHS = {"up to 7": 7, "8 to 11": 11, "12 or more": 10**6}
_MIRRORED = {ast.Lt: ast.Gt, ast.Gt: ast.Lt, ast.LtE: ast.GtE, ast.GtE: ast.LtE, ast.Eq: ast.Eq}


def variables(tree: ast.AST) -> set[str]:
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}


def statements(code: str) -> int:
    nodes = [node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.stmt)]
    return sum(not isinstance(node, ast.Import | ast.ImportFrom) for node in nodes)


def renamed(code: str) -> str:
    """With other names, comments and layout."""
    tree = ast.parse(code)
    own = variables(tree) | {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}
    new = {name: f"value_{number}" for number, name in enumerate(sorted(own))}
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            node.id = new.get(node.id, node.id)
        elif isinstance(node, ast.arg):
            node.arg = new[node.arg]
    return ast.unparse(tree).replace(":\n", ":  # My own idea.\n\n").replace("    ", "\t")


def edited(code: str) -> str:
    """Also with a needless statement, and with its first comparison turned round."""
    tree = ast.parse(code)
    for node in ast.walk(tree):
        if isinstance(node, ast.Compare) and len(node.ops) == 1 and type(node.ops[0]) in _MIRRORED:
            node.left, node.comparators = node.comparators[0], [node.left]
            node.ops = [_MIRRORED[type(node.ops[0])]()]
            break
    body = next(node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)).body
    body.insert(len(body) // 2, ast.parse("spare = 0").body[0])
    return renamed(ast.unparse(tree))


def pairs(exercise: Exercise, answers: list[str]) -> set[tuple[int, int]]:
    files = enumerate({"main.py": code} for code in answers)
    return {pair[:2] for pair in similarity.pairs(files, {"main.py": ""}, [exercise.solution])}


def classes(exercise: Exercise, size: int) -> Iterator[list[str]]:
    return (random.Random(seed).sample(exercise.right, size) for seed in range(CLASSES))


def alarms(exercise: Exercise, size: int) -> list[str]:
    """The comparison is blind to names, so they are a second witness of where a pair came from."""
    shown, strangers, seconds = [], [], []
    for answers in classes(exercise, size):
        start = time.process_time()
        found = pairs(exercise, answers)
        seconds.append(time.process_time() - start)
        names = [variables(ast.parse(code)) for code in answers]
        shown.append(len(found))
        strangers.append(sum(names[first] != names[second] for first, second in found))
    return [f"{mean(shown):.1f}", f"{mean(strangers):.1f}", f"{mean(seconds):.2f}"]


def detection(
    exercises: list[Exercise], size: int, disguise: Callable[[str], str]
) -> Iterator[str]:
    """Each class gains a copy of one answer of each length."""
    caught = defaultdict(list)
    for exercise in exercises:
        for answers in classes(exercise, size):
            originals = {
                next(name for name, most in LENGTHS.items() if statements(code) <= most): place
                for place, code in enumerate(answers)
            }
            copies = [disguise(answers[place]) for place in originals.values()]
            found = pairs(exercise, answers + copies)
            for copy, (length, place) in enumerate(originals.items(), size):
                caught[length].append((place, copy) in found)
    return (f"{sum(caught[length])} of {len(caught[length])}" for length in LENGTHS)


def print_table(header: list[str], rows: list[list[str]]) -> None:
    for cells in [header, ["---"] * len(header), *rows]:
        print(f"| {' | '.join(cells)} |")
    print()


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.similar_answers", description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    folder = parser.parse_args().folder
    if not (exercises := [read(file) for file in sorted(folder.glob("*.json"))]):
        parser.error(f"{folder} has no JSON files")
    print_table(
        ["exercise", "class", "pairs shown", "of them, with different variables", "seconds"],
        [[f"`{e.name}`", str(size), *alarms(e, size)] for e in exercises for size in SIZES],
    )
    print_table(
        ["copy", "class", *(f"{length} statements" for length in LENGTHS)],
        [
            [disguise.__name__, str(size), *detection(exercises, size, disguise)]
            for disguise in (renamed, edited)
            for size in SIZES
        ],
    )


if __name__ == "__main__":
    main()
