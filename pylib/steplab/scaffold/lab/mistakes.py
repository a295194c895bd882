# A learner whose code behaves like one of these is told its docstring.
from steplab.grader import mistake


@mistake("average")
def forgets_to_divide(numbers):
    """That is the total. What turns a total into an average?"""
    return sum(numbers)


@mistake("spread")
def uses_the_ends(numbers):
    """That is the last number less the first. What if the list is not in order?"""
    return numbers[-1] - numbers[0]
