"""Runs programs on a lab's criteria: the recording, `check` and `verify`."""
