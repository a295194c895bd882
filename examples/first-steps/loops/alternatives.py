from steplab.grader import alternative


@alternative("main.py")
def breaks_out():
    prices = []
    while True:
        line = input("> ")
        if not line:
            break
        prices.append(int(line))
    print(f"Items: {len(prices)}\nTotal: {sum(prices)}")
