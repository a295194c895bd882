def average(numbers):
    """The total, shared out equally."""
    return sum(numbers) / len(numbers)


def spread(numbers):
    """How far apart the largest and the smallest are."""
    return max(numbers) - min(numbers)


if __name__ == "__main__":
    rain = [2, 9, 4]
    print("Average:", average(rain), "Spread:", spread(rain))
