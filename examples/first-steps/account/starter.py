class Account:
    def __init__(self, balance):
        self.balance = balance

    def deposit(self, amount):
        self.balance = amount


savings = Account(10)
savings.deposit(5)
print(savings.balance)
