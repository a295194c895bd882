from steplab.grader import mistake

import solution


@mistake("Account")
class takes_it_first(solution.Account):
    """The money has gone by the time of the error. Which should come first, the test or the sum?"""

    def withdraw(self, amount):
        self.balance = self.balance - amount
        if self.balance < 0:
            raise ValueError("not enough money")
