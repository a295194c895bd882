from leap import is_leap


def test_a_leap_year():
    assert is_leap(2024)


def test_a_common_year():
    assert not is_leap(2026)


def test_centuries():
    assert not is_leap(1900)
    assert is_leap(2000)
