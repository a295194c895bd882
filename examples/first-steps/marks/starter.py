def summarise(name):
    with open(name) as marks, open("totals.csv", "w") as totals:
        for line in marks:
            parts = line.strip().split(",")
            totals.write(parts[0])


summarise("marks.csv")
