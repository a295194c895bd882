count = 0
total = 0
line = input("Price? ")
# Go on until the line is empty.
total = total + int(line)
print("Items:", count)
print("Total:", total)
