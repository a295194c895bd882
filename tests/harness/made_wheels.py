"""Small wheels and shared libraries."""

import zipfile

WASM = "cp314-cp314-pyemscripten_2026_0_wasm32"


def make_wheel(
    folder, name, version="1.0", *, code="", needs=None, tag="py3-none-any", points="", files=None
):
    folder.mkdir(parents=True, exist_ok=True)
    file, info = folder / f"{name}-{version}-{tag}.whl", f"{name}-{version}.dist-info"
    metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
    with zipfile.ZipFile(file, "w") as wheel:
        for path, text in {
            f"{name}.py": code,
            f"{info}/METADATA": metadata + (f"Requires-Dist: {needs}\n" if needs else ""),
            f"{info}/entry_points.txt": points,
            f"{info}/WHEEL": f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n",
            **(files or {}),
        }.items():
            wheel.writestr(zipfile.ZipInfo(path), text)
    return file


def side_modules():
    """In WebAssembly: libanswer.so, whose `answer()` is 42, and a `twice()` that links to it."""
    library = _module("answer", code=b"\x41\x2a")  # i32.const 42
    user = _module("twice", code=b"\x10\x00\x10\x00\x6a", linked=True)  # call, call, i32.add
    return library, user


def _module(exported, code, linked=False):
    def sized(content):
        return bytes([len(content)]) + content

    def section(number, content):
        return bytes([number]) + sized(content)

    needed = section(2, b"\1" + sized(b"libanswer.so")) * linked
    return b"".join(
        [
            b"\0asm\1\0\0\0",
            section(0, sized(b"dylink.0") + section(1, bytes(4)) + needed),
            section(1, b"\1\x60\0\1\x7f"),  # One type: no parameters, and an i32 result.
            section(2, b"\1" + sized(b"env") + sized(b"answer") + b"\0\0") * linked,
            section(3, b"\1\0"),
            section(7, b"\1" + sized(exported.encode()) + bytes([0, linked])),
            section(10, b"\1" + sized(b"\0" + code + b"\x0b")),
        ]
    )
