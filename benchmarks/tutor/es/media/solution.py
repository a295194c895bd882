def media(notas):
    return sum(notas) / len(notas)
