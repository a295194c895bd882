from steplab.grader import alternative


@alternative("unique")
def by_position(items):
    return [item for place, item in enumerate(items) if item not in items[:place]]
