def average(numbers):
    """The total, shared out equally."""
    return 0


def spread(numbers):
    """How far apart the largest and the smallest are."""
    return 0


if __name__ == "__main__":
    rain = [2, 9, 4]
    print("Average:", average(rain), "Spread:", spread(rain))
