from steplab.grader import matches_solution

totals = matches_solution(
    "summarise",
    "Writes the totals",
    cases=["marks.csv", "resits.csv"],
    writes="totals.csv",
    hints=["The marks are in `parts[1:]`, as texts. What turns `'7'` into a number?"],
)
