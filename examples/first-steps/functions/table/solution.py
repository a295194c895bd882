def table(n):
    for times in range(1, 4):
        print(times, "x", n, "=", times * n)


table(7)
