def total(numbers):
    return sum(numbers)


print(total([4, 5, 6]))
