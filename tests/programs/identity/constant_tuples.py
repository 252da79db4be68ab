# modes: script repl ipython
# Identity of constant tuples and of the items inside them.
def probe():
    s = (3000, 1)
    t = (3000, 1)
    u = (3000, 2)
    nested = ((3000, 1), 5)
    n = 3000
    print([s is t, s[0] is t[0], s[0] is u[0], s is nested[0]])
    print([n is s[0], n is (3000, 9)[0]])
    return s

def late():
    return (1, 2999 + 1)

print(probe() is probe())
print(late() is late())
