"""What reaches the screen: figures, replays, rows and controls."""

import subprocess
import sys
from collections.abc import Iterator

import pytest

from steplab import show
from steplab.show import screen
from steplab.show.screen import Json


@pytest.fixture(autouse=True)
def sent() -> Iterator[list[Json]]:
    figures: list[Json] = []
    screen.attach(figures.append)
    yield figures
    screen.detach()


def test_plain_python_prints_the_alt_text_and_imports_little() -> None:
    code = (
        "import sys; from steplab import show; show.bars([1], title='T');"
        "print({'numpy', 'inspect', 'dataclasses'} & set(sys.modules))"
    )
    printed = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert printed == "T: A bar chart. Bars: 0: 1.\nset()\n"


def test_no_listener_shows_nothing(capsys: pytest.CaptureFixture[str]) -> None:
    screen.attach(None)
    assert show.corridor(3, live=True)["live"] is True
    assert capsys.readouterr().out == ""


def test_a_replay_is_sent_even_when_its_block_raises(sent: list[Json]) -> None:
    with pytest.raises(ZeroDivisionError), show.replay("Walk", seconds=8):
        first = show.corridor(3)
        with show.side_by_side() as row:
            pair = [show.corridor(4), show.bars([1])]
        raise ZeroDivisionError
    after = show.corridor(5)
    assert [figure["kind"] for figure in sent] == ["replay", "corridor"]
    assert (sent[0]["frames"], sent[0]["seconds"], sent[1]) == ([first, row.figure], 8, after)
    assert row.figure["figures"] == pair


def test_a_long_replay_keeps_its_last_frame(sent: list[Json]) -> None:
    with show.replay():
        for step in range(1000):
            show.corridor(3, caption=str(step))
    assert [frame["caption"] for frame in sent[0]["frames"][-2:]] == ["298", "999"]
    assert sent[0]["notes"] == ["Of 1,000 pictures, only the first 299 and the last are shown."]


def test_groups_never_nest_deeper_than_a_row_in_a_replay(sent: list[Json]) -> None:
    with show.replay(), show.replay(), show.side_by_side(), show.side_by_side():
        picture = show.corridor(3)
    assert [frame["figures"] for frame in sent[0]["frames"]] == [[picture]]


def test_controls_give_their_defaults_and_declare_themselves() -> None:
    declared: list[Json] = []
    screen.attach(None, declared.append)
    assert show.slider("gamma", 0, 1, value=0.9) == 0.9
    assert show.choice("wall", [None, (1, 2)], value=(1, 2)) == (1, 2)
    assert show.clicked_cell(5) == 5
    assert declared == [
        {"kind": "slider", "label": "gamma", "low": 0, "high": 1, "step": 0.01, "value": 0.9},
        {"kind": "choice", "label": "wall", "options": ["None", "(1, 2)"], "value": "(1, 2)"},
        {"kind": "cell", "label": "cell", "value": 5},
    ]


def test_controls_follow_the_page() -> None:
    screen.attach(None, values={"n": 3.0, "gamma": 7, "slip": "0.2", "stale": "gone", "cell": 0})
    assert repr(show.slider("n", 1, 5)) == "3"
    assert repr(show.slider("gamma", 0, 1, step=0.1)) == "1.0"
    assert show.choice("slip", [0, 0.2]) == 0.2
    assert show.choice("stale", ["a", "b"]) == "a"
    assert show.clicked_cell(5) == 0


def test_controls_that_make_no_sense_are_refused() -> None:
    with pytest.raises(ValueError, match="low below high"):
        show.slider("n", 5, 1)
    with pytest.raises(ValueError, match="c is not one of the options: a, b"):
        show.choice("letter", "ab", value="c")
