def media(notas: list[float]) -> float:
    return sum(notas) / len(notas)
