from steplab.grader import matches_solution

totals = matches_solution(
    "summarise",
    "Writes the totals",
    cases=["marks.csv", "resits.csv"],
    writes="totals.csv",
    hints=[
        "`parts[1:]` is a list of texts. How can you visit each, and make it a number?",
        "Start a total at 0 for each line. Add to it in a loop, `for mark in parts[1:]:`.",
    ],
)
