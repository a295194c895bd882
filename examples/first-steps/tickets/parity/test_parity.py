import runpy

import pytest


@pytest.fixture
def answer_for(monkeypatch, capsys):
    def run(number):
        monkeypatch.setattr("builtins.input", lambda prompt="": str(number))
        runpy.run_path("main.py", run_name="__main__")
        return capsys.readouterr().out.strip()

    return run


def test_odd(answer_for):
    """Prints odd for an odd number"""
    for number in [7, 1, 15]:
        assert answer_for(number) == "odd"


def test_even(answer_for):
    """Prints even for an even number"""
    for number in [4, 0, 10]:
        assert answer_for(number) == "even"
