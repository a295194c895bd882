# Other right answers. `steplab verify` makes sure that the checks accept them.
from steplab.grader import alternative


@alternative("average")
def adds_up_shares(numbers):
    return sum(number / len(numbers) for number in numbers)
