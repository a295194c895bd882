"""A script for Pyodide: compiles each `.py` in `/work/in/*.zip` into `/work/out`.

Bytecode depends on the Python version, so only the Python that will load it can make it.
site/node/compile.ts has it keep line numbers without columns, which are about a quarter of the
download and of no use without the source.
"""

import importlib.util
import marshal
import warnings
import zipfile
from pathlib import Path

# Flag 1 is "hash-based and unchecked": there is no source file to compare a time with.
HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def compile_archive(source: Path, target: Path) -> None:
    with zipfile.ZipFile(source) as sources, zipfile.ZipFile(target, "w") as compiled:
        for name in sorted(sources.namelist()):
            data = sources.read(name)
            if name.endswith(".py"):
                try:
                    code = compile(data, f"/{name}", "exec", dont_inherit=True)
                except SyntaxError:  # A template, or code for another Python: left as it is.
                    pass
                else:
                    name, data = f"{name}c", HEADER + marshal.dumps(code)
            compiled.writestr(zipfile.ZipInfo(name), data)


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    for archive in Path("/work/in").iterdir():
        compile_archive(archive, Path("/work/out") / archive.name)
