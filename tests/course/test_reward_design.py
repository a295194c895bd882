import pytest

from steplab.checking import recording

MAZE = "hurry_reward = lambda s, a, to: {{17: {goal}, 6: {pit}}}.get(to, {move})"
LEDGE = "safe_reward = lambda s, a, to: {{11: 10, 14: {pit}}}.get(to, -1)"


@pytest.fixture(scope="module")
def lab(open_lab):
    return open_lab("reward-design")


def test_dearer_moves_send_the_agent_into_the_puddle(lab):
    cheap, dear = lab.evaluate(
        "[(m.worth([1] * 7)[1], m.best_actions()[1]) for m in models]",
        """
        from steplab.rl import corridor, judging
        models = [judging.Model(corridor(move=move, puddle=-2), 0.9) for move in (-1, -3)]
        """,
    )
    assert cheap == [pytest.approx(3.122, abs=0.0005), [1]]
    assert dear == [pytest.approx(-3.756, abs=0.0005), [0]]


def test_quite_different_rewards_pass_under_the_permanent_ids(lab):
    result = lab.grade("""
        hurry_reward = lambda s, a, to: 1 if to == 17 else 0
        coin_reward = lambda s, a, to, got: (0 if got else -100) if to == 4 else -1
        safe_reward = lambda s, a, to: {10: -1, 11: 1e-6}.get(to, 0)
    """)
    assert list(result["criteria"]) == ["hurry", "coin", "safe"]
    assert result["passed"]


def test_the_lessons_corridor_rewards_fail_in_the_maze(lab):
    hurry = lab.grade_with(MAZE.format(goal=10, pit=-2, move=-1))["criteria"]["hurry"]
    assert hurry["mistake"] == "makes_quitting_cheapest"
    assert "walks into the pit on move 1" in hurry["message"]


@pytest.mark.parametrize(
    ("goal", "pit", "move"),
    [(0, 0, 0), (0, -10, 0), (1, 0, 0.1), (-10, -99, -1), (1e13, 0, 1e12), (1e-11, 0, 1e-12)],
)
def test_a_lucky_tie_fails_at_any_scale(lab, goal, pit, move):
    hurry = lab.grade_with(MAZE.format(goal=goal, pit=pit, move=move))["criteria"]["hurry"]
    assert hurry["mistake"] == "leaves_the_maze_to_luck"


@pytest.mark.parametrize(("margin", "status"), [(-0.001, "passed"), (0, "failed"), (1, "failed")])
def test_the_ledge_passes_exactly_where_the_long_way_wins(lab, margin, status):
    long_way = sum(0.9**k * reward for k, reward in enumerate([-1] * 7 + [10]))
    tying_pit = (long_way + 1 - 0.9 * 0.9 * 10) / (0.9 * 0.1)
    result = lab.grade_with(LEDGE.format(pit=tying_pit + margin))
    assert result["criteria"]["safe"]["status"] == status


def test_each_failure_of_the_starter_draws_the_robots_route(lab):
    recorded = lab.record()
    results = recording.check(lab.engine, recorded, lab.files(lab.starter))["report"]["results"]
    assert [result["pictures"][0]["path"] for result in results] == [
        [0, 0],
        [0, 5, 6, 7, 12, 7],
        [9, 10, 11],
    ]
