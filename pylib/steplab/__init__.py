"""Auto-graded Python labs that run wholly in the browser."""
