"""Runs one learner file inside the interpreter, and reports to the worker that hosts it."""

import sys

if sys.platform == "emscripten":
    # A recursion through the C version of `@cache` overflows a browser's stack a few hundred calls
    # deep. Without it, `functools` uses its Python version, which takes no such stack.
    del vars(__import__("_functools"))["_lru_cache_wrapper"]
