from steplab.grader import matches_output, typed

converts = matches_output(
    "Convertit en degrés Fahrenheit",
    cases=[typed("100"), typed("-40"), typed("36.6")],
    numbers_by_value=True,
    hints=[
        "`celsius` est-il un texte ou un nombre ?",
        "Entoure `input(...)` de `float( )`. Écris ensuite le calcul à la ligne 2.",
    ],
)
