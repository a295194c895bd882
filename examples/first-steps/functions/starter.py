def unique(items):
    kept = []
    for item in items:
        kept.append(item)
    print(kept)


print(unique([3, 1, 3, 2, 1]))
