def moyenne(notes: list[float]) -> float:
    return 0
