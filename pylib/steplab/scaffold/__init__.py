"""`steplab new`. The folders `course` and `lab` hold what it copies."""
