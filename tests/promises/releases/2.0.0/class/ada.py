def bot(view):
    return (view.safe or view.legal)[0]
