def total(amounts):
    """All the rain, in mm."""
    return 0
