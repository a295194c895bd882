from steplab.grader import matches_solution

prints_it = matches_solution("table", "Prints the table", cases=[7, 12], prints=True)
