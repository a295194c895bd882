"""`steplab grade`: a class's hand-ins become grade sheets and a report."""
