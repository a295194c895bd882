from steplab.grader import mistake


@mistake("main.py")
def adds_first():
    """The 32 is added last, after multiplying and dividing."""
    celsius = float(input())
    print("That is", (celsius + 32) * 9 / 5, "degrees Fahrenheit")


@mistake("main.py")
def whole_numbers_only():
    """`int` reads only whole numbers. Which function also reads 36.6?"""
    celsius = int(input())
    print("That is", celsius * 9 / 5 + 32, "degrees Fahrenheit")
