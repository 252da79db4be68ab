for a in (nope for i in [1]): pass
