celsius = input("Degrees Celsius? ")
fahrenheit = celsius
print("That is", fahrenheit, "degrees Fahrenheit")
