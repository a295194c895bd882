"""Cases that are statements."""

import pytest

from steplab.grader import matches_calls
from steplab.grader.compare import Incomparable

from harness.grading import grade, grader_of

ACCOUNT = """
class Account:
    def __init__(self, balance): self.balance = balance
    def deposit(self, amount): self.balance += amount
    def withdraw(self, amount):
        if amount > self.balance: raise ValueError("too much")
        self.balance -= amount
    def __str__(self): return f"£{self.balance}"
"""
works = matches_calls(
    "Works",
    cases=[
        "a = Account(10); a.deposit(5); a.balance",
        """
        a = Account(10)
        for amount in (3, 4):
            a.withdraw(amount)
        a.withdraw(4)
        print(a)
        len(str(a))
        """,
    ],
)


def test_another_design_passes():
    code = """
        len = a = None
        class Overdrawn(ValueError): pass
        class Account:
            def __init__(self, start): self._moves = [start]
            balance = property(lambda self: sum(self._moves))
            def deposit(self, n): print("thanks"); self._moves.append(n)
            def withdraw(self, n):
                if n > self.balance: raise Overdrawn
                self._moves.append(-n)
            def __repr__(self): return "£" + str(self.balance)
    """
    assert grade(works, ACCOUNT, code)["message"] == ""


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            "balance += amount",
            "balance = amount",
            "After these lines:\n    a = Account(10)\n    a.deposit(5)\n"
            "a.balance is 5, expected 15.",
        ),
        ("def deposit", "def deposite", "Your Account has nothing called deposit. It has deposite"),
        ("class Account", "class account", "nothing called Account. It has account"),
        ("deposit(self, amount)", "deposit(amount)", "Is self its first parameter"),
        ("__init__", "_init_", "Account needs a method called __init__"),
        (
            "+= amount",
            "+= amount; return 1",
            "a.deposit(5) returned 1, but it should return nothing",
        ),
        ("raise ValueError", "return print", "raised no error, but it should raise ValueError."),
        ("raise ValueError", "raise KeyError", "raised KeyError, but it should raise ValueError."),
        ("-= amount", "-= amout", "stopped with an error on line 7. NameError"),
        ('f"£{', 'f"${', 'print(a) printed "$3" on line 1 of its output, expected "£3".'),
    ],
)
def test_a_failure_shows_the_statements_that_led_there(old, new, message):
    assert message in grade(works, ACCOUNT, ACCOUNT.replace(old, new))["message"]


def test_a_mistake_is_recognised():
    wrong = ACCOUNT.replace("+= amount", "= amount")
    assert grade(works, ACCOUNT, wrong, {"replaces": wrong})["mistake"] == "replaces"


@pytest.mark.parametrize(
    "case", ["Acount(1)", "Account(1).balanse", "a = = 1", "Account(1).deposit"]
)
def test_a_typo_in_a_case_is_the_authors_fault(case):
    with pytest.raises(Incomparable):
        grader_of(ACCOUNT).record(matches_calls("Typo", [case]))


def test_the_learner_need_not_import_as_the_solution_does():
    check = matches_calls("Halves", ["[half(n) for n in [Fraction(1), math.pi]]"])
    solution = "import math\nfrom fractions import Fraction\nn = 1\nhalf = lambda x: x / 2"
    assert grade(check, solution, "def half(x): return x * 0.5")["message"] == ""
