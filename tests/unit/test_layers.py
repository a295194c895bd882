"""Biome keeps site/ to its layers. A mistyped pattern there would allow everything, unnoticed."""

import re
import shutil
import subprocess
from itertools import permutations
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_biome_refuses_just_the_imports_that_run_against_the_manual(tmp_path):
    manual = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (\d) \| `(\w+)/` \|", manual, re.MULTILINE)
    layer = {folder: int(number) for number, folder in rows}
    assert layer.keys() == {file.parent.name for file in ROOT.glob("site/*/*.ts*")}
    pairs = list(permutations(layer, 2))
    for importer, imported in pairs:
        file = tmp_path / "site" / importer / f"{imported}.ts"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f'export type {{ A }} from "../{imported}/a";\n')
    shutil.copy(ROOT / "biome.json", tmp_path)
    biome = shutil.which("biome", path=ROOT / "node_modules" / ".bin")
    command = [biome, "lint", "--reporter=github", "--max-diagnostics=none"]
    said = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False).stdout
    refused = set(re.findall(r"noRestrictedImports,file=.*?site.(\w+).(\w+)\.ts", said))
    assert refused == {(a, b) for a, b in pairs if layer[a] <= layer[b]}
