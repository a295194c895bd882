celsius = float(input("Degrés Celsius ? "))
fahrenheit = celsius * 9 / 5 + 32
print("Cela fait", fahrenheit, "degrés Fahrenheit")
