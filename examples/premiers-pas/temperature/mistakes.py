from steplab.grader import mistake


@mistake("main.py")
def adds_first():
    """On ajoute 32 en dernier, après la multiplication et la division."""
    celsius = float(input())
    print("Cela fait", (celsius + 32) * 9 / 5, "degrés Fahrenheit")


@mistake("main.py")
def whole_numbers_only():
    """`int` ne lit que des nombres entiers. Quelle fonction lit aussi 36.6 ?"""
    celsius = int(input())
    print("Cela fait", celsius * 9 / 5 + 32, "degrés Fahrenheit")
