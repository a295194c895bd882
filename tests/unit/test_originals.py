"""Every message in site/ is a plain literal, and is among those that translators are given."""

import ast
import json
import re
import subprocess
from pathlib import Path

from jinja2 import Environment, nodes

from steplab.course.language.originals import originals

ROOT = Path(__file__).parents[2]
SITE = ROOT / "site"
# As CommonJS, each use of an import has its module's name in front. Comments and JSX are gone.
COMPILE = """
const { transformSync } = require("esbuild"), { readFileSync } = require("node:fs");
const options = { format: "cjs", minifyWhitespace: true };
console.log(JSON.stringify(process.argv.slice(1).map((file) =>
  transformSync(readFileSync(file), { ...options, loader: file.split(".").at(-1) }).code)));
"""
LITERAL = r"""("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`(?:[^`\\$]|\\.)*`)(?=[,)])"""
USE = re.compile(rf"import_messages\d*\.(t|tContext|tPlural)\b(?:\)\({LITERAL}(?:,{LITERAL})?)?")


def text_of(literal):
    if literal.startswith("`"):
        return ast.literal_eval(f"""'''{literal[1:-1]} '''""")[:-1]
    return ast.literal_eval(literal or "None")


def gathered(*suffixes):
    return {each[:3] for each in originals() if each.file.endswith(suffixes)}


def test_the_scripts():
    files = [file for file in SITE.rglob("*.ts*") if b'/messages";' in file.read_bytes()]
    compiled = json.loads(subprocess.check_output(["node", "-e", COMPILE, *files], cwd=ROOT))
    used = set()
    for file, code in zip(files, compiled, strict=True):
        for use in USE.finditer(code):
            call, first, second = use[1], text_of(use[2] or ""), text_of(use[3] or "")
            assert first, f"{file}: not a literal: {code[use.start() :][:90]}"
            assert second or call == "t", f"{file}: not a literal: {code[use.start() :][:90]}"
            used.add((first, second, None) if call == "tContext" else (None, first, second))
    assert len(used) > 200
    assert used - gathered("") == set()
    assert gathered(".ts", ".tsx") - used == set()


def test_no_attribute_has_words_of_its_own():
    """Biome's noJsxLiterals does the same for the text of elements."""
    names = "aria-(label|description|valuetext)|title|placeholder|alt|label|text|data-empty"
    literal = re.compile(rf"""(?<![\w-])({names})=\{{?["'`][^"'`{{$]*[A-Za-z]""")
    assert literal.search('<p title="Run">') and literal.search("<p alt={`Step ${n}`}>")
    files = [*SITE.rglob("*.tsx"), *SITE.rglob("*.html")]
    of_learners = (file for file in files if file.stem not in ("report", "groups"))
    assert [file for file in of_learners if literal.search(file.read_text("utf-8"))] == []


def test_the_templates():
    known = gathered("")
    for file in SITE.rglob("*.html"):
        for call in Environment().parse(file.read_text(encoding="utf-8")).find_all(nodes.Call):
            name = getattr(call.node, "name", "")
            first, second, *_ = [getattr(each, "value", None) for each in call.args] + [None] * 2
            message = {
                "t": (None, first, None),
                "t_context": (first, second, None),
                "t_plural": (None, first, second),
            }.get(name)
            assert not message or message in known, f"{file}, line {call.lineno}"
