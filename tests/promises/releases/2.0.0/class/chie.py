def bot(view):
    return view.legal[-1]
