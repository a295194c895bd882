"""Turns an nbgrader or Otter master notebook into a lab's files. It runs none of its code."""
