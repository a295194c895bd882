import turtle

turtle.left(90)
turtle.forward(100)
turtle.right(90)

turtle.fillcolor("red")
turtle.begin_fill()
for side in range(3):
    turtle.forward(100)
    turtle.left(120)
turtle.end_fill()

for wall in range(3):
    turtle.forward(100)
    turtle.right(90)
