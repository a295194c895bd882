def total(numbers):
    if numbers == []:
        return 0
    return numbers[0] + total(numbers[1:])


print(total([4, 5, 6]))
