"""Grades with a lab's test files, under real pytest. Only such labs import this package."""
