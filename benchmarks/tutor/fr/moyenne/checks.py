from steplab.grader import matches_solution

mean = matches_solution("moyenne", "Calcule la moyenne", cases=[[8, 12], [5]])
