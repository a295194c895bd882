def moyenne(notes):
    return 0
