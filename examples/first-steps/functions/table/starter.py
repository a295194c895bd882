def table(n):
    return n


table(7)
