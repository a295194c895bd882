def is_even(number):
    return False
