from steplab.grader import mistake


@mistake("is_leap")
def always(year):
    """It calls every year a leap year."""
    return True


@mistake("is_leap")
def no_centuries(year):
    """It forgets the rule about 100."""
    return year % 4 == 0


@mistake("is_leap")
def no_four_hundreds(year):
    """It forgets the rule about 400."""
    return year % 4 == 0 and year % 100 != 0
