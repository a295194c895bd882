"""Test cells, as nbgrader and Otter have them: code that runs among the learner's own names."""
