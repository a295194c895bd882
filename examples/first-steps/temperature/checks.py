from steplab.grader import matches_output, typed

converts = matches_output(
    "Converts to Fahrenheit",
    cases=[typed("100"), typed("-40"), typed("36.6")],
    numbers_by_value=True,
    hints=[
        "Is `celsius` text or a number?",
        "Put `float( )` round the `input(...)`. Then write the sum on line 2.",
    ],
)
