import subprocess
import sys

import pytest


@pytest.mark.parametrize(("number", "word"), [(4, "even"), (7, "odd"), (0, "even")])
def test_says_which(number, word):
    command = [sys.executable, "main.py"]
    done = subprocess.run(command, input=f"{number}\n", capture_output=True, text=True)
    assert done.stdout.strip().endswith(word)
