from collections import Counter, defaultdict

from steplab.grader import mistake

import solution


@mistake("bounce")
def never_turns(position, velocity):
    """The ball flies off the end. What should happen first, when the next cell does not exist?"""
    return position + velocity, velocity


@mistake("bounce")
def turns_without_moving(position, velocity):
    """At the end of the cells, the ball stays where it is. It should reverse, and then what, in the
    same step?"""
    moved, heading = solution.bounce(position, velocity)
    return moved if heading == velocity else position, heading


@mistake("bounce")
def moves_then_turns(position, velocity):
    """The ball leaves the cells. Can you test where it would land, and turn it round, before you
    move it?"""
    return position + velocity, solution.bounce(position, velocity)[1]


@mistake("bounce")
def turns_on_arrival(position, velocity):
    """The ball turns as it lands on an end cell. It should keep its velocity until a move would
    take it off the cells. Is your test made before the move, or after it?"""
    position += velocity
    return position, -velocity if position in (0, 9) else velocity


@mistake("bounce")
def turns_whenever_on_an_end(position, velocity):
    """On an end cell the ball always reverses, even if it is already heading inwards. What else
    should the test look at, besides the position?"""
    velocity = -velocity if position in (0, 9) else velocity
    return position + velocity, velocity


@mistake("bounce")
def turns_a_cell_early(position, velocity):
    """The ball turns before it reaches the end. Cells 0 and 9 are both allowed. Does your test
    need `<` or `<=`?"""
    velocity = velocity if 0 < position + velocity < 9 else -velocity
    return position + velocity, velocity


@mistake("bounce")
def allows_cell_ten(position, velocity):
    """The ball reaches cell 10. There are ten cells, counted from 0. Which is the last?"""
    return (10, 1) if position + velocity == 10 else solution.bounce(position, velocity)


@mistake("bounce")
def has_no_left_wall(position, velocity):
    """The ball can leave by the left end. What is below cell 0?"""
    return (-1, -1) if position + velocity < 0 else solution.bounce(position, velocity)


@mistake("bounce")
def returns_the_old_velocity(position, velocity):
    """At the end of the cells, the velocity that you return still points at the wall. Is it
    reversed there, and is it the new one that you return?"""
    return solution.bounce(position, velocity)[0], velocity


def tallied(trajectory, memory, key=tuple):
    tallies = defaultdict(Counter)
    for t in range(memory, len(trajectory)):
        tallies[key(trajectory[t - memory : t])][trajectory[t]] += 1
    return list(tallies.values())


def scored(tallies, right=lambda tally: max(tally.values())):
    return sum(map(right, tallies)) / sum(tally.total() for tally in tallies)


@mistake("best_accuracy")
def one_guess_for_everything(trajectory, memory):
    """This makes the same guess everywhere, whatever came just before. How can each window get a
    tally of its own?"""
    return scored(tallied(trajectory, memory, lambda window: ()))


@mistake("best_accuracy")
def divides_by_the_length(trajectory, memory):
    """This divides by the length of the trajectory. The first items are never guessed, since they
    have no full window before them. How many guesses are there?"""
    return solution.best_accuracy(trajectory, memory) * (1 - memory / len(trajectory))


@mistake("best_accuracy")
def gives_a_count(trajectory, memory):
    """This is the number of right guesses. What do you divide by, to make it a share?"""
    return solution.best_accuracy(trajectory, memory) * (len(trajectory) - memory)


@mistake("best_accuracy")
def gives_a_percentage(trajectory, memory):
    """This is a percentage. The task asks for a share, from 0 to 1."""
    return 100 * solution.best_accuracy(trajectory, memory)


@mistake("best_accuracy")
def averages_over_windows(trajectory, memory):
    """Each different window counts equally here, however seldom it occurs. Can you add up all the
    right guesses first, and divide just once?"""
    tallies = tallied(trajectory, memory)
    return sum(scored([tally]) for tally in tallies) / len(tallies)


@mistake("best_accuracy")
def guesses_the_first_follower(trajectory, memory):
    """The guess is whatever followed the window the first time. With hindsight you can do better.
    Which follower is right most often?"""
    return scored(tallied(trajectory, memory), lambda tally: next(iter(tally.values())))


@mistake("best_accuracy")
def guesses_the_largest_follower(trajectory, memory):
    """The guess is the largest item, where it should be the commonest. Do you take `max` of a
    tally? That compares its keys. Where are the counts?"""
    return scored(tallied(trajectory, memory), lambda tally: tally[max(tally)])


