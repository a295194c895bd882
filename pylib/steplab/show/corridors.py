"""A row of squares with a player, or a ball, on it."""

from steplab.grader.messages import say
from steplab.show.board import Board
from steplab.show.layers import add_policy, add_values, direction
from steplab.show.reading import OMITTED, describe, number, number_text, scalar, text
from steplab.show.screen import Json

_ACTIONS = ["left", "right"]


def corridor(
    position: object = OMITTED,
    *,
    size: int = 7,
    marks: object = None,
    token: str = "player",
    came_from: object = None,
    action: object = OMITTED,
    velocity: object = OMITTED,
    reward: object = OMITTED,
    done: object = False,
    values: object = OMITTED,
    limits: object = None,
    digits: int | None = None,
    policy: object = OMITTED,
    highlight: object = None,
    clickable: bool = False,
    title: str | None = None,
    caption: str | None = None,
    live: bool = False,
) -> Json:
    """Draw the corridor. Unless `marks` says otherwise, a puddle and a samosa are at its ends.

    show.corridor(4, came_from=3, reward=-1)
    show.corridor(8, size=10, marks={}, token="ball", velocity=-1)
    """
    board = Board("corridor", 1, size)
    board.data["numbers"] = True
    board.say(say("corridor-of", last=board.size - 1))
    board.mark_each({0: "puddle", board.size - 1: "samosa"} if marks is None else marks)
    board.say_marks()
    if position is not OMITTED:
        board.place_agent(position, text(token, 20))
        _add_motion(board, came_from, action, velocity)
    _add_result(board, reward, scalar(done))
    board.highlight(highlight)
    if values is not OMITTED:
        add_values(board, values, limits, digits)
    if policy is not OMITTED:
        add_policy(board, policy, _ACTIONS)
    if clickable:
        board.data["clickable"] = True
    return board.send(title, caption, live)


def _add_motion(board: Board, came_from: object, action: object, velocity: object) -> None:
    agent = board.data["agent"]
    if came_from is not None:
        board.say(say("corridor-came-from", place=describe(came_from)))
        if (cell := board.locate(came_from)) is not None:
            agent["from"] = cell
    if action is not OMITTED:
        if heading := direction(action, _ACTIONS):
            agent["heading"] = heading
            board.say(say(f"corridor-action-{heading}"))
        else:
            names = {name: name for name in _ACTIONS}
            board.note(say("corridor-wrong-action", value=describe(action), **names))
    if velocity is not OMITTED:
        if (speed := number(velocity)) is None:
            board.note(say("corridor-wrong-velocity", value=describe(velocity)))
            return
        board.say(say("corridor-velocity", velocity=_signed(speed)))
        if speed:
            agent["heading"] = "right" if speed > 0 else "left"


def _add_result(board: Board, reward: object, done: object) -> None:
    if reward is not OMITTED:
        amount = number(reward)
        board.data["reward"] = "?" if amount is None else _signed(amount)
        if amount is None:
            board.note(say("corridor-wrong-reward", value=describe(reward)))
        else:
            board.say(say("corridor-reward", reward=_signed(amount)))
    if done is True or number(done) == 1:
        board.data["done"] = True
        board.say(say("corridor-episode-over"))
    elif done is not False and number(done) != 0:
        board.note(say("corridor-wrong-done-argument", value=describe(done)))


def _signed(amount: float) -> str:
    return ("+" if amount > 0 else "") + number_text(amount)
