from steplab.grader import criterion, expect, matches_output


@criterion("Prints one line", cases=["2", "10", "40", "70"])
def one_line(learner, age):
    expect(len(learner.run(age).lines), 1, "The number of lines printed")


prices = matches_output("Gives each group its price", cases=["2", "10", "40", "70"])
birthdays = matches_output(
    "Changes the price at 5, 18 and 65",
    cases=["4", "5", "17", "18", "64", "65"],
    hints=["Is someone who is exactly 18 a child? Compare `<` with `<=`."],
)