@mistake("best_accuracy")
def adds_up_the_items(trajectory, memory):
    """This adds up the items themselves, where it should add up their counts. Do you take `max` of
    a tally? That gives its largest key. Where are the counts?"""
    return scored(tallied(trajectory, memory), max)


@mistake("best_accuracy")
def counts_different_followers(trajectory, memory):
    """This counts how many different items followed each window. How often did the commonest of
    them come?"""
    return scored(tallied(trajectory, memory), len)


@mistake("best_accuracy")
def restarts_the_tally(trajectory, memory):
    """Each window scores just one right guess, however often it occurs. Is its tally replaced by
    an empty one each time that you meet it?"""
    return scored(tallied(trajectory, memory), lambda tally: 1)


@mistake("best_accuracy")
def has_no_tally_for_a_new_window(trajectory, memory):
    """A dict has nothing under this key. Is it the first time that the window or the item turns up?
    What should you put there before you count?"""
    tallies = {}
    tallies[tuple(trajectory[:memory])][trajectory[memory]] += 1


@mistake("best_accuracy")
def counts_only_certain_windows(trajectory, memory):
    """A window with several different followers scores nothing here. Its best guess is still
    right some of the time. How often?"""
    return scored(tallied(trajectory, memory), lambda tally: tally.total() * (len(tally) == 1))


@mistake("best_accuracy")
def skips_the_last_guess(trajectory, memory):
    """The last item is never guessed, though it has a full window before it. Where does your
    `range` stop?"""
    return solution.best_accuracy(trajectory[:-1], memory)


@mistake("best_accuracy")
def skips_the_last_guess_but_counts_it(trajectory, memory):
    """The last item counts as a guess, but it is never tallied. A `range` already stops just before
    its end. Where does yours stop?"""
    right = sum(max(tally.values()) for tally in tallied(trajectory[:-1], memory))
    return right / (len(trajectory) - memory)


@mistake("best_accuracy")
def sees_the_answer(trajectory, memory):
    """Every guess comes out right, even where one window has different followers. Does your
    window include the item that is being guessed?"""
    return 1.0


@mistake("best_accuracy")
def window_is_one_too_long(trajectory, memory):
    """The guesser sees one item more than it should. How many items are in your slice?"""
    return solution.best_accuracy(trajectory, memory + 1)


@mistake("best_accuracy")
def uses_a_list_as_a_key(trajectory, memory):
    """Is a list used as a key of a dict? A slice of a list is a list, and a list cannot be a key.
    If that is the error, what can you turn it into?"""
    return scored(tallied(trajectory, memory, list))


@mistake("best_accuracy")
def remembers_only_the_last_item(trajectory, memory):
    """The guess depends on the last item alone. How many items should the window hold?"""
    return scored(tallied(trajectory, memory, lambda window: window[-1]))


@mistake("best_accuracy")
def remembers_only_the_oldest_item(trajectory, memory):
    """The guess depends on one item, `memory` steps back. Which slice holds that item and all
    those after it, up to the one being guessed?"""
    return scored(tallied(trajectory, memory, lambda window: window[0]))


@mistake("best_accuracy")
def ignores_memory(trajectory, memory):
    """This gives the result for memory 1, whatever it is asked. Where does `memory` come in?"""
    return solution.best_accuracy(trajectory, 1)


@mistake("best_accuracy")
def forgets_the_order(trajectory, memory):
    """The windows 1, 2 and 2, 1 are treated as the same, but their order is what shows the
    direction. Which kind of key keeps it?"""
    return scored(tallied(trajectory, memory, frozenset))


@mistake("best_accuracy")
def glues_the_window_together(trajectory, memory):
    """The windows 1, 11 and 11, 1 are treated as the same. Do you join a window into text, so that
    both become "111"? Which kind of key keeps the items apart?"""
    return scored(tallied(trajectory, memory, lambda window: "".join(map(str, window))))


@mistake("best_accuracy")
def sorts_the_window(trajectory, memory):
    """The windows 1, 2 and 2, 1 are treated as the same, but their order is what shows the
    direction. Do you sort a window, or add it up? Can you use it as it is?"""
    return scored(tallied(trajectory, memory, lambda window: tuple(sorted(window))))


@mistake("best_accuracy")
def counts_the_guesses_for_memory_one(trajectory, memory):
    """This divides by one less than the length, which is right only for memory 1. How many items
    have no full window before them?"""
    guesses = len(trajectory) - memory
    return solution.best_accuracy(trajectory, memory) * guesses / (len(trajectory) - 1)
