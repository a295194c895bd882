from steplab.grader import Budget, matches_output, typed

ASK_AGAIN = Budget(1000, "Does the loop ask for the next price?")

adds_up = matches_output(
    "Counts and adds up the prices",
    cases=[typed("3", "12", ""), typed("5", "0", "5", "20", "")],
    budget=ASK_AGAIN,
    hints=[
        "Which lines have to happen once for every price?",
        'Put them under `while line != "":`, and end the loop with another `line = input(...)`.',
    ],
)
nothing_bought = matches_output("Copes with no prices at all", cases=[typed("")], budget=ASK_AGAIN)
