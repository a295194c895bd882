from steplab.grader import mistake


@mistake("main.py")
def separate_ifs():
    """Every `if` is tried, so several can be true. An `elif` is tried only if none above was."""
    age = int(input())
    if age < 5:
        print("Free")
    if age < 18:
        print("Child: 4 pounds")
    if age < 65:
        print("Adult: 9 pounds")
    else:
        print("Senior: 6 pounds")
