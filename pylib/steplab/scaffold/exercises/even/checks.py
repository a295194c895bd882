from steplab.grader import matches_solution

# A criterion is worth 1 point unless it says otherwise.
even = matches_solution("is_even", "Tells even from odd", cases=[2, 3, 0, 7], points=2)
