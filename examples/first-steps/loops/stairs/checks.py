from steplab.grader import matches_output, typed

climbs = matches_output(
    "Prints the stairs",
    cases=[typed("3"), typed("1"), typed("6")],
    hints=["In row 1 of 3 there are 2 spaces, and in row 2 there is 1. What is the rule?"],
)
