def unique(items):
    kept = []
    for item in items:
        if item not in kept:
            kept.append(item)
    return kept


print(unique([3, 1, 3, 2, 1]))
