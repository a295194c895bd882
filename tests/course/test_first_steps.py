"""The example course, which uses each kind of check."""

import re
from pathlib import Path

from harness.courses import steplab

ROOT = Path(__file__).parents[2]
COURSE = ROOT / "examples" / "first-steps"


def test_it_passes_verify():
    done = steplab("verify", COURSE, "--strict")
    assert done.returncode == 0, done.stdout
    assert re.search(r"Problems: 0\. Mutants: \d\d+ caught, 0 surviving\.$", done.stdout.strip())


def test_the_manual_quotes_it():
    manual = "\n".join(page.read_text(encoding="utf-8") for page in ROOT.glob("docs/*.md"))
    quoted = re.findall(r"From `([\w/-]+\.\w+)`:\n\n```\w*\n(.*?)```", manual, re.DOTALL)
    assert len(quoted) >= 6
    for file, code in quoted:
        assert code in (COURSE / file).read_text(encoding="utf-8"), file
