"""A course folder as a validated model. Nothing here runs any of the course's code."""
