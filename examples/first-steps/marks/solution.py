def summarise(name):
    with open(name) as marks, open("totals.csv", "w") as totals:
        for line in marks:
            parts = line.strip().split(",")
            total = 0
            for mark in parts[1:]:
                total = total + int(mark)
            totals.write(parts[0] + "," + str(total) + "\n")


summarise("marks.csv")
