from steplab.grader import alternative


@alternative("main.py")
def prints_its_prompt():
    print("How warm is it?")
    print(f"That is {float(input()) * 1.8 + 32:.2f} degrees Fahrenheit")
