# This file ships to learners, so keep the answer out of it.
from steplab.grader import criterion, expect, matches_solution

# The learner's function must give what the solution's gives. Put the simplest case first.
average = matches_solution(
    "average",
    "average shares the total out equally",
    cases=[[4], [2, 9, 4], [1, 2], [-3, 0.5]],
    hints=["What are the two things you need to know about the list?", "Try `sum` and `len`."],
)


# For anything else, write a function. It gets the learner's file, and then one case.
@criterion(
    "spread is the gap between the largest and the smallest",
    cases=[([4], 0), ([2, 4, 9], 7), ([5, -3, 1], 8)],
    hints=["Which two numbers of the list matter?", "Try `max` and `min`."],
)
def spread(learner, numbers, gap):
    expect(learner.spread(numbers), gap)
