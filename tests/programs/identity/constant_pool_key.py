# modes: script repl ipython
# Equal values of different types get separate entries; spelling is irrelevant.
def probe():
    values = [1, 1.0, True, 0, 0.0, -0.0, False]
    print(values)
    zero, minus = values[4], values[5]
    print(zero is minus)
    a = 2048
    b = 0x800
    c = 0o4000
    d = 0b100000000000
    e = 2048.0
    print([a is b, a is c, a is d, a is e])
    print([(2048, 1), (2048.0, True)])

probe()
