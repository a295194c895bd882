"""Measures `check --explain` on a class's attempts."""
