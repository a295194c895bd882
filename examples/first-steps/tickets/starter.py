age = int(input("Age? "))
if age < 5:
    print("Free")
else:
    print("Adult: 9 pounds")
