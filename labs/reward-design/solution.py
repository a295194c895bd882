from robot import LEDGE, MAZE, YARD, watch


def hurry_reward(state, action, next_state):
    """The reward for one move in the maze."""
    # Moves cost something, so dawdling never pays. The pit must then cost
    # more than the whole walk, or it becomes a cheap way to stop paying.
    if next_state == MAZE.goal:
        return 10
    if next_state == MAZE.pit:
        return -10
    return -1


def coin_reward(state, action, next_state, has_coin):
    """The reward for one move in the yard."""
    # The coin pays only once, but enough to be worth the two extra moves.
    if next_state == YARD.goal:
        return 10
    if next_state == YARD.coin and not has_coin:
        return 5
    return -1


def safe_reward(state, action, next_state):
    """The reward for one move on the icy ledge."""
    # The short way falls in one time in ten, so only a tenth
    # of the pit's cost counts against it.
    if next_state == LEDGE.goal:
        return 10
    if next_state == LEDGE.pit:
        return -200
    return -1


if __name__ == "__main__":
    watch(MAZE, hurry_reward)
    watch(YARD, coin_reward)
    watch(LEDGE, safe_reward)
