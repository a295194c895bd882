"""Tests a course's graders: right answers pass, wrong ones fail, and mistakes are named."""
