"""The files beside a notebook that its lab needs, and the packages that its code imports."""

import ast
import re
import sys
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from ...course import answers, lab_files
from . import syntax
from .model import Cell, Master
from .names import writes_a_file

_PACKAGES = {
    **{name: name for name in ("numpy", "pandas", "matplotlib", "scipy", "pytest", "gymnasium")},
    **{"sklearn": "scikit-learn", "mpl_toolkits": "matplotlib", "pylab": "matplotlib"},
    **{"PIL": "pillow", "bs4": "beautifulsoup4", "yaml": "pyyaml", "cv2": "opencv-python"},
    **{"dateutil": "python-dateutil", "skimage": "scikit-image", "sympy": "sympy"},
}
_TAKEN = re.compile(r"main\.py|test_[^/]*\.py|.*\.ipynb|(hidden|starter|solution)/.*")


class Files:
    def __init__(self, master: Master) -> None:
        self.master = master
        self.folder = master.file.resolve().parent
        self.contents: dict[str, bytes] = {}
        self.packages: set[str] = set()
        self._made: set[str] = set()
        self._private = {name for path in master.private_files for name in self._under(path)}

    def gather(self) -> None:
        """What only hidden tests name goes into hidden/, which never ships."""
        master = self.master
        public = [(c.cell, source) for c in master.code for source in (c.starter, c.solution)]
        public += [(test.cell, test.whole) for test in master.tests if not test.hidden]
        for node in (node for _, source in public for node in syntax.nodes(source)):
            if isinstance(node, ast.Call) and writes_a_file(node):
                self._made |= {text for _, text in _strings(ast.walk(node))}
        for path in master.listed_files:
            if not self.copy(None, path) and not self._under(path):
                master.note(None, f"{path} is in the settings, but not in the notebook's folder.")
        for cell, source in public:
            self._read(cell, source, "")
        for test in (test for test in master.tests if test.hidden):
            test.setup, test.code = (
                self._read(test.cell, s, "hidden/") for s in (test.setup, test.code)
            )
            imported = {name for name in _imports(test.whole) if self._is_hidden_module(name)}
            if imported:
                test.setup = f'import sys\nsys.path.append("hidden")\n{test.setup}'.strip()

    def copy(self, cell: Cell | None, path: str, into: str = "") -> bool:
        """Whether the lab now has everything at `path`, which is a file or a folder."""
        names = self._under(path)
        return bool(names) and all([self._copy_file(cell, name, into) for name in names])  # noqa: C419

    def _copy_file(self, cell: Cell | None, name: str, into: str) -> bool:
        if into + name in self.contents:
            return True
        size = (self.folder / name).stat().st_size + sum(map(len, self.contents.values()))
        if name in lab_files.OWN_FILES or _TAKEN.fullmatch(name):
            reason = (
                "a lab has its own use for that name"
                if ".ipynb" not in name
                else "it is a notebook"
            )
        elif not into and (name in self._private or answers.is_named_like_one(name)):
            reason = "it may be secret, and learners could read it"
        elif size > lab_files.MAX_FILES_BYTES:
            reason = f"a lab's files may have {lab_files.MAX_FILES_BYTES // 2**20} MB in all"
        else:
            content = self.contents[into + name] = (self.folder / name).read_bytes()
            if name.endswith(".py"):
                self._read(cell, content.decode("utf-8-sig", "replace").replace("\0", ""), into)
            return True
        self.master.note(cell, f"{name} is not copied, since {reason}.")
        return False

    def _under(self, path: str) -> list[str]:
        """The files at a relative path that stays inside the notebook's folder."""
        pure = PurePosixPath(path.replace("\\", "/"))
        if pure.is_absolute() or not pure.parts or ".." in pure.parts or ":" in path:
            return []
        try:
            place = self.folder / pure
            found = [place] if place.is_file() else sorted(filter(Path.is_file, place.rglob("*")))
        except (OSError, ValueError):  # Most strings are no path, and some are too long for one.
            return []
        inside = (file for file in found if file.resolve().is_relative_to(self.folder))
        names = (file.relative_to(self.folder).as_posix() for file in inside)
        return [name for name in names if not lab_files.is_litter(name)]

    def _read(self, cell: Cell | None, source: str, into: str) -> str:
        """Copies what the source names, and gives it with any path that has moved."""
        moved = []
        nodes = syntax.nodes(source)
        pieces = {id(v) for n in nodes if isinstance(n, ast.JoinedStr) for v in n.values}
        walks = bool(re.search(r"\b(Path|listdir|glob|walk|path\.join)\(", source))
        for node, text in _strings(nodes):
            # The folder of "data/*.csv", or of f"data/{name}.csv".
            is_partial = "/" in text and (id(node) in pieces or "*" in text or "{" in text)
            path = re.split(r"[*{]", text)[0].rpartition("/")[0] if is_partial else text
            names = [name for name in self._under(path) if name not in self._made]
            if names and not (walks or "/" in text or names == [text]):
                continue  # A word that happens to be a folder's name.
            if into and names and all(name in self.contents for name in names):
                continue
            if names and self.copy(cell, path, into) and into and id(node) not in pieces:
                moved.append((node, repr(into + text)))
            elif not names and _is_data_elsewhere(text) and not self._has(text):
                self.master.note(cell, f"{text} is not in the notebook's folder, so is not copied.")
        for module in _imports(source):
            self._import(cell, module, into)
        return syntax.edited(source, moved)

    def _import(self, cell: Cell | None, module: str, into: str) -> None:
        own = [n for n in (*self._under(f"{module}.py"), *self._under(module)) if n.endswith(".py")]
        if own:
            for name in own:
                self._copy_file(cell, name, "" if name in self.contents else into)
        elif module not in {*sys.stdlib_module_names, "steplab"}:
            self.packages.add(_PACKAGES.get(module, module.strip("_")))
            if module not in _PACKAGES:
                self.master.note(cell, f"lab.toml lists {module}. Is that its name on PyPI?")

    def _has(self, name: str) -> bool:
        return name in self._made or any(path.endswith(f"/{name}") for path in self.contents)

    def _is_hidden_module(self, name: str) -> bool:
        return any(re.match(rf"hidden/{name}(\.py$|/)", path) for path in self.contents)


def _strings(nodes: Iterator[ast.AST] | list[ast.AST]) -> Iterator[tuple[ast.Constant, str]]:
    for node in nodes:
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node, node.value


def _imports(source: str) -> Iterator[str]:
    for node in syntax.nodes(source):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module.partition(".")[0]


def _is_data_elsewhere(text: str) -> bool:
    return bool(re.fullmatch(r"[^\s{}*]+\w\.(csv|tsv|txt|json|xlsx?|np[yz]|zip|png|jpe?g)", text))
