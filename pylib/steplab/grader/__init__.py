"""What a lab's `checks.py`, `mistakes.py` and `alternatives.py` are written with.

double = matches_solution("double", "Doubles any number", cases=[0, 1, -2.5])

@criterion("Doubling twice multiplies by four")
def twice(learner):
    expect(learner.double(learner.double(3)), 12)
"""

from .bugs import catches_bugs
from .calls import matches_calls
from .cases import case, every, fresh, named, typed
from .chance import expect_frequencies, expect_mean, matches_distribution
from .criteria import criterion
from .drawings import matches_drawing
from .expectations import expect, shaped
from .failure import Failure
from .loops import Budget
from .matching import matches_solution
from .notebook.criterion import notebook_test
from .programs import matches_output
from .rules import code_rule
from .seeds import new_seed
from .variants import alternative, mistake, wrong_answer
from .wording import text

__all__ = [
    "Budget",
    "Failure",
    "alternative",
    "case",
    "catches_bugs",
    "code_rule",
    "criterion",
    "every",
    "expect",
    "expect_frequencies",
    "expect_mean",
    "fresh",
    "matches_calls",
    "matches_distribution",
    "matches_drawing",
    "matches_output",
    "matches_solution",
    "mistake",
    "named",
    "new_seed",
    "notebook_test",
    "shaped",
    "text",
    "typed",
    "wrong_answer",
]
