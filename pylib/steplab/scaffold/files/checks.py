# This file ships to learners, so keep the answer out of it.
from steplab.grader import matches_solution

# A plain name is looked up in main.py. For another file, put its name in front.
total = matches_solution("rainfall.total", "total adds the amounts up", cases=[[4], [2, 10], []])

shares = matches_solution(
    "shares",
    "shares gives percentages",
    cases=[[4], [1, 3], [2, 10, 0, 8]],
    after=[total],
    points=3,
)
