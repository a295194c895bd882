def media(notas):
    return 0
