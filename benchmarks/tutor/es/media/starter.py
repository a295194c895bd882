def media(notas: list[float]) -> float:
    return 0
