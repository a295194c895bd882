import csv

from steplab.grader import alternative


@alternative("summarise")
def with_the_csv_module(name):
    with open(name) as marks, open("totals.csv", "w", newline="") as totals:
        rows = [(row[0], sum(map(int, row[1:]))) for row in csv.reader(marks)]
        csv.writer(totals).writerows(rows)
