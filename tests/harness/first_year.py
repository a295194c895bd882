"""A course with units, two readings, three exercises in one text, and a lab of two files."""

from harness.many_labs import write_files

GRADER = "from steplab.grader import *\n"
CHART = '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="40"><circle r="30"/></svg>'

ACCOUNT = """\
class Account:
    def __init__(self):
        self.balance = 0

    def deposit(self, amount):
        self.balance += amount
"""
WITHDRAW = """
    def withdraw(self, amount):
        self.balance -= amount
"""
BANK = """\
import csv

from account import Account


def balance_after(amounts):
    account = Account()
    for amount in amounts:
        account.deposit(amount)
    return account.balance


if __name__ == "__main__":
    with open("payments.csv") as file:
        amounts = [int(row["amount"]) for row in csv.DictReader(file)]
    statement = open("statement.csv", "w")
    statement.write(f"what,figure\\nbalance,{balance_after(amounts)}\\n")
"""


def drill(name, given, solved, check):
    return {
        f"drills/{name}/starter.py": f"def {name}(n):\n    return {given}\n",
        f"drills/{name}/solution.py": f"def {name}(n):\n    return {solved}\n",
        f"drills/{name}/checks.py": f"{GRADER}right = matches_solution({name!r}, {check})\n",
    }


FILES = {
    "course.toml": """
        format = 1
        id = "first-year"
        title = "First year"

        [[unit]]
        title = "Getting started"
        description = "What to expect, and a first few functions."
        labs = ["syllabus", "rules", "drills"]

        [[unit]]
        title = "Objects"
        labs = ["bank"]
        """,
    "syllabus/lesson.md": "# Syllabus\n\nTwelve weeks of Python.\n",
    "rules/lesson.md": "# House rules\n\nWork on your own.\n\n```python run\nprint(6 * 7)\n```\n",
    "rules/quiz.toml": '[[question]]\nask = "How many weeks?"\nanswer = 12\nwhy = "So."\n',
    "drills/lesson.md": """
        # Three drills

        Each has an editor of its own.

        ::: exercise double Twice as much
        Finish `double(n)`.
        :::

        A square is a number times itself.

        ::: exercise square
        Finish `square(n)`.
        :::

        ::: exercise negate
        Finish `negate(n)`.
        :::
        """,
    **drill("double", "n", "n * 2", "'Doubles a number', [1, 5], hints=['Try `*`.']"),
    **drill("square", "n", "n * n", "'Squares a number', [3, -4], points=2"),
    **drill("negate", "n", "-n", "'Turns the sign round', [1, -2], points=1.5"),
    "bank/lesson.md": "# A bank\n\nKeep an account.\n\n## Your task\n\nAdd `withdraw`.\n",
    "bank/lab.toml": 'module = "bank"',
    "bank/payments.csv": 'payer,amount\n"Rent, March",40\n<b>Shop</b>,2\n',
    "bank/chart.svg": CHART,
    "bank/starter/bank.py": BANK,
    "bank/starter/account.py": ACCOUNT.replace("+= amount", "= amount"),
    "bank/solution/account.py": ACCOUNT + WITHDRAW,
    "bank/checks.py": GRADER
    + """
adds = matches_solution("balance_after", "Deposits add up", cases=[[5], [5, 6], []])

@criterion("Money can be taken out", points=3)
def withdraws(learner):
    account = learner.account.Account()
    account.deposit(5)
    account.withdraw(2)
    expect(account.balance, 3, "The balance")
""",
}


def write_first_year(folder, changes=None):
    return write_files(folder, FILES | (changes or {}))
