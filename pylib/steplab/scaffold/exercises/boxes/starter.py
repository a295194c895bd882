def boxes(eggs):
    return 0
