celsius = input("Degrés Celsius ? ")
fahrenheit = celsius
print("Cela fait", fahrenheit, "degrés Fahrenheit")
