from leap import is_leap


def test_a_leap_year():
    assert is_leap(2024)
