"""Corridors and grids."""

import gymnasium
import numpy as np
import pytest

from steplab import show
from steplab.show.screen import Json


def each(figure: Json, key: str) -> list[object]:
    return [cell.get(key, "-") for cell in figure["cells"]]


def test_corridor_describes_a_last_step() -> None:
    figure = show.corridor(np.int64(6), came_from=5, reward=10, done=np.True_)
    assert figure["agent"] == {"token": "player", "cell": 6, "from": 5}
    assert figure["alt"] == (
        "A corridor of squares 0 to 6. Puddle at 0. Samosa at 6. The player is on square 6. "
        "It came from 5. Reward +10. The episode is over."
    )


@pytest.mark.parametrize(
    ("position", "text", "side"),
    [(7, "7", "right"), (-1, "-1", "left"), (None, "None", None), (2.5, "2.5", None)],
)
def test_a_player_off_the_corridor_is_shown_as_such(
    position: object, text: str, side: str | None
) -> None:
    figure = show.corridor(position)
    agent = figure["agent"]
    assert (agent["cell"], agent["text"], agent.get("side")) == (None, text, side)
    assert figure["notes"] == [f"The player is at {text}, which is not one of the squares 0 to 6."]


def test_leaving_the_position_out_draws_no_player() -> None:
    assert {"agent", "notes"}.isdisjoint(show.corridor())


def test_a_ball_on_a_bare_track() -> None:
    figure = show.corridor(8, size=10, marks={}, token="ball", velocity=-1)
    assert figure["cells"] == [{}] * 10
    assert figure["agent"] == {"token": "ball", "cell": 8, "heading": "left"}


def test_cells_are_numbers_or_pairs() -> None:
    figure = show.grid(2, 3, start=(1, 0), goals=[(0, 2)], walls={1}, marks={2: "+10", 4: "coin"})
    assert each(figure, "mark") == ["-", "wall", "goal", "start", "coin", "-"]
    assert figure["cells"][2]["label"] == "+10"
    assert show.grid(2, 3, highlight=(1, 2))["highlight"] == [5]
    assert show.grid(2, 3, highlight=[1, 2])["highlight"] == [1, 2]


@pytest.mark.parametrize(
    "values",
    [
        [1, 2, 3, 4],
        np.arange(1, 5),
        np.array([[1, 2], [3, 4]], dtype=np.float32),
        {3: 4, 2: 3, 1: 2, 0: 1},
        {(0, 0): 1, (0, 1): 2, (1, 0): 3, (1, 1): 4},
    ],
)
def test_values_in_any_container(values: object) -> None:
    figure = show.heatmap(values)
    assert (figure["rows"], each(figure, "value"), figure["scale"]) == (2, [1, 2, 3, 4], [1, 4])
    assert figure["alt"].endswith("Values by row: 1, 2; 3, 4.")


def test_wrong_and_missing_values_are_marked() -> None:
    figure = show.heatmap([1.5, float("nan"), None], 2, 2, limits=(0, 9))
    assert each(figure, "value") == [1.5, None, None, None]
    assert figure["scale"] == [0, 9]
    assert figure["notes"] == [
        "Expected 4 values, one for each cell, but got 3.",
        'The value for cell 1 is nan, which is not a finite number. Also marked "?": 2.',
    ]


@pytest.mark.parametrize(
    ("choice", "arrows"),
    [
        (1, ["right"]),
        ("down", ["down"]),
        ([0, 1], ["up", "right"]),
        ({3, 2}, ["down", "left"]),
        (np.array([0.5, 0, 0, 0.5]), ["up", "left"]),
        ([0, 0, 1, 0], ["down"]),
        (np.array([False, True, True, False]), ["right", "down"]),
        ({"up": 0, "left": 1}, ["left"]),
        (4, None),
        (-1, None),
        ([1.5, -2, 0, 0], None),
    ],
)
def test_policy_entries(choice: object, arrows: list[str] | None) -> None:
    assert each(show.policy([choice, 0], 1, 2, terminals=[1]), "arrows") == [arrows, "-"]


def test_a_policy_function_that_raises() -> None:
    figure = show.corridor(size=4, policy=lambda square: {1: "left"}[square])
    assert each(figure, "arrows") == ["-", ["left"], None, "-"]
    assert "square 2 is KeyError(2)" in figure["notes"][0]


def test_a_path_stops_where_it_leaves_the_grid() -> None:
    figure = show.grid(2, 2, path=[0, 1, 4, 3])
    assert figure["path"] == [0, 1]
    assert figure["notes"] == ["Step 2 of the path is at 4, which is not one of the cells 0 to 3."]


def test_the_real_lake() -> None:
    env = vars(gymnasium.make("FrozenLake-v1").unwrapped)
    figure = show.lake(env["desc"], origin=0, outcomes=env["P"][0][0], policy={1: 0, 2: 1})
    assert [(move["to"], move["label"]) for move in figure["moves"]] == [(0, "2/3"), (4, "1/3")]
    assert each(figure, "arrows")[1:3] == [["left"], ["down"]]
    assert "Start at 0. Hole at 5, 7, 11, 12. Goal at 15." in figure["alt"]
    assert show.lake("SFFF / FHFH / FFFH / HFFG") == show.lake(env["desc"]) == show.lake()


def test_wrong_outcomes_are_explained() -> None:
    figure = show.arrows(5, {6: 0.8, 16: 0.1}, 4, 4)
    assert figure["moves"] == [{"from": 5, "to": 6, "weight": 0.8, "label": "0.8"}]
    assert figure["notes"] == [
        "An outcome is at 16, which is not one of the cells 0 to 15.",
        "The probabilities add up to 0.9, not 1.",
    ]
