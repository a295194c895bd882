from steplab.grader import matches_calls

deposits = matches_calls("Deposits add up", cases=["a = Account(10); a.deposit(5); a.balance"])
withdrawals = matches_calls(
    "Withdrawals take money out",
    cases=["a = Account(10); a.withdraw(3); a.balance; a.withdraw(7); a.balance"],
)
refuses = matches_calls("Refuses an overdraft", ["a = Account(10); a.withdraw(11); a.balance"])
