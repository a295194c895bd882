from steplab.grader import code_rule, matches_solution

adds = matches_solution(
    "total",
    "Adds the numbers up",
    cases=[[], [5], [4, 5, 6]],
    hints=["An empty list has no first number. Which test must come before `numbers[0]`?"],
)
recursive = code_rule(
    "Calls itself", forbids=["loop", "sum"], requires=["recursion"], within="total"
)
