age = int(input("Age? "))
if age < 5:
    print("Free")
elif age < 18:
    print("Child: 4 pounds")
elif age < 65:
    print("Adult: 9 pounds")
else:
    print("Senior: 6 pounds")
