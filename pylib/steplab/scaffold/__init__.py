"""`steplab new`. The folders here hold what it copies: `course`, and one for each shape of lab."""
