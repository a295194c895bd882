from steplab.grader import mistake


@mistake("is_leap")
def no_fours(year):
    """It forgets that a year that 4 does not divide is no leap year."""
    return year % 100 != 0 or year % 400 == 0


@mistake("is_leap")
def only_four_hundreds(year):
    """It counts only the years that 400 divides."""
    return year % 400 == 0


@mistake("is_leap")
def no_centuries(year):
    """It forgets the rule about 100."""
    return year % 4 == 0


@mistake("is_leap")
def no_four_hundreds(year):
    """It forgets the rule about 400."""
    return year % 4 == 0 and year % 100 != 0
