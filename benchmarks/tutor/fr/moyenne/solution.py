def moyenne(notes: list[float]) -> float:
    return sum(notes) / len(notes)
