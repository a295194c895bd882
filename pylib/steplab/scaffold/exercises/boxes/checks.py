# This file ships to learners, so keep the answer out of it.
from steplab.grader import matches_solution

boxes = matches_solution(
    "boxes",
    "Counts only the full boxes",
    cases=[6, 12, 5, 20],
    hints=["Which operator divides and rounds down?"],
)
