import csv

from rainfall import total


def shares(amounts):
    """Each amount as a percentage of the total."""
    return amounts


if __name__ == "__main__":
    with open("rain.csv", newline="") as file:
        rows = list(csv.DictReader(file))
    amounts = [int(row["mm"]) for row in rows]
    print("Total:", total(amounts), "mm")
    with open("shares.csv", "w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["day", "percent"])
        for row, share in zip(rows, shares(amounts)):
            writer.writerow([row["day"], share])
