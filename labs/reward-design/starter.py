from robot import LEDGE, MAZE, YARD, watch


def hurry_reward(state, action, next_state):
    """The reward for one move in the maze."""
    # Task 1: this pays 2 a move, to encourage the robot. It never arrives.
    if next_state == MAZE.goal:
        return 10
    if next_state == MAZE.pit:
        return -2
    return 2


def coin_reward(state, action, next_state, has_coin):
    """The reward for one move in the yard."""
    # Task 2: the robot circles the coin for ever.
    # has_coin is True if it had the coin before this move.
    if next_state == YARD.goal:
        return 10
    if next_state == YARD.coin:
        return 5
    return -1


def safe_reward(state, action, next_state):
    """The reward for one move on the icy ledge."""
    # Task 3: the robot risks the short way, over the ice.
    if next_state == LEDGE.goal:
        return 10
    if next_state == LEDGE.pit:
        return -10
    return -1


if __name__ == "__main__":
    watch(MAZE, hurry_reward)
    watch(YARD, coin_reward)
    watch(LEDGE, safe_reward)
