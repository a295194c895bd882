from steplab.grader import matches_solution

mean = matches_solution("media", "Calcula la media", cases=[[8, 12], [5]])
