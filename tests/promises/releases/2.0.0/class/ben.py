def bot(view):
    raise ValueError
