def boxes(eggs):
    return eggs // 6
