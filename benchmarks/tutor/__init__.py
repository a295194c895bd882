"""Measures how well the tutor answers. docs/tutor.md has the method."""
