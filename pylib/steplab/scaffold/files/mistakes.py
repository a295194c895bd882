# A learner whose code behaves like one of these is told its docstring.
from steplab.grader import mistake


@mistake("rainfall.total")
def counts_the_days(amounts):
    """That is how many amounts there are. What adds them up?"""
    return len(amounts)
