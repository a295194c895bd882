from steplab.grader import catches_bugs

finds_bugs = catches_bugs("Your tests find each bug", module="leap")
