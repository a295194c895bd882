from steplab.grader import code_rule, matches_solution

LISTS = [[1, 1], [3, 1, 3, 2, 1], ["b", "a", "b"], []]

once_each = matches_solution("unique", "Keeps each value once", LISTS, exact_type=True, keeps=[0])
by_hand = code_rule("Does it by hand", forbids=["set", "dict", ".fromkeys"], after=[once_each])
