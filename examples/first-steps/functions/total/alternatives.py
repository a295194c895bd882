from steplab.grader import alternative


@alternative("total")
def from_the_end(numbers):
    return from_the_end(numbers[:-1]) + numbers[-1] if numbers else 0
