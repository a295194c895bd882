count = 0
total = 0
line = input("Price? ")
while line != "":
    count = count + 1
    total = total + int(line)
    line = input("Price? ")
print("Items:", count)
print("Total:", total)
